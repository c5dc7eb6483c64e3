#include "base/lookup.h"
#include "math/integer/modular.h"
#include "math/integer/primes.h"
#include "math/residue/jacobi.h"
#include "math/residue/quartic_power.h"
#include "support/suite.h"
#include "teaching/algorithms/exploration.h"
#include "teaching/panel_states/panel_state.h"
#include "text/formula/writers.h"
#include "text/glossary.h"

#include <QJsonDocument>
#include <QRectF>

namespace movalab::test {

class ExplorerTest : public QObject {
    Q_OBJECT

    /// Also draws every frame.
    static Exploration explored(std::string_view id, const QStringList& typed)
    {
        Exploration exploration = findById(explorers(), id)->explore(typed);
        for (std::size_t frame = 0; frame < exploration.frames.size(); ++frame) {
            for (const Diagram::Dot& dot : exploration.diagram(frame).dots) {
                if (!QRectF(0, 0, Diagram::width, Diagram::height).contains(dot.at)) {
                    throw std::runtime_error("a dot is off the canvas");
                }
            }
        }
        return exploration;
    }

    static QString textOf(const QList<Formula>& lines)
    {
        QStringList texts;
        for (const Formula& line : lines) {
            texts << formula::plainText(line);
        }
        return texts.join(u" | ").simplified();
    }

    static Exploration exampleOf(const Explorer& explorer)
    {
        QStringList examples;
        std::ranges::transform(explorer.inputs, std::back_inserter(examples), &Explorer::Input::example);
        return explored(explorer.id, examples);
    }

    static QString resultOf(std::string_view id, const QStringList& typed)
    {
        try {
            const Frame last = explored(id, typed).frames.back();
            return textOf(last.working) + u" | "_s + last.reason;
        } catch (const UserError& error) {
            return error.message();
        }
    }

    static QStringList digits(std::initializer_list<long> values)
    {
        QStringList texts;
        for (const long value : values) {
            texts << QString::number(value);
        }
        return texts;
    }

    static QStringList lettersIn(const Formula& whole)
    {
        using namespace formula;
        if (const auto* name = nodeAs<Letter>(whole)) {
            return {name->name};
        }
        QList<Formula> parts;
        if (const auto* row = nodeAs<Row>(whole)) {
            parts = row->items;
        } else if (const auto* scripts = nodeAs<Scripts>(whole)) {
            parts = {scripts->base, scripts->subscript, scripts->superscript};
        } else if (const auto* stacked = nodeAs<Fraction>(whole)) {
            parts = {stacked->numerator, stacked->denominator};
        } else if (const auto* brackets = nodeAs<Bracketed>(whole)) {
            parts = {brackets->inner};
        } else if (const auto* emphasised = nodeAs<Emphasised>(whole)) {
            parts = {emphasised->inner};
        } else if (const auto* end = nodeAs<Modulus>(whole)) {
            parts = {end->modulus};
        }
        QStringList names;
        for (const Formula& part : std::as_const(parts)) {
            names << lettersIn(part);
        }
        return names;
    }

    static RunFacts factsOf(std::string_view id, const QStringList& typed) { return explored(id, typed).facts; }

    static PanelState stateFrom(const char* json) { return panelStateFrom(QJsonDocument::fromJson(json).object()); }

private slots:
    void theClockGivesEveryOrderAndLogarithm()
    {
        for (const long p : {3, 7, 13, 23, 31}) {
            for (long g = 1; g < p; ++g) {
                const long order = factsOf("powers", digits({p, g}) << QString()).order.value_or(0);
                QCOMPARE(NTL::PowerMod(g, order, p), 1);
                long logarithms = 0;
                for (long y = 1; y < p; ++y) {
                    const Exploration run = findById(explorers(), "powers")->explore(digits({p, g, y}));
                    if (run.facts.result) {
                        QCOMPARE(NTL::PowerMod(g, run.facts.result->toLong(), p), y);
                        ++logarithms;
                    }
                }
                QCOMPARE(logarithms, order);
            }
        }
        QVERIFY(resultOf("powers", digits({23, 2, 5})).contains(u"no discrete logarithm"));
        QVERIFY(resultOf("powers", digits({21, 2, 1})).contains(u"odd prime"));
        QVERIFY(resultOf("powers", digits({37, 2, 1})).contains(u"from 3 to 31"));
        QVERIFY(resultOf("powers", digits({7, 7, 1})).contains(u"from 1 to 6"));
    }

