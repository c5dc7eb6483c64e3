#include "gui/panels/lessons/lesson_editor.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/spacing.h"
#include "storage/safe_write.h"
#include "teaching/lessons/lesson_file.h"

#include <QDir>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace movalab {

LessonEditor::LessonEditor(QString path, QWidget* parent)
    : QDialog(parent, Qt::Window), // unlike a dialog, a window may go behind the main one

      m_path(std::move(path)),
      m_fileText(lesson::readText(m_path)),
      m_text(new QPlainTextEdit(m_fileText)),
      m_place(textLabel({}, "muted")),
      m_notice(new Notice(Tr::tr("Editor message")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Edit the lesson[*]"));
    m_text->setAccessibleName(Tr::tr("The lesson's file"));
    m_text->setTabChangesFocus(true);
    m_place->setAccessibleName(Tr::tr("Line"));
    QPushButton* saveButton = button(Tr::tr("&Save and show"), "primary");
    QPushButton* closeButton = button(Tr::tr("&Close"));
    saveButton->setAutoDefault(false);
    closeButton->setAutoDefault(false);
    QPushButton* helpButton = button(Tr::tr("The &format"));
    helpButton->setAutoDefault(false);
    addAction(Tr::tr("Save"), QKeySequence::Save, saveButton, &QPushButton::click);
    addAction(Tr::tr("Help"), Qt::Key_F1, helpButton, &QPushButton::click);
    m_text->installEventFilter(this);
    setLayout(column({textLabel(Tr::tr("This is %1. You may edit it in any other editor too. The lesson follows each "
                                       "save.")
                                    .arg(QDir::toNativeSeparators(m_path)),
                                "muted"),
                      {m_text, 1},
                      m_notice,
                      row({{m_place, 1}, helpButton, closeButton, saveButton})}));
    setZoomedMargins(layout(), {12, 10, 12, 10});

    connect(saveButton, &QPushButton::clicked, this, [this] {
        if (save()) {
            emit saved();
        }
    });
    connect(helpButton, &QPushButton::clicked, this, &LessonEditor::helpWanted);
    connect(closeButton, &QPushButton::clicked, this, &LessonEditor::reject);
    connect(m_text, &QPlainTextEdit::modificationChanged, this, &QWidget::setWindowModified);
    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this,
            [this] { m_place->setText(Tr::tr("Line %1").arg(m_text->textCursor().blockNumber() + 1)); });
    connect(&m_watcher, &FileWatcher::changed, this, &LessonEditor::followFile);
    m_watcher.watchFile(m_path);
    m_text->setFocus();
}

// On some systems Ctrl+D deletes a letter, which someone who wants to add a view would not notice.
bool LessonEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    return key && key->keyCombination() == (Qt::CTRL | Qt::Key_D);
}

bool LessonEditor::save()
{
    if (!m_text->document()->isModified()) {
        return true;
    }
    bool isAsRead = !QFile::exists(m_path);
    m_notice->attempt([&] { isAsRead = isAsRead || lesson::readText(m_path) == m_fileText; });
    if (!isAsRead) {
        askAboutOtherChanges();
    }
    return isAsRead && write();
}

void LessonEditor::askAboutOtherChanges()
{
    auto* question = new QMessageBox(QMessageBox::Warning, Tr::tr("Edit the lesson"),
                                     Tr::tr("Another program has changed the file since you began typing here."),
                                     QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->addButton(Tr::tr("Keep my version"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this] { std::ignore = write(); });
    connect(question->addButton(Tr::tr("Take the other version"), QMessageBox::DestructiveRole), &QPushButton::clicked,
            this, [this] {
                m_text->document()->setModified(false);
                followFile();
            });
    question->open();
}

bool LessonEditor::write()
{
    return m_notice->attempt([this] {
        // Unlike toPlainText(), the raw text keeps no-break spaces.
        const QString text = m_text->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
        writeFile(m_path, text.toUtf8(), IfExists::Replace);
        m_fileText = text;
        m_text->document()->setModified(false);
    });
}

void LessonEditor::followFile()
{
    m_notice->attempt([this] {
        const QString text = lesson::readText(m_path);
        if (m_text->document()->isModified() || std::exchange(m_fileText, text) == text) {
            return;
        }
        const int line = m_text->textCursor().blockNumber() + 1;
        m_text->setPlainText(text);
        goToLine(line);
    });
}

void LessonEditor::goToLine(int line)
{
    const QTextDocument& document = *m_text->document();
    m_text->setTextCursor(QTextCursor(document.findBlockByNumber(std::clamp(line, 1, document.blockCount()) - 1)));
    m_text->centerCursor();
}

void LessonEditor::showMistake(const QString& text)
{
    text.isEmpty() ? m_notice->clear() : m_notice->showError(text);
}

void LessonEditor::reject()
{
    if (!m_text->document()->isModified()) {
        QDialog::reject();
        return;
    }
    auto* question =
        new QMessageBox(QMessageBox::Question, Tr::tr("Edit the lesson"), Tr::tr("Save your changes to the lesson?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QMessageBox::finished, this, [this](int choice) {
        if (choice == QMessageBox::Discard || (choice == QMessageBox::Save && save())) {
            QDialog::reject();
        }
    });
    question->open();
}

} // namespace movalab
