#include "app/example_runs.h"
#include "app/render/seen_step.h"
#include "render/export/stage_export.h"
#include "render/formulas/formula_lines.h"
#include "teaching/walkthrough/stage/run_steps.h"
#include "teaching/walkthrough/variants/variants.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"

#include <QDir>

namespace movalab::test {

class StageTest : public QObject {
    Q_OBJECT

    /// Notes what is wrong with each step, and saves its picture if MOVALAB_SLIDES names a folder.
    static QStringList flawsOf(const std::vector<stage::StepView>& stepViews, const QString& name)
    {
        QStringList flaws;
        for (const stage::StepView& stepView : stepViews) {
            const Seen step = seen(stepView);
            const QString stepName = u"%1-%2"_s.arg(name).arg(stepView.number());
            for (const QString& flaw : step.flaws) {
                flaws << stepName + u": "_s + flaw;
            }
            if (const QString folder = qEnvironmentVariable("MOVALAB_SLIDES"); !folder.isEmpty()) {
                imageOf(stepView).save(QDir(folder).filePath(stepName + u".jpg"_s));
            }
        }
        return flaws;
    }

    static QString nameOf(const RunResult& played)
    {
        const RunSetup& setup = played.setup;
        const std::string plain = played.run.claim() == mova::Claim::Confirm ? "confirm" : "deny";
        return fromUtf8(setup.kind + (setup.preset == Preset::ByHand ? "-hand-" : "-class-") +
                        (setup.cheat.empty() ? plain : setup.cheat) + (setup.careless ? "-careless" : ""));
    }

    static mova::FactValue falsified(mova::FactValue value)
    {
        const auto change = [](Integers& numbers) {
            std::ranges::for_each(numbers, [](ZZ& number) { number = number == 1 ? 0 : 1; });
        };
        if (auto* numbers = std::get_if<Integers>(&value)) {
            change(*numbers);
        } else if (auto* lists = std::get_if<std::vector<Integers>>(&value)) {
            std::ranges::for_each(*lists, change);
        } else {
            std::get<Bytes>(value).front() ^= 1U;
        }
        return value;
    }

    /// The run's log, with other values for whatever the viewer does not know at the focused step.
    static mova::StepLog logWithOtherSecrets(const RunView& view)
    {
        using enum mova::Quantity;
        const mova::StepLog& real = view.run().log;
        mova::StepLog log;
        for (std::size_t index = 0; index < real.steps().size(); ++index) {
            for (const mova::Quantity quantity :
                 {TrueValues, Differences, Blinders, Exponents, Lambda, Expected, Answers, SolvedLambda, Rho}) {
                const mova::Fact* learnt = real.find(quantity, index);
                if (learnt && learnt->step == index && learnt->secretOf) {
                    const mova::Fact* now = view.fact(quantity);
                    const bool isKnown = now && (!now->secretOf || view.follows(*now->secretOf));
                    log.learn(*learnt->secretOf, quantity, isKnown ? learnt->value : falsified(learnt->value));
                }
            }
            const mova::Step& step = real.steps()[index];
            log.endStep(step.actor, step.action, step.sent);
        }
        return log;
    }

    /// A run that the viewer cannot tell from this one: its secrets differ, and a cheater out of sight is honest.
    static RunResult lookalikeOf(const RunView& view)
    {
        RunResult other = view.played();
        other.run.log = logWithOtherSecrets(view);
        if (!view.follows(mova::Role::Signer)) {
            other.run.key = Key(view.key());
            other.originalSymbols = other.run.inquiry.symbols;
            if (view.setup().strategy() && !(view.isLastStep() && view.setup().cheat == "invalid-key")) {
                other.setup.cheat.clear();
            }
        }
        if (view.setup().attack() && !view.follows(mova::Role::Verifier) &&
            view.step().action < mova::Action::Rebuild && !view.setup().careless) {
            other.setup.cheat.clear();
        }
        return other;
    }

