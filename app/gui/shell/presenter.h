#pragma once

#include <QObject>

class QAction;
class QMainWindow;

namespace movalab {

/// Handles the keys of a presenter's remote control, and the switch into projector mode.
class Presenter : public QObject {
    Q_OBJECT

public:
    explicit Presenter(QMainWindow& window);

    /// The action that toggles projector mode, on F11.
    [[nodiscard]] QAction* projectorAction() const { return m_projector; }
    /// The action that ends projector mode, on Esc.
    [[nodiscard]] QAction* leaveAction() const { return m_leave; }
    /// The action that asks for the list of panels in projector mode, on G.
    [[nodiscard]] QAction* goToAction() const { return m_goTo; }
    [[nodiscard]] bool isProjecting() const;
    /// Enables the stepping keys. While they are disabled, the panel receives those keys as usual.
    void setStepping(bool stepping);

signals:
    /// The user pressed Page Down or Page Up, or in projector mode an arrow key.
    void stepped(bool forward);
    /// The window has entered or left full-screen mode.
    void projectingChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* m_projector;
    QAction* m_leave;
    QAction* m_goTo;
    QAction* m_next;
    QAction* m_back;
    Qt::WindowStates m_stateBefore;
};

} // namespace movalab
