#include "app/gui/user.h"
#include "common/text.h"
#include "gui/shell/panel_table.h"
#include "support/suite.h"

#include <QDir>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace movalab::test {

class ManualTest : public QObject {
    Q_OBJECT

    static QTextBrowser* openManual(const User& user)
    {
        user.press(Qt::Key_F1);
        return qobject_cast<QTextBrowser*>(user.find(u"Manual"));
    }

    static QListWidget* pageList(const User& user) { return qobject_cast<QListWidget*>(user.find(u"Pages")); }

    /// The values that a property, such as a link's target, has on the page in view.
    static QStringList valuesOnPage(const QTextBrowser& manual, QTextFormat::Property property)
    {
        QStringList values;
        for (QTextBlock block = manual.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                values << range.format.stringProperty(property);
            }
        }
        values.removeAll(QString());
        return values;
    }

    static int widthOfPicture(const QTextBrowser& manual, const QString& name)
    {
        return manual.document()->resource(QTextDocument::ImageResource, QUrl(name)).value<QImage>().width();
    }

private slots:
    void everyPanelHasItsPlace()
    {
        const User user;
        const QMap<QString, QString> otherHeadings{{u"Timings"_s, u"The panel"_s}};
        for (const PanelEntry& entry : panelTable()) {
            const QString& panel = entry.title;
            user.goTo(panel);
            const QTextBrowser* manual = openManual(user);
            QCOMPARE(manual->textCursor().block().text(), otherHeadings.value(panel, panel));
            QVERIFY(manual->viewport()->rect().contains(manual->cursorRect().center()));
            user.photograph(u"manual-"_s + panel);
            manual->window()->close();
        }
    }

    void theUsersPagesAreListedWithTheTutorialFirst()
    {
        const User user;
        openManual(user);
        QCOMPARE(pageList(user)->item(0)->text(), u"Tutorial");
        const QStringList titles = user.read(u"Pages").split(u'\n');
        QCOMPARE(titles.mid(titles.indexOf(u"Keys"), 3), (QStringList{u"Keys"_s, u"Sign"_s, u"Check"_s}));
        QCOMPARE(pageList(user)->count(), QDir(u":/docs/user"_s).entryList(QDir::Files).size());
    }

    void everyPictureLoadsAndFits()
    {
        const User user;
        const QTextBrowser* manual = openManual(user);
        QListWidget* pages = pageList(user);
        int pictures = 0;
        for (int row = 0; row < pages->count(); ++row) {
            pages->setCurrentRow(row);
            for (const QString& name : valuesOnPage(*manual, QTextFormat::ImageName)) {
                const int width = widthOfPicture(*manual, name);
                QVERIFY2(width > 0 && width <= manual->viewport()->width(), qPrintable(name));
                ++pictures;
            }
        }
        QVERIFY(pictures > 0);
    }

    void picturesFollowTheWindowsWidth()
    {
        const User user;
        const QTextBrowser* manual = openManual(user);
        pageList(user)->setCurrentRow(0);
        const QString name = valuesOnPage(*manual, QTextFormat::ImageName).value(0);
        manual->window()->resize(700, 500);
        QTRY_VERIFY(widthOfPicture(*manual, name) < 700);
        QTRY_COMPARE(manual->horizontalScrollBar()->maximum(), 0);
        manual->window()->resize(1200, 500);
        QTRY_VERIFY(widthOfPicture(*manual, name) > 700);
    }

    void everyLinkLeadsToAHeading()
    {
        const User user;
        QTextBrowser* manual = openManual(user);
        QListWidget* pages = pageList(user);
        int links = 0;
        for (int row = 0; row < pages->count(); ++row) {
            pages->setCurrentRow(row);
            for (const QString& target : valuesOnPage(*manual, QTextFormat::AnchorHref)) {
                const QUrl link(target);
                pages->setCurrentRow(row);
                emit manual->anchorClicked(link);
                QVERIFY2(link.path().isEmpty() || pages->currentItem()->data(Qt::UserRole) == link.path(),
                         qPrintable(target));
                QVERIFY2(manual->textCursor().atStart() != link.hasFragment(), qPrintable(target));
                ++links;
            }
        }
        QVERIFY(links > 0);
    }

    void aPageOutsideTheManualIsNamedInPlainText()
    {
        const User user;
        const QTextBrowser* manual = openManual(user);
        pageList(user)->setCurrentRow(0);
        QVERIFY(manual->toPlainText().contains(u"(docs/theory/mova.md)"));
        QVERIFY(valuesOnPage(*manual, QTextFormat::AnchorHref).filter(u"theory"_s).isEmpty());
    }

    void aSearchListsTheSectionsAndMarksTheWords()
    {
        const User user;
        const QTextBrowser* manual = openManual(user);
        const int pages = pageList(user)->count();
        user.type(u"Search the manual", u" PASSPHRASE  forget"_s);
        QVERIFY(pageList(user)->item(0)->text().startsWith(u"Keys › "));
        QVERIFY(manual->textCursor().block().text().contains(u"passphrase"));
        QVERIFY(!manual->extraSelections().isEmpty());
        user.photograph(u"manual-search"_s);
        user.type(u"Search the manual", u"e"_s);
        QVERIFY2(!user.read(u"Pages").contains(u"› gives"), "a line that starts with `#` in backticks is no heading");
        user.type(u"Search the manual", u"passphrase (zebra*"_s);
        QCOMPARE(pageList(user)->count(), 0);
        user.await(u"Search result", u"No section");
        user.press(Qt::Key_F1);
        QCOMPARE(pageList(user)->count(), pages);
    }
};

MOVALAB_SUITE(ManualTest);

} // namespace movalab::test

#include "manual_test.moc"
