#include "app/gui/lesson_player.h"
#include "support/files.h"
#include "support/suite.h"

namespace movalab::test {

/// Plays every page of every built-in lesson in the real window.
class CoursePlayTest : public QObject {
    Q_OBJECT

    /// The lines of tests/lessons/NAME.tsv, if there is such a file. They keep a lesson's text from drifting
    /// away from what the engine computes.
    static QList<QStringList> factsOf(const QString& name)
    {
        const QString path = samplePath(u"../lessons/%1.tsv"_s.arg(name));
        QList<QStringList> facts;
        for (const QString& line :
             QString::fromUtf8(QFile::exists(path) ? contentOf(path) : QByteArray()).split(u'\n', Qt::SkipEmptyParts)) {
            facts << line.split(u'\t');
        }
        return facts;
    }

private slots:
    void aLessonPlaysToItsEnd_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QSize>("projector");
        for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
            QTest::newRow(qPrintable(entry.name)) << entry.path << QSize();
            QTest::newRow(qPrintable(entry.name + u"-projected"_s)) << entry.path << QSize(1280, 720);
        }
        QTest::newRow("large-projector") << lesson::builtInLessons().front().path << QSize(1920, 1080);
    }
    void aLessonPlaysToItsEnd()
    {
        QFETCH(const QString, path);
        QFETCH(const QSize, projector);
        const lesson::CourseEntry entry = lesson::entryFor(path);
        const QStringList flaws = flawsOfLesson(entry, projector, factsOf(entry.name));
        for (const QString& flaw : flaws) {
            qWarning().noquote() << flaw;
        }
        QVERIFY(flaws.isEmpty());
    }
};

MOVALAB_SUITE(CoursePlayTest);

} // namespace movalab::test

#include "course_play_test.moc"
