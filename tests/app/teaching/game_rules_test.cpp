#include "app/complaints.h"
#include "storage/words.h"
#include "support/suite.h"
#include "teaching/games/classroom_key.h"
#include "teaching/games/dishonest_verifier_game.h"
#include "teaching/games/guessing_game.h"
#include "teaching/games/question_game.h"
#include "teaching/games/rounds_game.h"
#include "teaching/games/transcript_game.h"
#include "teaching/panel_states/panel_state.h"

#include <QJsonDocument>

#include <numeric>
#include <set>

namespace movalab::test {

class GameRulesTest : public QObject {
    Q_OBJECT

    using Game = GameState::Game;

    static QJsonObject objectOf(const QString& fields)
    {
        return QJsonDocument::fromJson((uR"({"panel": "game", )"_s + fields + u'}').toUtf8()).object();
    }

    static QString complaintAbout(const QString& fields)
    {
        return test::complaintAbout([&] { std::ignore = panelStateFrom(objectOf(fields)); });
    }

    /// The colour by Euler's criterion modulo 7.
    static long colourByHand(long u) { return u * u * u % 7 == 1 ? 0 : 1; }

    static long productByHand(const games::QuestionCoins& coins)
    {
        return coins.r * coins.r * (coins.uses[0] ? 2 : 1) * (coins.uses[1] ? 3 : 1) * (coins.uses[2] ? 5 : 1) % 77;
    }

    /// How many rounds a signer passes in 50 plays of 20 rounds, if he answers by this rule.
    static long passesOf(GameState state, const std::function<long(const games::RoundsGame::Round&)>& rule)
    {
        state.rounds = 20;
        long passes = 0;
        for (long seed = 0; seed < 50; ++seed) {
            games::RoundsGame game(state, seed);
            while (!game.isOver()) {
                game.answer(rule(game.current()));
            }
            passes += game.passedCount();
        }
        return passes;
    }

private slots:
    void aStateIsWrittenAsItWasRead()
    {
        for (const QString& fields : {
                 uR"("game": "build-question")"_s,
                 uR"("game": "build-question", "target": 6, "withPoint": false, "solved": true)"_s,
                 uR"("game": "deny-truth", "rounds": 10, "claimIsFalse": true, "seed": 0)"_s,
                 uR"("game": "no-seal", "rounds": 20, "sealed": true)"_s,
                 uR"("game": "get-signed", "careless": true)"_s,
                 uR"("game": "forge-transcript", "seed": 7)"_s,
                 uR"("game": "guess-words", "signatureBits": 6, "budget": 64)"_s,
             }) {
            QCOMPARE(toJson(panelStateFrom(objectOf(fields))), objectOf(fields));
        }
        QCOMPARE(toJson(panelStateFrom(objectOf(uR"("game": "deny-truth", "rounds": 10)"_s))),
                 objectOf(uR"("game": "deny-truth")"_s));
    }

    void aStatePastTheLimitsIsRefused()
    {
        for (const auto& [fields, complaint] : std::initializer_list<std::pair<QString, QString>>{
                 {uR"("game": "chess")"_s, u"guess-words"_s},
                 {uR"("target": 14)"_s, u"shares no factor with 77"_s},
                 {uR"("target": 78)"_s, u"from 1 to 76"_s},
                 {uR"("withPoint": false)"_s, u"cannot be false"_s},
                 {uR"("game": "deny-truth", "rounds": 21)"_s, u"from 1 to 20"_s},
                 {uR"("game": "no-seal", "rounds": 0)"_s, u"from 1 to 20"_s},
                 {uR"("game": "no-seal", "careless": true)"_s, u"“no-seal” has no field “careless”"_s},
                 {uR"("game": "guess-words", "signatureBits": 7)"_s, u"from 2 to 6"_s},
                 {uR"("game": "guess-words", "signatureBits": 3, "budget": 9)"_s, u"from 1 to 8"_s}}) {
            QVERIFY2(complaintAbout(fields).contains(complaint), qPrintable(fields + complaintAbout(fields)));
        }
    }

