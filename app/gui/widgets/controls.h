#pragma once

#include "common/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

// Short ways to make the standard controls, so that each gets its accessible name and its look.

namespace movalab {

/// Picks the widget's look from the application's style sheet.
void setRole(QWidget* widget, const char* role);
/// A length of `count` times the widget's font size, in pixels.
[[nodiscard]] int em(const QWidget* widget, double count = 1);

/// A label whose text wraps, can be selected and is never read as HTML.
[[nodiscard]] QLabel* textLabel(const QString& text, const char* role = "");
[[nodiscard]] QPushButton* button(const QString& text, const char* role = "");
[[nodiscard]] QSpinBox* spinBox(long least, long most, long value);
/// A field about `ems` wide, for a line of text or a few numbers.
[[nodiscard]] QLineEdit* lineField(double ems, int mostCharacters = 200);
/// A drop-down list with an item for each kind of MOVA key. An item's data is the kind's id.
[[nodiscard]] QComboBox* kindBox();
/// The id of the chosen item, in a box whose items have ids as their data.
[[nodiscard]] std::string chosenId(const QComboBox* box);
void chooseId(QComboBox* box, std::string_view id);
/// A widget that holds the control with its label before it. The label is also the control's accessible name.
[[nodiscard]] QWidget* labelled(const QString& label, QWidget* control);
/// Changes the label of a control that labelled() has wrapped.
void relabel(QWidget* control, const QString& label);

/// Names the part of `container` that giveFocus() focuses.
/// A focus proxy would make Tab skip everything before that part.
void setFirstStop(QWidget* container, QWidget* part);
void giveFocus(QWidget* widget);
/// Makes Tab reach these widgets, in their order, just before `next`. By default it would reach new widgets last.
void putTabStopsBefore(QWidget* next, const QWidgetList& stops);
/// −1 for a press of the left arrow key, 1 for the right one, and 0 for any other event.
[[nodiscard]] int arrowStep(const QEvent& event);

/// A widget or a layout for row() or column(), with its stretch factor. An empty item is stretchable blank space.
struct LayoutItem {
    QObject* item = nullptr;
    int stretch = 0;

    LayoutItem() = default;
    LayoutItem(QObject* content, int share = 0) : item(content), stretch(share) {}
};

[[nodiscard]] QBoxLayout* column(std::initializer_list<LayoutItem> contents);
[[nodiscard]] QBoxLayout* row(std::initializer_list<LayoutItem> contents);
/// Places the widgets side by side, and continues on further lines when the window is narrow or zoomed.
[[nodiscard]] QWidget* wrappingRow(std::initializer_list<QWidget*> widgets);
/// Places the items side by side while at least `leastEms` of width is available, and otherwise one above the other.
[[nodiscard]] QWidget* columnsOrStack(double leastEms, std::initializer_list<LayoutItem> contents);
[[nodiscard]] QFrame* card(QLayout* content);

} // namespace movalab
