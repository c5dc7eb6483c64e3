#include "text/lab/cheat_text.h"

#include <map>

namespace movalab {

CheatText cheatText(std::string_view id)
{
    const std::map<std::string_view, CheatText> texts{
        {"confirm-false",
         {Tr::tr("Confirm a false signature"),
          Tr::tr("He answers each question with its true colour, and bets that the signature's error has dropped out "
                 "of it. Where he has a choice of errors, he takes the best."),
          Tr::tr("Her coins decide whether the error drops out, and the question hides them from him.")}},
        {"confirm-clumsy",
         {Tr::tr("Confirm a clumsy forgery"),
          Tr::tr("He bets that the signature's error drops out of her question, but takes the first error at hand. "
                 "With four colours that is an odd one, which drops out half as often as an error of 2."),
          Tr::tr("Her coins decide whether the error drops out, and the question hides them from him.")}},
        {"deny-true",
         {Tr::tr("Deny a true signature"),
          Tr::tr("To deny, he must read her hidden number λ off the gap between the claim and the truth. A true "
                 "signature leaves no gap, so he guesses λ = 0 in every round."),
          Tr::tr("Her question looks the same whatever number she hid, so even his secret does not help him.")}},
        {"no-key",
         {Tr::tr("Confirm without the key"),
          Tr::tr("An impostor has only the public key. He cannot find the colour of her question, so he guesses "
                 "whatever part of it is not public."),
          Tr::tr("Her coins make every colour equally likely, and he must seal his guess in the envelope before he "
                 "sees them.")}},
        {"invalid-key",
         {Tr::tr("Confirm and deny, with an invalid key"),
          Tr::tr("His key points fit two different secret maps. He confirms the signature with one, and denies it with "
                 "the "
                 "other."),
          Tr::tr("No number of rounds catches him. The key proof does: he cannot give one, so such a key is refused "
                 "when it is imported.")}},
        {"key-proof",
         {Tr::tr("Pass the key proof with an invalid key"),
          Tr::tr("He can write only half of the units in terms of his key points. He follows the key proof, and hopes "
                 "that every number he is asked about falls in that half."),
          Tr::tr("Each number is his times hers, and he seals his before he sees hers.")}},
        {"two-move",
         {Tr::tr("Deny in two moves, by search"),
          Tr::tr("With only two messages, he can test guesses at her hidden numbers λ in private, before he answers. "
                 "Here he tries 16 of them for "
                 "a true signature."),
          Tr::tr("Two moves need so many rounds that no search can cover the answers: 128 where four moves need 20.")}},
        {"no-rebuild",
         {Tr::tr("Ask about another document"),
          Tr::tr("She has a true signature confirmed, but sends another document's points as her questions, and shows "
                 "made-up coins."),
          Tr::tr("He builds the question again from her coins, sees that it differs, and keeps the envelope sealed."),
          Tr::tr("He rebuilds the question")}},
        {"no-check",
         {Tr::tr("Have a wrong guess confirmed"),
          Tr::tr("She asks about a guess of all zeros, with coins that make each question one of the document's "
                 "points. Her coins do give her questions, so rebuilding them finds nothing."),
          Tr::tr("He checks the signature first and offers only to deny it. A denial never shows a colour."),
          Tr::tr("He checks the signature first")}},
        {"no-salt",
         {Tr::tr("Search the envelope"),
          Tr::tr("She sends another document's point as her question. She needs no opening: she hashes every possible "
                 "answer until one matches the envelope."),
          Tr::tr("The envelope also holds 32 random bytes ρ, so she has 2²⁵⁶ times as many answers to try."),
          Tr::tr("He seals with a random ρ")}},
        {"early-abort",
         {Tr::tr("Watch where he breaks off"),
          Tr::tr("She has a guess denied, and slips one guessed symbol into one question. A signer who breaks off when "
                 "no λ fits tells her that this symbol is wrong."),
          Tr::tr("He seals some λ whether or not one fits, and breaks off only after her coins. Right and wrong "
                 "guesses look alike."),
          Tr::tr("He carries on when no λ fits")}},
    };
    return texts.at(id);
}

} // namespace movalab
