#include "storage/stored_file.h"

#include "storage/mail_damage.h"
#include "storage/words.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

#include <array>

namespace movalab {
namespace {

constexpr int formatVersion = 1;
constexpr qint64 mebibyte = qint64{1} << 20;

struct FormatFacts {
    Format format;
    QLatin1StringView id;
    QLatin1StringView ending;
    qint64 mostMebibytes;
    const char* noun;
};

constexpr std::array<FormatFacts, 9> formats{{
    {Format::PublicKey, "movalab-public-key"_L1, ".pmova"_L1, 16, QT_TRANSLATE_NOOP("Tr", "a public key")},
    {Format::SecretKey, "movalab-secret-key"_L1, ".smova"_L1, 16, QT_TRANSLATE_NOOP("Tr", "a secret key")},
    {Format::Signature, "movalab-signature"_L1, ".movasig"_L1, 16, QT_TRANSLATE_NOOP("Tr", "a signature")},
    {Format::PreparedRun, "movalab-prepared-run"_L1, ".movaprep"_L1, 16, QT_TRANSLATE_NOOP("Tr", "a prepared run")},
    {Format::Transcript, "movalab-transcript"_L1, ".movarun"_L1, 64, QT_TRANSLATE_NOOP("Tr", "a transcript")},
    {Format::Results, "movalab-benchmark"_L1, ".json"_L1, 64, QT_TRANSLATE_NOOP("Tr", "a results file")},
    {Format::Task, "movalab-task"_L1, ".movatask"_L1, 1, QT_TRANSLATE_NOOP("Tr", "a homework task")},
    {Format::Answers, "movalab-answers"_L1, ".movaanswer"_L1, 1, QT_TRANSLATE_NOOP("Tr", "an answer file")},
    {Format::Assignment, "movalab-assignment"_L1, ".json"_L1, 64, QT_TRANSLATE_NOOP("Tr", "an assignment")},
}};

const FormatFacts& factsOf(Format format)
{
    return *std::ranges::find(formats, format, &FormatFacts::format);
}

std::optional<Format> declaredFormat(const QJsonValue& object)
{
    const auto* found = std::ranges::find(formats, object[u"format"].toString().trimmed().toLower(), &FormatFacts::id);
    return found == formats.end() ? std::nullopt : std::optional(found->format);
}

void requireWithinLimit(qint64 size, Format format)
{
    const FormatFacts& facts = factsOf(format);
    if (size > facts.mostMebibytes * mebibyte) {
        throw UserError(Tr::tr("The file is larger than %1 MiB, the limit for %2.")
                            .arg(QString::number(facts.mostMebibytes), formatNoun(format)));
    }
}

QByteArray readWithinLimit(QFile& file, Format largest)
{
    requireWithinLimit(file.size(), largest);
    // A pipe or a device has no size, so the reading is bounded too.
    QByteArray bytes;
    for (QByteArray part = file.read(mebibyte); !part.isEmpty(); part = file.read(mebibyte)) {
        bytes += part;
        requireWithinLimit(bytes.size(), largest);
    }
    return bytes;
}

/// Whether the text is a key file of the 2004 MOVA demonstrator. Such a file has three lines of digits: either the two
/// parts of a Gaussian integer β and a seed, or a seed, n and 80 bits.
bool isDemonstratorKey(const QString& text)
{
    static const QRegularExpression lines(uR"(\A(?:-?\d++\h*+\R\s*+){2}(?:-?\d++|(?:[01]\s*+){80})\z)"_s);
    return lines.match(text).hasMatch();
}

QJsonObject parseObject(const QByteArray& bytes)
{
    const QString text = QTextStream(bytes).readAll(); // follows a byte-order mark, and otherwise reads UTF-8
    QJsonParseError failure;
    const QByteArray json = text.toUtf8();
    const QJsonDocument document = QJsonDocument::fromJson(json, &failure);
    if (document.isObject()) {
        return document.object();
    }
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty()) {
        throw UserError(Tr::tr("The file is empty."));
    }
    if (isDemonstratorKey(trimmed)) {
        throw UserError(
            Tr::tr("This is a key of the 2004 MOVA demonstrator. Its primes come from 31-bit seeds, so they "
                   "can be found by search, and it has no key proof. Make a new key."));
    }
    if (text.contains(QChar::Null)) {
        throw UserError(Tr::tr("This is not a MOVA Lab file: it is binary, or UTF-16 without a byte-order mark. If it "
                               "is text, save it as UTF-8."));
    }
    if (const std::optional<QString> damage = mailDamageText(text, failure.error)) {
        throw UserError(*damage);
    }
    if (looksLikeSignatureWords(trimmed)) {
        throw UserError(Tr::tr("This is not a MOVA Lab file: it holds only the words “%1”. Give them as words: under "
                               "Words in Check, or with --words on the command line.")
                            .arg(printable(trimmed.simplified())));
    }
    if (!trimmed.startsWith(u'{')) {
        throw UserError(Tr::tr("This is not a MOVA Lab file: those are JSON objects, which start with “{”."));
    }
    throw UserError(Tr::tr("The file is damaged or cut short: its JSON breaks near line %1 (%2).")
                        .arg(QString::number(json.left(failure.offset).count('\n') + 1), failure.errorString()));
}

} // namespace

