#include "gui/shell/presenter_strip.h"

#include "common/text.h"
#include "gui/widgets/appearance.h"
#include "gui/widgets/spacing.h"
#include "render/drawing/canvas.h"

#include <QAbstractButton>
#include <QAction>

namespace movalab {

/// A button that mirrors an action, with the action's key drawn as a key cap.
class StripButton : public QAbstractButton {
public:
    StripButton(QAction* action, QWidget* strip) : QAbstractButton(strip), m_action(action)
    {
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_Hover);
        connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
    }

    void followAction()
    {
        setText(m_action->iconText().replace(u'&', u"&&"_s));
        setToolTip(m_action->toolTip());
        setAccessibleDescription(Tr::tr("Key %1", "on the keyboard").arg(keyText()));
        setEnabled(m_action->isEnabled());
        setCheckable(m_action->isCheckable());
        setChecked(m_action->isChecked());
        setVisible(m_action->isVisible());
        update();
    }

    /// Hides the button for good, whatever its action does next.
    void retire()
    {
        m_action->disconnect(this);
        hide();
    }

    void setTypeSize(int pixels)
    {
        m_pixels = pixels;
        update();
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        const double text = QFontMetricsF(textFont(m_pixels)).horizontalAdvance(m_action->iconText());
        return {qCeil(textStart() + text + m_pixels * 0.55), 2 * m_pixels};
    }

protected:
    /// The action decides whether the button is checked.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const Colours& theme = colours();
        Canvas canvas(painter, theme);
        painter.setOpacity(isEnabled() ? 1 : 0.45);
        const QColor usualFill = isEnabled() && underMouse() ? theme.publicFill : theme.card;
        const bool isLit = isEnabled() && (isChecked() || isDown());
        canvas.card(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), isLit ? theme.highlight : usualFill,
                    isChecked() ? theme.accent : theme.border, m_pixels * 0.45);

        const QRectF cap(m_pixels * 0.35, (height() - m_pixels * 1.3) / 2, capWidth(), m_pixels * 1.3);
        canvas.card(cap, isChecked() ? theme.accent : theme.unknown, {}, m_pixels * 0.28);
        canvas.text(cap, keyText(), {m_pixels * 0.85, isChecked() ? theme.onAccent : theme.text, true});

        const QRectF label = QRectF(rect()).adjusted(textStart(), 0, -m_pixels * 0.3, 0);
        painter.setFont(textFont(m_pixels));
        painter.setPen(isChecked() ? theme.accent : theme.text);
        painter.drawText(label, Qt::AlignVCenter,
                         QFontMetricsF(painter.font()).elidedText(m_action->iconText(), Qt::ElideRight, label.width()));
    }

private:
    [[nodiscard]] QString keyText() const { return m_action->shortcut().toString(QKeySequence::NativeText); }

    [[nodiscard]] double capWidth() const
    {
        const double text = QFontMetricsF(textFont(m_pixels * 0.85, true)).horizontalAdvance(keyText());
        return std::max(m_pixels * 1.3, text + m_pixels * 0.5);
    }

    [[nodiscard]] double textStart() const { return capWidth() + m_pixels * 0.75; }

    QAction* m_action;
    int m_pixels = 15;
};

PresenterStrip::PresenterStrip(const QList<QAction*>& ownActions)
{
    setAccessibleName(Tr::tr("Presenter's strip"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QAction* action : ownActions) {
        m_ownButtons << makeButton(action);
    }
}

StripButton* PresenterStrip::makeButton(QAction* action)
{
    auto* made = new StripButton(action, this);
    made->followAction();
    connect(action, &QAction::changed, made, [this, made] {
        made->followAction();
        placeButtons();
    });
    return made;
}

void PresenterStrip::setPanelActions(const QList<QAction*>& actions)
{
    for (StripButton* old : std::exchange(m_panelButtons, {})) {
        old->retire();
        old->deleteLater(); // its own click may have led to the other panel
    }
    for (QAction* action : actions) {
        m_panelButtons << makeButton(action);
    }
    placeButtons();
}

QSize PresenterStrip::sizeHint() const
{
    return {0, zoomed(32)};
}

void PresenterStrip::placeButtons()
{
    QList<StripButton*> shown = m_panelButtons + m_ownButtons;
    shown.removeIf([](const StripButton* each) { return each->isHidden(); });
    const int between = zoomed(4);
    const int room = width() - between * static_cast<int>(shown.size() + 3);
    const auto widthWith = [&shown](int widest) {
        int total = 0;
        for (const StripButton* each : std::as_const(shown)) {
            total += std::min(each->sizeHint().width(), widest);
        }
        return total;
    };
    int widest = width();
    for (int pixels = zoomed(13); pixels >= zoomed(10); --pixels) {
        for (StripButton* each : std::as_const(shown)) {
            each->setTypeSize(pixels);
        }
        if (widthWith(widest) <= room) {
            break;
        }
    }
    while (widest > 0 && widthWith(widest) > room) {
        widest = widest * 15 / 16;
    }

    int left = 2 * between;
    for (StripButton* each : std::as_const(shown)) {
        if (each == m_ownButtons.value(0)) {
            left += room - widthWith(widest);
        }
        each->setGeometry(left, between, std::min(each->sizeHint().width(), widest), height() - 2 * between + 1);
        left += each->width() + between;
    }
}

void PresenterStrip::resizeEvent(QResizeEvent* /*event*/)
{
    placeButtons();
}

void PresenterStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colours().card);
    painter.fillRect(0, 0, width(), 1, colours().border);
}

} // namespace movalab
