#pragma once

#include "gui/widgets/appearance.h"

#include <QMenu>
#include <QSettings>

namespace movalab {

/// The menu for the theme, the zoom, motion and the language. It applies the stored choices when it is made, and stores
/// each new one.
class ViewMenu : public QMenu {
public:
    ViewMenu(const QString& home, QWidget* parent);

    /// Sets a temporary zoom, in per cent, that overrides the stored one and that the zoom keys then change. 0 ends it.
    void setTemporaryZoom(int zoom);

private:
    [[nodiscard]] Appearance shown() const;
    void addThemes();
    void addMotion();
    void addZoom(const QString& text, const QList<QKeySequence>& keys, int change);
    void choose(const Appearance& appearance);

    QSettings m_settings;
    Appearance m_appearance;
    int m_temporaryZoom = 0;
};

} // namespace movalab
