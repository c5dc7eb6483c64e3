#include "gui/shell/presenter.h"

#include "common/text.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QMainWindow>

namespace movalab {

Presenter::Presenter(QMainWindow& window)
    : QObject(&window),
      m_projector(window.addAction(Tr::tr("&Projector mode"), Qt::Key_F11)),
      m_leave(window.addAction(Tr::tr("Leave"), Qt::Key_Escape, m_projector, &QAction::toggle)),
      m_goTo(window.addAction(Tr::tr("Go to"), Qt::Key_G)),
      m_next(window.addAction(Tr::tr("Next step"), Qt::Key_PageDown, this, [this] { emit stepped(true); })),
      m_back(window.addAction(Tr::tr("Step back"), Qt::Key_PageUp, this, [this] { emit stepped(false); }))
{
    m_projector->setCheckable(true);
    m_leave->setEnabled(false);
    m_goTo->setEnabled(false);
    connect(m_projector, &QAction::toggled, this, [this, &window](bool projecting) {
        using Keys = QList<QKeySequence>;
        m_next->setShortcuts(projecting ? Keys{Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down} : Keys{Qt::Key_PageDown});
        m_back->setShortcuts(projecting ? Keys{Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up} : Keys{Qt::Key_PageUp});
        m_leave->setEnabled(projecting);
        projecting ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
        m_goTo->setEnabled(projecting);
        const Qt::WindowStates before = std::exchange(m_stateBefore, window.windowState());
        window.setWindowState(projecting ? Qt::WindowFullScreen : before);
        emit projectingChanged();
    });
}

// A drop-down list closes on Escape but lets the key pass on, which would also end the projector mode.
bool Presenter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key && key->key() == Qt::Key_Escape && QApplication::activePopupWidget()) {
        event->accept();
    }
    return false;
}

void Presenter::setStepping(bool stepping)
{
    m_next->setEnabled(stepping);
    m_back->setEnabled(stepping);
}

bool Presenter::isProjecting() const
{
    return m_projector->isChecked();
}

} // namespace movalab
