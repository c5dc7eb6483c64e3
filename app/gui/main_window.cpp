#include "gui/main_window.h"

#include "gui/check/check_panel.h"
#include "gui/keys/keys_panel.h"
#include "gui/sign/sign_panel.h"
#include "gui/start/start_panel.h"
#include "gui/timings/timings_panel.h"
#include "gui/view_menu.h"
#include "gui/walkthrough/walkthrough_panel.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/transport.h"
#include "workflow/opening.h"

#include <QDragEnterEvent>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace movalab {
namespace {

class Sidebar : public QListWidget {
public:
    Sidebar()
    {
        setRole(this, "sidebar");
        setAccessibleName(Tr::tr("Panels"));
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    [[nodiscard]] QSize sizeHint() const override { return {sizeHintForColumn(0) + em(this, 1.5), 0}; }
};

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
    : m_keys(new KeyList(home, this)),
      m_sidebar(new Sidebar),
      m_panels(new QStackedWidget),
      m_notice(new Notice(Tr::tr("Opened files")))
{
    setWindowTitle(u"MOVA Lab"_s);
    setAcceptDrops(true);
    addMenus(home);
    addPanels();
    connectNextSteps();

    auto* content = new QWidget;
    auto* columns = new QHBoxLayout(content);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(m_sidebar);
    columns->addLayout(column({m_notice, new JobBar(m_opening), {m_panels, 1}}), 1);
    setCentralWidget(content);
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));

    connect(m_sidebar, &QListWidget::currentRowChanged, this, [this](int row) {
        m_panels->setCurrentIndex(row);
        m_notice->clear();
    });
    connect(&m_opening, &Job::failed, m_notice, &Notice::showError);
    const auto press = [this](void (Transport::*key)()) {
        if (Transport* transport = static_cast<Panel*>(m_panels->currentWidget())->transport()) {
            (transport->*key)();
        }
    };
    addAction(Tr::tr("Next step"), Qt::Key_PageDown, this, [press] { press(&Transport::pressNext); });
    addAction(Tr::tr("Step back"), Qt::Key_PageUp, this, [press] { press(&Transport::pressBack); });
    m_sidebar->setCurrentRow(0);
}

void MainWindow::addMenus(const QString& home)
{
    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    file->addAction(Tr::tr("&Open…"), QKeySequence::Open, this, [this] {
        chooseFileToOpen(this, Tr::tr("Open a key, signature, transcript, results or document"), {},
                         [this](const QString& path) { open({path}); });
    });
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    menuBar()->addMenu(new ViewMenu(home, this));
    menuBar()->addMenu(Tr::tr("&Help"))->addAction(Tr::tr("&About MOVA Lab"), this, &MainWindow::showAbout);
}

void MainWindow::addPanels()
{
    auto* start = new StartPanel;
    connect(start, &StartPanel::exampleRequested, this, [this] {
        m_walkthroughPanel->setState({{.preset = Preset::Classroom}});
        showPanel(m_walkthroughPanel);
    });
    addPanel(Tr::tr("Start"), start);
    addPanel(Tr::tr("Keys"), m_keysPanel = new KeysPanel(*m_keys));
    addPanel(Tr::tr("Sign"), m_signPanel = new SignPanel(*m_keys));
    addPanel(Tr::tr("Check"), m_checkPanel = new CheckPanel(*m_keys));
    addPanel(Tr::tr("Walkthrough"), m_walkthroughPanel = new WalkthroughPanel(*m_keys));
    addPanel(Tr::tr("Timings"), m_timingsPanel = new TimingsPanel);
}

void MainWindow::addPanel(const QString& title, QWidget* panel)
{
    panel->setAccessibleName(Tr::tr("%1 panel").arg(title));
    m_panels->addWidget(panel);
    m_sidebar->addItem(title);
    const QKeySequence shortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + m_panels->count()));
    m_sidebar->item(m_panels->count() - 1)->setToolTip(shortcut.toString(QKeySequence::NativeText));
    addAction(title, shortcut, this, [this, panel] { showPanel(panel); });
}

void MainWindow::connectNextSteps()
{
    connect(m_keysPanel, &KeysPanel::keyChosen, this, [this](const Key& key) {
        if (key.secret()) {
            m_signPanel->setState({key.id(), m_signPanel->state().document});
            showPanel(m_signPanel);
        } else {
            m_checkPanel->setState({key.id(), m_checkPanel->state().document, {}});
            showPanel(m_checkPanel);
        }
    });
    connect(m_signPanel, &SignPanel::checkRequested, this, [this](const CheckState& state) {
        m_checkPanel->setState(state);
        showPanel(m_checkPanel);
    });
    const auto walkThrough = [this](const Scenario& scenario) {
        m_walkthroughPanel->setState({scenario});
        showPanel(m_walkthroughPanel);
    };
    connect(m_signPanel, &SignPanel::walkthroughRequested, this, walkThrough);
    connect(m_checkPanel, &CheckPanel::walkthroughRequested, this, walkThrough);
}

void MainWindow::showPanel(QWidget* panel)
{
    m_sidebar->setCurrentRow(m_panels->indexOf(panel));
    panel->setFocus();
}

void MainWindow::open(const QStringList& paths)
{
    if (!paths.isEmpty()) {
        m_notice->clear();
        m_opening.start([paths](Progress& progress) { return openFiles(paths, progress); },
                        [this](const OpenedFiles& files) { showOpened(files); });
    }
}

void MainWindow::showOpened(const OpenedFiles& files)
{
    for (const Key& key : files.keys) {
        m_keysPanel->importKey(key);
        showPanel(m_keysPanel);
    }
    if (files.results) {
        m_timingsPanel->showResults(*files.results);
        showPanel(m_timingsPanel);
    }
    if (files.signaturePath) {
        CheckState state = m_checkPanel->state();
        state.signature = {ClaimedSignature::Source::File, *files.signaturePath};
        m_checkPanel->setState(state);
        showPanel(m_checkPanel);
    }
    if (files.documentPath) {
        showDocument(*files.documentPath);
    }
    if (files.transcript) {
        m_checkPanel->showTranscript(*files.transcript);
        showPanel(m_checkPanel);
    }
    if (!files.problems.isEmpty()) {
        m_notice->showError(files.problems.join(u'\n'));
    }
}

void MainWindow::showDocument(const QString& path)
{
    if (m_panels->currentWidget() == m_checkPanel) {
        CheckState state = m_checkPanel->state();
        state.document = Document::file(path);
        m_checkPanel->setState(state);
    } else {
        m_signPanel->setState({m_signPanel->state().keyId, Document::file(path)});
        showPanel(m_signPanel);
    }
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
    open(localPaths(*event->mimeData()));
}

void MainWindow::showAbout()
{
    QMessageBox::about(
        this, Tr::tr("About MOVA Lab"),
        Tr::tr("MOVA Lab %1 is for teaching and studying short signatures.\n\n"
               "Its code is not constant-time and has not been audited. Do not use it to protect "
               "anything of value.\n\n"
               "MOVA is by Jean Monnerat and Serge Vaudenay. The algorithms follow Yvonne Anne Oswald's "
               "report of 2005.\n\n"
               "It is free software under the GNU GPL, version 3 or later, with no warranty. It is built "
               "on Qt, NTL, GMP, OpenSSL and QCustomPlot.")
            .arg(fromUtf8(MOVALAB_VERSION)));
}

} // namespace movalab
