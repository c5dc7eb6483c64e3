#pragma once

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace movalab {

/// The buttons Restart, Back, Next and Play, for anything that is shown a step at a time.
class StepControls : public QWidget {
    Q_OBJECT

public:
    /// `pace` is how long Play stays on a step. A `bar` of steps stands between Back and Next, and replaces Restart.
    explicit StepControls(std::chrono::milliseconds pace, QWidget* bar = nullptr);

    /// Sets the current step. `last` is the furthest step that may be reached now,
    /// or nothing while the steps are still being computed.
    void setPosition(std::size_t step, std::optional<std::size_t> last);
    void pressNext();
    void pressBack();
    void pause() { setPlaying(false); }

    /// Removes the buttons and their keys for good, since a lesson has its own. The bar stays.
    void joinLesson();
    /// Puts the steps after `step` out of reach. With nothing, every step can be reached again.
    void lockBeyond(std::optional<std::size_t> step);
    [[nodiscard]] std::optional<std::size_t> lockedBeyond() const { return m_lockedBeyond; }
    [[nodiscard]] bool isLocked(std::size_t step) const { return m_lockedBeyond && step > *m_lockedBeyond; }

signals:
    /// The user asks for this step. The owner shows it and calls setPosition().
    void moved(std::size_t step);
    void lockChanged();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] bool isAtEnd() const { return (m_last && m_step >= *m_last) || isLocked(m_step + 1); }
    void advance();
    void setPlaying(bool playing);

    QAction* m_restart;
    QPushButton* m_back;
    QPushButton* m_next;
    QPushButton* m_play;
    std::size_t m_step = 0;
    std::optional<std::size_t> m_last;
    std::optional<std::size_t> m_lockedBeyond;
    bool m_isInLesson = false;
    QTimer m_autoplay;
};

} // namespace movalab
