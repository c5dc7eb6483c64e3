#pragma once

#include "gui/shell/main_window.h"

#include <QLineEdit>
#include <QTemporaryDir>

namespace movalab::test {

/// Works the real window as a person would: by what is visible, with mouse and keyboard.
/// Whatever does not appear in time throws, which fails the test.
class User {
public:
    User();
    /// A second window on the same home folder.
    explicit User(const User* first);

    /// Closes the window and starts it again on the same home folder.
    void restart();
    [[nodiscard]] MainWindow& window() const { return *m_window; }
    [[nodiscard]] QString path(const QString& name) const { return m_home->filePath(name); }

    /// The visible widget with this accessible name, or the visible button with this text.
    [[nodiscard]] QWidget* look(QStringView name) const;
    /// The same, once it is there and enabled.
    [[nodiscard]] QWidget* find(QStringView name) const;
    /// What that widget says to a screen reader; empty if it is not visible.
    [[nodiscard]] QString read(QStringView name) const;
    void await(QStringView name, QStringView text) const;

    void goTo(QStringView panel) const;
    void click(QStringView name) const;
    /// Clicks the letter `part` in a painted view, or else the first region whose description starts with `part`.
    void clickInside(QStringView name, QStringView part) const;
    void type(QStringView name, const QString& text) const;
    /// Replaces the field's text through the clipboard.
    void paste(QStringView name, const QString& text) const;
    void pick(QStringView name, QStringView item) const;
    /// The name that the open file dialog offers.
    [[nodiscard]] QString offeredFileName() const;
    void answerFileDialog(const QString& path) const;
    /// Triggers the menu item whose text starts so.
    void chooseMenuItem(QStringView text) const;
    /// The same for an item of a lesson's menu More.
    void chooseForLesson(QStringView text) const;
    /// The same for the menu of a push button.
    void chooseFromButton(QStringView button, QStringView text) const;
    void zoomToTwiceTheSize() const;
    void drop(const QStringList& paths) const;
    void stepToTheEnd(int steps = 9) const;
    /// A key of the window's own, such as F1.
    void press(Qt::Key key) const;
    /// Enters projector mode, as on a screen of this size.
    void project(QSize screen) const;

    /// How far the visible panels have to be scrolled, across and down.
    [[nodiscard]] QSize overflow() const;
    /// The texts in view that had to shrink too far to be read, or that are too long for their spin box.
    [[nodiscard]] QStringList crampedTexts() const;
    /// Saves a picture of the active window, if MOVALAB_SCREENSHOTS names a folder.
    void photograph(const QString& name) const;

private:
    [[nodiscard]] QLineEdit* fileNameField() const;

    std::shared_ptr<QTemporaryDir> m_home = std::make_shared<QTemporaryDir>();
    std::unique_ptr<MainWindow> m_window;
};

} // namespace movalab::test