    void everyTargetCanBeBuiltBothWaysFromTheOfferedTiles()
    {
        for (long target = 1; target < 77; ++target) {
            if (std::gcd(target, 77L) != 1) {
                continue;
            }
            for (const bool withPoint : {false, true}) {
                const games::QuestionCoins coins = games::coinsThatGive(target, withPoint);
                QCOMPARE(productByHand(coins), target);
                QCOMPARE(coins.usesClaimedPoint(), withPoint);
                QCOMPARE(std::ranges::count(games::offeredBlinders(), coins.r), 1);

                games::QuestionGame game({.target = target, .withPoint = withPoint}, 0);
                QVERIFY(!game.hasReachedAim());
                game.choose(games::coinsThatGive(target, !withPoint));
                QVERIFY(!game.hasReachedAim());
                game.choose(coins);
                QVERIFY(game.hasReachedAim());
                QCOMPARE(game.question().w, colourByHand(target));
            }
        }
        QVERIFY(games::coinsThatGive(6, true) == (games::QuestionCoins{4, {true, false, true}}));
        QVERIFY(games::coinsThatGive(6, false) == (games::QuestionCoins{1, {true, true, false}}));
    }

    void aQuestionCountsOnlyIfItUsesTheClaimedPoint()
    {
        games::QuestionGame game({}, 0);
        game.choose({3, {false, true, false}});
        game.send();
        QCOMPARE(game.reply().value_or(games::QuestionGame::Reply()).v, colourByHand(27));
        QVERIFY(!game.hasReachedAim());
        game.choose({3, {false, true, true}});
        QVERIFY(!game.reply());
        QVERIFY(!game.hasReachedAim());
        game.send();
        QVERIFY(game.hasReachedAim());
    }

    void aTrueClaimLeavesNoGapAndAllRoundsArePlayed()
    {
        games::RoundsGame game({.game = Game::DenyTruth}, 1);
        for (long round = 0; round < 10; ++round) {
            QVERIFY(!game.hasReachedAim());
            QVERIFY(!game.current().coins);
            QCOMPARE(game.current().v, colourByHand(game.current().u));
            QCOMPARE(game.current().gap(), 0);
            game.answer(0);
            const games::RoundsGame::PlayedRound& played = game.played().back();
            QCOMPARE(productByHand(played.coins.value_or(games::QuestionCoins())), played.u);
            QCOMPARE(played.hasPassed, played.expected == 0);
        }
        QVERIFY(game.hasMissed());
        QVERIFY(game.hasReachedAim());
        game.answer(0);
        QCOMPARE(std::ssize(game.played()), 10);
    }

    void skillWinsOnlyWithAGapOrWithTheCoins()
    {
        using Round = games::RoundsGame::Round;
        const auto byGap = [](const Round& round) { return round.gap(); };
        const auto byCoins = [](const Round& round) { return round.coins && round.coins->uses[1] ? 1L : 0L; };
        QCOMPARE(passesOf({.game = Game::DenyTruth, .claimIsFalse = true}, byGap), 1000);
        QCOMPARE(passesOf({.game = Game::NoSeal}, byCoins), 1000);
        // The standard deviation of 1000 tosses is 16.
        QVERIFY(std::abs(passesOf({.game = Game::DenyTruth}, byGap) - 500) < 64);
        QVERIFY(std::abs(passesOf({.game = Game::NoSeal, .isSealed = true}, &Round::v) - 500) < 64);
    }

    void aMissSpoilsAGameThatCanBeWon()
    {
        games::RoundsGame denial({.game = Game::DenyTruth, .claimIsFalse = true}, 1);
        denial.answer(1 - denial.current().gap());
        while (!denial.isOver()) {
            denial.answer(denial.current().gap());
        }
        QCOMPARE(denial.passedCount(), 4);
        QVERIFY(!denial.hasReachedAim());

        games::RoundsGame unsealed({.game = Game::NoSeal}, 1);
        unsealed.answer(1 - unsealed.current().w.value_or(0));
        QVERIFY(unsealed.isOver());
        QVERIFY(!unsealed.hasReachedAim());
    }

