#include "text/results/summary_layout.h"

#include "bench/experiment.h"
#include "common/text.h"
#include "registry/registry.h"

namespace movalab {
namespace {

/// A role whose case is the kind's id followed by `ending`.
SummaryLayout::Role roleEndingIn(const QString& name, QStringView ending)
{
    SummaryLayout::Role role{name, {}};
    for (const registry::KindEntry& kind : registry::kinds()) {
        role.cases[fromUtf8(kind.id)] = fromUtf8(kind.id) + ending.toString();
    }
    return role;
}

/// For each kind, the algorithm that was the fastest in Oswald's report.
SummaryLayout::Role papersBest()
{
    SummaryLayout::Role role{Tr::tr("the best algorithm in Oswald's 2005 report"), {}};
    QMap<QString, double> leastTimes;
    for (const bench::Case& each : bench::experimentNamed("signing").cases) {
        const QString kind = fromUtf8(each.id).section(u'/', 0, 0);
        if (const std::optional<double> time = each.paper.milliseconds;
            time && *time <= leastTimes.value(kind, *time)) {
            leastTimes[kind] = *time;
            role.cases[kind] = fromUtf8(each.id);
        }
    }
    return role;
}

SummaryLayout::Role ourTuned()
{
    SummaryLayout::Role role{Tr::tr("our tuned algorithm"), {}};
    for (const registry::KindEntry& kind : registry::kinds()) {
        role.cases[fromUtf8(kind.id)] = fromUtf8(kind.id) + u'/' + fromUtf8(kind.algorithms.back().id);
    }
    return role;
}

SummaryLayout signingLayout()
{
    return {.roles = {papersBest(), ourTuned()},
            .rankedRole = 1,
            .question = Tr::tr("Which homomorphism signs fastest?"),
            .finding = Tr::tr("MOVA's fastest kind is %1"),
            .showsGain = true,
            .columns = {{Tr::tr("signature\nlength"), u"signature"_s},
                        {Tr::tr("public\nkey file"), u"key"_s},
                        {Tr::tr("strength\nonline"), u"online"_s},
                        {Tr::tr("strength\noffline"), u"offline"_s}},
            .references = {{Tr::tr("ordinary RSA"), {u"openssl/rsa"_s}},
                           {Tr::tr("Ed25519"), {u"libsodium/ed25519"_s, u"openssl/ed25519"_s}}}};
}

SummaryLayout protocolsLayout()
{
    constexpr std::size_t confirming = 1;
    constexpr std::size_t denying = 3;
    return {.roles = {roleEndingIn(Tr::tr("confirm: signer"), u"/confirm-signer"),
                      roleEndingIn(Tr::tr("confirm: verifier"), u"/confirm-verifier"),
                      roleEndingIn(Tr::tr("deny: signer"), u"/deny-signer"),
                      roleEndingIn(Tr::tr("deny: verifier"), u"/deny-verifier")},
            .rankedRole = denying,
            .question = Tr::tr("What does a proof cost each party?"),
            .finding = Tr::tr("A denial costs the verifier least with %1"),
            .columns = {{Tr::tr("confirm:\nrounds"), u"rounds"_s, confirming},
                        {Tr::tr("confirm:\nerror"), u"error"_s, confirming},
                        {Tr::tr("deny:\nrounds"), u"rounds"_s, denying},
                        {Tr::tr("deny:\nerror"), u"error"_s, denying},
                        {Tr::tr("deny: the\nverifier sends"), u"wire"_s, denying},
                        {Tr::tr("public\nkey file"), u"key"_s}}};
}

SummaryLayout variantsLayout()
{
    constexpr std::size_t fourMoves = 0;
    constexpr std::size_t twoMoves = 1;
    return {.roles = {roleEndingIn(Tr::tr("confirm in four moves"), u"/confirm"),
                      roleEndingIn(Tr::tr("in two moves"), u"/two-move-confirm"),
                      roleEndingIn(Tr::tr("to a designated verifier"), u"/designated-confirm"),
                      roleEndingIn(Tr::tr("a batch of 100"), u"/batch"), roleEndingIn(Tr::tr("convert"), u"/convert"),
                      roleEndingIn(Tr::tr("verify a converted one"), u"/verify-converted")},
            .rankedRole = fourMoves,
            .question = Tr::tr("What do the other protocols cost?"),
            .finding = Tr::tr("A four-move confirmation is quickest with %1"),
            .columns = {{Tr::tr("four moves:\nrounds"), u"rounds"_s, fourMoves},
                        {Tr::tr("four moves:\nerror"), u"error"_s, fourMoves},
                        {Tr::tr("two moves:\nrounds"), u"rounds"_s, twoMoves},
                        {Tr::tr("two moves:\nerror"), u"error"_s, twoMoves}}};
}

SummaryLayout keygenLayout()
{
    return {.roles = {roleEndingIn(Tr::tr("one key with its proof"), {})},
            .question = Tr::tr("How long does a new key take?"),
            .finding = Tr::tr("A new key is made fastest with %1")};
}

} // namespace

bool SummaryLayout::hasMarkFor(const QString& caseId) const
{
    const QString kind = caseId.section(u'/', 0, 0);
    return std::ranges::any_of(
        roles, [&](const Role& role) { return role.cases.contains(kind) && role.cases[kind] == caseId; });
}

std::optional<SummaryLayout> summaryLayoutOf(const QString& experiment)
{
    const QMap<QString, SummaryLayout (*)()> layouts{{u"signing"_s, signingLayout},
                                                     {u"protocols"_s, protocolsLayout},
                                                     {u"variants"_s, variantsLayout},
                                                     {u"keygen"_s, keygenLayout}};
    return layouts.contains(experiment) ? std::optional(layouts[experiment]()) : std::nullopt;
}

} // namespace movalab
