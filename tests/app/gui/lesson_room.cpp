#include "app/gui/lesson_room.h"

#include "gui/panels/chaum/chaum_panel.h"
#include "gui/panels/check/check_panel.h"
#include "gui/panels/grid/grid_panel.h"
#include "gui/panels/lab/lab_panel.h"
#include "gui/panels/sign/sign_panel.h"
#include "gui/panels/timings/timings_panel.h"
#include "gui/panels/walkthrough/walkthrough_panel.h"
#include "gui/widgets/appearance.h"
#include "teaching/panel_states/panel_state.h"

#include <QJsonDocument>
#include <QTest>

namespace movalab::test {
namespace {

constexpr QSize roomInWindow(860, 690);
constexpr QSize roomOnProjector(860, 676);

QJsonObject fieldsIn(const QString& json)
{
    const QJsonDocument parsed = QJsonDocument::fromJson(json.toUtf8());
    if (!parsed.isObject()) {
        throw std::runtime_error("the test's JSON is malformed");
    }
    return parsed.object();
}

TeachingPanel* newPanelNamed(const QString& name, KeyList& keys)
{
    const std::map<QString, std::function<TeachingPanel*()>> makers{
        {u"sign"_s, [&keys] { return new SignPanel(keys); }},
        {u"check"_s, [&keys] { return new CheckPanel(keys); }},
        {u"walkthrough"_s, [&keys] { return new WalkthroughPanel(keys); }},
        {u"chaum"_s, [] { return new ChaumPanel; }},
        {u"grid"_s, [] { return new GridPanel; }},
        {u"lab"_s, [] { return new LabPanel; }},
        {u"timings"_s, [] { return new TimingsPanel; }}};
    return makers.at(name)();
}

} // namespace

LessonRoom::LessonRoom(const QString& fields)
    : m_panel(newPanelNamed(fieldsIn(fields)[u"panel"].toString(), *new KeyList(&window())))
{
    for (QWidget* part : window().findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        part->hide();
    }
    m_panel->joinLesson();
    m_panel->setParent(&window());
    m_panel->resize(roomInWindow);
    m_panel->show();
    change(fields);
}

void LessonRoom::change(const QString& fields)
{
    const QJsonObject changes = fieldsIn(fields);
    for (const QString& name : changes.keys()) {
        m_fields[name] = changes[name];
    }
    const PanelState state = panelStateFrom(m_fields);
    m_panel->setPresenting(!state.hasControls);
    m_panel->showState(state);
    awaitWork();
}

bool LessonRoom::isBusy() const
{
    return std::ranges::any_of(m_panel->findChildren<Job*>(), &Job::isRunning);
}

void LessonRoom::awaitWork() const
{
    QTest::qWait(20); // layouts settle over several passes of the event loop
    if (!QTest::qWaitFor([this] { return !isBusy(); }, 120'000)) {
        throw std::runtime_error("the panel's work did not end");
    }
}

bool LessonRoom::has(const QString& fields) const
{
    awaitWork();
    const PanelState state = m_panel->panelState();
    QVariantMap shown = toJson(state).toVariantMap();
    shown.insert(observedFieldsOf(state).toVariantMap());
    const QJsonObject wanted = fieldsIn(fields);
    const bool hasAll = std::ranges::all_of(
        wanted.keys(), [&](const QString& name) { return QJsonValue::fromVariant(shown.value(name)) == wanted[name]; });
    if (!hasAll) {
        qWarning() << "The panel shows" << QJsonObject::fromVariantMap(shown);
    }
    return hasAll;
}

QString LessonRoom::misfits(const QString& name) const
{
    QStringList found;
    const auto examine = [&](const QString& view) {
        if (const QSize scrolled = overflow(); !scrolled.isNull()) {
            found << u"%1 scrolls by %2x%3"_s.arg(view).arg(scrolled.width()).arg(scrolled.height());
        }
        for (const QString& text : crampedTexts()) {
            found << u"%1 cramps “%2”"_s.arg(view, text);
        }
        photograph(view);
    };
    examine(name + u"-lesson"_s);
    Appearance{Appearance::Theme::Dark, 100}.apply();
    m_panel->resize(roomOnProjector);
    examine(name + u"-lesson-projector"_s);
    Appearance{Appearance::Theme::Light, 100}.apply();
    m_panel->resize(roomInWindow);
    std::ignore = overflow(); // waits for the layout
    return found.join(u"; ");
}

} // namespace movalab::test
