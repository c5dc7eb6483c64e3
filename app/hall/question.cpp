#include "hall/question.h"

#include "common/user_error.h"
#include "teaching/lessons/lesson_file.h"
#include "teaching/lessons/parser.h"
#include "text/formula/writers.h"

#include <QTextDocument>
#include <QTextList>

namespace movalab::hall {
namespace {

QJsonObject wordsSpan(const QString& text, bool isBold)
{
    QJsonObject span{{u"text"_s, text}};
    if (isBold) {
        span.insert(u"bold"_s, true);
    }
    return span;
}

/// Takes from `formulas` those that stand in the block.
QJsonArray spansOf(const QTextBlock& block, QList<Formula>& formulas)
{
    QJsonArray spans;
    if (const QTextList* list = block.textList()) {
        const bool isNumbered = list->format().style() == QTextListFormat::ListDecimal;
        spans << wordsSpan(isNumbered ? list->itemText(block) + u' ' : u"• "_s, false);
    }
    for (auto each = block.begin(); !each.atEnd(); ++each) {
        const bool isBold = each.fragment().charFormat().fontWeight() > QFont::Normal;
        const QStringList texts = each.fragment().text().split(Prose::formulaMark);
        for (qsizetype index = 0; index < texts.size(); ++index) {
            if (index > 0 && !formulas.isEmpty()) {
                spans << QJsonObject{{u"mathml"_s, formula::mathMl(formulas.takeFirst())}};
            }
            if (!texts[index].isEmpty()) {
                spans << wordsSpan(texts[index], isBold);
            }
        }
    }
    return spans;
}

} // namespace

std::optional<Question> questionOn(const lesson::Page& page)
{
    const lesson::Choices* choices = page.task ? std::get_if<lesson::Choices>(&page.task->solution) : nullptr;
    if (!page.task || !choices) {
        return std::nullopt;
    }
    Question question{page.title, page.blocks, page.task->prompt, {}};
    for (const lesson::Choice& choice : *choices) {
        if (choice.isRight) {
            question.right = question.choices.size();
            question.explanation = choice.explanation;
        }
        question.choices.push_back(choice.text);
    }
    return question;
}

std::vector<Question> questionsIn(const QString& lessonPath)
{
    std::vector<Question> questions;
    for (const lesson::Page& page : lesson::parse(lesson::readText(lessonPath)).pages) {
        if (std::optional<Question> question = questionOn(page)) {
            questions.push_back(std::move(*question));
        }
    }
    return questions;
}

Question typedQuestion(const QString& prompt, const QStringList& choices, std::optional<qsizetype> right)
{
    Question question{{}, {}, Prose::plain(prompt), {}};
    for (qsizetype index = 0; index < choices.size(); ++index) {
        if (choices[index].trimmed().isEmpty()) {
            continue;
        }
        if (index == right) {
            question.right = question.choices.size();
        }
        question.choices.push_back(Prose::plain(choices[index]));
    }
    if (question.prompt.isEmpty() || question.choices.size() < 2) {
        throw UserError(Tr::tr("Write a question, and at least two choices."));
    }
    if (right && !question.right) {
        throw UserError(Tr::tr("The choice that is marked as right is empty."));
    }
    return question;
}

QString choiceLetter(std::size_t index)
{
    return {QChar(static_cast<char16_t>(u'A' + index))};
}

QJsonArray paragraphsOf(const Prose& prose)
{
    QTextDocument document;
    document.setMarkdown(prose.markdown(), QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                               QTextDocument::MarkdownNoHTML);
    QList<Formula> formulas = prose.formulas();
    QJsonArray paragraphs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (!block.text().isEmpty()) {
            paragraphs.append(spansOf(block, formulas));
        }
    }
    return paragraphs;
}

QJsonArray paragraphsOf(const std::vector<lesson::Block>& blocks)
{
    QJsonArray paragraphs;
    for (const lesson::Block& block : blocks) {
        if (const auto* prose = std::get_if<Prose>(&block)) {
            for (const auto& paragraph : paragraphsOf(*prose)) {
                paragraphs.append(paragraph);
            }
        } else if (const auto* displayed = std::get_if<lesson::DisplayedFormulas>(&block)) {
            for (const Formula& line : displayed->lines) {
                paragraphs.append(QJsonArray{QJsonObject{{u"mathml"_s, formula::mathMl(line)}, {u"block"_s, true}}});
            }
        }
    }
    return paragraphs;
}

} // namespace movalab::hall