    void theClockKeepsBackThePowersToCome()
    {
        const Exploration run = explored("powers", digits({23, 5, 8}));
        const auto isNumbered = [](const Diagram::Dot& dot) {
            return !dot.face.isEmpty() || !dot.description.isEmpty();
        };
        QCOMPARE(std::ranges::count_if(run.diagram(1).dots, isNumbered), 3);
        QCOMPARE(std::ranges::count_if(run.diagram(21).dots, isNumbered), 22);
    }

    void schnorrAcceptsEverySignatureAndFewChangedTexts()
    {
        long forgeries = 0;
        for (long z = 1; z <= 10; ++z) {
            for (long k = 1; k <= 10; ++k) {
                const RunFacts honest = factsOf("schnorr", digits({z, k}) << u"yes"_s << u"yes"_s);
                QVERIFY(honest.isValid == true && honest.isForged == false);
                const RunFacts changed = factsOf("schnorr", digits({z, k}) << u"yes"_s << u"no"_s);
                QVERIFY(changed.isForged == changed.isValid);
                forgeries += changed.isForged == true ? 1 : 0;
            }
        }
        QVERIFY2(forgeries >= 2 && forgeries <= 20, "about 1 in 11 passes by luck");
        QVERIFY(resultOf("schnorr", digits({11, 1, 0, 0})).contains(u"z must be from 1 to 10"));
    }

    void theNextTraceFollowsFromEarlierOnes()
    {
        const QStringList traces = digits({2, 4, 0, 3, 5, 3, 0, 4, 2});
        for (long k = 1; k <= 7; ++k) {
            QVERIFY(factsOf("traces", digits({k})).result == traces.at(k));
            QVERIFY(resultOf("traces", digits({k})).contains(u"≡ %1 (mod 7)"_s.arg(traces.at(k + 1))));
        }
    }

    void pointsAddAsTheirPositionsDo()
    {
        const QStringList multiples{u"0"_s, u"2, 3"_s, u"0, 1"_s, u"-1, 0"_s, u"0, -1"_s, u"2, -3"_s};
        for (int first = 1; first < 6; ++first) {
            for (int second = 1; second < 6; ++second) {
                QVERIFY(factsOf("curve", {multiples[first], multiples[second]}).result ==
                        multiples[(first + second) % 6]);
            }
        }
        QVERIFY(factsOf("curve", {u"(2, −3)"_s, u"(−1,0)"_s}).result == u"0, 1");
        for (const QString& bad : {u"1, 1"_s, u"2"_s, u"2, 3, 0"_s}) {
            QVERIFY(resultOf("curve", {bad, u"0, 1"_s}).contains(u"P must be one of the points"));
        }
    }

    void thePairingMultipliesPositions()
    {
        for (long a = 1; a < 97; a += 5) {
            for (const long b : {1, 39, 96}) {
                QVERIFY(factsOf("pairing", digits({a, b})).result == QString::number(a * b % 97));
            }
        }
        QVERIFY(resultOf("pairing", digits({97, 1})).contains(u"from 1 to 96"));
    }

    void zssShowsThePowerThatItsVerdictRestsOn()
    {
        for (int amount = 100; amount < 300; ++amount) {
            const QString last = resultOf("zss", {u"19"_s, u"Pay 100 euros"_s, u"Pay %1 euros"_s.arg(amount)});
            QVERIFY2(last.contains(u"finds w^(±1)") != last.contains(u"invalid"), qPrintable(last));
        }
    }

    void aStateIsWrittenAsItWasRead()
    {
        for (const char* json :
             {R"({"panel": "algorithms", "algorithm": "rho"})",
              R"({"panel": "algorithms", "algorithm": "powers", "inputs": ["23", "2", ""], "step": 99})"}) {
            QCOMPARE(toJson(stateFrom(json)), QJsonDocument::fromJson(json).object());
        }
        QCOMPARE(
            toJson(stateFrom(R"({"panel": "algorithms", "algorithm": "pairing", "inputs": ["6", "7"]})"))[u"inputs"]
                .toArray(),
            QJsonArray{u"6"_s});
    }

    void aStatePastTheLimitsIsRefused()
    {
        QVERIFY_THROWS_EXCEPTION(UserError,
                                 std::ignore = stateFrom(R"({"panel": "algorithms", "algorithm": "euclid"})"));
        QVERIFY_THROWS_EXCEPTION(
            UserError,
            std::ignore = stateFrom(R"({"panel": "algorithms", "algorithm": "traces", "inputs": ["1", "2"]})"));
        const QJsonObject tooLong = toJson({AlgorithmState{"traces", {QString(61, u'1')}}});
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = panelStateFrom(tooLong));
        QVERIFY_THROWS_EXCEPTION(UserError, tryOut({AlgorithmState{"traces", {u"8"_s}}}));
    }

