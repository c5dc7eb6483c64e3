#include "support/files.h"
#include "support/suite.h"
#include "teaching/lessons/expression.h"
#include "teaching/lessons/limits.h"
#include "teaching/lessons/parser.h"

namespace movalab::test {

class LessonFormatTest : public QObject {
    Q_OBJECT

    static QString sampleText() { return QString::fromUtf8(contentOf(samplePath(u"v1/colours.movalesson"_s))); }

    /// The message for the mistake in a lesson; empty if it has none.
    static QString mistakeIn(const QString& text)
    {
        try {
            std::ignore = lesson::parse(text);
            return {};
        } catch (const lesson::Mistake& mistake) {
            return mistake.message();
        }
    }

    /// What a lesson shows and asks, in a form that can be compared.
    static QJsonArray contentOfLesson(const QString& text)
    {
        QJsonArray pages;
        for (const lesson::Page& page : lesson::parse(text).pages) {
            pages << QJsonArray{page.title, page.view.fields, page.revealed.fields,
                                static_cast<int>(page.blocks.size()),
                                page.task ? page.task->prompt.plainText() + page.task->hint.plainText() : QString()};
        }
        return pages;
    }

private slots:
    void theSampleOfVersion1IsReadWhole()
    {
        const lesson::Lesson read = lesson::parse(sampleText());
        QCOMPARE(read.outline.title, u"Colours that add"_s);
        QCOMPARE(read.outline.summary, u"Find a colour, and then see what a product does to it."_s);
        QCOMPARE(read.pages.size(), 5U);
        const auto solutionOn = [&read](std::size_t page) {
            return read.pages.at(page).task.value_or(lesson::Task()).solution;
        };
        QCOMPARE(std::get<lesson::TypedAnswer>(solutionOn(0)).right.spellings, QStringList{u"1"_s});
        QCOMPARE(std::get<lesson::Goal>(solutionOn(1)).values[u"product"_s], QJsonValue(15));
        QCOMPARE(read.pages[1].view.fields, read.pages[0].revealed.fields);
        QCOMPARE(read.pages[2].revealed.fields, QJsonObject({{u"panel"_s, u"walkthrough"_s}, {u"step"_s, 4}}));
        QVERIFY(read.pages[3].view.fields.isEmpty());
        QVERIFY(std::holds_alternative<lesson::DisplayedFormulas>(read.pages[3].blocks.at(0)));
        QVERIFY(read.pages[4].hasDrawnNumbers);
    }

    void aLinkInAListIsNoChoice()
    {
        const lesson::Page page = lesson::parse(sampleText()).pages.at(2);
        QVERIFY(std::get<Prose>(page.blocks.at(0)).markdown().contains(u"[x](https://example.org)"));
        QCOMPARE(std::get<lesson::Choices>(page.task.value_or(lesson::Task()).solution).size(), 3U);
        QVERIFY(!lesson::parse(u"# A\n## B\n- [The paper](a.pdf)\n- [ ](b.pdf)"_s).pages.at(0).task);
    }

    void aLessonAsPeopleTypeItIsTheSame_data()
    {
        QTest::addColumn<QString>("clean");
        QTest::addColumn<QString>("typed");
        QTest::newRow("CRLF") << u"\n"_s << u"\r\n"_s;
        QTest::newRow("CR") << u"\n"_s << u"\r"_s;
        QTest::newRow("spaces at the ends") << u"\n"_s << u" \t\n"_s;
        QTest::newRow("indented") << u"\n"_s << u"\n "_s;
        QTest::newRow("capitals") << u"show:"_s << u"SHOW :"_s;
        QTest::newRow("capital X") << u"- [x] "_s << u"* [X] "_s;
        QTest::newRow("no space in a heading") << u"## "_s << u"##"_s;
    }
    void aLessonAsPeopleTypeItIsTheSame()
    {
        QFETCH(const QString, clean);
        QFETCH(const QString, typed);
        QCOMPARE(contentOfLesson(sampleText().replace(clean, typed)), contentOfLesson(sampleText()));
    }

