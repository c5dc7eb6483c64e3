#include "app/complaints.h"
#include "app/render/seen_step.h"
#include "support/files.h"
#include "support/suite.h"
#include "teaching/chaum/chaum_letters.h"
#include "teaching/chaum/chaum_steps.h"
#include "teaching/panel_states/panel_state.h"
#include "text/formula/writers.h"

namespace movalab::test {

class ChaumStepsTest : public QObject {
    Q_OBJECT

    static Seen painted(const stage::StepView& stepView)
    {
        return seen(stepView, stage::chaumGlossaryTopic.toString());
    }

    static std::vector<stage::StepView> stepsOf(const ChaumSetup& setup, Viewpoint viewpoint = Viewpoint::Everyone)
    {
        const ChaumRun run = playChaum(setup);
        return stage::chaumStepViews(ChaumView(run, viewpoint));
    }

    static QString stampTitleOf(const ChaumSetup& setup, Viewpoint viewpoint = Viewpoint::Everyone)
    {
        return stepsOf(setup, viewpoint).back().stamp.value_or(Stamp{}).title;
    }

    static ChaumSetup setupOf(const QJsonValue& vector)
    {
        const QJsonArray rounds = casesIn(vector, u"rounds");
        const QJsonValue first = rounds.first();
        const QJsonValue last = rounds.last();
        return {integerOf(vector[u"p"]),
                integerOf(vector[u"g"]),
                integerOf(vector[u"a"]),
                integerOf(vector[u"m"]),
                integerOf(vector[u"s"]),
                {integerOf(first[u"e1"]), integerOf(first[u"e2"]), integerOf(last[u"e1"]), integerOf(last[u"e2"])}};
    }

    /// Whether a line of the step's working ends in this number, before its modulus.
    static bool worksOut(const stage::StepView& step, qsizetype line, const QJsonValue& number)
    {
        return formula::plainText(step.working.lines.at(line), formula::Digits::All)
            .contains(u"≡ %1 (mod"_s.arg(number.toString()));
    }

    /// Requires that the first `count` steps of two runs look and read alike from the viewpoint.
    static void requireAlike(const ChaumSetup& one, const ChaumSetup& other, Viewpoint viewpoint, std::size_t count)
    {
        const std::vector<stage::StepView> left = stepsOf(one, viewpoint);
        const std::vector<stage::StepView> right = stepsOf(other, viewpoint);
        for (std::size_t step = 0; step < count; ++step) {
            const Seen first = painted(left.at(step));
            const Seen second = painted(right.at(step));
            QCOMPARE(first.text, second.text);
            QCOMPARE(first.pixels, second.pixels);
        }
    }

private slots:
    void theStepsShowTheNumbersOfTheVectors()
    {
        for (const QJsonValue vector : casesIn(readVectors(u"chaum.json"_s).object(), u"cases")) {
            const std::vector<stage::StepView> steps = stepsOf(setupOf(vector));
            const QJsonArray rounds = casesIn(vector, u"rounds");
            QVERIFY(worksOut(steps.at(0), 0, vector[u"y"]));
            QVERIFY(worksOut(steps.at(1), 0, vector[u"trueSignature"]));
            QVERIFY(worksOut(steps.at(2), 0, rounds[0][u"c"]));
            QVERIFY(worksOut(steps.at(3), 0, rounds[0][u"expected"]));
            QVERIFY(worksOut(steps.at(4), 1, rounds[0][u"d"]));
            QCOMPARE(stampTitleOf(setupOf(vector)).toLower(), vector[u"verdict"].toString());
            QCOMPARE(steps.size(), rounds.size() == 1 ? 6 : ChaumState::mostSteps);
            if (rounds.size() == 2) {
                QVERIFY(worksOut(steps.at(6), 0, rounds[1][u"c"]));
                QVERIFY(worksOut(steps.at(6), 1, rounds[1][u"expected"]));
                QVERIFY(worksOut(steps.at(7), 0, rounds[1][u"d"]));
                QVERIFY(worksOut(steps.at(8), 0, vector[u"crossCheck"]));
                QVERIFY(worksOut(steps.at(8), 1, vector[u"crossCheck"]));
            }
        }
    }

    void everyStepIsLegibleAndItsLettersAreExplained()
    {
        QStringList flaws;
        for (const QJsonValue vector : casesIn(readVectors(u"chaum.json"_s).object(), u"cases")) {
            for (const bool lies : {false, true}) {
                ChaumSetup setup = setupOf(vector);
                setup.signerLies = lies;
                for (const Viewpoint viewpoint : {Viewpoint::Everyone, Viewpoint::Eavesdropper}) {
                    for (const stage::StepView& step : stepsOf(setup, viewpoint)) {
                        flaws << painted(step).flaws;
                    }
                }
            }
        }
        flaws.removeDuplicates();
        QCOMPARE(flaws.join(u'\n'), QString());
    }

    void aLiarWinsWithExactlyOneGuess()
    {
        for (long guess = 1; guess <= 10; ++guess) {
            const ChaumSetup confirms{.s = ZZ(18), .signerLies = true, .guess = ZZ(guess)};
            const ChaumSetup denies{.signerLies = true, .guess = ZZ(guess)};
            // The example has e₁ = 3, and f₁/e₁ = 2/3 = 8 modulo 11.
            QCOMPARE(stampTitleOf(confirms), guess == 3 ? u"Wrongly confirmed"_s : u"No proof"_s);
            QCOMPARE(stampTitleOf(denies), guess == 8 ? u"Wrongly denied"_s : u"No proof"_s);
            QCOMPARE(playChaum(confirms).isVerifierFooled(), guess == 3);
            QCOMPARE(playChaum(denies).isVerifierFooled(), guess == 8);
        }
    }