    void theEnvelopeComesBeforeAnythingAboutTheCoins()
    {
        games::RoundsGame game({.game = Game::NoSeal, .isSealed = true}, 1);
        while (!game.isOver()) {
            QVERIFY(!game.current().coins && !game.current().w);
            game.answer(0);
        }
        QCOMPARE(std::ssize(game.played()), 5);
        QVERIFY(game.hasReachedAim());
    }

    void onlyACarelessSignerGivesAPointAway()
    {
        for (const bool isCareless : {false, true}) {
            games::DishonestVerifierGame game({.game = Game::GetSigned, .isCareless = isCareless}, 1);
            QCOMPARE(std::set(game.points().begin(), game.points().end()).size(), 4U);
            game.ask(std::nullopt);
            game.showCoins();
            const auto exchange = game.exchange();
            QVERIFY(exchange && exchange->v == exchange->rebuilt.y);
            QVERIFY(!game.hasReachedAim());

            for (std::size_t index = 0; index < 4; ++index) {
                game.ask(index);
                QVERIFY(!game.colours()[index]);
                game.showCoins();
                const ZZ truth(NTL::Jacobi(game.points()[index] % ZZ(83), ZZ(83)) == 1 ? 0 : 1);
                QVERIFY(game.colours()[index] == (isCareless ? std::optional(truth) : std::nullopt));
                QCOMPARE(game.hasReachedAim(), !isCareless || index == 3);
            }
            QCOMPARE(game.forgeryOutcome() == mova::Outcome::Confirmed, isCareless);
        }
    }

    void aTranscriptPassesWithTheColourThatItsCoinsExpect()
    {
        games::TranscriptGame game({.game = Game::ForgeTranscript}, 1);
        game.seal(0);
        QVERIFY(!game.forgery());
        for (const long r : games::offeredBlinders()) {
            for (const bool usesThree : {false, true}) {
                game.choose({r, {true, usesThree, true}});
                QVERIFY(!game.forgery());
                const long truth = colourByHand(game.question().u);
                game.seal(truth);
                const auto forgery = game.forgery();
                QVERIFY(forgery && forgery->outcome == mova::Outcome::WrongAnswer);
                game.seal(1 - truth);
                QVERIFY(game.hasReachedAim());
            }
        }
    }

    void exactlyTheTrueWordIsConfirmed()
    {
        for (long bits = GameState::leastSignatureBits; bits <= GameState::mostSignatureBits; ++bits) {
            const mova::Signer signer = games::classroomSigner(bits, bits);
            games::GuessingGame game({.game = Game::GuessWords, .signatureBits = bits, .budget = 1L << bits}, bits);
            QCOMPARE(std::ssize(game.candidates()), 1L << bits);
            for (std::size_t index = 0; index < game.candidates().size(); ++index) {
                const games::GuessingGame::Candidate& candidate = game.candidates()[index];
                QVERIFY(symbolsFromWords(signer.publicKey(), candidate.word) == candidate.symbols);
                game.guess(index);
            }
            QVERIFY(game.isFound());
            QVERIFY(game.latest()->symbols == signer.sign(games::wantedDigest()).symbols);
        }
    }

    void aSpentBudgetRefusesEvenTheTrueWord()
    {
        const Integers truth = games::classroomSigner(5, 1).sign(games::wantedDigest()).symbols;
        games::GuessingGame game({.game = Game::GuessWords}, 1);
        const auto right = static_cast<std::size_t>(
            std::ranges::find(game.candidates(), truth, &games::GuessingGame::Candidate::symbols) -
            game.candidates().begin());
        for (long spent = 1; spent <= 4; ++spent) {
            QVERIFY(!game.hasReachedAim());
            game.guess((right + spent) % 32);
            game.guess((right + spent) % 32); // a repeated guess costs nothing
            QCOMPARE(game.latest()->outcome, mova::Outcome::Denied);
            QCOMPARE(game.budgetLeft(), 4 - spent);
        }
        game.guess(right);
        QCOMPARE(game.latest()->outcome, mova::Outcome::Refused);
        QVERIFY(game.hasReachedAim() && !game.isFound());
    }
};

MOVALAB_SUITE(GameRulesTest);

} // namespace movalab::test

#include "game_rules_test.moc"