    void aMistakeGetsItsLineAndCause_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        // The page starts on line 3. Single quotation marks stand for double ones.
        const std::vector<std::tuple<const char*, int, const char*>> mistakes{
            {"show: {panel}", 3, "not a JSON object"},
            {"show: {“panel”: “grid”}", 3, "curly"},
            {"show: {'panel': 'grid'", 3, "end with “}”"},
            {"show: {'panel': 'grid' 'public': true}", 3, "comma"},
            {"shwo: {'panel': 'grid'}", 3, "no instruction"},
            {"show: {'step': 2}", 3, "no view here"},
            {"show: {'panel': 'keys'}", 3, "panel"},
            {"show: {'panel': 'answer'}", 3, "panel"},
            {"show: {'panel': 'walkthrough', 'example': 'real'}", 3, "example"},
            {"show: {'panel': 'sign', 'file': 'secret.txt'}", 3, "file"},
            {"show: {'panel': 'check', 'address': 'localhost'}", 3, "address"},
            {"show: {'panel': 'lab', 'page': 'liar', 'rounds': 40, 'trials': 100000}", 3, "trials"},
            {"Text\n? Q\n- [ ] a\n- [ ] b", 4, "Exactly one"},
            {"? Q\n- [x] a", 3, "from 2 to 6"},
            {"? Q", 3, "needs either"},
            {"? Q\nanswer: 1\n? R", 5, "only one task"},
            {"hint: Early", 3, "must come before"},
            {"show: {'panel': 'grid'}\ndo: Act.", 4, "until:"},
            {"show: {'panel': 'grid', 'public': true}\ndo: Act.\nuntil: {'public': true}", 5, "holds already"},
            {"show: {'panel': 'grid'}\nreveal: {'public': true}", 4, "waits for a task"},
            {"\nA $\\foo$", 4, "foo"},
            {"See ![a](b.png) here", 3, "line of its own"},
            {"```\ncode", 3, "never closed"},
            {"# Another", 3, "only one title"},
            {"draw: x from 1 to 9\nrequire: x > 9", 4, ""},
            {"let: x = 1 / 0", 3, "divisor"},
            {"let: x = 9 ^ 9 ^ 9", 3, "at most 128 bits"},
            {"let: x = pow(7, -1, 77)", 3, "no inverse"},
            {"let: x = y", 3, "no number “y”"}};
        for (const auto& [page, line, cause] : mistakes) {
            QTest::newRow(page) << QString::fromUtf8(page).replace(u'\'', u'"') << line << QString::fromUtf8(cause);
        }
    }
    void aMistakeGetsItsLineAndCause()
    {
        QFETCH(const QString, page);
        QFETCH(const int, line);
        QFETCH(const QString, cause);
        const QString message = mistakeIn(u"# Title\n## Page\n"_s + page);
        QVERIFY2(message.startsWith(u"Line %1: "_s.arg(line)) && message.contains(cause), qPrintable(message));
    }

    void limitsHoldExactly()
    {
        QCOMPARE(mistakeIn(u"# A\n"_s + u"## B\n"_s.repeated(lesson::limits::pages)), QString());
        QVERIFY(mistakeIn(u"# A\n"_s + u"## B\n"_s.repeated(lesson::limits::pages + 1)).contains(u"at most 100 pages"));
        QCOMPARE(mistakeIn(u"# A\n## B\n"_s + QString(lesson::limits::pageCharacters - 1, u'a')), QString());
        QVERIFY(mistakeIn(u"# A\n## B\n"_s + QString(lesson::limits::pageCharacters, u'a')).contains(u"8000"));
    }

    void expressionsFollowTheManual()
    {
        const std::vector<std::pair<QString, long>> cases{
            {u"2 + 3 * 4"_s, 14},      {u"2 ^ 3 ^ 2"_s, 512},    {u"-2 ^ 2"_s, -4},          {u"x + 6 mod 4"_s, 3},
            {u"(0 - x) mod 7"_s, 2},   {u"7 / 2"_s, 3},          {u"pow(x, -1, 7)"_s, 3},    {u"gcd(x, 35)"_s, 5},
            {u"if(x < 5, 1, 2)"_s, 2}, {u"10 - 3 - 2 = x"_s, 1}, {u"(x != 5) * 9 + 1"_s, 1}, {u"x >= 5"_s, 1}};
        for (const auto& [expression, value] : cases) {
            QVERIFY2(lesson::valueOf(expression, {{u"x"_s, ZZ(5)}}) == value, qPrintable(expression));
        }
    }

    void drawnNumbersMeetTheirConditionsAndFollowTheSeed()
    {
        QSet<int> drawn;
        for (long seed = 0; seed < 200; ++seed) {
            const lesson::Page page = lesson::parse(sampleText(), {seed}).pages.back();
            const int x = page.view.fields[u"covered"][0].toInt();
            const bool isSquare = QList{1, 2, 4}.contains(x % 7);
            QVERIFY(x >= 2 && x <= 76 && std::gcd(x, 77) == 1);
            QCOMPARE(std::get<lesson::TypedAnswer>(page.task.value_or(lesson::Task()).solution).right.spellings,
                     QStringList{isSquare ? u"0"_s : u"1"_s});
            QCOMPARE(lesson::parse(sampleText(), {seed}).pages.back().source, page.source);
            drawn << x;
        }
        QVERIFY(drawn.size() > 45);
    }
};

MOVALAB_SUITE(LessonFormatTest);

} // namespace movalab::test

#include "lesson_format_test.moc"
