#include "storage/key_file.h"

#include "mova/limits.h"
#include "registry/registry.h"
#include "storage/key_lock.h"
#include "storage/ordinary_json.h"

namespace movalab {
namespace {

// This limit is above that of any valid key, so that the user usually sees the engine's more exact error.
constexpr qsizetype mostKeyItems = 2 * mova::limits::rounds;

mova::PublicKeyData publicDataFrom(const JsonField& object)
{
    const JsonField name = object[u"name"];
    return {.kind = registry::kindNamed(object[u"kind"].keyword().toStdString()).kind,
            .name = name.isPresent() ? name.text().toStdString() : std::string(),
            .domain = {object[u"n"].natural(), object[u"d"].natural()},
            .symbolCount = object[u"lsig"].count(),
            .seed = object[u"seed"].bytes<mova::KeySeed>(),
            .keySymbols = object[u"ykey"].naturals(mostKeyItems),
            .proof = representationsFrom(object[u"proof"])};
}

math::Gaussian gaussianFrom(const JsonField& field)
{
    const Integers parts = field.list(2, &JsonField::signedInteger);
    if (parts.size() != 2) {
        throw field.mustBe(Tr::tr("a list of a real and an imaginary part"));
    }
    return {parts[0], parts[1]};
}

mova::Secret secretFrom(const JsonField& object, const mova::Kind& kind)
{
    mova::Secret secret{object[u"p"].natural(), object[u"q"].natural(), object[u"rootKey"].bytes<mova::RootKey>()};
    for (const mova::SecretField& field : kind.secretFields()) {
        const JsonField value = object[fromUtf8(field.name)];
        if (field.type == mova::SecretField::Type::GaussianInteger) {
            secret.fields.emplace(field.name, gaussianFrom(value));
        } else {
            secret.fields.emplace(field.name, value.natural());
        }
    }
    return secret;
}

QJsonObject publicFields(const mova::PublicKey& key, Format format)
{
    const mova::PublicKeyData& data = key.data();
    QJsonObject object = newObject(format);
    object[u"kind"] = fromUtf8(key.kind().id());
    object[u"name"] = fromUtf8(data.name);
    object[u"n"] = decimal(data.domain.n);
    object[u"d"] = decimal(data.domain.d);
    object[u"lsig"] = qint64{data.symbolCount};
    object[u"seed"] = hex(data.seed.bytes);
    object[u"ykey"] = toJson(data.keySymbols);
    object[u"proof"] = toJson(data.proof);
    return object;
}

/// Reads a public key, or a secret key that has no passphrase.
Key plainKeyFrom(const JsonField& object, Progress& progress)
{
    if (const ordinary::Scheme* scheme = ordinarySchemeOf(object)) {
        return Key(ordinaryKeyFrom(*scheme, object));
    }
    const bool hasSecret = formatOf(object) == Format::SecretKey;
    mova::PublicKey publicKey = mova::PublicKey::checked(publicDataFrom(object), progress);
    if (!hasSecret) {
        return Key(std::move(publicKey));
    }
    mova::Secret secret = secretFrom(object[u"secret"], publicKey.kind());
    return Key(mova::SecretKey::checked(std::move(publicKey), std::move(secret)));
}

/// The same fields under another format and version.
QJsonObject relabelled(QJsonObject object, Format format, int version)
{
    object[u"format"] = formatId(format);
    object[u"version"] = version;
    return object;
}

} // namespace

QJsonArray toJson(const std::vector<mova::Representation>& proof)
{
    QJsonArray list;
    for (const mova::Representation& round : proof) {
        list.append(QJsonObject{{u"r"_s, decimal(round.r)}, {u"a"_s, toJson(round.a)}});
    }
    return list;
}

std::vector<mova::Representation> representationsFrom(const JsonField& list)
{
    return list.list(mostKeyItems, [](const JsonField& round) {
        return mova::Representation{round[u"r"].natural(), round[u"a"].naturals(mostKeyItems)};
    });
}

QJsonObject toJson(const mova::PublicKey& key)
{
    return publicFields(key, Format::PublicKey);
}

QJsonObject toJson(const mova::SecretKey& key)
{
    const mova::Secret& secret = key.trapdoor().secret;
    QJsonObject fields{
        {u"p"_s, decimal(secret.p)}, {u"q"_s, decimal(secret.q)}, {u"rootKey"_s, hex(secret.rootKey.bytes)}};
    for (const auto& [name, value] : secret.fields) {
        if (const auto* gaussian = std::get_if<math::Gaussian>(&value)) {
            fields[fromUtf8(name)] = toJson(Integers{gaussian->re, gaussian->im});
        } else {
            fields[fromUtf8(name)] = decimal(std::get<ZZ>(value));
        }
    }
    QJsonObject object = publicFields(key.publicKey(), Format::SecretKey);
    object[u"secret"] = fields;
    return object;
}

QJsonObject toJson(const Key& key, Format format)
{
    if (format == Format::SecretKey && key.lock()) {
        QJsonObject object = relabelled(toJson(key, Format::PublicKey), format, lockedKeyVersion);
        object[u"locked"] = toJson(*key.lock());
        return object;
    }
    if (key.ordinary()) {
        return toJson(*key.ordinary(), format);
    }
    return format == Format::SecretKey ? toJson(*key.secret()) : toJson(key.publicKey());
}

std::optional<Encrypted> lockOfKeyFile(const JsonField& object)
{
    const bool hasLock = formatOf(object) == Format::SecretKey && object[u"version"].count() == lockedKeyVersion;
    return hasLock ? std::optional(lockFrom(object[u"locked"])) : std::nullopt;
}

Key keyFromJson(const JsonField& object, Progress& progress)
{
    if (const std::optional<Encrypted> lock = lockOfKeyFile(object)) {
        const JsonField publicPart(relabelled(object.raw().toObject(), Format::PublicKey, 1));
        return plainKeyFrom(publicPart, progress).withLock(*lock);
    }
    return plainKeyFrom(object, progress);
}

Key readKey(const StoredFile& file, Progress& progress)
{
    return aboutFile(file.path, [&] { return keyFromJson(file.root, progress); });
}

Key readKey(const QString& path, Progress& progress)
{
    return readKey(readStoredFile(path, {Format::SecretKey, Format::PublicKey}), progress);
}

void writeKeyPair(const Key& key, const QString& secretPath, const QString& publicPath, IfExists ifExists)
{
    Draft secretDraft(secretPath, serialize(toJson(key, Format::SecretKey)), ifExists, Format::SecretKey);
    Draft publicDraft(publicPath, serialize(toJson(key, Format::PublicKey)), ifExists, Format::PublicKey);
    // The secret file is replaced last, so that the old secret key survives if the process is killed before the end.
    publicDraft.publishBefore(secretDraft);
}

} // namespace movalab
