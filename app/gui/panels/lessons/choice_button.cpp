#include "gui/panels/lessons/choice_button.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/rich_view.h"
#include "gui/widgets/spacing.h"

namespace movalab {

ChoiceButton::ChoiceButton(const QString& letter, const Prose& text, const char* textRole)
    : m_letter(letter), m_sign(new QLabel(letter))
{
    auto* words = new RichView({}, RichView::Height::OfContent, textRole);
    words->setProse(text);
    for (QWidget* part : QWidgetList{m_sign, words}) {
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
        part->setFocusPolicy(Qt::NoFocus);
    }
    setRole(m_sign, "letter");
    setRole(this, "choice");
    setAccessibleName(u"%1. %2"_s.arg(letter, text.plainText()));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(row({m_sign, {words, 1}}));
    setZoomedMargins(layout(), {10, 4, 8, 4});
}

void ChoiceButton::setMark(Mark mark)
{
    if (mark != Mark::None) {
        const bool isRight = mark == Mark::Right;
        m_sign->setText(m_letter + (isRight ? u" ✓"_s : u" ✗"_s));
        setAccessibleDescription(isRight ? Tr::tr("right") : Tr::tr("wrong"));
        setRole(this, isRight ? "rightChoice" : "wrongChoice");
        setRole(m_sign, isRight ? "rightLetter" : "wrongLetter");
        setEnabled(false);
    }
}

QSize ChoiceButton::sizeHint() const
{
    return layout()->sizeHint();
}

} // namespace movalab
