#include "gui/widgets/step_controls.h"

#include "gui/widgets/controls.h"

#include <QAction>

namespace movalab {

StepControls::StepControls(std::chrono::milliseconds pace, QWidget* bar)
    : m_restart(addAction(Tr::tr("&Restart"), Qt::Key_Home)),
      m_back(button(Tr::tr("← &Back"))),
      m_next(button(Tr::tr("&Next →"), "primary")),
      m_play(button(Tr::tr("&Play")))
{
    connect(m_restart, &QAction::triggered, this, [this] {
        pause();
        emit moved(0);
    });
    if (bar) {
        setLayout(row({m_back, {bar, 1}, m_play, m_next}));
    } else {
        QPushButton* restartButton = button(m_restart->text());
        connect(restartButton, &QPushButton::clicked, m_restart, &QAction::trigger);
        setLayout(row({restartButton, m_back, m_next, m_play}));
    }
    setSizePolicy(bar ? QSizePolicy::Preferred : QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFirstStop(this, m_next);

    for (const QPushButton* manual : {m_back, m_next}) {
        connect(manual, &QPushButton::clicked, this, &StepControls::pause);
    }
    connect(m_back, &QPushButton::clicked, this, [this] { emit moved(m_step - 1); });
    connect(m_next, &QPushButton::clicked, this, &StepControls::advance);
    connect(m_play, &QPushButton::clicked, this, [this] {
        if (isAtEnd()) {
            emit moved(0);
        }
        setPlaying(!m_autoplay.isActive() && !isAtEnd());
    });
    m_autoplay.setInterval(pace);
    connect(&m_autoplay, &QTimer::timeout, this, &StepControls::advance);
}

void StepControls::setPosition(std::size_t step, std::optional<std::size_t> last)
{
    m_step = step;
    m_last = last;
    if (isAtEnd()) {
        pause();
        if (m_next->hasFocus()) {
            setFocus(); // or one press too many would land on Play and start over
        }
    }
    m_back->setEnabled(step > 0);
    m_next->setEnabled(!isAtEnd());
}

void StepControls::joinLesson()
{
    m_isInLesson = true;
    pause();
    m_restart->setEnabled(false);
    for (QPushButton* own : findChildren<QPushButton*>(Qt::FindDirectChildrenOnly)) {
        own->hide();
    }
    setFirstStop(this, nullptr);
}

void StepControls::lockBeyond(std::optional<std::size_t> step)
{
    m_lockedBeyond = step;
    setPosition(m_step, m_last);
    emit lockChanged();
}

void StepControls::pressNext()
{
    if (!m_isInLesson) {
        m_next->click();
    }
}

void StepControls::pressBack()
{
    if (!m_isInLesson) {
        m_back->click();
    }
}

void StepControls::hideEvent(QHideEvent* event)
{
    pause();
    QWidget::hideEvent(event);
}

void StepControls::advance()
{
    if (m_last && !isAtEnd()) {
        emit moved(m_step + 1);
    }
}

void StepControls::setPlaying(bool playing)
{
    if (playing) {
        m_autoplay.start();
    } else {
        m_autoplay.stop();
    }
    m_play->setText(playing ? Tr::tr("&Pause") : Tr::tr("&Play"));
}

} // namespace movalab
