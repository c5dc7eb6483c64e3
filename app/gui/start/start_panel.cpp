#include "gui/start/start_panel.h"

#include "gui/start/idea_picture.h"
#include "workflow/signing.h"

namespace movalab {

StartPanel::StartPanel()
{
    QLabel* heading = textLabel(Tr::tr("No check without the signer"), "display");
    QLabel* sentences = textLabel(
        Tr::tr("An undeniable signature can be checked only by talking to its signer, so he decides who may check.\n"
               "He cannot lie in that talk: he can neither deny a true signature nor confirm a false one.\n"
               "Since nobody can test guesses alone, a MOVA signature needs only 20 bits: two short words."),
        "large");
    heading->setAlignment(Qt::AlignCenter);
    sentences->setAlignment(Qt::AlignCenter);
    auto* picture = new IdeaPicture(signDocument(exampleKey(), exampleDocument()).words.value_or(QString()));
    QPushButton* example = button(Tr::tr("Walk through an example"), "hero");

    QBoxLayout* content = column({{}, heading, sentences, picture, row({{}, example, {}}), {}});
    content->setSpacing(22);
    setContent(content, example);
    connect(example, &QPushButton::clicked, this, &StartPanel::exampleRequested);
}

} // namespace movalab
