#include "app/gui/every_view.h"
#include "app/made_up_language.h"
#include "support/suite.h"
#include "teaching/lessons/course.h"

#include <QLabel>

namespace movalab::test {

/// Some texts are kept from their first use, so a process can have only one language. This file is a process of its own.
class MadeUpLanguageTest : public QObject {
    Q_OBJECT

    /// Whether the text has an English word that a translator would never get to see.
    static bool hasUnmarkedWord(QString text)
    {
        // These are names, mathematics, and the words of the sample documents, which are signed as they are.
        static const QStringList inEveryLanguage =
            u"Lab Hom mod log max min Alice Bob Eve owes euros Schnorr Legendre Jacobi Example English Français"_s.split(u' ');
        // A lesson and the glossary are translated as whole files.
        for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
            text.remove(entry.outline.summary).remove(entry.outline.title).remove(entry.outline.part);
        }
        return std::ranges::any_of(MadeUpLanguage::plainWordsOf(text),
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
        int views = 0;
        visitEveryView(user, [&](const QString& view) {
            ++views;
            for (const QString& text : cutOffTexts(user)) {
                viewOfFlaw.insert(u"Cut off: "_s + text, view);
            }
            for (const QString& text : textsInView(user)) {
                if (hasUnmarkedWord(text)) {
                    viewOfFlaw.insert(u"Not marked: "_s + text, view);
                }
            }
            user.photograph(u"made-up-"_s + view);
        });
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
