#include "gui/panels/course/course_panel.h"

#include "common/language.h"
#include "common/resource_text.h"
#include "gui/panels/course/idea_picture.h"
#include "gui/panels/course/lesson_card.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "gui/widgets/spacing.h"
#include "teaching/lessons/lesson_file.h"

#include <QGridLayout>
#include <QMessageBox>

namespace movalab {

CoursePanel::CoursePanel(QString home, lesson::ProgressStore& store)
    : m_home(std::move(home)), m_store(store), m_continue(button({}, "hero")), m_cardHolder(column({}))
{
    QLabel* sentences = textLabel(
        Tr::tr("An undeniable signature can be checked only by talking to its signer, so he decides who may check. "
               "He cannot lie in that talk: he can neither deny a true signature nor confirm a false one. "
               "Since nobody can test guesses alone, a MOVA signature needs only 20 bits: two short words."));
    QPushButton* example = button(Tr::tr("Walk through an example"));
    m_continue->setAccessibleName(Tr::tr("Continue the course"));
    QBoxLayout* idea = column({textLabel(Tr::tr("No check without the signer"), "heading"),
                               sentences,
                               {new IdeaPicture, 1},
                               wrappingRow({m_continue, example})});
    setContent(column({columnsOrStack(54, {{idea, 1}, {m_cardHolder, 1}})}), m_continue);
    connect(example, &QPushButton::clicked, this, &CoursePanel::exampleRequested);
    connect(m_continue, &QPushButton::clicked, this, [this] { emit lessonRequested(QString(m_next)); });
    connect(&m_ownLessonsWatcher, &FileWatcher::changed, this, &CoursePanel::refresh);
}

void CoursePanel::showEvent(QShowEvent* event)
{
    m_ownLessonsWatcher.watchFolder(lesson::ownLessonsFolder(m_home));
    refresh();
    Panel::showEvent(event);
}

void CoursePanel::hideEvent(QHideEvent* event)
{
    m_ownLessonsWatcher.watchFolder({});
    Panel::hideEvent(event);
}

std::optional<QString> CoursePanel::nextLesson() const
{
    const auto isUnfinished = [this](const QString& path) {
        return !m_store.load(path).value_or(lesson::LessonProgress()).isFinished;
    };
    const std::vector<lesson::CourseEntry>& course = lesson::builtInLessons();
    QString latest = m_store.latestLesson().value_or(course.front().path);
    if (isUnfinished(latest)) {
        return latest;
    }
    const std::size_t start = lesson::placeInCourse(latest).value_or(0);
    for (std::size_t ahead = 0; ahead < course.size(); ++ahead) {
        if (const QString& path = course.at((start + ahead) % course.size()).path; isUnfinished(path)) {
            return path;
        }
    }
    return std::nullopt;
}

QLayout* CoursePanel::makeGrid(const std::vector<lesson::CourseEntry>& entries)
{
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(zoomed(4));
    for (int index = 0; index < columns; ++index) {
        grid->setColumnStretch(index, 1);
    }
    for (const lesson::CourseEntry& entry : entries) {
        auto* made = new LessonCard(entry, m_store.load(entry.path), entry.path == m_next);
        grid->addWidget(made, grid->count() / columns, grid->count() % columns);
        connect(made, &QAbstractButton::clicked, this, [this, path = entry.path] { emit lessonRequested(path); });
    }
    return grid;
}

QWidget* CoursePanel::makeCards()
{
    QBoxLayout* parts = column({});
    parts->setSpacing(zoomed(5));
    const std::vector<lesson::CourseEntry>& course = lesson::builtInLessons();
    int number = 0;
    for (auto first = course.begin(); first != course.end();) {
        const QString& part = first->outline.part;
        const auto end = std::ranges::find_if(first, course.end(), [&part](const lesson::CourseEntry& entry) {
            return !entry.outline.part.isEmpty() && entry.outline.part != part;
        });
        const bool isInReadersLanguage =
            textLocale().language() == QLocale::English || hasTranslation(first->path.sliced(2));
        const QString title = isInReadersLanguage ? Tr::tr("Part %1: %2") : Tr::tr("Part %1, in English: %2");
        QBoxLayout* heading = row({{textLabel(title.arg(QString::number(++number), part), "caption"), 1}});
        if (number == 1 && m_store.latestLesson()) {
            QPushButton* forget = button(Tr::tr("Forget my progress…"), "link");
            connect(forget, &QPushButton::clicked, this, &CoursePanel::askToForgetProgress);
            heading->addWidget(forget);
        }
        parts->addLayout(heading);
        parts->addLayout(makeGrid({first, end}));
        first = end;
    }
    parts->addLayout(makeOwnLessons());
    parts->addStretch();
    auto* cards = new QWidget;
    cards->setLayout(parts);
    return cards;
}

QLayout* CoursePanel::makeOwnLessons()
{
    std::vector<lesson::CourseEntry> own = lesson::ownLessons(m_home);
    const std::optional<QString> latest = m_store.latestLesson();
    if (latest && !lesson::isBuiltIn(*latest) && std::ranges::count(own, *latest, &lesson::CourseEntry::path) == 0) {
        own.push_back(lesson::entryFor(*latest));
    }
    if (own.empty() && isPresenting()) {
        return column({});
    }
    QPushButton* start = button(Tr::tr("New lesson"), "link");
    QPushButton* openFile = button(Tr::tr("Open a lesson…"), "link");
    connect(start, &QPushButton::clicked, this, &CoursePanel::newLessonRequested);
    connect(openFile, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, Tr::tr("Open a lesson"), Tr::tr("Lessons (*.movalesson *.md)"),
                         [this](const QString& path) { emit lessonRequested(path); });
    });
    QBoxLayout* part =
        column({row({{textLabel(Tr::tr("Your own lessons"), "caption"), 1}, start, openFile}), makeGrid(own)});
    part->setSpacing(zoomed(3));
    if (own.empty()) {
        part->addWidget(textLabel(Tr::tr("Or open any lesson, and choose More > Copy and edit this lesson."), "muted"));
    }
    return part;
}

void CoursePanel::askToForgetProgress()
{
    auto* question = new QMessageBox(QMessageBox::Question, Tr::tr("Forget my progress"),
                                     Tr::tr("Forget the ticks, the places and the answers in all lessons?"),
                                     QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->addButton(Tr::tr("Forget them"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this] {
                m_store.clear();
                refresh();
            });
    question->open();
}

void CoursePanel::setPresenting(bool presenting)
{
    const bool changes = presenting != isPresenting();
    Panel::setPresenting(presenting);
    if (changes) {
        refresh();
    }
}

void CoursePanel::refresh()
{
    const std::optional<QString> next = nextLesson();
    m_next = next.value_or(lesson::builtInLessons().front().path);
    const std::optional<std::size_t> place = lesson::placeInCourse(m_next);
    if (!next) {
        m_continue->setText(Tr::tr("Look at lesson 1 again"));
    } else if (!m_store.latestLesson()) {
        m_continue->setText(Tr::tr("Start the course"));
    } else {
        m_continue->setText(place ? Tr::tr("Continue with lesson %1").arg(*place + 1) : Tr::tr("Continue your lesson"));
    }
    if (m_cards) {
        m_cards->hide();
        m_cards->deleteLater();
    }
    m_cards = makeCards();
    m_cardHolder->addWidget(m_cards);
    m_cards->show();
}

} // namespace movalab
