#include "text/warnings.h"

#include "common/enum_names.h"
#include "mova/soundness.h"
#include "text/kind_text.h"
#include "text/ordinary_text.h"

#include <QJsonObject>

namespace movalab {
namespace {

/// A shorter n gives less than the 112 bits of security that are the usual minimum.
constexpr long leastSoundBits = 2048;

const EnumNames<Warning::Id> warningNames{{Warning::Id::Classroom, "classroom"},
                                          {Warning::Id::WeakSize, "weak-size"},
                                          {Warning::Id::WeakModulus, "weak-modulus"},
                                          {Warning::Id::RsaUnproven, "rsa-unproven"},
                                          {Warning::Id::BrokenScheme, "broken-scheme"},
                                          {Warning::Id::ConversionTrustsKey, "conversion-trusts-key"},
                                          {Warning::Id::ShortSeed, "short-seed"},
                                          {Warning::Id::MissingLetters, "missing-letters"},
                                          {Warning::Id::BusyMachine, "busy"},
                                          {Warning::Id::UnsteadyMachine, "unsteady"},
                                          {Warning::Id::LeftOut, "left-out"}};

QString flawText(mova::ModulusFlaw flaw)
{
    switch (flaw) {
    case mova::ModulusFlaw::SmallFactor:
        return Tr::tr("Weak modulus: this key's n has a factor below 65,536, which anyone can find. Do not rely on a "
                      "verdict under this key.");
    case mova::ModulusFlaw::PerfectPower:
        return Tr::tr("Weak modulus: this key's n is a power of a smaller number, which anyone can find. Do not rely "
                      "on a verdict under this key.");
    case mova::ModulusFlaw::ClosePrimes:
        return Tr::tr("Weak modulus: this key's primes are very close together, so they may be easy to find from the "
                      "square root of n.");
    case mova::ModulusFlaw::UnequalPrimes:
        break;
    }
    return Tr::tr("Weak modulus: one of this key's primes is much shorter than the other, so n may be far easier to "
                  "factor than its length suggests.");
}

Warnings sizeWarnings(const Key& key)
{
    if (isClassroomSize(key)) {
        if (!key.ordinary()) {
            return {{Warning::Id::Classroom, Tr::tr("Classroom size: anyone can factor this n and forge signatures.")}};
        }
        const long bits = key.ordinary()->sizes().securityBits;
        return {{Warning::Id::Classroom,
                 bits == 0 ? Tr::tr("Classroom size: anyone can find the secret and forge signatures.")
                           : Tr::tr("Teaching size: about %1 bits of security today.").arg(bits)}};
    }
    if (key.ordinary()) {
        return {};
    }
    Warnings warnings;
    if (key.bits() < leastSoundBits) {
        warnings.push_back({Warning::Id::WeakSize, Tr::tr("Weak size: this key's n has %1 bits, below the usual "
                                                          "minimum of %2. Whoever factors n can forge signatures.")
                                                       .arg(key.bits())
                                                       .arg(leastSoundBits)});
    }
    if (const std::optional<mova::ModulusFlaw> flaw = mova::modulusFlaw(key.publicKey(), key.secret().get())) {
        warnings.push_back({Warning::Id::WeakModulus, flawText(*flaw)});
    }
    return warnings;
}

} // namespace

bool isClassroomSize(const Key& key)
{
    const ordinary::Key* ordinary = key.ordinary();
    return ordinary ? !ordinary->scheme().isBroken && ordinary->sizes().securityBits < 80
                    : key.publicKey().isClassroomSize();
}

Warnings keyWarnings(const Key& key)
{
    Warnings warnings = sizeWarnings(key);
    std::ranges::move(key.ordinary() ? kindWarnings(key.ordinary()->scheme()) : kindWarnings(key.publicKey().kind()),
                      std::back_inserter(warnings));
    return warnings;
}

Warnings kindWarnings(const mova::Kind& kind)
{
    const QString caveat = kindText(kind).caveat;
    return caveat.isEmpty() ? Warnings() : Warnings{{Warning::Id::RsaUnproven, caveat}};
}

Warnings kindWarnings(const ordinary::Scheme& scheme)
{
    return scheme.isBroken ? Warnings{{Warning::Id::BrokenScheme, ordinaryText(scheme).caveat}} : Warnings();
}

Warnings acceptedConversionWarnings(const Key& key)
{
    Warnings warnings = keyWarnings(key);
    warnings.push_back({Warning::Id::ConversionTrustsKey,
                        Tr::tr("A conversion shows that the signer vouches for this document. Only a live confirmation "
                               "shows that his key gives each document just one signature.")});
    return warnings;
}

QStringList textsOf(const Warnings& warnings)
{
    QStringList texts;
    std::ranges::transform(warnings, std::back_inserter(texts), &Warning::text);
    return texts;
}

QJsonArray toJson(const Warnings& warnings)
{
    QJsonArray list;
    for (const Warning& warning : warnings) {
        list.append(QJsonObject{{u"id"_s, warningNames.nameOf(warning.id)}, {u"text"_s, warning.text}});
    }
    return list;
}

} // namespace movalab
