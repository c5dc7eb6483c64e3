#include "report/key_text.h"

#include "report/kind_text.h"
#include "report/markup.h"

#include <QRegularExpression>

namespace movalab {
namespace {

KeyPart numbersPart(const QString& symbol, bool secret, const QString& meaning, const Integers& values)
{
    QStringList plain;
    std::ranges::transform(values, std::back_inserter(plain), decimal);
    return {symbol, secret, meaning, plain.join(u", "), markup::list(values)};
}

KeyPart bytesPart(const QString& symbol, bool secret, const QString& meaning, ByteView value)
{
    return {symbol, secret, meaning, hex(value), markup::bytes(value)};
}

KeyPart gaussianPart(const QString& symbol, const Gaussian& value)
{
    const QString sum = value.im < 0 ? u"%1\u00A0−\u00A0%2"_s : u"%1\u00A0+\u00A0%2"_s;
    const ZZ im = NTL::abs(value.im);
    return {symbol, true, Tr::tr("a Gaussian prime factor of n"),
            sum.arg(decimal(value.re), decimal(im)).simplified() + u'i',
            sum.arg(markup::number(value.re), markup::number(im)) + markup::variable(u"i"_s)};
}

} // namespace

std::vector<KeyPart> publicParts(const PublicKey& key)
{
    const PublicKeyData& data = key.data();
    std::vector<KeyPart> parts{numbersPart(u"n"_s, false, Tr::tr("the modulus, p·q"), {data.domain.n})};
    if (key.algebra().isAdditive()) {
        parts.push_back(numbersPart(u"d"_s, false, Tr::tr("how many values Hom has"), {data.domain.d}));
    }
    parts.push_back(numbersPart(u"Lsig"_s, false, Tr::tr("symbols in a signature"), {ZZ(data.symbolCount)}));
    parts.push_back(bytesPart(u"seed"_s, false, Tr::tr("hashed to give Xkey"), data.seed.bytes));
    parts.push_back(numbersPart(u"Xkey"_s, false, Tr::tr("the points that fix Hom"), key.keyPoints()));
    parts.push_back(numbersPart(u"Ykey"_s, false, Tr::tr("the symbols of those points"), data.keySymbols));
    const QString proof = data.proof.empty() ? Tr::tr("none") : Tr::tr("%1 equations, all hold").arg(data.proof.size());
    parts.push_back({u"proof"_s, false, Tr::tr("shows that only one Hom fits"), proof, markup::escaped(proof)});
    parts.push_back(bytesPart(u"id"_s, false, Tr::tr("a hash that names the key"), key.id().bytes));
    return parts;
}

std::vector<KeyPart> trapdoorParts(const SecretKey& key)
{
    const Secret& secret = key.trapdoor().secret;
    std::vector<KeyPart> parts{numbersPart(u"p"_s, true, Tr::tr("a prime factor of n"), {secret.p}),
                               numbersPart(u"q"_s, true, Tr::tr("the other factor"), {secret.q})};
    for (const SecretField& field : key.publicKey().kind().secretFields()) {
        const QString symbol = fromUtf8(field.symbol);
        parts.push_back(field.type == SecretField::Type::GaussianInteger
                            ? gaussianPart(symbol, secret.gaussian(field.name))
                            : numbersPart(symbol, true, Tr::tr("defines Hom"), {secret.integer(field.name)}));
    }
    return parts;
}

std::vector<KeyPart> keyParts(const Key& key)
{
    std::vector<KeyPart> parts = publicParts(key.publicKey());
    if (const SecretKeyPtr& secretKey = key.secret()) {
        std::ranges::move(trapdoorParts(*secretKey), std::back_inserter(parts));
        parts.push_back(bytesPart(u"rootKey"_s, true, Tr::tr("picks the roots that a proof shows"),
                                  secretKey->trapdoor().secret.rootKey.bytes));
    }
    return parts;
}

QString keyName(const PublicKey& key)
{
    const QString name = printable(fromUtf8(key.data().name).trimmed(), 60);
    return name.isEmpty() ? Tr::tr("Unnamed key") : name;
}

QString fingerprint(const KeyId& id)
{
    QStringList groups;
    for (std::size_t at = 0; at < 8; at += 2) {
        groups << hex(std::span(id.bytes).subspan(at, 2));
    }
    return groups.join(u' ');
}

bool hasFingerprint(const KeyId& id, const QString& typed)
{
    static const QRegularExpression separators(uR"([\s:\-])"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QString digits = typed.toLower().remove(separators);
    return digits.size() >= 16 && hex(id.bytes).startsWith(digits);
}

QString keySummary(const PublicKey& key)
{
    return Tr::tr("%1, %2-bit n, %3-bit signatures")
        .arg(fromUtf8(key.kind().id()), QString::number(key.bits()), QString::number(key.signatureBits()));
}

QStringList keyWarnings(const PublicKey& key)
{
    QStringList warnings;
    if (key.isClassroomSize()) {
        warnings << Tr::tr("Classroom size: anyone can factor this n and forge signatures.");
    }
    if (const QString caveat = kindText(key.kind()).caveat; !caveat.isEmpty()) {
        warnings << caveat;
    }
    return warnings;
}

QString fileStem(const QString& name, const QString& otherwise)
{
    static const QRegularExpression risky(uR"([^\p{L}\p{M}\p{N}]+)"_s);
    const QString stem = name.split(risky, Qt::SkipEmptyParts).join(u'-').left(60);
    return stem.isEmpty() ? otherwise : stem;
}

} // namespace movalab