    static QStringList leaksOf(const RunResult& played, Focus focus)
    {
        QStringList leaks;
        for (focus.step = 0; focus.step < played.run.log.steps().size(); ++focus.step) {
            const RunView view(played, focus);
            const RunResult other = lookalikeOf(view);
            const Seen real = seen(stage::stepViewOf(view));
            const Seen lookalike = seen(stage::stepViewOf(RunView(other, focus)));
            if (real.text != lookalike.text || real.pixels != lookalike.pixels) {
                leaks << u"%1, step %2, viewpoint %3"_s.arg(nameOf(played))
                             .arg(focus.step + 1)
                             .arg(static_cast<int>(focus.viewpoint));
            }
        }
        return leaks;
    }

private slots:
    void everyStepIsLegibleAndEveryLetterIsExplained_data() { addKindRows(); }
    void everyStepIsLegibleAndEveryLetterIsExplained()
    {
        QStringList flaws;
        for (const Preset preset : {Preset::ByHand, Preset::Classroom}) {
            const RunSetup setup{.preset = preset, .kind = std::string(currentKind())};
            for (const RunResult& played : everyRun(setup)) {
                flaws << flawsOf(stage::allStepViews(RunView(played, {})), nameOf(played));
                if (preset == Preset::Classroom && played.setup.cheat.empty()) {
                    flaws << flawsOf(stage::allStepViews(RunView(played, {.showNumbers = true})),
                                     nameOf(played) + u"-numbers"_s);
                }
            }
            for (const RunSetup& variant : everyVariant(setup)) {
                const RunResult played = play(variant);
                flaws << flawsOf(variantStepViews(played),
                                 nameOf(played) + u'-' + variantTitle(variant.variant).left(3));
            }
        }
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join(u'\n')));
    }

    void realSizesAreLegibleToo_data() { addKindRows(); }
    void realSizesAreLegibleToo()
    {
        const auto key = std::make_shared<mova::SecretKey>(
            mova::SecretKey::generate({registry::kindNamed(currentKind()).kind, 256}));
        const RunSetup setup{.preset = Preset::Real, .key = key};
        QStringList flaws;
        for (const RunResult& played : {play(setup), tampered(setup)}) {
            const QString name =
                u"%1-real-%2"_s.arg(fromUtf8(currentKind()), played.setup.alteredSymbols ? u"deny"_s : u"confirm"_s);
            flaws << flawsOf(stage::allStepViews(RunView(played, {})), name)
                  << flawsOf(stage::allStepViews(RunView(played, {.showSecrets = true, .showNumbers = true})),
                             name + u"-numbers"_s);
        }
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join(u'\n')));
    }

    // If changing a secret changes no pixel and no word, the picture cannot give that secret away.
    void noViewpointShowsWhatItMayNotKnow_data()
    {
        QTest::addColumn<RunSetup>("setup");
        QTest::addColumn<bool>("showNumbers");
        QTest::newRow("by hand") << RunSetup{.preset = Preset::ByHand} << false;
        QTest::newRow("rsa by hand") << RunSetup{.preset = Preset::ByHand, .kind = "rsa"} << false;
        QTest::newRow("overview") << RunSetup{.kind = "quartic-pi", .signatureBits = 8, .rounds = 4} << false;
        QTest::newRow("numbers") << RunSetup{.kind = "quartic-pisigma", .signatureBits = 4, .rounds = 2} << true;
    }
    void noViewpointShowsWhatItMayNotKnow()
    {
        QFETCH(RunSetup, setup);
        QFETCH(bool, showNumbers);
        QStringList leaks;
        for (const RunResult& played : everyRun(setup)) {
            for (const Viewpoint viewpoint : {Viewpoint::Signer, Viewpoint::Verifier, Viewpoint::Eavesdropper}) {
                leaks << leaksOf(played, {.viewpoint = viewpoint, .showNumbers = showNumbers});
            }
        }
        QVERIFY2(leaks.isEmpty(), qPrintable(leaks.join(u'\n')));
    }

    void thatComparisonNoticesASecretThatIsShown()
    {
        const RunResult played = play({.preset = Preset::ByHand});
        const RunResult other = lookalikeOf(RunView(played, {.step = 3, .viewpoint = Viewpoint::Signer}));
        const Seen real = seen(stage::stepViewOf(RunView(played, {.step = 3})));
        const Seen lookalike = seen(stage::stepViewOf(RunView(other, {.step = 3})));
        QVERIFY(real.pixels != lookalike.pixels && real.text != lookalike.text);
    }

    void aKeyringKeysColoursAreHiddenLikeThoseOfAStranger()
    {
        const auto key =
            std::make_shared<mova::SecretKey>(mova::SecretKey::generate({registry::kindNamed("legendre").kind, 128}));
        const RunResult played = tampered({.preset = Preset::Real, .key = key, .rounds = 3});
        for (std::size_t step = 0; step < played.run.log.steps().size(); ++step) {
            RunResult other = played;
            other.run.log = logWithOtherSecrets(RunView(played, {.step = step, .viewpoint = Viewpoint::Verifier}));
            for (const bool showNumbers : {false, true}) {
                const Focus focus{.step = step, .showNumbers = showNumbers};
                const Seen real = seen(stage::stepViewOf(RunView(played, focus)));
                const Seen lookalike = seen(stage::stepViewOf(RunView(other, focus)));
                QCOMPARE(real.text, lookalike.text);
                QCOMPARE(real.pixels, lookalike.pixels);
            }
        }
    }

    void aRemarkMovesToTheNextLineAsAWhole()
    {
        using namespace formula;
        const Formula sides = equation({letter(u"δ"_s), number(0)});
        const Formula note = remark(u"no error at all"_s);
        const LinesLayout layout = layOutLines({sides + gap() + note}, 20, layOut(sides + note, 20).width);
        QCOMPARE(layout.lines.size(), 2);
        QCOMPARE(plainText(layout.lines.back().formula), u"no error at all");
    }

    void theQuestionIsReadAsTilesAboveTheirColours()
    {
        const RunResult played = play({.preset = Preset::ByHand});
        QImage pixel(1, 1, QImage::Format_RGB32);
        QPainter painter(&pixel);
        Canvas canvas(painter, darkColours());
        stage::paintSlide(canvas, stage::stepViewOf(RunView(played, {.step = 2})));
        const QString spoken = transcriptOf(canvas.regions()).simplified();
        for (const QStringView part :
             {u"Step 3 of 9", u"4^2 [colour 0] a square", u"3 [colour 1] left out", u"5 [claimed colour 1] in",
              u"0 + 0 + 0 + 1 ≡ 1 = w (mod 2)", u"Question, from her: u = 6 [colour unknown]"}) {
            QVERIFY2(spoken.contains(part), qPrintable(part.toString() + u" in "_s + spoken));
        }
    }
};

MOVALAB_SUITE(StageTest);

} // namespace movalab::test

#include "stage_test.moc"
