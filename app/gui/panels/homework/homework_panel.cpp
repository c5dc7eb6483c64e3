#include "gui/panels/homework/homework_panel.h"

#include "gui/panels/homework/marking_page.h"
#include "gui/panels/homework/practice_page.h"
#include "gui/panels/homework/setting_page.h"
#include "gui/panels/homework/task_page.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "gui/widgets/tabs.h"
#include "teaching/homework/python_lab.h"

#include <QFileInfo>

namespace movalab {
namespace {

QWidget* makePythonLabPage()
{
    auto* page = new QWidget;
    auto* notice = new Notice(Tr::tr("Python lab message"));
    QPushButton* save = button(Tr::tr("&Save the Python lab…"), "primary");
    page->setLayout(column(
        {card(column(
             {textLabel(Tr::tr("Script MOVA in Python, Sage or Jupyter"), "title"),
              textLabel(
                  Tr::tr("mova.py is one readable file that needs only Python. It reads this program's keys and "
                         "signatures, signs, and plays either party, also against this program over the network.")),
              textLabel(
                  Tr::tr("lab.ipynb is a notebook that signs, confirms, and measures a cheater of your own against "
                         "the theory.")),
              textLabel(Tr::tr("exercise.ipynb is the same with gaps and self-checks, to set as an exercise."))})),
         row({save, {notice, 100}, {}}),
         {}}));
    QObject::connect(save, &QPushButton::clicked, page, [page, notice] {
        chooseFolder(page, Tr::tr("Choose where the lab's folder goes"), [notice](const QString& parent) {
            notice->attempt([&] { notice->showSaved(homework::savePythonLab(parent)); });
        });
    });
    return page;
}

} // namespace

HomeworkPanel::HomeworkPanel(const QString& home)
    : m_task(new homework::TaskPage(home + u"/homework-drafts"_s)),
      m_setting(new homework::SettingPage),
      m_marking(new homework::MarkingPage)
{
    auto* practice = new homework::PracticePage;
    m_tabs = new Tabs({{Tr::tr("Practice"), practice},
                       {Tr::tr("My task"), m_task},
                       {Tr::tr("Set homework"), m_setting},
                       {Tr::tr("Mark homework"), m_marking},
                       {Tr::tr("Python lab"), makePythonLabPage()}});
    setContent(column({m_tabs}), m_tabs);
    connect(m_setting, &homework::SettingPage::made, m_marking, &homework::MarkingPage::setAssignment);
    addPresenterAction(Tr::tr("New problem"), Qt::Key_N, [this, practice] {
        m_tabs->showPage(practice);
        practice->drawProblem();
    });
}

void HomeworkPanel::openStudentWork(const StoredFile& file)
{
    m_tabs->showPage(m_task);
    m_task->open(file);
}

void HomeworkPanel::openAssignment(const QString& path)
{
    m_tabs->showPage(m_marking);
    m_marking->setAssignment(path);
}

bool HomeworkPanel::takeDropped(const QStringList& paths)
{
    const bool hasFolder = std::ranges::any_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); });
    if (m_marking->isVisible() || hasFolder) {
        m_tabs->showPage(m_marking);
        m_marking->takePaths(paths);
        return true;
    }
    if (m_setting->isVisible() && paths.size() == 1 && !sniffFormat(paths.first())) {
        m_setting->loadRoster(paths.first());
        return true;
    }
    return false;
}

} // namespace movalab
