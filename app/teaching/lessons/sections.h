#pragma once

#include "common/user_error.h"
#include "teaching/lessons/lesson.h"

// The first stage of reading a lesson: its text is cut into pages, and each page into numbered lines.

namespace movalab::lesson {

/// A mistake in a lesson, with the line that it is on.
class Mistake : public UserError {
public:
    Mistake(int line, const QString& cause, const QString& path = {});

    [[nodiscard]] int line() const { return m_line; }
    /// The same mistake, with a message that names the file too.
    [[nodiscard]] Mistake inFile(const QString& path) const { return {m_line, m_cause, path}; }

private:
    int m_line;
    QString m_cause;
};

/// Runs `work`, and turns any complaint about its input into a Mistake on this line.
template <class Work>
auto onLine(int line, const Work& work)
{
    try {
        return work();
    } catch (const Mistake&) {
        throw;
    } catch (const InputError& error) {
        throw Mistake(line, errorText(error));
    } catch (const UserError& error) {
        throw Mistake(line, error.message());
    }
}

struct Line {
    /// Code is a line between two fences of backticks, or such a fence.
    enum class Kind { Text, Code, Show, Reveal, Question, Action, Hint, Answer, Wrong, Until, Draw, Let, Require };

    /// It counts from 1.
    int number;
    Kind kind;
    /// For an instruction, what follows its keyword.
    QString text;
};

/// A page's heading with the lines below it.
struct Section {
    QString title;
    int line;
    std::vector<Line> lines{};
};

struct Sections {
    Outline outline;
    std::vector<Section> pages;
};

/// The lines of a text, whichever system's line ends it has.
[[nodiscard]] QStringList linesOf(const QString& text);
/// Throws a Mistake if the text lacks a title or a page, or is past a limit.
[[nodiscard]] Sections sectionsOf(const QString& text);

} // namespace movalab::lesson
