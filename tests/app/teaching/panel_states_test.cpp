#include "app/complaints.h"
#include "app/example_runs.h"
#include "render/export/exportable_rates.h"
#include "teaching/panel_states/panel_state.h"
#include "teaching/secret_map/two_maps.h"
#include "teaching/walkthrough/task.h"
#include "workflow/lab/demonstrations.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

#include <numeric>

namespace movalab::test {

class PanelStatesTest : public QObject {
    Q_OBJECT

    /// The object with the field "panel" and the others that follow it. Single quotation marks stand for double ones.
    static QJsonObject view(const char* fields)
    {
        return QJsonDocument::fromJson(QByteArray("{'panel': " + QByteArray(fields) + '}').replace('\'', '"')).object();
    }

    static QString refusalOf(const QJsonObject& fields)
    {
        return errorTextOf([&] { tryOut(panelStateFrom(fields)); });
    }

    static QString manualPage(const QString& name)
    {
        QFile file(u":/docs/user/%1.md"_s.arg(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// The names of the state's fields that the manual lacks, each after the name of its panel.
    template <class State>
    static QStringList undocumentedFields()
    {
        const QString panel = State::panelName.toString();
        const QString views = manualPage(u"lesson-views"_s);
        // A panel's section either lists its fields, or links to the page that does.
        QString section = views.section(u"(`%1`)\n"_s.arg(panel), 1).section(u"\n## "_s, 0, 0);
        static const QRegularExpression link(u"\\((\\w+)\\.md#in-a-lesson\\)"_s);
        section += manualPage(link.match(section).captured(1));
        QStringList names = State::fieldNames();
        if constexpr (requires { State().observedFields(); }) {
            State state;
            if constexpr (std::is_same_v<State, AlgorithmState>) {
                state.algorithm = "powers";
            }
            names << state.observedFields().keys();
        }
        QStringList lacking;
        for (const QString& name : std::as_const(names)) {
            if (!section.contains(u"`%1`"_s.arg(name)) && !section.contains(u"`\"%1\"`"_s.arg(name))) {
                lacking << panel + u'.' + name;
            }
        }
        return lacking;
    }

    template <class... States>
    static QStringList undocumentedFieldsOf(std::type_identity<std::variant<States...>> /*content*/)
    {
        return (undocumentedFields<States>() + ...);
    }

private slots:
    void aStateIsWrittenAsItWasRead()
    {
        for (const char* fields :
             {"'sign'",
              "'sign', 'document': 'Hi', 'run': true, 'controls': true",
              "'check'",
              "'check', 'signed': 'a', 'document': 'b', 'public': true, 'run': true, 'words': 'EASY MUCK'",
              "'walkthrough'",
              "'walkthrough', 'example': 'classroom', 'kind': 'dlog', 'signatureBits': 4, 'document': 'a', 'rounds': 3",
              "'walkthrough', 'example': 'classroom', 'alteredDocument': 'b', 'seed': 5, 'viewpoint': 'signer'",
              "'walkthrough', 'playing': 'signer', 'step': 4, 'solved': true, 'symbols': ['0'], 'unlocked': true",
              "'walkthrough', 'numbers': {'p': '7', 'q': '11', 'keyPoints': ['2', '3'], 'points': ['5']}",
              "'walkthrough', 'coins': [{'claim': 'deny', 'question': 0, 'r': '3', 'a': ['1', '1'], 'lambda': '0'}]",
              "'walkthrough', 'cheat': 'no-salt', 'careless': true",
              "'walkthrough', 'advanced': 'key-proof', 'cheat': 'key-proof'",
              "'grid'",
              "'grid', 'kind': 'quartic-pi', 'public': true, 'byResidues': true, 'picks': [2, 3], 'covered': [6]",
              "'grid', 'twoMaps': true, 'keyPoints': [4, 6], 'reachable': true",
              "'lab', 'page': 'crowd', 'strategy': 'deny-true', 'kind': 'dlog', 'round': 3, 'seed': 0",
              "'lab', 'page': 'liar'",
              "'lab', 'page': 'liar', 'strategy': 'two-move', 'rounds': 4, 'trials': 9, 'run': true",
              "'lab', 'page': 'keys', 'key': 'two-exponents'",
              "'lab', 'page': 'safeguards', 'missing': ['no-rebuild', 'early-abort']",
              "'lab', 'page': 'guessing'",
              "'lab', 'page': 'guessing', 'signatureBits': 20, 'budget': 1024, 'trials': 400",
              "'lab', 'page': 'nice', 'missing': ['long-nonce']",
              "'lab', 'page': 'election', 'ballots': 10, 'bad': 7",
              "'lab', 'page': 'lenient', 'bad': 2, 'oddWeights': true",
              "'timings', 'experiment': 'schemes'",
              "'timings', 'experiment': 'nice', 'cases': ['ideal'], 'run': true"}) {
            QCOMPARE(refusalOf(view(fields)), QString());
            QCOMPARE(toJson(panelStateFrom(view(fields))), view(fields));
        }
    }

    void defaultsAndFieldsOfOtherPagesAreLeftOut()
    {
        QCOMPARE(toJson(panelStateFrom(view("'walkthrough', 'step': 1, 'example': 'by-hand', 'seed': 0"))),
                 view("'walkthrough'"));
        QCOMPARE(toJson(panelStateFrom(view("'grid', 'keyPoints': [2, 3], 'picks': []"))), view("'grid'"));
        QCOMPARE(toJson(panelStateFrom(view("'lab', 'page': 'liar', 'budget': 5"))), view("'lab', 'page': 'liar'"));
    }

    void aStatePastItsLimitsIsRefusedWithTheReason()
    {
        const std::vector<std::pair<const char*, QStringView>> refusals{
            {"'walkthrough', 'rounds': 257", u"from 1 to 256"},
            {"'walkthrough', 'signatureBits': 0", u"from 1 to 128"},
            {"'walkthrough', 'kind': 'xtr'", u"one of legendre"},
            {"'walkthrough', 'kind': 'dlog', 'cheat': 'invalid-key'", u"Legendre or quartic"},
            {"'grid', 'picks': [14]", u"shares no factor"},
            {"'grid', 'covered': [78]", u"below 77"},
            {"'grid', 'keyPoints': [2, 3, 4, 5, 6]", u"at most 4"},
            {"'grid', 'twoMaps': true, 'public': true", u"neither"},
            {"'lab', 'page': 'liar', 'rounds': 40", u"too long"},
            {"'lab', 'page': 'guessing', 'signatureBits': 32, 'budget': 65536", u"too long"},
            {"'lab', 'page': 'election', 'ballots': 500000", u"from 1 to"},
            {"'lab', 'page': 'lenient', 'bad': 7", u"from 0 to 6"},
            {"'lab', 'page': 'crowd', 'strategy': 'two-move'", u"one of confirm-false"},
            {"'lab', 'page': 'liar', 'strategy': 'invalid-key', 'kind': 'rsa'", u"Legendre or quartic"},
            {"'lab', 'page': 'nice', 'missing': ['no-salt']", u"one of long-nonce"},
            {"'timings', 'experiment': 'none'", u"one of signing"},
            {"'timings', 'experiment': 'nice', 'cases': ['none']", u"one of modular"}};
        for (const auto& [fields, reason] : refusals) {
            QVERIFY2(refusalOf(view(fields)).contains(reason), fields);
        }
        for (const char* panel : {"'sign'", "'check'", "'walkthrough'"}) {
            QJsonObject fields = view(panel);
            fields[u"document"] = QString(501, u'a');
            QVERIFY(refusalOf(fields).contains(u"at most 500 characters"));
        }
    }

    void everyFieldIsInTheManual()
    {
        const QStringList lacking = undocumentedFieldsOf(std::type_identity<PanelState::Content>());
        QVERIFY2(lacking.isEmpty(), qPrintable(lacking.join(u", ")));
    }

    void bothMapsFitExactlyTheKeysThatMissSomeUnits()
    {
        const TwoMaps example({});
        QCOMPARE(example.units().size(), 60);
        for (const long point : example.units()) {
            const TwoMaps maps({.keyPoints = {6, point}});
            QCOMPARE(maps.reachableCount(), maps.fitsKey(TwoMaps::Map::Second) == true ? 30 : 60);
            for (const long x : maps.units()) {
                const TwoMaps::Recipe recipe = maps.recipeFor(x).value_or(TwoMaps::Recipe{0, {}});
                const long built = std::reduce(recipe.keyPoints.begin(), recipe.keyPoints.end(),
                                               recipe.root * recipe.root, std::multiplies());
                QCOMPARE(built % 77 == x, maps.reachableCount() == 60 || maps.agreeAt(x) == true);
            }
        }
    }

    void noKindTakesAPowerForItsColour_data() { addKindRows(); }
    void noKindTakesAPowerForItsColour()
    {
        for (long seed = 0; seed < 12; ++seed) {
            const RunResult played = play({.preset = Preset::ByHand, .kind = std::string(currentKind()), .seed = seed});
            const std::vector<Blank> blanks = taskAt(RunView(played, {.step = 3})).value_or(Task()).blanks;
            const Blank& colour = blanks.back();
            QVERIFY(colour.accepts(colour.answer));
            // Each remainder is followed by its power.
            for (std::size_t index = 1; index + 1 < blanks.size(); index += 2) {
                const Blank& power = blanks[index];
                QVERIFY(power.accepts(power.answer - power.modulus));
                for (const ZZ& typed : {power.answer, power.answer - power.modulus}) {
                    QCOMPARE(colour.accepts(typed), typed == colour.answer);
                    QCOMPARE(colour.mixUpBehind(typed).has_value(), typed != colour.answer);
                }
            }
        }
    }

    void aCountOfNoneIsSaidToBoundTheChance()
    {
        const auto study = RateStudy::ofGuessing(labSigner("legendre", 20), 2, 400, 1);
        const auto method = [&study] { return exportableRates(study->snapshot(), {})->method(); };
        QVERIFY(!method().contains(u"No win"));
        study->measure();
        QVERIFY(method().contains(u"No win in 400 means a chance below about 0.95"));
    }
};

MOVALAB_SUITE(PanelStatesTest);

} // namespace movalab::test

#include "panel_states_test.moc"
