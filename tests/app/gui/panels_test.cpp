#include "app/gui/every_view.h"
#include "gui/widgets/appearance.h"
#include "gui/widgets/pickers/key_picker.h"
#include "storage/key_file.h"
#include "storage/keyring.h"
#include "support/files.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QPushButton>
#include <QStyleOptionComboBox>

namespace movalab::test {

class PanelsTest : public QObject {
    Q_OBJECT

    const QList<QStringView> m_panels{u"Lessons",     u"Keys",         u"Sign",          u"Check",   u"Answer requests",
                                      u"Walkthrough", u"Cheating lab", u"Algorithms",    u"Timings", u"The secret map",
                                      u"Homework",    u"Games",        u"Chaum's scheme"};

    /// Tab must come to each control in view, and no two may share an Alt key.
    static void requireKeyboardAccess(const User& user)
    {
        QSet<QWidget*> reached;
        for (int presses = 0; presses < 80; ++presses) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
            if (!widget->isVisible() || !widget->isEnabled() || widget->focusProxy()) {
                continue;
            }
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            const QString name = button ? button->text() : widget->accessibleName();
            // Within a group, the arrow keys move.
            const bool isGrouped = button && (button->group() || button->autoExclusive());
            QVERIFY2((widget->focusPolicy() & Qt::TabFocus) == 0 || isGrouped || reached.contains(widget),
                     qPrintable(name));
        }
        QCOMPARE(clashingAccessKeys(user), QStringList());
    }

private slots:
    void checkIsReadyAndForgetsAStaleVerdict()
    {
        const User user;
        user.goTo(u"Check");
        user.click(u"Check");
        user.await(u"Verdict", u"Confirmed");
        user.type(u"Document text", u"Alice owes Bob nothing."_s);
        QVERIFY(!user.look(u"Verdict") && !user.look(u"Walk through it →"));
        user.click(u"Check");
        user.await(u"Verdict", u"Denied");
    }

    void aMistypedWordGetsSuggestions()
    {
        const User user;
        user.goTo(u"Check");
        const QString words = user.read(u"Signature words");
        user.type(u"Signature words", words.toLower() + u'q');
        user.click(u"Check");
        user.await(u"Verdict", u"Did you mean");
        user.click(words);
        user.await(u"Verdict", u"Confirmed");
    }

    void aPublicKeyExplainsWhyTheSignerIsNeeded()
    {
        const User user;
        user.drop({samplePath(u"v1/dlog.pmova"_s), samplePath(u"v1/dlog.movasig"_s), samplePath(u"v1/message.txt"_s)});
        user.await(u"Key", u"public only");
        user.click(u"Check");
        user.await(u"Verdict", u"The signer is needed");
        user.drop({samplePath(u"v1/dlog.smova"_s)});
        user.click(u"Sign with this key →");
        user.goTo(u"Check");
        user.click(u"Check");
        user.await(u"Verdict", u"Confirmed");
    }

    void everyControlHasAnAccessibleName()
    {
        const User user;
        for (const QStringView panel : m_panels) {
            user.goTo(panel);
            for (QWidget* widget : user.window().findChildren<QWidget*>()) {
                const bool takesKeys =
                    widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
                const bool named = !widget->accessibleName().isEmpty() ||
                                   !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
                QVERIFY2(!takesKeys || named, widget->metaObject()->className());
            }
        }
    }

    void theKeyboardReachesEveryControl()
    {
        const User user;
        for (const QStringView panel : m_panels) {
            user.goTo(panel);
            requireKeyboardAccess(user);
            for (const QPushButton* tab : user.window().findChildren<QPushButton*>()) {
                if (tab->isVisible() && tab->property("role") == u"tab"_s) {
                    user.click(tab->text().remove(u'&'));
                    requireKeyboardAccess(user);
                }
            }
        }
    }

    void aKeyTooLongForItsBoxEndsInAnEllipsis()
    {
        struct Picker : KeyPicker {
            using KeyPicker::KeyPicker;

            QString shownAt(int width)
            {
                resize(width, height());
                QStyleOptionComboBox option;
                initStyleOption(&option);
                return option.currentText;
            }
        };
        const QTemporaryDir home;
        KeyList keys(home.path(), nullptr);
        Picker picker(keys, KeyPicker::Offer::AllKeys);
        QCOMPARE(picker.shownAt(1200), picker.currentText());
        const QString cut = picker.shownAt(150);
        QVERIFY(cut.size() > 1 && cut.endsWith(u'…') && picker.currentText().startsWith(cut.chopped(1)));
    }

    void nothingIsCutOffAndTheLookIsKept()
    {
        User user;
        for (const QStringView panel : m_panels) {
            user.goTo(panel);
            QCOMPARE(user.overflow(), QSize(0, 0));
        }
        user.chooseMenuItem(u"Dark");
        user.zoomToTwiceTheSize();
        Appearance{Appearance::Theme::Light}.apply();
        user.restart();
        QVERIFY(colours().window.lightness() < 128);
        QCOMPARE(user.find(u"Panels")->font().pixelSize(), 30);
        for (const QStringView panel : m_panels) {
            user.goTo(panel);
            QCOMPARE(user.overflow().width(), 0);
            QCOMPARE(user.window().size(), QSize(1280, 720));
        }
    }
};

MOVALAB_SUITE(PanelsTest);

} // namespace movalab::test

#include "panels_test.moc"
