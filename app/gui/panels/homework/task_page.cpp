#include "gui/panels/homework/task_page.h"

#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "storage/safe_write.h"

namespace movalab::homework {

TaskPage::TaskPage(QString drafts)
    : m_drafts(std::move(drafts)),
      m_invitation(new QWidget),
      m_task(new QWidget),
      m_title(textLabel({}, "title")),
      m_progress(textLabel({}, "muted")),
      m_save(button(Tr::tr("&Save my answers…"), "primary")),
      m_view(new WorksheetView(m_save)),
      m_notice(new Notice(Tr::tr("Task message")))
{
    m_title->setAccessibleName(Tr::tr("Whose task"));
    m_progress->setAccessibleName(Tr::tr("Progress"));
    QPushButton* openFirst = button(Tr::tr("&Open my task…"), "primary");
    QPushButton* openAnother = button(Tr::tr("&Open another…"));
    QPushButton* goOn = button(Tr::tr("&Go on with the last task"));
    m_invitation->setLayout(column(
        {textLabel(Tr::tr("Your lecturer gives you a file that ends in .movatask. Open it, or drop it on this window. "
                          "Fill in the blanks, save your answers, and hand in the file that this makes.")),
         row({openFirst, goOn, {}}),
         {}}));
    m_task->setLayout(column({row({{m_title, 1}, openAnother}), {m_view, 1}, row({m_save, {m_progress, 1}})}));
    m_task->hide();
    goOn->setHidden(lastDraft().isEmpty());
    setLayout(column({{m_invitation, 1}, {m_task, 1}, m_notice}));

    m_draftDelay.setSingleShot(true);
    m_draftDelay.setInterval(std::chrono::milliseconds(500));
    connect(&m_draftDelay, &QTimer::timeout, this, &TaskPage::keepDraft);
    connect(openFirst, &QPushButton::clicked, this, &TaskPage::chooseTask);
    connect(openAnother, &QPushButton::clicked, this, &TaskPage::chooseTask);
    connect(goOn, &QPushButton::clicked, this, [this] {
        m_notice->attempt([this] { showWork(readStudentWork(readStoredFile(lastDraft(), {Format::Answers}))); });
    });
    connect(m_save, &QPushButton::clicked, this, &TaskPage::saveAnswers);
    connect(m_view, &WorksheetView::enterPressed, this, [this] { focusNextChild(); });
    connect(m_view, &WorksheetView::edited, this, [this](qsizetype index) {
        const WorksheetView::Field& field = m_view->fields()[index];
        m_work.answers[field.column] = field.edit->text().trimmed();
        m_notice->clear();
        showProgress();
        m_draftDelay.start();
    });
}

TaskPage::~TaskPage()
{
    if (m_draftDelay.isActive()) {
        keepDraft();
    }
}

void TaskPage::chooseTask()
{
    chooseFileToOpen(this, Tr::tr("Open a task"), Tr::tr("Homework (*.movatask *.movaanswer)"),
                     [this](const QString& path) {
                         m_notice->attempt([&] { open(readStoredFile(path, {Format::Task, Format::Answers})); });
                     });
}

QString TaskPage::lastDraft() const
{
    const QFileInfoList drafts =
        QDir(m_drafts).entryInfoList({u'*' + fileEnding(Format::Answers)}, QDir::Files, QDir::Time);
    return drafts.isEmpty() ? QString() : drafts.first().filePath();
}

void TaskPage::open(const StoredFile& file)
{
    if (m_draftDelay.isActive()) {
        keepDraft();
    }
    m_notice->clear();
    m_notice->attempt([&] {
        StudentWork work = readStudentWork(file);
        m_openedFolder = QFileInfo(file.path).absolutePath();
        const QString draft = draftPath(work.sheet);
        if (file.format == Format::Task && QFileInfo::exists(draft)) {
            // A damaged draft gets its message, and the task opens without it.
            m_notice->attempt([&] {
                work.answers = readStudentWork(readStoredFile(draft, {Format::Answers})).answers;
                m_notice->showMessage(Tone::Info,
                                      Tr::tr("These are the answers that you last typed on this computer."));
            });
        }
        showWork(work);
    });
}

void TaskPage::showWork(const StudentWork& work)
{
    m_work = work;
    const auto& [owner, heading, worksheets] = work.sheet;
    m_title->setText(u"%1 · %2"_s.arg(owner.student.name, owner.label()));
    m_view->setWorksheets(worksheets, QStringList{heading.courseLine(), heading.instructions, workingAdvice()});
    for (const WorksheetView::Field& field : m_view->fields()) {
        field.edit->setText(work.answers.value(field.column));
    }
    showProgress();
    m_invitation->hide();
    m_task->show();
    giveFocus(m_view);
}

void TaskPage::showProgress()
{
    QList<bool> areFilled;
    for (const WorksheetView::Field& field : m_view->fields()) {
        const QString typed = field.edit->text().trimmed();
        areFilled << numberIn(typed).has_value();
        // A lone minus sign is a number in the making.
        setRole(field.edit, areFilled.last() || typed.isEmpty() || typed == u"-" ? "" : "altered");
    }
    m_view->showTicks(areFilled, Tr::tr("Filled in"));
    m_progress->setText(filled(Tr::tr("%1 of %2 blanks hold a number. Your lecturer marks them."),
                               areFilled.count(true), areFilled.size()));
}

QString TaskPage::draftPath(const Sheet& sheet) const
{
    return m_drafts + u'/' + hex(sheet.owner.code.bytes) + fileEnding(Format::Answers);
}

void TaskPage::keepDraft()
{
    m_draftDelay.stop();
    m_notice->attempt([this] {
        QDir().mkpath(m_drafts);
        writeObject(draftPath(m_work.sheet), answersJson(m_work), IfExists::Replace);
    });
}

void TaskPage::saveAnswers()
{
    const QString name = m_work.sheet.owner.fileStem(0) + fileEnding(Format::Answers);
    const QString offered = m_openedFolder.isEmpty() ? name : m_openedFolder + u'/' + name;
    chooseFileToSave(this, Tr::tr("Save your answers"), offered, [this](const QString& path) {
        m_notice->attempt([&] {
            writeObject(path, answersJson(m_work), IfExists::Replace);
            const auto open = std::ranges::count_if(
                m_view->fields(), [](const WorksheetView::Field& field) { return !numberIn(field.edit->text()); });
            const QString saved = Tr::tr("Saved %1. Hand in that file.").arg(QDir::toNativeSeparators(path));
            m_notice->showMessage(open == 0 ? Tone::Good : Tone::Caution,
                                  open == 0 ? saved
                                            : saved + u' ' + Tr::tr("Blanks still without a number: %1.").arg(open));
        });
    });
}

} // namespace movalab::homework
