#include "app/gui/user.h"
#include "common/language.h"
#include "gui/shell/language_menu.h"
#include "gui/shell/panel_table.h"
#include "gui/widgets/appearance.h"
#include "gui/widgets/drawings/motion.h"
#include "gui/widgets/rich_view.h"
#include "net/connection_advice.h"
#include "support/files.h"
#include "support/suite.h"

#include <QClipboard>
#include <QMessageBox>
#include <QRegularExpression>

#include <QGuiApplication>
#include <QListWidget>
#include <QRawFont>
#include <QSpinBox>
#include <QTextLayout>
#include <QToolTip>

namespace movalab::test {

/// What all panels share: the sidebar, the header, the settings, and rich text.
class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void eachPanelHasItsTitlePurposeAndIcon()
    {
        const User user;
        QCOMPARE(QFontInfo(user.window().font()).family(), u"Inter");
        QVERIFY(user.find(u"Panels")->width() <= 190);
        QVERIFY(user.find(u"Title and purpose")->height() <= 40);
        const QRawFont icons = QRawFont::fromFont(iconFont(20));
        for (const PanelEntry& entry : panelTable()) {
            user.goTo(entry.title);
            QCOMPARE(user.read(u"Title and purpose"), entry.title + u". "_s + entry.purpose);
            QVERIFY2(icons.supportsCharacter(QChar(static_cast<char16_t>(entry.icon))), qPrintable(entry.title));
        }
    }

    void theSidebarPaintsItsIcons()
    {
        const User user;
        const auto* sidebar = qobject_cast<QListWidget*>(user.find(u"Panels"));
        const QRect row = sidebar->visualItemRect(sidebar->findItems(u"Keys"_s, Qt::MatchExactly).first());
        const QImage icon = sidebar->viewport()->grab({row.topLeft(), QSize(38, row.height())}).toImage();
        QImage blank = icon;
        blank.fill(icon.pixelColor(0, 0));
        QVERIFY(icon != blank);
    }

    void theFontShowsTextAsItWasTyped()
    {
        const User user;
        user.goTo(u"Check");
        const QString typed = u"3x9->1=2"_s;
        const QFont font = user.find(u"Document text")->font();
        QTextLayout layout(typed, font);
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        QCOMPARE(layout.glyphRuns().value(0).glyphIndexes(), QRawFont::fromFont(font).glyphIndexesForString(typed));
    }

    void theSidebarsHeadingsCannotBeChosen()
    {
        const User user;
        user.goTo(u"Cheating lab");
        user.goTo(u"Teach");
        QVERIFY(user.look(u"Cheating lab panel"));
        QTest::keyClick(user.find(u"Panels"), Qt::Key_Down);
        QVERIFY(user.look(u"Keys panel"));
    }

    void aZoomedSidebarKeepsOnlyItsIcons()
    {
        const User user;
        user.zoomToTwiceTheSize();
        QTRY_VERIFY(user.find(u"Panels")->width() < 120);
        user.goTo(u"Homework");
        QVERIFY(user.look(u"Homework panel"));
        user.goTo(u"Check");
        user.photograph(u"zoomed"_s);
    }

    void settingsFromBeforeMotionStillOpen()
    {
        User user;
        put(user.path(u"settings.ini"_s), "[General]\ntheme=dark\nzoom=120\n");
        user.restart();
        QVERIFY(Motion::isEnabled() && colours().window == darkColours().window);
        QCOMPARE(user.find(u"Panels")->font().pixelSize(), 18);
    }

    void aboutCreditsTheFonts()
    {
        const User user;
        user.chooseMenuItem(u"About");
        const QString text = user.window().findChild<QMessageBox*>()->text();
        for (const QString& name : {u"Inter"_s, u"STIX"_s, u"Material Icons"_s, u"Open Font License"_s, u"Apache"_s}) {
            QVERIFY2(text.contains(name), qPrintable(name));
        }
    }

