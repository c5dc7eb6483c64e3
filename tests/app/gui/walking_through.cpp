#include "app/gui/walking_through.h"

#include "support/suite.h"

namespace movalab::test {

void stepTo(const User& user, int step)
{
    for (user.await(u"Step", u"Step"); !user.read(u"Step").startsWith(u"Step %1"_s.arg(step));
         user.await(u"Step", u"Step")) {
        user.click(u"Next →");
    }
}

void openOptions(const User& user)
{
    user.goTo(u"Walkthrough");
    user.click(u"Options");
}

void requireSteadySteps(const User& user, const QString& name)
{
    user.press(Qt::Key_Home);
    user.await(u"Step", u"Step 1");
    QCOMPARE(user.overflow(), QSize(0, 0));
    const QRect exchange = user.find(u"The exchange")->geometry();
    user.photograph(name + u"-1"_s);
    for (int step = 2; user.look(u"Next →")->isEnabled(); ++step) {
        user.press(Qt::Key_PageDown);
        user.photograph(u"%1-%2"_s.arg(name).arg(step));
        QVERIFY2(user.overflow() == QSize(0, 0), qPrintable(user.read(u"Step")));
        QCOMPARE(user.find(u"The exchange")->geometry(), exchange);
        QCOMPARE(user.crampedTexts().join(u'\n'), QString());
    }
}

} // namespace movalab::test
