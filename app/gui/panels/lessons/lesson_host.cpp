#include "gui/panels/lessons/lesson_host.h"

#include "gui/panels/lessons/lesson_editor.h"
#include "gui/panels/lessons/lesson_view.h"
#include "gui/panels/lessons/slide_export.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "render/lessons/lesson_pictures.h"
#include "storage/safe_write.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/editing.h"
#include "teaching/panel_states/panel_state.h"

#include <QDesktopServices>
#include <QMenu>

namespace movalab {
namespace {

/// A lesson's file, or what is wrong with it.
struct LoadedLesson {
    std::optional<lesson::LessonFile> file{};
    QString mistake{};
    int line = 0;
};

LoadedLesson loadLesson(const QString& path, Progress& progress)
{
    try {
        return {lesson::readCheckedLesson(path, progress)};
    } catch (const lesson::Mistake& mistake) {
        return {std::nullopt, mistake.inFile(QFileInfo(path).fileName()).message(), mistake.line()};
    } catch (const UserError& error) {
        return {std::nullopt, error.message()};
    }
}

} // namespace

LessonHost::LessonHost(QString home, lesson::ProgressStore& store)
    : m_home(std::move(home)),
      m_store(store),
      m_notice(new Notice(Tr::tr("Lesson message"))),
      m_menu(new QMenu(this)),
      m_pageMenu(new QMenu(Tr::tr("&Go to page"), this))
{
    auto* messages = new QWidget;
    messages->setLayout(column({m_notice, new JobBar(m_loading), new JobBar(m_exporting)}));
    m_view = new LessonView(store, messages, m_menu);
    setLayout(column({m_view}));
    addAction(Tr::tr("Pages"), Qt::Key_P, this, [this] {
        m_pageMenu->popup(mapToGlobal(QPoint(width() / 2, height() / 12)));
        m_pageMenu->setActiveAction(
            m_pageMenu->actions().at(static_cast<qsizetype>(m_view->reading()->progress().page)));
    });
    addAction(Tr::tr("Lessons"), Qt::Key_L, this, &LessonHost::courseWanted);
    m_askTheRoom = addAction(Tr::tr("Let the &room vote"), Qt::Key_R, this, [this] {
        if (const std::optional<hall::Question> question = hall::questionOn(m_view->reading()->page())) {
            emit voteWanted(*question);
        }
    });
    connect(m_view, &LessonView::pageShown, this,
            [this] { m_askTheRoom->setEnabled(hall::questionOn(m_view->reading()->page()).has_value()); });
    connect(m_menu, &QMenu::aboutToShow, this, &LessonHost::fillMenu);
    connect(m_pageMenu, &QMenu::aboutToShow, this, &LessonHost::fillPageMenu);
    connect(m_view, &LessonView::courseWanted, this, &LessonHost::courseWanted);
    connect(m_view, &LessonView::finished, this, &LessonHost::goToNextLesson);
    connect(m_view, &LessonView::mistakeFound, this, &LessonHost::showMistake);
    connect(&m_watcher, &FileWatcher::changed, this, &LessonHost::reload);
    connect(&m_loading, &Job::failed, m_notice, &Notice::showError);
    connect(&m_exporting, &Job::failed, m_notice, &Notice::showError);
}

void LessonHost::fillPageMenu()
{
    const lesson::Reading& reading = *m_view->reading();
    m_pageMenu->clear();
    for (std::size_t index = 0; index < reading.lesson().pages.size(); ++index) {
        const QString title = QString(reading.lesson().pages[index].title).replace(u'&', u"&&"_s);
        m_pageMenu->addAction(u"%1. %2"_s.arg(QString::number(index + 1), title), this,
                              [this, index] { m_view->turnTo(index); });
    }
}

void LessonHost::addOwnLessonActions()
{
    m_menu->addAction(Tr::tr("&Edit this lesson"), this,
                      [this] { edit(m_mistakeLine > 0 ? m_mistakeLine : m_view->reading()->page().line); });
    m_menu->addAction(Tr::tr("Show its &folder"), this,
                      [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_path).path())); });
}

void LessonHost::fillMenu()
{
    m_menu->clear();
    m_menu->addMenu(m_pageMenu);
    const std::optional<PanelState> state = m_view->panelState();
    m_menu
        ->addAction(Tr::tr("&Try this view in its own panel"), this,
                    [this, state] {
                        if (state) {
                            emit visitWanted(*state);
                        }
                    })
        ->setEnabled(state.has_value());
    m_menu->addAction(m_askTheRoom);
    m_menu->addAction(Tr::tr("&Start this lesson again"), m_view, &LessonView::startAgain);
    m_menu->addSeparator();
    if (hasOwnLesson()) {
        addOwnLessonActions();
    }
    m_menu->addAction(Tr::tr("&Copy and edit this lesson"), this, &LessonHost::copyAndEdit)
        ->setEnabled(!m_view->isStandIn());
    m_menu->addSeparator();
    m_menu->addAction(Tr::tr("Export slides with &answers…"), this, [this] { exportSlidesTo(true); });
    m_menu->addAction(Tr::tr("Export slides with&out answers…"), this, [this] { exportSlidesTo(false); });
}

bool LessonHost::hasOwnLesson() const
{
    return !m_path.isEmpty() && !lesson::isBuiltIn(m_path);
}

