#include "gui/panels/lessons/lesson_pane.h"

#include "gui/widgets/rich_view.h"

namespace movalab {

LessonPane::LessonPane()
    : m_place(textLabel({}, "muted")),
      m_title(textLabel({}, "title")),
      m_text(new RichView(Tr::tr("Lesson text"))),
      m_question(new RichView(Tr::tr("Question"), RichView::Height::OfContent, "strong")),
      m_explanation(new RichView(Tr::tr("Explanation"))),
      m_explanationCard(card(column({m_explanation}))),
      m_previous(button(Tr::tr("Previous"))),
      m_goOn(button({}, "primary"))
{
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Expanding);
    setAttribute(Qt::WA_StyledBackground);
    setRole(this, "pane");
    setAccessibleName(Tr::tr("Lesson"));
    m_place->setAccessibleName(Tr::tr("Place in the lesson"));
    m_title->setAccessibleName(Tr::tr("Page title"));
    m_goOn->setAccessibleName(Tr::tr("Go on with the lesson"));
    QBoxLayout* choices = column({});
    choices->setSpacing(4);
    for (std::size_t index = 0; index < m_choices.size(); ++index) {
        QPushButton* choice = m_choices.at(index) = button({});
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choices->addWidget(choice);
        connect(choice, &QPushButton::clicked, this, [this, index] { answer(index); });
    }
    QPushButton* end = button(Tr::tr("End"), "link");
    end->setAccessibleName(Tr::tr("End the lesson"));
    QBoxLayout* content = column({m_place, m_title, m_text, m_question, choices, m_explanationCard, {}});
    content->setSpacing(8);
    setContent(content, m_goOn);
    setFooter(columnsOrStack(0, {end, {}, m_previous, m_goOn}));
    layout()->setContentsMargins(2, 0, 0, 0); // leaves room for the border

    connect(end, &QPushButton::clicked, this, &LessonPane::ended);
    connect(m_previous, &QPushButton::clicked, this, &LessonPane::goBack);
    connect(m_goOn, &QPushButton::clicked, this, &LessonPane::goOn);
}

void LessonPane::start(std::size_t lesson)
{
    m_lesson = lesson;
    m_shown = {};
    openPage(0);
}

void LessonPane::goOn()
{
    if (m_awaitsAnswer) {
        answer(std::nullopt);
    } else if (!isLastPage()) {
        openPage(m_page + 1);
    } else if (m_lesson + 1 < lessons().size()) {
        start(m_lesson + 1);
    } else {
        emit ended();
    }
}

void LessonPane::goBack()
{
    if (m_page > 0) {
        m_shown = {};
        openPage(m_page - 1);
    }
}

void LessonPane::openPage(std::size_t index)
{
    m_page = index;
    m_awaitsAnswer = !page().choices.empty();
    m_place->setText(
        Tr::tr("Lesson %1, page %2 of %3").arg(m_lesson + 1).arg(m_page + 1).arg(lessons().at(m_lesson).pages.size()));
    m_title->setText(page().title);
    m_text->showMarkdown(page().text);
    m_question->showMarkdown(page().question);
    m_question->setVisible(m_awaitsAnswer);
    for (std::size_t choice = 0; choice < m_choices.size(); ++choice) {
        QPushButton* offered = m_choices.at(choice);
        offered->setVisible(choice < page().choices.size());
        offered->setEnabled(true);
        offered->setText(choice < page().choices.size() ? page().choices[choice].text : QString());
        setRole(offered, "choice");
    }
    m_explanationCard->hide();
    m_previous->setEnabled(m_page > 0);
    labelGoOn();
    want(page().panelState);
    reveal(m_place);
}

void LessonPane::answer(std::optional<std::size_t> choice)
{
    m_awaitsAnswer = false;
    const std::vector<Lesson::Choice>& choices = page().choices;
    const Lesson::Choice& right = *std::ranges::find(choices, true, &Lesson::Choice::isRight);
    const bool isWrong = choice && !choices.at(*choice).isRight;
    m_goOn->setFocus();
    for (std::size_t index = 0; index < choices.size(); ++index) {
        QPushButton* offered = m_choices.at(index);
        offered->setEnabled(false);
        offered->setVisible(choices[index].isRight || index == choice);
        offered->setText((choices[index].isRight ? u"✓ "_s : u"✗ "_s) + choices[index].text);
        setRole(offered, choices[index].isRight ? "rightChoice" : "wrongChoice");
    }
    const QString verdict =
        isWrong ? Tr::tr("**Not quite.** %1\n**The answer:**").arg(choices.at(*choice).explanation) + u' '
                : Tr::tr("**Right.**") + u' ';
    m_explanation->showMarkdown((choice ? verdict : QString()) + right.explanation);
    m_explanationCard->show();
    labelGoOn();
    want(page().revealed);
    reveal(m_explanationCard);
}

// An unchanged panel state is not sent again, so the panel keeps whatever the student did in it.
void LessonPane::want(const QJsonObject& panelState)
{
    const bool isNew = std::exchange(m_shown, panelState) != panelState;
    if (isNew) {
        emit panelStateWanted(panelStateFrom(panelState));
    }
    const bool asksForNumbers = isNew && qobject_cast<QLineEdit*>(window()->focusWidget()) != nullptr;
    if (!asksForNumbers) {
        m_goOn->setFocus();
    }
}

void LessonPane::labelGoOn()
{
    const QString atEnd = m_lesson + 1 < lessons().size() ? Tr::tr("Lesson %1").arg(m_lesson + 2) : Tr::tr("Finish");
    const QString onward = isLastPage() ? atEnd : Tr::tr("Continue");
    m_goOn->setText(m_awaitsAnswer ? Tr::tr("Reveal") : onward);
    setRole(m_goOn, m_awaitsAnswer ? "" : "primary");
}

} // namespace movalab