QString formatId(Format format)
{
    return factsOf(format).id;
}

QString formatNoun(Format format)
{
    return Tr::tr(factsOf(format).noun);
}

QString fileEnding(Format format)
{
    return factsOf(format).ending;
}

QJsonObject newObject(Format format)
{
    return {{u"format"_s, formatId(format)}, {u"version"_s, formatVersion}};
}

Format formatOf(const JsonField& object)
{
    const std::optional<Format> format = declaredFormat(object.raw());
    if (!format) {
        throw UserError(Tr::tr("This is not a MOVA Lab file: its “format” field is missing or unknown."));
    }
    const int latest = format == Format::SecretKey ? lockedKeyVersion : formatVersion;
    if (const long version = object[u"version"].count(); version < formatVersion || version > latest) {
        throw UserError(Tr::tr("This file has format version %1, and this program reads version %2. Try a newer "
                               "MOVA Lab.")
                            .arg(version)
                            .arg(latest));
    }
    return *format;
}

QByteArray serialize(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Indented);
}

void openToRead(QFile& file)
{
    if (QFileInfo(file).isDir()) {
        throw fileError(file.fileName(), Tr::tr("This is a folder. Choose a file."));
    }
    if (file.fileName().isEmpty()) {
        throw UserError(Tr::tr("No file was named. Choose a file."));
    }
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw fileError(file.fileName(), Tr::tr("The file cannot be opened (%1).").arg(file.errorString()));
    }
}

StoredFile readStoredFile(const QString& path, std::initializer_list<Format> accepted)
{
    QFile file(path);
    openToRead(file);
    const Format largest =
        accepted.size() == 0 ? Format::Transcript
                             : std::ranges::max(accepted, {}, [](Format each) { return factsOf(each).mostMebibytes; });
    return storedFileFrom(path, aboutFile(path, [&] { return readWithinLimit(file, largest); }), accepted);
}

StoredFile storedFileFrom(const QString& path, const QByteArray& bytes, std::initializer_list<Format> accepted)
{
    return aboutFile(path, [&] {
        JsonField root(parseObject(bytes));
        const Format format = formatOf(root);
        requireWithinLimit(bytes.size(), format);
        if (accepted.size() != 0 && std::ranges::find(accepted, format) == accepted.end()) {
            const FormatFacts& wanted = factsOf(*accepted.begin());
            //: %1 and %2 are phrases such as "a public key", and %3 is a file ending.
            throw UserError(Tr::tr("This is %1. What is needed here is %2, which ends in %3.")
                                .arg(formatNoun(format), formatNoun(wanted.format), wanted.ending));
        }
        return StoredFile{path, format, std::move(root)};
    });
}

std::optional<Format> sniffFormat(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    try {
        return declaredFormat(parseObject(readWithinLimit(file, Format::Transcript)));
    } catch (const UserError&) {
        return std::nullopt;
    }
}

} // namespace movalab
