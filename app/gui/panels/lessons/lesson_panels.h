#pragma once

#include "gui/widgets/pickers/key_list.h"
#include "teaching/panel_states/panel_state.h"

#include <QStackedWidget>

namespace movalab {

class TeachingPanel;

/// The panels that show a lesson's views. They are not those of the sidebar, and know no key but the example. So a
/// lesson cannot reach the keyring, and a visit to the sidebar's panels leaves the lesson as it was.
class LessonPanels : public QStackedWidget {
public:
    LessonPanels();

    /// Shows the view with these fields, and hides itself if there are none.
    void showView(const QJsonObject& fields);
    /// What the panel in view shows now; nothing if there is none, or if a lesson could not show the same.
    [[nodiscard]] std::optional<PanelState> state() const;
    /// Whether the panel in view is still computing.
    [[nodiscard]] bool isBusy() const;

    /// While a question waits for its answer, the view's buttons do nothing but say so, since they could give it away.
    void setAwaitingAnswer(bool awaits) { m_awaitsAnswer = awaits; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] TeachingPanel& panelFor(const PanelState& state);

    KeyList* m_keys;
    /// The panels that have been needed so far, by the index of their state's type.
    QMap<std::size_t, TeachingPanel*> m_panels;
    TeachingPanel* m_shown = nullptr;
    bool m_awaitsAnswer = false;
};

} // namespace movalab
