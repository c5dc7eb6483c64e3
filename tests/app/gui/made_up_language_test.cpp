#include "app/gui/every_view.h"
#include "app/made_up_language.h"
#include "common/resource_text.h"
#include "gui/panels/hall/documents_dialog.h"
#include "support/suite.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/lesson_file.h"
#include "teaching/lessons/parser.h"

#include <QLabel>

namespace movalab::test {

/// Some texts are kept from their first use, so a process can have only one language. This file is a process of its
/// own.
class MadeUpLanguageTest : public QObject {
    Q_OBJECT

    /// What does not go through the catalogue: the lessons and the glossary, which are translated as whole files, and
    /// the sample documents, which are signed as they are. The longest come first.
    static QStringList textsFromElsewhere()
    {
        QStringList texts{u"Bob owes Eve a million euros"_s, u"Everyone passes this course"_s};
        std::ranges::transform(hall::rememberedDocuments(QTemporaryDir().path()), std::back_inserter(texts),
                               &hall::DocumentChoice::text);
        for (const QString& row : resourceText(u"docs/user/glossary.md"_s).split(u'\n')) {
            texts << (row.startsWith(u"| *") ? QStringList{row.section(u" | "_s, 1).chopped(2)} : QStringList());
        }
        for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
            texts << entry.outline.summary << entry.outline.title << entry.outline.part;
        }
        // The hall's vote starts with the first question of the course.
        const lesson::Page first = lesson::parse(lesson::readText(lesson::builtInLessons().front().path)).pages.front();
        texts << first.title;
        for (const QString& line : first.source.split(u'\n', Qt::SkipEmptyParts)) {
            texts << QString(line).remove(QRegularExpression(uR"(\A(\?|- \[.\]) |\*)"_s)).trimmed();
        }
        std::ranges::sort(texts, std::greater(), &QString::size);
        return texts;
    }

    /// Whether the text has an English word that a translator would never get to see.
    static bool hasUnmarkedWord(QString text)
    {
        static const QStringList elsewhere = textsFromElsewhere();
        static const QRegularExpression idsAndHex(uR"([a-z-]+/[a-z0-9-]+|\b[0-9a-f]{4,}\b)"_s);
        // These are names, mathematics, words of the samples, and units that come from Qt's own locales.
        static const QStringList inEveryLanguage =
            u"Lab Hom com mod log max min Alice Bob owes euros Name Schnorr Legendre Jacobi OpenSSL libsodium LaTeX "
            "English bytes KiB MiB"_s.split(u' ');
        for (const QString& other : elsewhere) {
            text.remove(other);
        }
        return std::ranges::any_of(MadeUpLanguage::plainWordsOf(text.remove(idsAndHex)),
                                   [](const QString& word) { return !inEveryLanguage.contains(word); });
    }

    const MadeUpLanguage m_language;

private slots:
    void theLanguageIsLongerAndShowsWhatIsUnmarked()
    {
        const QString english = u"Follow the signer, step by step, as he proves a signature true or false."_s;
        const QString text = Tr::tr(qUtf8Printable(english));
        QVERIFY(text.size() * 100 >= english.size() * 138);
        QVERIFY(!hasUnmarkedWord(text) && hasUnmarkedWord(text + u" and"_s));
    }

    void aLabelWithoutRoomIsNoticed()
    {
        const User user;
        auto* label = new QLabel(u"Too long for its place"_s, &user.window());
        label->setGeometry(0, 0, 20, 20);
        label->show();
        QVERIFY(cutOffTexts(user).contains(label->text()));
    }

    void everyTextIsMarkedAndHasRoom()
    {
        const User user;
        QMap<QString, QString> viewOfFlaw;
        QMap<QString, QString> viewOfText;
        int views = 0;
        visitEveryView(user, [&](const QString& view) {
            ++views;
            for (const QString& text : cutOffTexts(user)) {
                viewOfFlaw.insert(u"Cut off: "_s + text, view);
            }
            for (const QString& text : textsInView(user)) {
                viewOfText.insert(text, view);
            }
            user.photograph(u"made-up-"_s + view);
        });
        for (const auto& [text, view] : viewOfText.asKeyValueRange()) {
            if (hasUnmarkedWord(text)) {
                viewOfFlaw.insert(u"Not marked: "_s + text, view);
            }
        }
        for (const auto& [flaw, view] : viewOfFlaw.asKeyValueRange()) {
            qWarning().noquote() << view << flaw;
        }
        QVERIFY(viewOfFlaw.isEmpty());
        QVERIFY(views > 80);
    }
};

MOVALAB_SUITE(MadeUpLanguageTest);

} // namespace movalab::test

#include "made_up_language_test.moc"
