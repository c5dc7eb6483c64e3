#include "text/key_text.h"

#include "text/formula/builders.h"
#include "text/kind_text.h"
#include "text/markup_pieces.h"
#include "text/ordinary_text.h"

#include <QRegularExpression>

namespace movalab {
namespace {

KeyPart numbersPart(const QString& symbol, bool secret, const QString& meaning, const Integers& values)
{
    QStringList plain;
    std::ranges::transform(values, std::back_inserter(plain), decimal);
    return {
        symbol, secret, meaning, plain.join(u", "), markup::list(values), formula::tuple(values, std::ssize(values)),
        values};
}

KeyPart bytesPart(const QString& symbol, bool secret, const QString& meaning, ByteView value)
{
    return {symbol, secret, meaning, hex(value), markup::bytes(value), formula::bytes(value)};
}

KeyPart gaussianPart(const QString& symbol, const math::Gaussian& value)
{
    const QString sum = value.im < 0 ? u"%1\u00A0−\u00A0%2"_s : u"%1\u00A0+\u00A0%2"_s;
    const ZZ im = NTL::abs(value.im);
    return {symbol,
            true,
            Tr::tr("a Gaussian prime factor of n"),
            sum.arg(decimal(value.re), decimal(im)).simplified() + u'i',
            Markup(sum).arg(markup::number(value.re), markup::number(im)) + markup::variable(u"i"_s),
            formula::number(value.re) + formula::operation(value.im < 0 ? u'−' : u'+') + formula::number(im) +
                formula::letter(u"i"_s)};
}

std::vector<KeyPart> valueParts(const std::vector<ordinary::ValueField>& fields, const ordinary::Values& values,
                                const QMap<QString, OrdinaryText::Field>& texts, bool secret)
{
    std::vector<KeyPart> parts;
    for (const ordinary::ValueField& field : fields) {
        if (const auto found = values.find(field.name); found != values.end()) {
            const auto [symbol, meaning] = texts.value(fromUtf8(field.name), {fromUtf8(field.name), {}});
            parts.push_back(numbersPart(symbol, secret, meaning, found->second));
        }
    }
    return parts;
}

KeyPart idPart(const KeyId& id)
{
    return bytesPart(u"id"_s, false, Tr::tr("a hash that names the key"), id.bytes);
}

std::vector<KeyPart> ordinaryParts(const ordinary::Key& key)
{
    const auto texts = ordinaryText(key.scheme()).keyFields;
    std::vector<KeyPart> parts = valueParts(key.scheme().publicFields, key.data().publicValues, texts, false);
    if (const std::string& curve = key.data().curve; !curve.empty()) {
        const QString label = curveLabel(pairing::pairingCurveNamed(curve));
        parts.insert(parts.begin(), {Tr::tr("curve"), false, Tr::tr("with its security today"), label,
                                     markup::escaped(label), formula::words(label)});
    }
    parts.push_back(idPart(key.id()));
    std::ranges::move(valueParts(key.scheme().secretFields, key.data().secretValues, texts, true),
                      std::back_inserter(parts));
    return parts;
}

QString sizesOfKey(const Key& key)
{
    //: %2 is the letter of the number whose length is the key's size, as in "2048-bit n".
    return Tr::plural("%1-bit %2, %n-bit signatures", "%1-bit %2, %n-bit signatures", key.signatureBits())
        .arg(QString::number(key.bits()), key.ordinary() ? ordinaryText(key.ordinary()->scheme()).sizeLetter : u"n"_s);
}

} // namespace

std::vector<KeyPart> publicParts(const mova::PublicKey& key)
{
    const mova::PublicKeyData& data = key.data();
    std::vector<KeyPart> parts{numbersPart(u"n"_s, false, Tr::tr("the modulus, p·q"), {data.domain.n})};
    if (key.algebra().isAdditive()) {
        parts.push_back(numbersPart(u"d"_s, false, Tr::tr("how many values Hom has"), {data.domain.d}));
    }
    parts.push_back(numbersPart(Tr::tr("symbols"), false, Tr::tr("in each signature"), {ZZ(data.symbolCount)}));
    parts.push_back(bytesPart(u"seed"_s, false, Tr::tr("hashed to give the key points"), data.seed.bytes));
    Integers points;
    Integers values;
    for (const mova::Pair& pair : key.keyPairs()) {
        points.push_back(pair.x);
        values.push_back(pair.y);
    }
    parts.push_back(numbersPart(u"g"_s, false, Tr::tr("the key points"), points));
    parts.push_back(numbersPart(u"e"_s, false, Tr::tr("their values under Hom"), values));
    const QString proof =
        data.proof.empty() ? Tr::tr("none", "key proof") : Tr::tr("%1 equations, all hold").arg(data.proof.size());
    parts.push_back(
        {u"proof"_s, false,
         data.proof.empty() ? Tr::tr("so the primes must be trusted") : Tr::tr("shows that at most one Hom fits"),
         proof, markup::escaped(proof), formula::words(proof)});
    parts.push_back(idPart(key.id()));
    return parts;
}

std::vector<KeyPart> trapdoorParts(const mova::SecretKey& key)
{
    const mova::Secret& secret = key.trapdoor().secret;
    std::vector<KeyPart> parts{numbersPart(u"p"_s, true, Tr::tr("a prime factor of n"), {secret.p}),
                               numbersPart(u"q"_s, true, Tr::tr("the other factor"), {secret.q})};
    for (const mova::SecretField& field : key.publicKey().kind().secretFields()) {
        const QString symbol = fromUtf8(field.symbol);
        parts.push_back(field.type == mova::SecretField::Type::GaussianInteger
                            ? gaussianPart(symbol, secret.gaussian(field.name))
                            : numbersPart(symbol, true, Tr::tr("defines Hom"), {secret.integer(field.name)}));
    }
    return parts;
}

std::vector<KeyPart> keyParts(const Key& key)
{
    if (key.ordinary()) {
        return ordinaryParts(*key.ordinary());
    }
    std::vector<KeyPart> parts = publicParts(key.publicKey());
    if (const mova::SecretKeyPtr& secretKey = key.secret()) {
        std::ranges::move(trapdoorParts(*secretKey), std::back_inserter(parts));
        parts.push_back(bytesPart(u"rootKey"_s, true, Tr::tr("picks the roots that a proof shows"),
                                  secretKey->trapdoor().secret.rootKey.bytes));
    }
    return parts;
}

std::vector<KeyPart> signatureParts(const ordinary::Signature& signature)
{
    return valueParts(signature.scheme->signatureFields, signature.values,
                      ordinaryText(*signature.scheme).signatureFields, false);
}

QString keyName(const Key& key)
{
    // The built-in key's file has its English name, whatever the language.
    if (key.name() == "Example key") {
        return Tr::tr("Example key");
    }
    const QString name = printable(fromUtf8(key.name()).trimmed(), 60);
    return name.isEmpty() ? Tr::tr("Unnamed key") : name;
}

QString keyLabel(const Key& key)
{
    return Tr::tr("“%1” (%2)").arg(keyName(key), fingerprint(key.id()));
}

QString kindLabel(const Key& key)
{
    const QString id = fromUtf8(key.kindId());
    if (key.ordinary() && !key.ordinary()->data().curve.empty()) {
        return Tr::tr("%1 on %2").arg(id, fromUtf8(key.ordinary()->data().curve));
    }
    return key.ordinary() && key.ordinary()->scheme().isBroken ? Tr::tr("%1 (broken)").arg(id) : id;
}

QString keySummary(const Key& key)
{
    return u"%1, %2"_s.arg(kindLabel(key), sizesOfKey(key));
}

QString kindName(const Key& key)
{
    if (!key.ordinary()) {
        return Tr::tr("MOVA, %1").arg(kindText(key.publicKey().kind()).title);
    }
    const QString title = ordinaryText(key.ordinary()->scheme()).title;
    const std::string& curve = key.ordinary()->data().curve;
    return curve.empty() ? title : Tr::tr("%1 on %2").arg(title, fromUtf8(curve));
}

QString keyDescription(const Key& key)
{
    return Tr::tr("%1; %2").arg(kindName(key), sizesOfKey(key));
}

QString fileStem(const QString& name, const QString& otherwise)
{
    static const QRegularExpression risky(uR"([^\p{L}\p{M}\p{N}]+)"_s);
    const QString stem = name.split(risky, Qt::SkipEmptyParts).join(u'-').left(60);
    // On Windows these name devices, whatever their ending.
    static const QRegularExpression device(uR"(^(con|prn|aux|nul|(com|lpt)\p{N})$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return stem.isEmpty() ? otherwise : stem + (stem.contains(device) ? u"_"_s : QString());
}

} // namespace movalab
