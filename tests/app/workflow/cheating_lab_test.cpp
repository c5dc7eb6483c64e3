#include "mova/cheating/guessing.h"
#include "mova/cheating/lying_provers.h"
#include "mova/problems.h"
#include "mova/protocol/conversation.h"
#include "render/export/exportable_rates.h"
#include "render/export/latex_table.h"
#include "render/export/results_export.h"
#include "storage/key_file.h"
#include "support/suite.h"
#include "support/toy_keys.h"
#include "workflow/lab/demonstrations.h"

#include <QImage>

#include <cmath>
#include <set>

namespace movalab::test {

class CheatingLabTest : public QObject {
    Q_OBJECT

    static Rates measured(const std::shared_ptr<RateStudy>& study)
    {
        study->measure();
        return study->snapshot();
    }

    static bool covers(const bench::Tally& tally, double chance, double deviations)
    {
        const auto [low, high] = bench::chanceInterval(tally, deviations);
        return low <= chance && chance <= high;
    }

private slots:
    // A 95% interval must miss now and then. So each rate must lie within its 99.9% interval, and nine in ten within
    // the 95% one that the chart draws.
    void everyStrategyWinsAsOftenAsTheTheorySays()
    {
        const std::array<std::string_view, 5> kinds{"legendre", "quartic-pi", "quartic-pisigma", "dlog", "rsa"};
        // The odds for each of these kinds, or 0 where the strategy does not apply. The rsa key is 11·23.
        const std::map<std::string_view, std::array<long, 5>> odds{
            {"confirm-false", {2, 2, 2, 7, 5}}, {"confirm-clumsy", {2, 4, 2, 7, 55}}, {"deny-true", {2, 2, 2, 7, 4}},
            {"no-key", {2, 4, 2, 7, 55}},       {"invalid-key", {1, 1, 1, 0, 0}},     {"key-proof", {2, 2, 2, 0, 0}},
            {"two-move", {2, 2, 2, 7, 4}}};
        QCOMPARE(odds.size(), mova::strategies().size());
        bench::Tally covered;
        for (const mova::Strategy& strategy : mova::strategies()) {
            for (std::size_t index = 0; index < kinds.size(); ++index) {
                const std::string_view kind = kinds.at(index);
                const mova::Signer signer = kind == "rsa" ? handSigner(kind) : labSigner(kind, 4);
                const long expected = odds.at(strategy.id).at(index);
                const bool searches = strategy.id == "two-move";
                const auto study = [&] {
                    return RateStudy::ofLiar(strategy, signer,
                                             searches ? std::vector{2L, 3L, 6L} : std::vector{1L, 2L, 3L},
                                             searches ? 1000 : 3000, 1 + covered.runs);
                };
                if (expected == 0) {
                    QCOMPARE(problemOf([&] { study(); }), mova::Problem::CheatUnfit);
                    continue;
                }
                for (const auto& [rounds, theory, tally] : measured(study()).points) {
                    QCOMPARE(theory, std::min(1.0, (searches ? 16 : 1) * std::pow(expected, -rounds)));
                    QCOMPARE(tally.runs, searches ? 1000 : 3000);
                    QVERIFY2(covers(tally, theory, 3.29),
                             qPrintable(
                                 u"%1, %2: %3 wins"_s.arg(fromUtf8(strategy.id), fromUtf8(kind)).arg(tally.successes)));
                    ++covered.runs;
                    covered.successes += covers(tally, theory, 1.96) ? 1 : 0;
                }
            }
        }
        qInfo() << covered.successes << "of" << covered.runs << "rates lie within their 95% intervals";
        QVERIFY(10 * covered.successes >= 9 * covered.runs);
    }

    void theIntervalIsWilsons()
    {
        const bench::Interval interval = bench::chanceInterval({100, 10});
        QVERIFY(std::abs(interval.low - 0.0552) < 1e-4 && std::abs(interval.high - 0.1744) < 1e-4);
        QCOMPARE(bench::chanceInterval({50, 0}).low, 0.0);
        QCOMPARE(bench::chanceInterval({50, 50}).high, 1.0);
    }

    void anInvalidKeyIsRefusedForItsProofAlone()
    {
        const mova::Signer signer = registry::makeSigner(
            std::make_shared<mova::SecretKey>(mova::SecretKey::generate({registry::kindNamed("legendre").kind, 64})));
        const mova::TwoHomomorphisms homomorphisms = mova::twoHomomorphismsOf(signer);
        const mova::PublicKey& key = homomorphisms.first.publicKey();
        QVERIFY(!key.kind().pointsFixHom(signer.key()->trapdoor(), key.keyPoints()));
        QCOMPARE(homomorphisms.first.hom().evaluate(key.keyPoints()),
                 homomorphisms.second.hom().evaluate(key.keyPoints()));
        QVERIFY(!homomorphisms.first.key()->isThrowAway());
    }

