#include "text/ordinary_text.h"

namespace movalab {

OrdinaryText ordinaryText(const ordinary::Scheme& scheme)
{
    const QString hash = Tr::tr("the hash of the key, the nonce's power and the document");
    const std::map<std::string_view, OrdinaryText> texts{
        {"xtr",
         {Tr::tr("XTR"),
          Tr::tr("An ordinary signature: Schnorr's, in a field of p⁶ elements, with each element cut to a third."),
          u"p"_s,
          {},
          Tr::tr("The verifier computes the trace at s − h·k from the public key, and hashes it to get h again."),
          {{u"p"_s, {u"p"_s, Tr::tr("the field's prime")}},
           {u"q"_s, {u"q"_s, Tr::tr("the group's prime order")}},
           {u"c1"_s, {u"c₁"_s, Tr::tr("the trace of the generator g")}},
           {u"ckMinus1"_s, {u"cₖ₋₁"_s, Tr::tr("the trace of g to the k − 1")}},
           {u"ck"_s, {u"cₖ"_s, Tr::tr("the trace of g to the k")}},
           {u"ckPlus1"_s, {u"cₖ₊₁"_s, Tr::tr("the trace of g to the k + 1")}},
           {u"k"_s, {u"k"_s, Tr::tr("the exponent")}}},
          {{u"h"_s, {u"h"_s, hash}}, {u"s"_s, {u"s"_s, Tr::tr("the nonce plus k·h, modulo q")}}}}},
        {"nice",
         {Tr::tr("NICE-Schnorr (broken)"),
          Tr::tr("An ordinary signature: Schnorr's, in a class group where the signer has a shortcut."),
          u"D"_s,
          Tr::tr("Broken: the public key alone gives away the secret p, as the cheating lab shows."),
          Tr::tr(
              "The verifier computes g to the s over A to the e with quadratic forms, and hashes it to get e again."),
          {{u"D"_s, {u"D"_s, Tr::tr("the discriminant, Δ·p²")}},
           {u"g"_s, {u"g"_s, Tr::tr("a reduced form (a, b) of order q")}},
           {u"A"_s, {u"A"_s, Tr::tr("g to the z")}},
           {u"orderBits"_s, {u"bits"_s, Tr::tr("the length of q")}},
           {u"p"_s, {u"p"_s, Tr::tr("the conductor")}},
           {u"q"_s, {u"q"_s, Tr::tr("a prime factor of p − 1")}},
           {u"rho"_s, {u"ρ"_s, Tr::tr("stands for ω modulo p")}},
           {u"gamma"_s, {u"γ"_s, Tr::tr("stands for g modulo p")}},
           {u"z"_s, {u"z"_s, Tr::tr("the exponent")}}},
          {{u"e"_s, {u"e"_s, hash}}, {u"s"_s, {u"s"_s, Tr::tr("z·e plus a nonce that is long enough to hide it")}}}}},
        {"zss",
         {Tr::tr("ZSS (pairings)"),
          Tr::tr("An ordinary signature: one coordinate of a point on a curve, checked with a pairing."),
          u"q"_s,
          {},
          Tr::tr("The verifier finds a point S whose first coordinate is s, and pairs it with h·Q + V. That must give "
                 "e(P, Q) or its inverse."),
          {{u"V"_s, {u"V"_s, Tr::tr("the point x·Q, on the curve's twist")}},
           {u"x"_s, {u"x"_s, Tr::tr("the secret in V = x·Q")}}},
          {{u"s"_s, {u"s"_s, Tr::tr("the first coordinate of P/(h + x)")}}}}},
    };
    const auto found = texts.find(scheme.id);
    return found == texts.end() ? OrdinaryText{fromUtf8(scheme.id)} : found->second;
}

QString ordinaryGlossaryTopic(const ordinary::Scheme& scheme)
{
    static const std::map<std::string_view, QString> topics{
        {"xtr", u"XTR"_s}, {"nice", u"NICE-Schnorr"_s}, {"zss", u"ZSS"_s}};
    const auto found = topics.find(scheme.id);
    return found == topics.end() ? fromUtf8(scheme.id) : found->second;
}

QString curveLabel(const pairing::PairingCurve& curve)
{
    const QString id = fromUtf8(curve.id);
    return curve.securityBits == 0
               ? Tr::tr("%1: no security").arg(id)
               : Tr::tr("%1: about %2 bits of security").arg(id, QString::number(curve.securityBits));
}

QString verificationText(ordinary::Verification verification)
{
    switch (verification) {
    case ordinary::Verification::Valid:
        return Tr::tr("The signature fits this document and this public key. The signer took no part in the check.");
    case ordinary::Verification::OffCurve:
        return Tr::tr("No point of the key's curve has the signature's s as its first coordinate.");
    case ordinary::Verification::OutsideSubgroup:
        return Tr::tr("The signature's point is on the curve, but outside the subgroup of order r.");
    case ordinary::Verification::HashCancelsKey:
        return Tr::tr("This document has no signature under this key: its hash h makes h + x = 0. That gives x away, "
                      "so the key should be retired.");
    case ordinary::Verification::Mismatch:
        break;
    }
    return Tr::tr("The signature does not fit this document and this public key. One of the three was changed.");
}

} // namespace movalab
