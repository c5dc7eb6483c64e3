#include "gui/shell/main_window.h"

#include "gui/panels/lessons/lesson_host.h"
#include "gui/panels/lessons/lesson_view.h"
#include "gui/shell/about.h"
#include "gui/shell/bug_report.h"
#include "gui/shell/heap_trimmer.h"
#include "gui/shell/manual.h"
#include "gui/shell/panel_header.h"
#include "gui/shell/panel_stack.h"
#include "gui/shell/presenter.h"
#include "gui/shell/presenter_strip.h"
#include "gui/shell/sidebar.h"
#include "gui/shell/view_menu.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "gui/widgets/step_controls.h"
#include "gui/widgets/teaching_panel.h"
#include "teaching/panel_states/panel_state.h"
#include "workflow/open_files.h"

#include <QClipboard>
#include <QDragEnterEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace movalab {
namespace {

/// The least screen for which the panels are laid out.
constexpr QSize usualWindowSize(1280, 720);

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const QString& home)
    : m_home(home),
      m_progress(home),
      m_heapTrimmer(new HeapTrimmer(this)),
      m_viewMenu(new ViewMenu(home, this)),
      m_presenter(new Presenter(*this)),
      m_sidebar(new Sidebar(*this)),
      m_backToLesson(button(Tr::tr("← Back to the lesson"), "link")),
      m_header(new PanelHeader(m_backToLesson)),
      m_notice(new Notice(Tr::tr("Opened files"))),
      m_panels(new PanelStack(home, m_progress)),
      m_strip(new PresenterStrip({m_presenter->goToAction(), m_presenter->leaveAction()}))
{
    setWindowTitle(u"MOVA Lab"_s);
    setAcceptDrops(true);
    addMenus();

    m_middle = column({m_header, m_notice, new JobBar(m_opening), {m_panels, 1}});
    QBoxLayout* columns = row({m_sidebar, {m_middle, 1}});
    QBoxLayout* whole = column({{columns, 1}, m_strip});
    for (QBoxLayout* part : {m_middle, columns, whole}) {
        part->setSpacing(0);
    }
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(whole);
    m_strip->hide();
    m_backToLesson->hide();
    resize(usualWindowSize.boundedTo(screen()->availableSize()));

    connect(m_sidebar, &Sidebar::chosen, this, [this](PanelId id) {
        if (id != m_panels->currentId()) {
            m_panels->turnTo(id);
        }
    });
    connect(m_panels, &PanelStack::turned, this, &MainWindow::followPanel);
    connect(m_panels, &PanelStack::waitingChanged, m_sidebar, &Sidebar::showWaiting);
    connect(m_panels, &PanelStack::lessonRequested, this, [this](const QString& path) { lessons().open(path); });
    connect(m_panels, &PanelStack::newLessonRequested, this, &MainWindow::startLesson);
    connect(m_panels, &PanelStack::openLessonWanted, this, &MainWindow::showLesson);
    connect(m_backToLesson, &QPushButton::clicked, this, &MainWindow::showLesson);
    connect(&m_opening, &Job::failed, m_notice, &Notice::showError);
    connect(m_presenter, &Presenter::stepped, this, &MainWindow::step);
    connect(m_presenter, &Presenter::projectingChanged, this, [this] {
        arrange();
        isInLesson() ? m_lessons->view().focusNextStep() : focusFirstStop(m_panels->currentWidget());
    });
    m_panels->turnTo(PanelId::Lessons);
}

void MainWindow::addMenus()
{
    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    file->addAction(Tr::tr("&Open…"), QKeySequence::Open, this, [this] {
        chooseFileToOpen(this, Tr::tr("Open a key, signature, transcript, prepared run, results, lesson or document"),
                         {}, [this](const QString& path) { open({path}); });
    });
    file->addAction(Tr::tr("&New lesson"), this, &MainWindow::startLesson);
    file->addAction(Tr::tr("&Add this view as a page"), Qt::CTRL | Qt::Key_D, this, &MainWindow::addViewAsPage);
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    menuBar()->addMenu(m_viewMenu);
    m_viewMenu->addSeparator();
    QMenu* panels = addPanelMenu();
    m_viewMenu->addAction(m_presenter->projectorAction());
    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("&Manual"), Qt::Key_F1, this, &MainWindow::showManual);
    help->addAction(Tr::tr("&Copy details for a bug report"), this, [this] {
        QGuiApplication::clipboard()->setText(bugReportDetails(*this));
        m_notice->showMessage(Tone::Good, Tr::tr("The versions of the program and the system are on the clipboard, to "
                                                 "paste into a bug report. No key, document or name is among them."));
    });
    help->addAction(Tr::tr("&About MOVA Lab"), this, [this] { showAbout(this); });
    // Their keys must work while the projector hides the menus.
    addActions(file->actions() + m_viewMenu->actions() + panels->actions() + help->actions());
}

QMenu* MainWindow::addPanelMenu()
{
    QMenu* menu = m_viewMenu->addMenu(Tr::tr("&Go to"));
    QString group = panelTable().front().group;
    for (const PanelEntry& entry : panelTable()) {
        if (std::exchange(group, entry.group) != entry.group) {
            menu->addSeparator();
        }
        menu->addAction(entry.title, entry.shortcut, this, [this, id = entry.id] { m_panels->goTo(id); });
    }
    connect(m_presenter->goToAction(), &QAction::triggered, this, [this, menu] {
        const QSize size = menu->sizeHint();
        menu->popup(m_strip->mapToGlobal(QPoint(m_strip->width() - size.width(), -size.height())));
        const QList<QAction*> actions = menu->actions();
        menu->setActiveAction(*std::ranges::find(actions, panelEntry(m_panels->currentId()).title, &QAction::text));
    });
    return menu;
}