    void eachAttackWorksOnlyWithoutItsSafeguard_data() { addKindRows(); }
    void eachAttackWorksOnlyWithoutItsSafeguard()
    {
        const mova::Signer signer = labSigner(currentKind(), 20);
        HashStream coins("test");
        for (const mova::Attack& attack : mova::attacks()) {
            if (currentKind() == "rsa" && attack.id != "no-rebuild") {
                QCOMPARE(problemOf([&] { std::ignore = mountAttack(attack, signer, true, coins); }),
                         mova::Problem::AttackUnfit);
                continue;
            }
            const AttackReport careless = mountAttack(attack, signer, true, coins);
            QCOMPARE(careless.recovered,
                     mova::RecoveredSymbols(careless.trueSymbols.begin(), careless.trueSymbols.end()));
            QCOMPARE(careless.verdict, mova::Verdict::Confirmed);
            QVERIFY(currentKind() != "legendre" ||
                    careless.runs ==
                        (attack.guardedStep == mova::Action::Rebuild || attack.guardedStep == mova::Action::Announce
                             ? 1
                             : 20));

            // What the attacker ends with does not depend on the true signature.
            const AttackReport careful = mountAttack(attack, signer, false, coins);
            QVERIFY(std::ranges::all_of(careful.recovered,
                                        [](const std::optional<ZZ>& symbol) { return symbol.value_or(ZZ()) == 0; }));
            QVERIFY(careful.verdict != mova::Verdict::Confirmed);
        }
    }

    void aKeyringKeyNeverLosesASafeguardOrItsRandomness()
    {
        const mova::Signer signer = registry::makeSigner(exampleKey().secret());
        QVERIFY_THROWS_EXCEPTION(std::logic_error,
                                 std::ignore = mountAttack(mova::attacks().front(), signer, true, systemRandom()));
        mova::HonestProver prover(signer);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, prover.replayFrom(*signer.key(), 1));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, prover.replayFrom(*labSigner("legendre", 4).key(), 1));
    }

    void guessingStopsAtTheBudget()
    {
        const mova::Signer signer = labSigner("quartic-pi", 6);
        const mova::Guessing unlimited = mova::guessOnline(signer, digestNumber(1), 64, Progress::unwatched());
        QCOMPARE(unlimited.forged, signer.sign(digestNumber(1)).symbols);
        const mova::Guessing stopped =
            mova::guessOnline(signer, digestNumber(1), unlimited.guesses - 1, Progress::unwatched());
        QVERIFY(!stopped.forged && stopped.guesses == unlimited.guesses - 1);

        const Rates rates = measured(RateStudy::ofGuessing(signer, 24, 1500, 1));
        QCOMPARE(rates.points.back().x, 24);
        for (const auto& [guesses, theory, tally] : rates.points) {
            QCOMPARE(theory, static_cast<double>(guesses) / 64);
            QVERIFY(covers(tally, theory, 3.29));
        }
    }

    void aSimulatedTranscriptOfAFalseSignaturePasses_data() { addKindRows(); }
    void aSimulatedTranscriptOfAFalseSignaturePasses()
    {
        const mova::Signer signer = labSigner(currentKind(), 10);
        HashStream random("test");
        std::set<std::size_t> sides;
        for (int deal = 0; deal < 12; ++deal) {
            const TwoTranscripts both = realAndSimulated(signer, 3, random);
            sides.insert(both.simulated);
            for (const std::size_t side : {0U, 1U}) {
                const mova::Request& request = *mova::findMessage<mova::Request>(both.messages.at(side));
                QCOMPARE(both.outcomes.at(side), mova::Outcome::Confirmed);
                QCOMPARE(request.symbols == signer.sign(request.digest).symbols, side != both.simulated);
            }
        }
        QCOMPARE(sides.size(), 2);
    }

    void ratesExportLikeAnyChart()
    {
        const ExportableResultPtr exportable = exportableRates(
            measured(RateStudy::ofLiar(mova::strategyNamed("invalid-key"), labSigner("legendre", 4), {1, 2}, 10, 1)));
        QCOMPARE(exportable->csv().split('\n').at(2), QByteArray("invalid-key,legendre,2,10,10,1,0.72245983,1,1"));
        QVERIFY(latexTableOf(*exportable, {}).contains(R"(2 & 10 & 10 & 100\% & 72.2\% to 100\% & 100\%)"));
        for (const ExportFormat& format : exportFormats()) {
            QVERIFY(format.write(*exportable, {}).size() > 100);
        }
    }
};

MOVALAB_SUITE(CheatingLabTest);

} // namespace movalab::test

#include "cheating_lab_test.moc"
