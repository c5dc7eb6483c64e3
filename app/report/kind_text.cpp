#include "report/kind_text.h"

#include <map>

namespace movalab {

KindText kindText(const Kind& kind)
{
    const std::map<std::string_view, KindText> texts{
        {"legendre",
         {Tr::tr("Legendre"),
          Tr::tr("Hom(x) says whether x is a square modulo the secret prime p. One bit a symbol.")}},
        {"quartic-pi",
         {Tr::tr("Quartic, π"),
          Tr::tr("Hom(x) is the quartic residue symbol of x modulo a secret Gaussian prime π. Two bits a symbol.")}},
        {"quartic-pisigma",
         {Tr::tr("Quartic, πσ"),
          Tr::tr("Hom(x) is the quartic residue symbol modulo πσ. One of its two bits is public, so a symbol is the "
                 "other."),
          Tr::tr("A symbol is the high bit of z. The low bit is the Jacobi symbol of x, which anyone can compute.")}},
        {"dlog",
         {Tr::tr("Discrete log"),
          Tr::tr("Hom(x) is a discrete logarithm in a small subgroup modulo the secret prime p. "
                 "Up to 20 bits a symbol.")}},
        {"rsa",
         {Tr::tr("RSA"),
          Tr::tr("Hom(x) is x to a secret power modulo n. The signature is as long as n, and has no words."),
          Tr::tr(
              "The proofs use the squares of the point and of the signature, so that a sign cannot be used to cheat."),
          Tr::tr("An RSA key has no key proof: a verifier must trust that n is made of safe primes.")}},
    };
    const auto found = texts.find(kind.id());
    return found == texts.end() ? KindText{fromUtf8(kind.id())} : found->second;
}

} // namespace movalab
