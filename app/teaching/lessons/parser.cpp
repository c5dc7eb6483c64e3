#include "teaching/lessons/parser.h"

#include "teaching/lessons/drawn_numbers.h"
#include "teaching/lessons/limits.h"
#include "teaching/lessons/task_parser.h"
#include "teaching/lessons/views.h"
#include "text/formula/latex_reader.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace movalab::lesson {
namespace {

/// The last block if it is of this type, and otherwise a new one.
template <class Kind>
Kind& openBlock(std::vector<Block>& blocks)
{
    if (blocks.empty() || !std::holds_alternative<Kind>(blocks.back())) {
        blocks.emplace_back(Kind());
    }
    return std::get<Kind>(blocks.back());
}

void addPicture(std::vector<Block>& blocks, const Picture& picture)
{
    const auto isPicture = [](const Block& block) { return std::holds_alternative<Picture>(block); };
    if (std::ranges::count_if(blocks, isPicture) == limits::picturesOnPage) {
        throw UserError(Tr::tr("A page may have at most %1 pictures.").arg(limits::picturesOnPage));
    }
    blocks.emplace_back(picture);
}

void addToText(std::vector<Block>& blocks, const Line& line)
{
    static const QRegularExpression picture(uR"re(\A!\[([^\]]*)\]\(<?([^<>"]+?)>?(?: "[^"]*")?\)\z)re"_s);
    const QString trimmed = line.text.trimmed();
    if (line.kind == Line::Kind::Code) {
        openBlock<Prose>(blocks).addLine(Prose::verbatim(line.text));
    } else if (trimmed.startsWith(u"$$")) {
        if (trimmed.size() < 5 || !trimmed.endsWith(u"$$")) {
            throw UserError(Tr::tr("A large formula stands on one line, between “$$” and “$$”."));
        }
        openBlock<DisplayedFormulas>(blocks).lines << formula::fromLatex(trimmed.sliced(2).chopped(2));
    } else if (const QRegularExpressionMatch match = picture.match(trimmed); match.hasMatch()) {
        const QString fileName = QUrl::fromPercentEncoding(match.captured(2).trimmed().toUtf8());
        addPicture(blocks, {printable(match.captured(1)), QDir::fromNativeSeparators(fileName), line.number});
    } else if (!trimmed.isEmpty() || (!blocks.empty() && std::holds_alternative<Prose>(blocks.back()))) {
        openBlock<Prose>(blocks).addLine(Prose(line.text));
    }
}

/// Makes the page's two views and its goal. The order of their lines on the page does not matter.
void addViews(Page& page, const std::vector<Line>& lines)
{
    for (const Line& line : lines) {
        if (line.kind == Line::Kind::Show) {
            page.view = onLine(line.number, [&] { return viewAfter(page.view, line); });
            page.setsView = true;
        }
    }
    page.revealed = page.view;
    const auto until = std::ranges::find(lines, Line::Kind::Until, &Line::kind);
    if (Goal* goal = page.task ? std::get_if<Goal>(&page.task->solution) : nullptr) {
        const GoalAndView read = onLine(until->number, [&] { return goalFor(page.view, *until); });
        goal->values = read.goal.values;
        goal->hasManySolutions = read.goal.hasManySolutions;
        goal->canBeShown = !goal->hasManySolutions || std::ranges::count(lines, Line::Kind::Reveal, &Line::kind) > 0;
        page.revealed = read.view;
    }
    for (const Line& line : lines) {
        if (line.kind == Line::Kind::Reveal) {
            if (!page.task) {
                throw Mistake(line.number, Tr::tr("“reveal:” waits for a task, and this page has none. Use “show:”."));
            }
            page.revealed = onLine(line.number, [&] { return viewAfter(page.revealed, line); });
            page.revealsView = true;
        }
    }
}

Page parsePage(const Section& section, const View& carriedView, const Seeds& seeds)
{
    HashStream random{"lesson-numbers", section.title.toStdString(), seeds.lesson, seeds.redraws[section.title]};
    const Section filled = withDrawnNumbers(section, random);
    Page page{.title = section.title, .line = section.line, .source = section.title, .view = carriedView};
    page.hasDrawnNumbers = std::ranges::count(section.lines, Line::Kind::Draw, &Line::kind) > 0;
    TaskParser task;
    for (const Line& line : filled.lines) {
        page.source += line.text.trimmed().isEmpty() ? QString() : u'\n' + line.text.trimmed();
        if (line.kind != Line::Kind::Show && line.kind != Line::Kind::Reveal) {
            onLine(line.number, [&] { task.takes(line) ? task.add(line) : addToText(page.blocks, line); });
        }
    }
    page.task = task.finish();
    addViews(page, filled.lines);
    return page;
}

} // namespace

Lesson parse(const QString& text, const Seeds& seeds)
{
    const Sections sections = sectionsOf(text);
    Lesson lesson{sections.outline, {}};
    lesson.pages.reserve(sections.pages.size());
    for (const Section& section : sections.pages) {
        lesson.pages.push_back(parsePage(section, lesson.pages.empty() ? View() : lesson.pages.back().revealed, seeds));
    }
    return lesson;
}

} // namespace movalab::lesson
