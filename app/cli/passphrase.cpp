#include "cli/passphrase.h"

#include "storage/key_file.h"
#include "storage/key_lock.h"

#include <QTextStream>

#include <openssl/evp.h>

#include <array>
#include <unistd.h>

namespace movalab {
namespace {

QString typedPassphrase(const QString& prompt, const QString& option)
{
    if (isatty(STDIN_FILENO) == 0) {
        throw UserError(
            Tr::tr("A passphrase is needed, and there is no terminal to ask on. Give it as the first line of "
                   "a file, with --%1 FILE.")
                .arg(option));
    }
    qputenv("OPENSSL_WIN32_UTF8", "1"); // On Windows, OpenSSL would otherwise give the console's code page.
    std::array<char, longestPassphrase + 1> typed{};
    if (EVP_read_pw_string(typed.data(), longestPassphrase, qUtf8Printable(prompt), 0) != 0) {
        throw UserError(Tr::tr("No passphrase was typed."));
    }
    return QString::fromUtf8(typed.data());
}

} // namespace

QCommandLineOption passphraseOption()
{
    return {u"passphrase-file"_s, Tr::tr("Its first line unlocks the key. Default: ask on the terminal."), u"FILE"_s};
}

QString passphraseInFile(const Invocation& invocation, const QString& option)
{
    QFile file(invocation.inputPath(option));
    openToRead(file);
    // The stream follows a byte-order mark, and drops the line's end. Four bytes are enough for any character.
    const QString line = QTextStream(file.read(qint64{4} * (longestPassphrase + 2))).readLine().section(u'\r', 0, 0);
    if (line.isEmpty() || line.size() > longestPassphrase) {
        throw fileError(file.fileName(),
                        Tr::tr("The first line must be the passphrase, of 1 to %1 characters.").arg(longestPassphrase));
    }
    if (line.contains(QChar::ReplacementCharacter) || line.contains(QChar::Null)) {
        throw fileError(file.fileName(), Tr::tr("The passphrase is not in UTF-8. Save the file in that encoding."));
    }
    return line;
}

QString askForNewPassphrase(const QString& option)
{
    QString passphrase = typedPassphrase(Tr::tr("New passphrase: "), option);
    if (typedPassphrase(Tr::tr("The same again: "), option) != passphrase) {
        throw UserError(Tr::tr("The two passphrases differ, so nothing was changed."));
    }
    return passphrase;
}

Key unlockedAsAsked(const Invocation& invocation, const Key& key, const QString& path)
{
    if (!key.isLocked()) {
        return key;
    }
    const QString option = passphraseOption().names().constFirst();
    const QString passphrase = invocation.has(option)
                                   ? passphraseInFile(invocation, option)
                                   : typedPassphrase(Tr::tr("Passphrase for %1: ").arg(printable(path)), option);
    return aboutFile(path, [&] { return unlocked(key, passphrase); });
}

Key readUnlockedKey(const Invocation& invocation)
{
    const QString path = invocation.inputPath(u"key"_s);
    return unlockedAsAsked(invocation, readKey(path), path);
}

} // namespace movalab
