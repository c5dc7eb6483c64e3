#pragma once

#include <QScrollArea>

namespace movalab {

class StepControls;

/// A page of the window. It scrolls when its content does not fit, so nothing is ever cut off.
class Panel : public QWidget {
public:
    /// The controls that a presenter's keys operate; null unless this panel is shown a step at a time.
    [[nodiscard]] StepControls* stepControls() const { return m_stepControls; }

    /// While presenting (in projector mode or beside a lesson), the panel shows its results and hides the controls that
    /// set it up.
    virtual void setPresenting(bool presenting);
    [[nodiscard]] bool isPresenting() const { return m_isPresenting; }
    /// What a presenter needs while those controls are hidden. The projector's strip has a button for each action.
    [[nodiscard]] const QList<QAction*>& presenterActions() const { return m_presenterActions; }

    /// Tells the panel, as it comes into view, whether there is a lesson to go back to.
    virtual void setHasOpenLesson(bool /*hasOpenLesson*/) {}

    /// Scrolls down by most of its height. Returns false if its end was in sight already.
    bool scrollDown();

protected:
    /// Sets the scrolling content. `first` gets the keyboard focus when the user is sent to this panel.
    void setContent(QLayout* content, QWidget* first);
    /// Sets a widget that stays in sight above the scrolling content.
    void setHeader(QWidget* header);
    /// Sets a widget that stays in sight below the scrolling content.
    void setFooter(QWidget* footer);
    void setStepControls(StepControls* stepControls) { m_stepControls = stepControls; }
    /// Adds one of presenterActions(). Its key works whenever the panel is in view.
    QAction* addPresenterAction(const QString& text, Qt::Key key, const std::function<void()>& trigger);

private:
    QScrollArea* m_scroller = new QScrollArea;
    StepControls* m_stepControls = nullptr;
    QList<QAction*> m_presenterActions;
    bool m_isPresenting = false;
};

/// Marks a widget as one that its panel hides while presenting, and returns it. Nothing else may show or hide it.
QWidget* hideWhenPresenting(QWidget* widget);

/// Scrolls the panel that holds `part` until `part` is in sight, once the layout is up to date.
void reveal(QWidget* part);

} // namespace movalab
