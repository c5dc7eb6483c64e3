#include "text/lab/demonstration_text.h"

#include "storage/words.h"
#include "text/formula/builders.h"

namespace movalab {

QString attackOutcome(const AttackReport& report)
{
    if (report.verdict == mova::Verdict::Confirmed) {
        const std::optional<QString> words = toWords(report.key->publicKey(), report.trueSymbols);
        return Tr::plural("In %n runs she gets “%1”, which he confirms.",
                          "In one run she gets “%1”, which he confirms.", report.runs)
            .arg(words.value_or(decimal(report.trueSymbols.front())));
    }
    return report.verdict ? Tr::plural("After %n runs she has a blind guess, which he denies.",
                                       "After one run she has a blind guess, which he denies.", report.runs)
                          : Tr::plural("After %n runs she has nothing.", "After one run she has nothing.", report.runs);
}

std::vector<TranscriptLine> transcriptLines(const mova::PublicKey& key, const mova::Messages& messages)
{
    using namespace formula;
    using enum mova::Role;
    const auto is = [](const QString& name, const Formula& value) { return equation({letter(name), value}); };
    const auto& request = std::get<mova::Request>(messages.at(0));
    const auto& coins = std::get<mova::Coins>(messages.at(4));
    const auto& opening = std::get<mova::Opening>(messages.at(5));
    QList<Formula> exponents;
    for (const Integers& ofRound : coins.a) {
        exponents << tuple(ofRound, 3);
    }
    Formula colours;
    for (const ZZ& value : opening.values) {
        colours += tile({}, {value, key.domain().d});
    }
    return {
        {Verifier, Tr::tr("Request"),
         sentence(Tr::tr("Is %1 the signature?"), {result(words(toWords(key, request.symbols).value_or(QString())))})},
        {Signer, Tr::tr("Offer"), words(Tr::tr("I will confirm it."))},
        {Verifier, Tr::tr("Questions"), is(u"u"_s, tuple(std::get<mova::Challenge>(messages.at(2)).u))},
        {Signer, Tr::tr("Envelope"), is(u"com"_s, bytes(std::get<mova::Commitment>(messages.at(3)).com.bytes))},
        {Verifier, Tr::tr("Coins"), is(u"r"_s, tuple(coins.r))},
        {Verifier, {}, is(u"a"_s, listed(exponents))},
        {Signer, Tr::tr("Opening"), is(u"v"_s, colours) + gap() + is(u"ρ"_s, bytes(opening.rho.bytes))}};
}

} // namespace movalab