    void aGoalSeesNothingWhileAnInputDoesNotFit()
    {
        const QJsonObject fitting = AlgorithmState{"schnorr"}.observedFields();
        QCOMPARE(fitting[u"valid"], QJsonValue(true));
        const QJsonObject unfit = AlgorithmState{"schnorr", {u"x"_s}}.observedFields();
        QCOMPARE(unfit.keys(), fitting.keys());
        for (const QString& name : unfit.keys()) {
            QVERIFY(unfit[name].isNull());
        }
    }

    void everyStepOfTheQuarticSymbolKeepsTheAnswer()
    {
        HashStream random("test");
        const math::Gaussian prime{ZZ(100), ZZ(3)}; // of norm 10009
        const math::QuarticPower definition({prime});
        for (int trial = 0; trial < 60; ++trial) {
            const math::Gaussian alpha{random.below(ZZ(20'000)) - 10'000, random.below(ZZ(20'000))};
            for (const auto algorithm : {math::quarticBasic, math::quarticDamgard, math::quarticMixed}) {
                std::vector<math::TraceStep> trace;
                math::Observer observer{.trace = &trace};
                QCOMPARE(algorithm(alpha, prime, &observer), definition(alpha));
                for (const auto& [rule, values] : trace) {
                    const math::QuarticLog rest = math::quarticBasic({values[0], values[1]}, {values[2], values[3]});
                    QCOMPARE((rest.value_or(9) + values[4]) % 4, definition(alpha).value_or(9));
                }
            }
        }
    }

    void gaussianIntegersAreReadAsPeopleTypeThem()
    {
        for (const char* id : {"basic", "damgard", "mixed"}) {
            for (const QString& beta : {u"3+2i"_s, u" 3 + 2 I "_s, u"−2 + 3*i"_s, u"+2-3i"_s}) {
                QVERIFY(resultOf(id, {u"7"_s, beta}).contains(u")_4 = i^1 = i colour 1"));
            }
            QVERIFY(resultOf(id, {u"13"_s, u"3+2i"_s}).contains(u"share a factor"));
            QVERIFY(resultOf(id, {u"0"_s, u"-i"_s}).contains(u")_4 = i^0 = 1 colour 0"));
            QVERIFY(resultOf(id, {u"999999999999-999999999999i"_s, u"3"_s}).contains(u"share a factor"));
            QVERIFY(resultOf(id, {u"7"_s, u"1+i"_s}).contains(u"must be odd"));
            for (const QString& bad : {u"3 2"_s, u"3+"_s, u"i+3i"_s, u"2.5"_s, QString(), u"3+*i"_s}) {
                QVERIFY2(resultOf(id, {bad, u"3"_s}).contains(u"not a Gaussian integer"), qPrintable(bad));
            }
        }
    }

    void smallInputsAllGiveTheRightResult()
    {
        for (long p = 3; p < 100; p += 2) {
            for (long a = 0; a < p; ++a) {
                const int symbol = math::jacobiGmp(ZZ(a), ZZ(p));
                QVERIFY(resultOf("jacobi", digits({a, p}))
                            .startsWith(u"(%1/%2) = %3 "_s.arg(a).arg(p).arg(symbol).replace(u'-', u'−')));
                const QString root = resultOf("tonelli", digits({a, p}));
                if (math::isPrime(ZZ(p)) && symbol >= 0) {
                    QCOMPARE(math::powMod(ZZ(root.section(u'^', 0, 0).toLong()), ZZ(2), ZZ(p)), ZZ(a));
                } else {
                    QVERIFY(root.contains(math::isPrime(ZZ(p)) ? u"not a square" : u"odd prime"));
                }
            }
        }
        QVERIFY(resultOf("cornacchia", digits({10009})).startsWith(u"10009 = 3^2 + 100^2"));
        QVERIFY(resultOf("cornacchia", digits({5})).startsWith(u"5 = 1^2 + 2^2"));
        QVERIFY(resultOf("cornacchia", digits({7})).contains(u"3 modulo 4"));
    }

    void everyLogarithmIsFound()
    {
        for (const auto& [p, g, order] : {std::tuple(3L, 2L, 2L), {7, 2, 3}, {11, 4, 5}, {107, 4, 53}, {467, 4, 233}}) {
            for (long k = 0; k < order; ++k) {
                const long y = NTL::PowerMod(g, k, p);
                for (const char* id : {"bsgs", "rho"}) {
                    QVERIFY(resultOf(id, digits({p, g, y}))
                                .contains(u" ≡ %1 (mod %2) | %3^%1 ≡ %4"_s.arg(k).arg(order).arg(g).arg(y)));
                }
            }
        }
        QVERIFY(resultOf("bsgs", digits({11, 2, 7})).contains(u"2^7 ≡ 7 (mod 11) ✓"));
        QVERIFY(resultOf("rho", digits({11, 2, 7})).contains(u"must be a prime"));
        QVERIFY(resultOf("rho", digits({11, 4, 2})).contains(u"no logarithm"));
        QVERIFY(resultOf("bsgs", digits({11, 12, 1})).contains(u"must not be 0 or 1"));
        QVERIFY(resultOf("bsgs", digits({1'000'003, 2, 1})).contains(u"above 10000"));
        QVERIFY(resultOf("bsgs", {u"1000000000039"_s, u"2"_s, u"1"_s}).contains(u"twelve digits"));
    }

    void everyLetterHasAMeaning()
    {
        for (const Explorer& explorer : explorers()) {
            const Exploration exploration = exampleOf(explorer);
            QVERIFY2(exploration.frames.size() >= 4, explorer.id.data());
            QList<Formula> all = QList{exploration.invariant} << exploration.columns;
            for (std::size_t frame = 0; frame < exploration.frames.size(); ++frame) {
                all << exploration.frames[frame].working << exploration.frames[frame].cells;
                for (const Diagram::Label& label : exploration.diagram(frame).labels) {
                    all << label.text;
                }
            }
            for (const Formula& each : std::as_const(all)) {
                for (const QString& name : lettersIn(each)) {
                    QVERIFY2(!glossaryMeaning(name, explorer.topic).isEmpty() || exploration.ownLetters.contains(name),
                             qPrintable(explorer.title + u": "_s + name));
                }
            }
        }
    }

    void aModulusEndsACongruenceAndNeverAnEquation()
    {
        for (const Explorer& explorer : explorers()) {
            for (const Frame& frame : exampleOf(explorer).frames) {
                for (const Formula& line : frame.working) {
                    const QString text = formula::plainText(line);
                    QVERIFY2(text.contains(u"(mod ") == text.contains(u'≡'), qPrintable(text));
                }
            }
        }
    }

    void eachOpensOnAStepThatComputesSomething()
    {
        const std::map<std::string_view, QString> openings{{"basic", u"57 + 46i ≡ "_s},
                                                           {"bsgs", u"g^j ≡ 4^1 ≡ 4 (mod 107)"_s},
                                                           {"tonelli", u"r ≡ a^((m + 1)/2) ≡ 18^2 ≡ 131 (mod 193)"_s},
                                                           {"zss", u"A = zQ = "_s}};
        for (const auto& [id, start] : openings) {
            const Exploration exploration = exampleOf(*findById(explorers(), id));
            const QString text = textOf(exploration.frames.at(exploration.opening).working);
            QVERIFY2(text.startsWith(start), qPrintable(text));
        }
        QCOMPARE(explored("jacobi", digits({12, 77})).frames.front().rule, u"Take out the twos");
        QCOMPARE(explored("basic", {u"7"_s, u"2 - 3i"_s}).frames.front().rule, u"Make β primary");
        for (const char* id : {"basic", "damgard", "mixed"}) {
            const std::vector<PlaneStep> steps = exampleOf(*findById(explorers(), id)).planeSteps;
            for (const auto& [before, after] : std::span(steps).first(steps.size() - 1)) {
                QVERIFY(before.alpha != after.alpha || before.beta != after.beta);
            }
        }
    }

    void aPointOfThePlaneGivesTheNearestNumber()
    {
        const PlaneScale scale{10};
        for (long re = -9; re <= 9; ++re) {
            for (long im = -9; im <= 9; ++im) {
                const math::Gaussian value{ZZ(re), ZZ(im)};
                const QPointF beside = scale.placeOf(value) + QPointF(2, -5); // a little to the right, and further up
                const math::Gaussian odd = math::isOdd(value) ? value : math::Gaussian{ZZ(re), ZZ(im + 1)};
                QVERIFY(scale.nearest(beside) == value && scale.nearestOdd(beside) == odd);
            }
        }
    }
};

MOVALAB_SUITE(ExplorerTest);

} // namespace movalab::test

#include "explorer_test.moc"
