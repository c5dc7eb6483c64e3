#include "cli/commands.h"

#include "cli/passphrase.h"
#include "storage/key_file.h"
#include "storage/key_lock.h"

namespace movalab {
namespace {

Reply runPassphrase(const Invocation& invocation)
{
    invocation.requireNoOperand();
    const QString newOption = u"new-passphrase-file"_s;
    const bool removes = invocation.has(u"remove"_s);
    if (removes && invocation.has(newOption)) {
        throw UserError(Tr::tr("Give either --remove or --new-passphrase-file, not both."));
    }
    const QString path = invocation.inputPath(u"key"_s);
    Key key = readUnlockedKey(invocation).withoutLock();
    key.requireSecret();
    if (!removes) {
        key = withPassphrase(key, invocation.has(newOption) ? passphraseInFile(invocation, newOption)
                                                            : askForNewPassphrase(newOption));
    }
    writeObject(path, toJson(key, Format::SecretKey), IfExists::Replace);
    const QString text = removes ? Tr::tr("%1 has no passphrase now. Whoever has this file can sign as you.")
                                 : Tr::tr("%1 is locked with the new passphrase. Copies made earlier are not.");
    return {{text.arg(path)}, {{u"keyId"_s, hex(key.id().bytes)}, {u"secretKeyFile"_s, path}, {u"locked"_s, !removes}}};
}

} // namespace

Command passphraseCommand()
{
    return {u"passphrase"_s,
            u"--key SECRET [--passphrase-file FILE] [--new-passphrase-file FILE | --remove]"_s,
            Tr::tr("Set, change or remove the passphrase of a secret key."),
            {{u"key"_s, Tr::tr("The secret key's file, which is replaced."), u"SECRET"_s},
             passphraseOption(),
             {u"new-passphrase-file"_s, Tr::tr("Its first line is the new passphrase. Default: ask on the terminal."),
              u"FILE"_s},
             {u"remove"_s, Tr::tr("Leave the key without a passphrase.")}},
            runPassphrase};
}

} // namespace movalab