    void aCopyKeepsItsScripts_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("text");
        QTest::newRow("power") << u"6<sup>3</sup>&nbsp;= 6"_s << u"6^3 = 6"_s;
        QTest::newRow("both") << u"<i>g</i><sub>12</sub><sup><i>a</i></sup>"_s << u"g_12^a"_s;
        QTest::newRow("compound") << u"2<sup><i>k</i>+1</sup> x"_s << u"2^(k+1) x"_s;
        QTest::newRow("brackets") << u"2<sup>(p−1)/(2)</sup>"_s << u"2^((p−1)/(2))"_s;
        QTest::newRow("lines") << u"<p>a<br>b</p><p>c</p>"_s << u"a\nb\nc"_s;
        QTest::newRow("table")
            << u"<table><tr><td>u</td><td>4<sup>2</sup></td></tr><tr><td>w</td><td>1</td></tr></table>"_s
            << u"u\t4^2\nw\t1"_s;
    }
    void aCopyKeepsItsScripts()
    {
        QFETCH(const QString, html);
        QFETCH(const QString, text);
        RichView view(u"Formula"_s);
        view.setMarkup(Markup::fromHtml(html));
        view.selectAll();
        view.copy();
        QCOMPARE(QGuiApplication::clipboard()->text(), text);
    }

    void aClickOnALetterGivesItsMeaning()
    {
        RichView view(u"Formula"_s);
        view.setMarkup(u"<i>n</i> = 77"_html);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.cursorRect(QTextCursor(view.document())).center() + QPoint(3, 0));
        QVERIFY2(QToolTip::text().contains(u"modulus"), qPrintable(QToolTip::text()));
    }

    // These are only words: no connection is tried.
    void aFractionIsRefusedAndNotReadAsALargerNumber()
    {
        const User user;
        user.goTo(u"Homework");
        user.click(u"Set homework");
        const auto* box = qobject_cast<QSpinBox*>(user.find(u"Points for Confirm and deny"));
        for (const int before : {0, 7}) {
            user.type(box->accessibleName(), QString::number(before));
            for (const QString& fraction : {u"2.5"_s, u"2,5"_s, u".5"_s, u"0,5"_s}) {
                user.type(box->accessibleName(), fraction);
                QCOMPARE(box->value(), before);
                QVERIFY(!box->text().contains(fraction));
            }
        }
        QTRY_VERIFY(QToolTip::text().contains(u"whole number"));
    }

    void aFirewallIsSuspectedOnlyBetweenComputers()
    {
        for (const QString& host : {u"127.0.0.1"_s, u"::1"_s, u"localhost"_s}) {
            const QString advice = connectionAdvice({host}, QAbstractSocket::ConnectionRefusedError);
            QVERIFY2(advice.contains(u"this computer") && !advice.contains(u"firewall"), qPrintable(advice));
        }
        QVERIFY(connectionAdvice({u"192.0.2.1"_s}, QAbstractSocket::SocketTimeoutError).contains(u"firewall"));
        QVERIFY(connectionAdvice({u"lab.invalid"_s}, QAbstractSocket::HostNotFoundError).contains(u"spelling"));
    }

    void aBugReportHasVersionsAndNothingOfTheUsers()
    {
        const User user;
        user.drop({samplePath(u"v1/dlog.smova"_s)});
        user.await(u"Key name", u"Sample dlog key");
        user.click(u"Show secrets");
        user.chooseMenuItem(u"Copy details for a bug report");
        const QString details = QGuiApplication::clipboard()->text();
        QVERIFY(details.contains(u"qt: "_s + fromUtf8(qVersion())) && details.contains(u"window: 1280x720"));
        QVERIFY(!details.contains(u"Sample") && !details.contains(user.path({})));
        QVERIFY(!details.contains(QRegularExpression(u"[0-9a-f]{12}"_s)));
    }

    void theChosenLanguageHoldsFromTheNextStart()
    {
        const User user;
        user.chooseMenuItem(u"Français");
        QCOMPARE(startingLanguage(user.path({})), u"fr");
        QVERIFY(user.window().findChild<QMessageBox*>()->text().contains(u"en français"));
        user.chooseMenuItem(u"The system's language");
        QCOMPARE(startingLanguage(user.path({})), languageFor(QLocale::system()));
        put(user.path(u"settings.ini"_s), "[General]\nlanguage=xx\n");
        QCOMPARE(startingLanguage(user.path({})), languageFor(QLocale::system()));
    }
};

MOVALAB_SUITE(ShellTest);

} // namespace movalab::test

#include "shell_test.moc"
