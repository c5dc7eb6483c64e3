#include "teaching/walkthrough/stage/letter_origins.h"

#include "teaching/walkthrough/step_prose.h"
#include "text/kind_text.h"

namespace movalab::stage {

QMap<QString, QString> statementOrigins(const RunView& view)
{
    QMap<QString, QString> origins{{u"Hom"_s, kindText(view.key().kind()).summary},
                                   {u"μ"_s, Tr::tr("She hashes the document, and sends the digest with her request.")},
                                   {u"x"_s, view.hasDocument() ? Tr::tr("Both parties compute it from the document.")
                                                               : Tr::tr("In this example it is simply given.")},
                                   {u"z"_s, Tr::tr("It comes from the signature that she brought.")}};
    for (const QString& letter : {u"n"_s, u"d"_s, u"g"_s, u"e"_s}) {
        origins[letter] = Tr::tr("It comes from his public key.");
    }
    for (const QString& letter : {u"p"_s, u"q"_s, u"D"_s, u"γ"_s, u"π"_s, u"σ"_s}) {
        origins[letter] = Tr::tr("He chose it when he made his key.");
    }
    return origins;
}

QMap<QString, QString> letterOrigins(const RunView& view)
{
    using enum mova::Action;
    const auto at = [](mova::Action action, const QString& sentence) { return sentence.arg(stepName(action)); };
    //: In these sentences "it" is the value of a letter, and %1 is the name of a step.
    const QString drawnByHer = at(Challenge, Tr::tr("She draws it at the step %1, and shows it with her coins."));
    const QString foundAtOnce = at(Announce, Tr::tr("He works it out at the step %1, and keeps it to himself."));
    const QString sealed = at(Answer, Tr::tr("He works it out at the step %1, and seals it in the envelope."));
    QMap<QString, QString> origins = statementOrigins(view);
    origins.insert(
        {{u"y"_s, foundAtOnce},
         {u"δ"_s, foundAtOnce},
         {u"r"_s, drawnByHer},
         {u"a"_s, drawnByHer},
         {u"λ"_s, drawnByHer},
         {u"u"_s, at(Challenge, Tr::tr("She builds it from her coins at the step %1, and sends it."))},
         {u"w"_s, at(Challenge, view.isDenial() ? Tr::tr("She works it out at the step %1, and sends it with u.")
                                                : Tr::tr("She works it out at the step %1, and keeps it."))},
         {u"v"_s, view.isDenial() ? at(Answer, Tr::tr("He works it out at the step %1, and never shows it.")) : sealed},
         {u"λ′"_s, sealed},
         {u"ρ"_s, at(Commit, Tr::tr("He draws it at the step %1, and sends it when he opens the envelope."))},
         {u"com"_s, at(Commit, Tr::tr("He computes it at the step %1, and sends it."))},
         {u"ctx"_s, at(Announce, Tr::tr("Both parties can compute it after the step %1."))}});
    return origins;
}

} // namespace movalab::stage
