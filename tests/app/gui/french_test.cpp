#include "app/gui/every_view.h"
#include "app/gui/lesson_player.h"
#include "common/language.h"
#include "common/resource_text.h"
#include "support/suite.h"
#include "text/glossary.h"
#include "workflow/signing.h"

namespace movalab::test {

/// Some texts are kept from their first use, so a process can have only one language. This file is a process of its
/// own.
class FrenchTest : public QObject {
    Q_OBJECT

    const Translation m_french{u"fr"_s};

private slots:
    void everyTextHasRoomAndEveryAccessKeyIsFree()
    {
        const User user;
        QMap<QString, QString> viewOfFlaw;
        visitEveryView(user, [&](const QString& view) {
            for (const QString& text : cutOffTexts(user) + clashingAccessKeys(user)) {
                viewOfFlaw.insert(text, view);
            }
            if (const int height = user.overflow().height(); height > 0) {
                viewOfFlaw.insert(u"%1 scrolls by %2"_s.arg(view).arg(height), view);
            }
            user.photograph(u"french-"_s + view);
        });
        for (const auto& [flaw, view] : viewOfFlaw.asKeyValueRange()) {
            qWarning().noquote() << view << flaw;
        }
        QVERIFY(viewOfFlaw.isEmpty());
    }

    void theSampleAndItsSignatureStayAsInEnglish()
    {
        const User user;
        user.goTo(u"Vérifier");
        QCOMPARE(user.read(Tr::tr("Document text")), u"Bob owes Alice 100 euros.");
        QCOMPARE(user.read(Tr::tr("Signature words")),
                 signDocument(exampleKey(), Document::text(u"Bob owes Alice 100 euros."_s)).words);
        user.click(u"Vérifier");
        user.await(u"Verdict", u"Confirmée");
    }

    void theGlossaryAndQtsOwnButtonsAreFrench()
    {
        QVERIFY(glossaryMeaning(u"n"_s).contains(u"module"));
        QVERIFY(!glossaryMeaning(u"x"_s, u"Chaum"_s).isEmpty());
        QVERIFY(QCoreApplication::translate("QPlatformTheme", "Cancel").contains(u"Annuler"));
    }

    void aTranslatedLessonPlaysToItsEnd_data()
    {
        QTest::addColumn<QString>("path");
        for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
            if (hasTranslation(entry.path.sliced(2))) {
                QTest::newRow(qPrintable(entry.name)) << entry.path;
            }
        }
    }
    void aTranslatedLessonPlaysToItsEnd()
    {
        QFETCH(const QString, path);
        const QStringList flaws = flawsOfLesson(lesson::entryFor(path), {1280, 720}, {});
        QVERIFY2(flaws.isEmpty(), qUtf8Printable(flaws.join(u'\n')));
    }
};

MOVALAB_SUITE(FrenchTest);

} // namespace movalab::test

#include "french_test.moc"
