#include "store/signature_file.h"

#include "mova/limits.h"
#include "schemes/schemes.h"

namespace movalab {

QJsonObject toJson(const Signature& signature)
{
    QJsonObject object = newObject(Format::Signature);
    object[u"kind"] = fromUtf8(signature.kind->id());
    object[u"keyId"] = hex(signature.keyId.bytes);
    object[u"symbols"] = toJson(signature.symbols);
    return object;
}

Signature readSignature(const StoredFile& file)
{
    return aboutFile(file.path, [&root = file.root] {
        return Signature{schemeNamed(root[u"kind"].keyword().toStdString()).kind, root[u"keyId"].bytes<KeyId>(),
                         root[u"symbols"].naturals(limits::signatureBits)};
    });
}

Signature readSignature(const QString& path)
{
    return readSignature(readStoredFile(path, {Format::Signature}));
}

} // namespace movalab
