#include "gui/shell/view_menu.h"

#include "common/enum_names.h"
#include "common/text.h"
#include "gui/shell/language_menu.h"
#include "gui/widgets/drawings/motion.h"
#include "gui/widgets/settings_file.h"

#include <QActionGroup>

namespace movalab {
namespace {

const EnumNames<Appearance::Theme> themeNames{
    {Appearance::Theme::System, "system"}, {Appearance::Theme::Light, "light"}, {Appearance::Theme::Dark, "dark"}};

} // namespace

ViewMenu::ViewMenu(const QString& home, QWidget* parent)
    : QMenu(Tr::tr("&View"), parent), m_settings(settingsPath(home), QSettings::IniFormat)
{
    m_appearance.theme = themeNames.valueOf(m_settings.value("theme").toString()).value_or(Appearance::Theme::System);
    m_appearance.zoom = std::clamp(m_settings.value("zoom", 100).toInt(), Appearance::leastZoom, Appearance::mostZoom);
    m_appearance.apply();

    addThemes();
    addSeparator();
    addZoom(Tr::tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, 10);
    addZoom(Tr::tr("Zoom &out"), {Qt::CTRL | Qt::Key_Minus}, -10);
    addAction(Tr::tr("&Normal size"), Qt::CTRL | Qt::Key_0, this, [this] { choose({m_appearance.theme}); });
    addSeparator();
    addMotion();
    addMenu(new LanguageMenu(home, parent));
}

void ViewMenu::addMotion()
{
    Motion::setEnabled(m_settings.value("motion", true).toBool());
    QAction* action = addAction(Tr::tr("&Motion"));
    action->setCheckable(true);
    action->setChecked(Motion::isEnabled());
    connect(action, &QAction::toggled, this, [this](bool isOn) {
        Motion::setEnabled(isOn);
        m_settings.setValue("motion", isOn);
    });
}

void ViewMenu::addThemes()
{
    auto* group = new QActionGroup(this);
    using enum Appearance::Theme;
    for (const auto& entry :
         {std::pair(System, Tr::tr("Follow the &system")), {Light, Tr::tr("&Light")}, {Dark, Tr::tr("&Dark")}}) {
        const Appearance::Theme theme = entry.first;
        QAction* action = addAction(entry.second, this, [this, theme] { choose({theme, m_appearance.zoom}); });
        action->setCheckable(true);
        action->setChecked(theme == m_appearance.theme);
        group->addAction(action);
    }
}

void ViewMenu::addZoom(const QString& text, const QList<QKeySequence>& keys, int change)
{
    addAction(text, this, [this, change] {
        const int zoom = std::clamp(shown().zoom + change, Appearance::leastZoom, Appearance::mostZoom);
        if (m_temporaryZoom > 0) {
            setTemporaryZoom(zoom);
        } else {
            choose({m_appearance.theme, zoom});
        }
    })->setShortcuts(keys);
}

void ViewMenu::choose(const Appearance& appearance)
{
    m_appearance = appearance;
    shown().apply();
    m_settings.setValue("theme", themeNames.nameOf(appearance.theme));
    m_settings.setValue("zoom", appearance.zoom);
}

void ViewMenu::setTemporaryZoom(int zoom)
{
    if (std::exchange(m_temporaryZoom, zoom) != zoom) {
        shown().apply();
    }
}

Appearance ViewMenu::shown() const
{
    return {m_appearance.theme, m_temporaryZoom > 0 ? m_temporaryZoom : m_appearance.zoom};
}

} // namespace movalab
