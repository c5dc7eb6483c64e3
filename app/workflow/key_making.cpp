#include "workflow/key_making.h"

#include "schemes/schemes.h"
#include "store/user_error.h"

namespace movalab {

Key makeKey(const KeyOrder& order, Progress& progress)
{
    const OrdinaryScheme* ordinary = ordinarySchemeNamed(order.kind);
    if (!ordinary) {
        const KeySpec usual;
        return Key(SecretKey::generate({schemeNamed(order.kind).kind, order.bits.value_or(usual.bits),
                                        order.signatureBits.value_or(usual.signatureBits), order.name},
                                       progress));
    }
    if (order.signatureBits) {
        throw UserError(
            Tr::tr("The length of a signature of the kind %1 follows from its key.").arg(fromUtf8(order.kind)));
    }
    return Key(OrdinaryKey::generate(*ordinary, {order.bits.value_or(ordinary->defaultBits), {}, order.name},
                                     systemRandom(), progress));
}

} // namespace movalab
