#include "app/complaints.h"
#include "render/lessons/lesson_pictures.h"
#include "support/files.h"
#include "support/suite.h"
#include "teaching/lessons/editing.h"
#include "teaching/lessons/limits.h"
#include "teaching/lessons/parser.h"
#include "workflow/open_files.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace movalab::test {

class LessonFilesTest : public QObject {
    Q_OBJECT

    /// A lesson's folder, with pictures in it and one outside it.
    class LessonFolder {
    public:
        LessonFolder()
        {
            QDir(m_root.path()).mkpath(u"course/figures"_s);
            savePicture(u"figures/my clock.png"_s, 8);
            savePicture(u"../private.png"_s, 8);
            savePicture(u"wide.png"_s, lesson::limits::pictureSide + 1);
            QFile::link(path(u"../private.png"_s), path(u"link.png"_s));
            put(path(u"drawing.png"_s), "<svg/>");
            put(path(u"cut.png"_s), contentOf(path(u"../private.png"_s)).left(40));
        }

        [[nodiscard]] QString path(const QString& name) const { return m_root.filePath(u"course/"_s + name); }
        [[nodiscard]] QString lessonWith(const QString& page) const
        {
            return put(path(u"a.movalesson"_s), "# A\n## B\n" + page.toUtf8());
        }

    private:
        void savePicture(const QString& name, int width) const
        {
            QImage picture(width, 4, QImage::Format_RGB32);
            picture.fill(Qt::red);
            picture.save(path(name));
        }

        QTemporaryDir m_root;
    };

    static QString complaintAbout(const QString& path)
    {
        return test::complaintAbout([&] { std::ignore = lesson::readCheckedLesson(path); });
    }

private slots:
    void aPictureComesOnlyFromTheLessonsFolder_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        const QString outside = u"in the lesson's folder or below it"_s;
        QTest::newRow("above") << u"../private.png"_s << outside;
        QTest::newRow("above, encoded") << u"%2E%2E/private.png"_s << outside;
        QTest::newRow("absolute") << u"/private.png"_s << outside;
        QTest::newRow("link") << u"link.png"_s << outside;
        QTest::newRow("web") << u"https://example.org/a.png"_s << outside;
        QTest::newRow("share") << uR"(\\host\share\a.png)"_s << outside;
        QTest::newRow("resource") << u":/movalab.png"_s << outside;
        QTest::newRow("missing") << u"none.png"_s << u"no picture “none.png”"_s;
        QTest::newRow("SVG") << u"drawing.png"_s << u"PNG or JPEG"_s;
        QTest::newRow("damaged") << u"cut.png"_s << u"cannot be read"_s;
        QTest::newRow("too wide") << u"wide.png"_s << u"at most 4096 pixels"_s;
    }
    void aPictureComesOnlyFromTheLessonsFolder()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, cause);
        const QString message = complaintAbout(LessonFolder().lessonWith(u"![A clock](%1)"_s.arg(name)));
        QVERIFY2(message.contains(u"a.movalesson, line 3: ") && message.contains(cause), qPrintable(message));
    }

    void aViewThatCannotRunIsAMistake()
    {
        const QString view = uR"(show: {"panel": "walkthrough", "numbers": {"p": "9", "q": "11"}})"_s;
        QVERIFY(complaintAbout(LessonFolder().lessonWith(view)).contains(u"line 3: "));
    }

    void anyUnicodeEncodingIsReadAndNoOther()
    {
        const LessonFolder folder;
        const QString text = u"# Café\n## B"_s;
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            put(folder.path(u"a.md"_s), QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
            QCOMPARE(lesson::readText(folder.path(u"a.md"_s)), text);
        }
        QVERIFY(complaintAbout(put(folder.path(u"a.md"_s), text.toLatin1()))
                    .contains(u"line 1: This line is not in UTF-8"));
    }

    void aLargeFileIsRefused()
    {
        QVERIFY(
            complaintAbout(LessonFolder().lessonWith(QString(lesson::limits::fileBytes, u'\n'))).contains(u"256 KiB"));
    }

    void markdownIsALessonOnlyWithInstructions()
    {
        const LessonFolder folder;
        const auto isLesson = [&folder](const QString& name, const QByteArray& text) {
            return openFiles({put(folder.path(name), text)}, Progress::unwatched()).lessonPath.has_value();
        };
        QVERIFY(isLesson(u"a.MOVALESSON"_s, "anything"));
        QVERIFY(isLesson(u"a.md"_s, "# A\r\n## B\r\nshow: none\r\n"));
        QVERIFY(isLesson(u"a.md"_s, "# A\n## B\n? C\n- [x] D\n- [ ] E\n"));
        QVERIFY(!isLesson(u"a.md"_s, "# Contract\n## Duties\n- [x] Pay\n"));
    }

    void aCopyTakesItsPicturesAndReplacesNothing()
    {
        const LessonFolder folder;
        const QTemporaryDir home;
        const lesson::LessonFile file = lesson::readCheckedLesson(folder.lessonWith(u"![A](figures/my%20clock.png)"_s));
        const QString first = lesson::copyToOwnLessons(file, home.path());
        QCOMPARE(lesson::readCheckedLesson(first).pictures, file.pictures);
        put(first, "edited");
        QCOMPARE(lesson::readText(lesson::copyToOwnLessons(file, home.path())), file.text);
        QCOMPARE(contentOf(first), "edited");
    }

    void aNewPageLeavesTheOtherViewsAlone()
    {
        const QString text = lesson::readText(samplePath(u"v1/colours.movalesson"_s));
        const QJsonObject view{{u"panel"_s, u"sign"_s}, {u"document"_s, u"Say \"hi\"\n## @x"_s}};
        const std::vector<lesson::Page> before = lesson::parse(text).pages;
        for (std::size_t after = 0; after < before.size(); ++after) {
            const lesson::ExtendedLesson extended = lesson::withViewAsPage(text, after, view);
            std::vector<lesson::Page> pages = lesson::parse(extended.text).pages;
            QCOMPARE(pages.at(after + 1).view.fields, view);
            QCOMPARE(pages.at(after + 1).line, extended.newPageLine);
            pages.erase(pages.begin() + static_cast<std::ptrdiff_t>(after) + 1);
            QVERIFY(std::ranges::equal(pages, before, [](const lesson::Page& left, const lesson::Page& right) {
                return left.view.fields == right.view.fields && left.revealed.fields == right.revealed.fields;
            }));
        }
    }
};

MOVALAB_SUITE(LessonFilesTest);

} // namespace movalab::test

#include "lesson_files_test.moc"
