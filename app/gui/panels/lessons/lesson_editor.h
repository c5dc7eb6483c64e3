#pragma once

#include "common/file_watcher.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace movalab {

class Notice;

/// A plain editor for a lesson's file. It only writes the file; the lesson's view follows that as it would any
/// editor's.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    /// Throws UserError if the file cannot be read.
    LessonEditor(QString path, QWidget* parent);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// Writes the text if it has been changed. Returns false if that failed, or would replace another program's
    /// changes; the editor then says so, or asks.
    bool save();
    /// Reads the file again, unless there are unsaved changes.
    void followFile();
    /// Puts the cursor on a line, counting from 1.
    void goToLine(int line);
    /// Says what is wrong with the saved lesson; an empty text says that nothing is.
    void showMistake(const QString& text);

    /// Asks what to do with unsaved changes before it closes.
    void reject() override;

signals:
    /// The user has asked to save, and the file now holds the editor's text.
    void saved();
    void helpWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool write();
    void askAboutOtherChanges();

    QString m_path;
    /// The file's text on which the editor's text is based.
    QString m_fileText;
    QPlainTextEdit* m_text;
    QLabel* m_place;
    Notice* m_notice;
    FileWatcher m_watcher;
};

} // namespace movalab