LessonHost& MainWindow::lessons()
{
    if (!m_lessons) {
        m_lessons = new LessonHost(m_home, m_progress);
        m_lessons->hide();
        m_middle->addWidget(m_lessons, 1);
        connect(m_lessons, &LessonHost::opened, this, &MainWindow::showLesson);
        connect(m_lessons, &LessonHost::courseWanted, this, [this] { m_panels->goTo(PanelId::Lessons); });
        connect(m_lessons, &LessonHost::formatHelpWanted, this, [this] {
            showManual();
            m_manual->showPlace(u"lesson-format.md"_s);
        });
        connect(m_lessons, &LessonHost::visitWanted, m_panels, &PanelStack::showPanelState);
        connect(m_lessons, &LessonHost::voteWanted, m_panels, &PanelStack::askTheRoom);
    }
    return *m_lessons;
}

bool MainWindow::isInLesson() const
{
    return m_lessons && !m_lessons->isHidden();
}

void MainWindow::showLesson()
{
    m_notice->clear();
    m_panels->hide();
    m_lessons->show();
    arrange();
    m_lessons->view().focusNextStep();
}

void MainWindow::startLesson()
{
    m_notice->attempt([this] { lessons().startLesson(); });
}

void MainWindow::addViewAsPage()
{
    m_notice->attempt([this] {
        const auto* panel = dynamic_cast<const TeachingPanel*>(&m_panels->currentPanel());
        std::optional<PanelState> state;
        if (isInLesson()) {
            state = m_lessons->view().panelState();
        } else if (panel) {
            state = panel->panelState();
        }
        if (!state) {
            throw UserError(Tr::tr("There is no view here that a lesson could show. Set one up first, for example in "
                                   "the Walkthrough or The secret map."));
        }
        lessons().addViewAsPage(*state);
    });
}

void MainWindow::followPanel(PanelId id)
{
    if (m_lessons) {
        m_lessons->hide();
    }
    m_panels->show();
    m_sidebar->mark(id);
    m_header->describe(panelEntry(id));
    const bool hasOpenLesson = m_lessons && m_progress.latestLesson();
    m_backToLesson->setVisible(hasOpenLesson && id != PanelId::Lessons);
    m_panels->currentPanel().setHasOpenLesson(hasOpenLesson);
    m_notice->clear();
    arrange();
}

void MainWindow::arrange()
{
    const bool projecting = m_presenter->isProjecting();
    menuBar()->setVisible(!projecting);
    m_sidebar->setVisible(!projecting && !isInLesson());
    m_header->setVisible(!projecting && !isInLesson());
    m_strip->setVisible(projecting);
    m_strip->setPanelActions(isInLesson() ? m_lessons->presenterActions()
                                          : m_panels->currentPanel().presenterActions());
    m_panels->setPresenting(projecting);
    offerSteps();
    fitProjectorZoom();
}

void MainWindow::fitProjectorZoom()
{
    const double screens = std::max(1.0, std::min(static_cast<double>(width()) / usualWindowSize.width(),
                                                  static_cast<double>(height()) / usualWindowSize.height()));
    // The type is as large as fits, which is less in a lesson, whose own type is large already.
    const int zoom = m_presenter->isProjecting() ? qFloor((isInLesson() ? 100 : 125) * screens) : 0;
    // What the presenter has set with the zoom keys stays until the room changes.
    if (std::exchange(m_projectorZoom, zoom) != zoom) {
        m_viewMenu->setTemporaryZoom(zoom);
    }
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    fitProjectorZoom();
}

void MainWindow::offerSteps()
{
    m_presenter->setStepping(isInLesson() || m_panels->currentPanel().stepControls() != nullptr);
}

void MainWindow::step(bool forward)
{
    if (isInLesson()) {
        forward ? m_lessons->view().scrollOrGoOn() : m_lessons->view().goBack();
    } else if (StepControls* stepControls = m_panels->currentPanel().stepControls()) {
        (stepControls->*(forward ? &StepControls::pressNext : &StepControls::pressBack))();
    }
}

void MainWindow::showManual()
{
    if (!m_manual) {
        m_manual = new Manual(this);
    }
    if (isInLesson() && m_lessons->hasOwnLesson()) {
        m_manual->showPlace(u"own-lessons.md"_s);
    } else {
        m_manual->showPlace(panelEntry(isInLesson() ? PanelId::Lessons : m_panels->currentId()).manualPlace);
    }
}

void MainWindow::open(const QStringList& paths)
{
    if (!paths.isEmpty()) {
        m_notice->clear();
        m_opening.start([paths](Progress& progress) { return openFiles(paths, progress); },
                        [this](const OpenedFiles& files) {
                            m_panels->showOpened(files);
                            if (!files.problems.isEmpty()) {
                                m_notice->showError(files.problems.join(u'\n'));
                            }
                        });
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_lessons || m_lessons->closeEditor());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // a move would let the file manager delete the file
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const QStringList paths = localPaths(*event->mimeData()); !m_panels->offerDropped(paths)) {
        open(paths);
    }
}

} // namespace movalab
