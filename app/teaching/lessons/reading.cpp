#include "teaching/lessons/reading.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace movalab::lesson {
namespace {

QString pageFingerprint(const Page& page)
{
    const QByteArray digest = QCryptographicHash::hash(page.source.toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.first(6).toHex());
}

Seeds randomSeeds()
{
    return {QRandomGenerator::global()->bounded(std::numeric_limits<int>::max())};
}

} // namespace

Reading::Reading(LessonFile file, const std::optional<LessonProgress>& progress)
    : m_file(std::move(file)), m_progress(progress.value_or(LessonProgress{.seeds = randomSeeds()}))
{
    takeSeeds(m_progress.seeds);
    turnTo(m_progress.page);
}

void Reading::takeSeeds(const Seeds& seeds)
{
    m_lesson = inFile(m_file.path, [&] { return parse(m_file.text, seeds); });
    m_progress.seeds = seeds;
}

Attempt Reading::attempt() const
{
    return m_progress.attempts.value(pageFingerprint(page()));
}

Attempt& Reading::editableAttempt()
{
    return m_progress.attempts[pageFingerprint(page())];
}

bool Reading::isTaskOpen() const
{
    const std::optional<Task>& task = page().task;
    return task && !lesson::isOver(*task, attempt());
}

const Goal* Reading::openGoal() const
{
    const std::optional<Task>& task = page().task;
    return task && isTaskOpen() ? std::get_if<Goal>(&task->solution) : nullptr;
}

void Reading::turnTo(std::size_t page)
{
    m_progress.page = std::min(page, m_lesson.pages.size() - 1);
    noteIfFinished();
}

void Reading::noteIfFinished()
{
    m_progress.isFinished = m_progress.isFinished || isOver();
}

void Reading::answer(const QString& given)
{
    const std::optional<Task>& task = page().task;
    if (!task || !isTaskOpen()) {
        return;
    }
    if (const auto* typed = std::get_if<TypedAnswer>(&task->solution)) {
        checkFormOf(given, *typed);
    }
    // Sending the same wrong answer twice, as by a double click, costs no second try.
    if (!attempt().answers.contains(given.simplified())) {
        editableAttempt().answers << given.simplified();
    }
    noteIfFinished();
}

void Reading::reachGoal()
{
    answer(u"done"_s);
}

void Reading::askForHint()
{
    editableAttempt().hasAskedForHint = true;
}

void Reading::askForSolution()
{
    editableAttempt().hasAskedForSolution = true;
    noteIfFinished();
}

void Reading::tryAgain()
{
    constexpr int mostRedraws = 10; // a small range may give the same numbers again
    const QString before = pageFingerprint(page());
    for (int count = 0; count < mostRedraws && page().hasDrawnNumbers && pageFingerprint(page()) == before; ++count) {
        Seeds seeds = m_progress.seeds;
        ++seeds.redraws[page().title];
        takeSeeds(seeds);
    }
    m_progress.attempts.remove(before);
}

void Reading::startAgain()
{
    takeSeeds(randomSeeds());
    m_progress.attempts.clear();
    turnTo(0);
}

void Reading::takeEdited(LessonFile file)
{
    Lesson edited = inFile(file.path, [&] { return parse(file.text, m_progress.seeds); });
    const auto changed = std::ranges::mismatch(edited.pages, m_lesson.pages, {}, &Page::source, &Page::source).in1;
    const std::size_t page =
        changed == edited.pages.end() ? m_progress.page : static_cast<std::size_t>(changed - edited.pages.begin());
    m_file = std::move(file);
    m_lesson = std::move(edited);
    turnTo(page);
}

} // namespace movalab::lesson