void LessonHost::open(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const bool isOpen = m_view->reading() && m_path == absolute && m_store.load(m_path) && !m_view->reading()->isOver();
    if (!isOpen) {
        m_path = absolute;
        m_loading.cancel();
        m_watcher.watchFile(hasOwnLesson() ? m_path : QString());
        showMistake({});
        if (hasOwnLesson()) {
            m_view->openStandIn(m_path, Tr::tr("Opening the lesson…"));
            reload();
        } else {
            m_view->open(lesson::readLessonFile(m_path)); // the tests have checked the built-in lessons
        }
    } else if (hasOwnLesson()) {
        reload(); // a picture may have changed
    }
    emit opened();
}

void LessonHost::reload()
{
    m_loading.start(std::bind_front(loadLesson, m_path), [this](const LoadedLesson& loaded) {
        QString mistake = loaded.mistake;
        try {
            if (loaded.file) {
                m_view->takeEdited(*loaded.file);
            }
        } catch (const UserError& error) {
            mistake = error.message();
        }
        if (m_view->isStandIn()) {
            m_view->openStandIn(m_path, Tr::tr("The lesson cannot be shown yet"));
        }
        showMistake(mistake);
        m_mistakeLine = loaded.line;
        if (const std::optional<std::size_t> page = std::exchange(m_addedPage, std::nullopt);
            page && mistake.isEmpty()) {
            m_view->turnTo(*page);
            m_notice->showMessage(Tone::Good,
                                  Tr::tr("This page is now in %1. To give it words, choose More > Edit this lesson.")
                                      .arg(QFileInfo(m_path).fileName()));
        }
    });
}

void LessonHost::showMistake(const QString& message)
{
    m_mistakeLine = 0;
    if (m_editor && m_editor->path() == m_path) {
        m_editor->showMistake(message);
    }
    if (message.isEmpty()) {
        m_notice->clear();
    } else {
        m_notice->showError(message + u'\n' +
                            (m_view->isStandIn() ? Tr::tr("It opens as soon as you save it mended. More has an editor.")
                                                 : Tr::tr("The last good version stays on the screen.")));
    }
}

void LessonHost::goToNextLesson()
{
    const std::optional<std::size_t> place = lesson::placeInCourse(m_path);
    if (place && *place + 1 < lesson::builtInLessons().size()) {
        open(lesson::builtInLessons().at(*place + 1).path);
    } else {
        emit courseWanted();
    }
}

void LessonHost::copyAndEdit()
{
    m_notice->attempt([this] {
        const lesson::Reading& reading = *m_view->reading();
        const int line = reading.page().line;
        const QString copy = lesson::copyToOwnLessons(reading.file(), m_home);
        m_store.save(copy, {.page = reading.progress().page});
        open(copy);
        edit(line);
    });
}

void LessonHost::edit(int line)
{
    if (m_editor && m_editor->path() != m_path && !closeEditor()) {
        return;
    }
    m_notice->attempt([this, line] {
        if (!m_editor) {
            m_editor = new LessonEditor(m_path, window());
            connect(m_editor, &LessonEditor::saved, this, &LessonHost::reload);
            connect(m_editor, &LessonEditor::helpWanted, this, &LessonHost::formatHelpWanted);
            // It covers the view and leaves the page in sight.
            m_editor->resize(window()->width() * 5 / 8, window()->height() * 7 / 8);
            m_editor->move(window()->mapToGlobal(QPoint(10, 10)));
        }
        m_editor->followFile();
        m_editor->show();
        m_editor->raise();
        m_editor->activateWindow();
        m_editor->goToLine(line);
    });
}

bool LessonHost::closeEditor()
{
    if (m_editor && m_editor->close()) {
        m_editor.clear();
    }
    return m_editor.isNull();
}

void LessonHost::startLesson()
{
    open(lesson::startOwnLesson({}, m_home));
    edit(1);
}

void LessonHost::addViewAsPage(const PanelState& state)
{
    const QString path = m_path.isEmpty() ? m_store.latestLesson().value_or(QString()) : m_path;
    if (path.isEmpty() || lesson::isBuiltIn(path)) {
        open(lesson::startOwnLesson(toJson(state), m_home));
        m_addedPage = 0;
        return;
    }
    const bool isEdited = m_editor && m_editor->path() == path;
    if (isEdited && !m_editor->save()) {
        return;
    }
    const std::size_t after = m_store.load(path).value_or(lesson::LessonProgress()).page;
    const lesson::ExtendedLesson extended =
        lesson::inFile(path, [&] { return lesson::withViewAsPage(lesson::readText(path), after, toJson(state)); });
    writeFile(path, extended.text.toUtf8(), IfExists::Replace);
    open(path);
    m_addedPage = after + 1;
    if (isEdited) {
        m_editor->followFile();
        m_editor->goToLine(extended.newPageLine);
    }
}

void LessonHost::exportSlidesTo(bool withAnswers)
{
    const QString name = QFileInfo(lesson::entryFor(m_path).name).completeBaseName();
    const QString suggestion = name + (withAnswers ? u".pdf"_s : u"-questions.pdf"_s);
    chooseFileToSave(this, Tr::tr("Export the lesson as slides"), suggestion, [this, withAnswers](const QString& path) {
        m_notice->showMessage(Tone::Info, Tr::tr("Making the slides…"));
        m_exporting.start(
            [lessonPath = m_path, path, withAnswers](Progress& progress) {
                exportSlides(lessonPath, path, withAnswers, progress);
                return path;
            },
            [this](const QString& written) { m_notice->showSaved(written); });
    });
}

} // namespace movalab
