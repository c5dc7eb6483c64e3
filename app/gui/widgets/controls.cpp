#include "gui/widgets/controls.h"

#include "gui/widgets/spacing.h"
#include "gui/widgets/whole_number_box.h"
#include "gui/widgets/wrapping_layout.h"
#include "registry/registry.h"
#include "text/glossary.h"
#include "text/kind_text.h"

#include <QKeyEvent>
#include <QPointer>
#include <QStyle>

namespace movalab {
namespace {

constexpr int controlGap = 8;

/// A box layout whose spacing follows the zoom.
class ZoomedBoxLayout : public QBoxLayout {
public:
    using QBoxLayout::QBoxLayout;

    [[nodiscard]] int spacing() const override { return zoomed(QBoxLayout::spacing()); }
};

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> contents)
{
    auto* box = new ZoomedBoxLayout(direction);
    box->setContentsMargins({});
    box->setSpacing(controlGap);
    for (const LayoutItem& slot : contents) {
        if (auto* widget = qobject_cast<QWidget*>(slot.item)) {
            box->addWidget(widget, slot.stretch);
        } else if (auto* layout = qobject_cast<QLayout*>(slot.item)) {
            box->addLayout(layout, slot.stretch);
        } else {
            box->addStretch(1);
        }
    }
    return box;
}

class SizedLineEdit : public QLineEdit {
public:
    explicit SizedLineEdit(double ems) : m_ems(ems) {}

    [[nodiscard]] QSize sizeHint() const override { return {em(this, m_ems), QLineEdit::sizeHint().height()}; }

private:
    double m_ems;
};

class ColumnsOrStack : public QWidget {
public:
    ColumnsOrStack(double leastEms, QBoxLayout* box) : m_leastEms(leastEms), m_box(box)
    {
        setLayout(box);
        box->setSizeConstraint(QLayout::SetNoConstraint);
    }

    // Side by side, the columns report no minimum width. Otherwise they could never get narrow enough to stack.
    [[nodiscard]] QSize minimumSizeHint() const override
    {
        const QSize least = m_box->minimumSize();
        return {m_box->direction() == QBoxLayout::TopToBottom ? least.width() : 1, least.height()};
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
            m_box->setDirection(width() < em(this, m_leastEms) ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        }
        return QWidget::event(event);
    }

private:
    double m_leastEms;
    QBoxLayout* m_box;
};

} // namespace

void setRole(QWidget* widget, const char* role)
{
    const QString name = fromUtf8(role);
    if (widget->property("role").toString() != name) {
        widget->setProperty("role", name);
        if (widget->testAttribute(Qt::WA_WState_Polished)) {
            widget->style()->unpolish(widget);
            widget->style()->polish(widget);
        }
    }
}

int em(const QWidget* widget, double count)
{
    return qRound(widget->fontInfo().pixelSize() * count);
}

QLabel* textLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setRole(label, role);
    return label;
}

QPushButton* button(const QString& text, const char* role)
{
    auto* made = new QPushButton(text);
    made->setAutoDefault(true); // so that Enter presses the button that has the focus
    made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setRole(made, role);
    return made;
}

QSpinBox* spinBox(long least, long most, long value)
{
    auto* box = new WholeNumberBox;
    box->setRange(static_cast<int>(least), static_cast<int>(most));
    box->setValue(static_cast<int>(value));
    box->setKeyboardTracking(false);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    return box;
}

QLineEdit* lineField(double ems, int mostCharacters)
{
    auto* field = new SizedLineEdit(ems);
    field->setMaxLength(mostCharacters);
    field->setAcceptDrops(false);
    return field;
}

QComboBox* kindBox()
{
    auto* box = new QComboBox;
    for (const registry::KindEntry& kindEntry : registry::kinds()) {
        box->addItem(kindText(*kindEntry.kind).title, fromUtf8(kindEntry.id));
    }
    return box;
}

std::string chosenId(const QComboBox* box)
{
    return box->currentData().toString().toStdString();
}

void chooseId(QComboBox* box, std::string_view id)
{
    box->setCurrentIndex(box->findData(fromUtf8(id)));
}

QWidget* labelled(const QString& label, QWidget* control)
{
    auto* caption = new QLabel(label);
    caption->setBuddy(control);
    control->setAccessibleName(label);
    auto* pair = new QWidget;
    pair->setToolTip(glossaryTip(label).html());
    pair->setLayout(row({caption, {control, 1}}));
    return pair;
}

void putTabStopsBefore(QWidget* next, const QWidgetList& stops)
{
    QWidget* previous = next->previousInFocusChain();
    while (previous != next &&
           ((previous->focusPolicy() & Qt::TabFocus) == 0 || previous->focusProxy() || stops.contains(previous))) {
        previous = previous->previousInFocusChain();
    }
    for (QWidget* stop : stops) {
        QWidget::setTabOrder(std::exchange(previous, stop), stop);
    }
}

int arrowStep(const QEvent& event)
{
    const int key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
    if (key == Qt::Key_Left) {
        return -1;
    }
    return key == Qt::Key_Right ? 1 : 0;
}

QBoxLayout* column(std::initializer_list<LayoutItem> contents)
{
    return boxOf(QBoxLayout::TopToBottom, contents);
}

QBoxLayout* row(std::initializer_list<LayoutItem> contents)
{
    return boxOf(QBoxLayout::LeftToRight, contents);
}

QWidget* wrappingRow(std::initializer_list<QWidget*> widgets)
{
    auto* holder = new QWidget;
    auto* layout = new WrappingLayout(holder, controlGap);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return holder;
}

QWidget* columnsOrStack(double leastEms, std::initializer_list<LayoutItem> contents)
{
    return new ColumnsOrStack(leastEms, row(contents));
}

QFrame* card(QLayout* content)
{
    auto* frame = new QFrame;
    setRole(frame, "card");
    setZoomedMargins(content, {12, controlGap, 12, controlGap});
    frame->setLayout(content);
    return frame;
}

void setFirstStop(QWidget* container, QWidget* part)
{
    container->setProperty("firstStop", QVariant::fromValue(QPointer(part)));
}

void giveFocus(QWidget* widget)
{
    if (const auto part = widget->property("firstStop").value<QPointer<QWidget>>()) {
        giveFocus(part);
    } else {
        widget->setFocus();
    }
}

void relabel(QWidget* control, const QString& label)
{
    control->parentWidget()->findChild<QLabel*>()->setText(label);
    control->setAccessibleName(label);
}

} // namespace movalab