    void theVerifierCannotTellALuckyLiar()
    {
        const ChaumSetup confirms{.s = ZZ(18), .signerLies = true, .guess = ZZ(3)};
        QCOMPARE(stampTitleOf(confirms, Viewpoint::Verifier), u"Confirmed"_s);
        QCOMPARE(stampTitleOf({.signerLies = true, .guess = ZZ(8)}, Viewpoint::Verifier), u"Denied"_s);
        QVERIFY(!stepsOf(confirms, Viewpoint::Verifier).back().signer.wearsMask);
        QVERIFY(stepsOf(confirms, Viewpoint::Signer).back().signer.wearsMask);
        QVERIFY(stepsOf({.signerLies = true}, Viewpoint::Verifier).back().signer.wearsMask);
    }

    void nothingGivesALiarAwayBeforeHeAnswers()
    {
        for (const Viewpoint viewpoint : {Viewpoint::Verifier, Viewpoint::Eavesdropper}) {
            requireAlike({}, {.signerLies = true}, viewpoint, 4);
        }
    }

    void herCoinsAreHiddenFromTheOthers()
    {
        // With s = 18, these coins give the same two questions as those of the example.
        const ChaumSetup example{.s = ZZ(18)};
        const ChaumSetup other{.s = ZZ(18), .coins = {ZZ(1), ZZ(5), ZZ(3), ZZ(9)}};
        for (const Viewpoint viewpoint : {Viewpoint::Signer, Viewpoint::Eavesdropper}) {
            requireAlike(example, other, viewpoint, ChaumState::mostSteps);
        }
    }

    void hisSecretsAreHiddenFromTheOthers()
    {
        const ChaumSetup setup{.p = ZZ(922367), .g = ZZ(4), .a = ZZ(413520), .m = ZZ(605276), .s = ZZ(842306)};
        const ChaumRun run = playChaum(setup);
        for (const Viewpoint viewpoint :
             {Viewpoint::Everyone, Viewpoint::Signer, Viewpoint::Verifier, Viewpoint::Eavesdropper}) {
            QString text;
            for (const stage::StepView& step : stepsOf(setup, viewpoint)) {
                text += painted(step).text + step.letterOrigins.values().join(u' ');
            }
            for (const ZZ& secret : {run.key.a(), run.key.b(), run.trueSignature}) {
                QCOMPARE(text.contains(decimal(secret)),
                         viewpoint == Viewpoint::Everyone || viewpoint == Viewpoint::Signer);
            }
        }
    }

    void numbersThatDoNotFitAreRefusedInWords()
    {
        const ZZ huge = NTL::power2_ZZ(4000) + 1;
        const std::vector<std::pair<ChaumSetup, QString>> cases{
            {{.p = ZZ(29)}, u"p = 29 will not do"_s},
            {{.p = ZZ(-23)}, u"will not do"_s},
            {{.p = huge}, u"p is too long. This panel takes numbers of at most 512 bits."_s},
            {{.g = ZZ(5)}, u"g = 5 is not a square"_s},
            {{.a = ZZ(11)}, u"from 1 to 10"_s},
            {{.m = ZZ(1)}, u"m must not be 1"_s},
            {{.s = ZZ(15)}, u"s = 15 is not a square"_s},
            {{.s = ZZ(0), .signerLies = true}, u"s = 0 is out of range"_s},
            {{.coins = {ZZ(22), ZZ(1), ZZ(1), ZZ(1)}}, u"cannot be 22"_s},
            {{.coins = {ZZ(1), ZZ(1), ZZ(1), huge}}, u"f₂ is too long"_s},
            {{.signerLies = true, .guess = ZZ(11)}, u"guess must be from 1 to 10"_s}};
        for (const auto& refused : cases) {
            const QString complaint = errorTextOf([&refused] { std::ignore = playChaum(refused.first); });
            QVERIFY2(complaint.contains(refused.second), qPrintable(refused.second + u" / "_s + complaint));
        }
    }

    void theSmallestGroupHasFalseSignaturesAndCoins()
    {
        const ChaumRun run = playChaum({ZZ(7), ZZ(2), ZZ(2), ZZ(4), {}, {ZZ(1), ZZ(0), ZZ(2), ZZ(0)}, true});
        QVERIFY(!playChaum(withSignature(run, false)).isSignatureTrue());
        HashStream random("chaum-test");
        for (int draw = 0; draw < 50; ++draw) {
            QVERIFY(playChaum(withNewCoins(run, random)).isSignatureTrue());
        }
    }

    void aLessonsFieldsAreReadAndWritten()
    {
        const auto fieldsIn = [](const char* json) { return QJsonDocument::fromJson(json).object(); };
        for (const char* json : {R"({"panel": "chaum"})",
                                 R"({"panel": "chaum", "p": "467", "g": "4", "a": "101", "m": "286", "s": "83",
                                     "coins": ["45", "237", "125", "9"], "lying": true, "guess": "7",
                                     "viewpoint": "signer", "step": 9})"}) {
            QCOMPARE(toJson(panelStateFrom(fieldsIn(json))), fieldsIn(json));
            tryOut(panelStateFrom(fieldsIn(json)));
        }
        for (const char* json : {R"({"panel": "chaum", "coins": ["1", "2", "3"]})", R"({"panel": "chaum", "step": 10})",
                                 R"({"panel": "chaum", "p": 23})", R"({"panel": "chaum", "p": "25"})"}) {
            QVERIFY2(!errorTextOf([&] { tryOut(panelStateFrom(fieldsIn(json))); }).isEmpty(), json);
        }
    }
};

MOVALAB_SUITE(ChaumStepsTest);

} // namespace movalab::test

#include "chaum_steps_test.moc"
