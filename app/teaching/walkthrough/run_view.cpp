#include "teaching/walkthrough/run_view.h"

#include "mova/protocol/signer_evaluator.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

/// Whether a quantity has one value for the whole run, or one for each symbol, round or question.
enum class Extent { Run, Symbol, Round, Question };

struct QuantityNotation {
    QStringView letter;
    Extent extent;
};

QuantityNotation notationOf(mova::Quantity quantity)
{
    switch (quantity) {
    case mova::Quantity::TrueValues:
        return {u"y", Extent::Symbol};
    case mova::Quantity::Differences:
        return {u"δ", Extent::Symbol};
    case mova::Quantity::Blinders:
        return {u"r", Extent::Question};
    case mova::Quantity::Exponents:
        return {u"a", Extent::Question};
    case mova::Quantity::Lambda:
        return {u"λ", Extent::Round};
    case mova::Quantity::Questions:
        return {u"u", Extent::Question};
    case mova::Quantity::Expected:
        return {u"w", Extent::Question};
    case mova::Quantity::Answers:
        return {u"v", Extent::Question};
    case mova::Quantity::SolvedLambda:
        return {u"λ′", Extent::Round};
    case mova::Quantity::Rho:
        return {u"ρ", Extent::Run};
    case mova::Quantity::Com:
        break;
    }
    return {u"com", Extent::Run};
}

Formula lineToWriteOn()
{
    return formula::words(u"_____"_s);
}

} // namespace

Formula letterOf(mova::Quantity quantity)
{
    return formula::letter(notationOf(quantity).letter.toString());
}

RunView::RunView(const RunResult& played, Focus focus)
    : m_played(played),
      m_session(std::make_shared<const mova::Session>(key(), std::get<mova::Request>(run().messages.at(0)),
                                                      std::get<mova::Announcement>(run().messages.at(1))))
{
    setFocus(focus);
}

RunView RunView::withFocus(const Focus& focus) const
{
    RunView other = *this;
    other.setFocus(focus);
    return other;
}

void RunView::setFocus(const Focus& focus)
{
    m_focus = focus;
    m_focus.step = std::min(focus.step, run().log.steps().size() - 1);
    m_focus.round = std::min(focus.round, roundCount() - 1);
    m_focus.symbol = std::min(focus.symbol, symbolCount() - 1);
}

bool RunView::hasDone(mova::Action action) const
{
    return std::ranges::any_of(std::span(run().log.steps()).first(m_focus.step + 1),
                               [action](const mova::Step& done) { return done.action == action && !done.breaksOff(); });
}

bool RunView::follows(mova::Role role) const
{
    return m_focus.viewpoint == Viewpoint::Everyone ||
           m_focus.viewpoint == (role == mova::Role::Signer ? Viewpoint::Signer : Viewpoint::Verifier);
}

bool RunView::secretsVisible() const
{
    return follows(mova::Role::Signer) && run().key.secret() &&
           (m_focus.showSecrets || run().key.secret()->isThrowAway());
}

bool RunView::showsLiarWith(mova::Strategy::Means means) const
{
    const mova::Strategy* strategy = setup().strategy();
    return strategy && strategy->means == means && follows(mova::Role::Signer);
}

bool RunView::showsTrickQuestion() const
{
    return setup().attack() && !setup().attack()->triesAGuess && follows(mova::Role::Verifier);
}

bool RunView::skipsSafeguard() const
{
    const mova::Attack* attack = setup().attack();
    return attack && setup().careless && attack->guardedStep == step().action;
}

bool RunView::signerSkipsCheck() const
{
    return setup().attack() && setup().careless && setup().attack()->guardedStep == mova::Action::Announce;
}

bool RunView::showsUncheckedOffer() const
{
    return signerSkipsCheck() && follows(mova::Role::Signer);
}

RunView RunView::atStep(std::size_t step) const
{
    RunView other = *this;
    other.m_focus.step = step;
    return other;
}

RunView RunView::atRound(std::size_t round) const
{
    RunView other = *this;
    other.m_focus.round = round;
    return other;
}

RunView RunView::atSymbol(std::size_t symbol) const
{
    RunView other = *this;
    other.m_focus.symbol = symbol;
    return other;
}

std::size_t RunView::question() const
{
    return m_focus.round * session().questionsPerRound() + (isDenial() ? m_focus.symbol : 0);
}

std::optional<std::size_t> RunView::decidingSymbol() const
{
    const mova::Fact* differences = run().log.find(mova::Quantity::Differences, run().log.steps().size());
    return differences && secretsVisible() && !signerSkipsCheck()
               ? mova::firstWrongSymbol(algebra(), std::get<Integers>(differences->value))
               : std::nullopt;
}

std::vector<std::size_t> RunView::lostRounds() const
{
    const mova::Fact* opened = fact(sealedQuantity());
    const mova::Fact* expected = fact(expectedQuantity());
    std::vector<std::size_t> lost;
    for (std::size_t round = 0; opened && expected && !opened->secretOf && round < roundCount(); ++round) {
        if (std::get<Integers>(opened->value).at(round) != std::get<Integers>(expected->value).at(round)) {
            lost.push_back(round);
        }
    }
    return lost;
}

ZZ RunView::rawEntry(mova::Quantity quantity) const
{
    const mova::Fact* known = fact(quantity);
    return known ? std::get<Integers>(known->value).at(indexOf(quantity)) : ZZ(1);
}

Integers RunView::exponents() const
{
    const mova::Fact* known = fact(mova::Quantity::Exponents);
    Integers all =
        known ? std::get<std::vector<Integers>>(known->value).at(question()) : Integers(session().coinsPerQuestion());
    if (isDenial()) {
        all.push_back(rawEntry(mova::Quantity::Lambda));
    }
    return all;
}

mova::Pair RunView::sentQuestion() const
{
    return {rawEntry(mova::Quantity::Questions), rawEntry(mova::Quantity::Expected)};
}

mova::Pair RunView::rebuiltQuestion() const
{
    // An honest verifier's coins give what she recorded, so the long powers need not be computed again.
    if (!setup().attack() && fact(mova::Quantity::Expected)) {
        return sentQuestion();
    }
    return algebra().combine(session().basesOf(question()), rawEntry(mova::Quantity::Blinders), exponents());
}

bool RunView::isLeftBlank(mova::Quantity quantity) const
{
    using enum mova::Quantity;
    const std::array given{Blinders, Exponents, Lambda, Rho, Com};
    return m_focus.leaveBlanks && std::ranges::find(given, quantity) == given.end();
}

const mova::Fact* RunView::visibleFact(mova::Quantity quantity) const
{
    // The engine records these for every signer, but one who does not check has never worked them out.
    const bool isNeverComputed =
        signerSkipsCheck() && (quantity == mova::Quantity::TrueValues || quantity == mova::Quantity::Differences);
    const mova::Fact* known = isNeverComputed || isLeftBlank(quantity) ? nullptr : fact(quantity);
    if (!known || !known->secretOf) {
        return known;
    }
    const bool isVisible = known->secretOf == mova::Role::Signer ? secretsVisible() : follows(mova::Role::Verifier);
    return isVisible ? known : nullptr;
}

std::size_t RunView::indexOf(mova::Quantity quantity) const
{
    switch (notationOf(quantity).extent) {
    case Extent::Symbol:
        return m_focus.symbol;
    case Extent::Round:
        return m_focus.round;
    default:
        return question();
    }
}

std::optional<ZZ> RunView::entry(mova::Quantity quantity) const
{
    const mova::Fact* known = visibleFact(quantity);
    return known ? std::optional(std::get<Integers>(known->value).at(indexOf(quantity))) : std::nullopt;
}

Formula RunView::symbolLetter(const QString& letter) const
{
    return formula::numbered(letter, m_focus.symbol, symbolCount());
}

Formula RunView::name(mova::Quantity quantity) const
{
    if (quantity == mova::Quantity::Exponents) {
        return letterOf(quantity); // on the letter a, a subscript would mean one of its entries
    }
    const Extent extent = notationOf(quantity).extent;
    QList<Formula> subscripts;
    if ((extent == Extent::Round || extent == Extent::Question) && roundCount() > 1) {
        subscripts << formula::number(static_cast<long>(m_focus.round + 1));
    }
    if ((extent == Extent::Symbol || (extent == Extent::Question && isDenial())) && symbolCount() > 1) {
        subscripts << formula::number(static_cast<long>(m_focus.symbol + 1));
    }
    return formula::subscripted(letterOf(quantity), formula::joined(subscripts, formula::plainSign(u',')));
}

Formula RunView::placeholderFor(mova::Quantity quantity) const
{
    return isLeftBlank(quantity) ? lineToWriteOn() : formula::masked();
}

Formula RunView::value(mova::Quantity quantity) const
{
    const mova::Fact* known = visibleFact(quantity);
    if (!known) {
        return placeholderFor(quantity);
    }
    if (const auto* lists = std::get_if<std::vector<Integers>>(&known->value)) {
        return formula::tuple(lists->at(indexOf(quantity)), 5);
    }
    if (const auto* numbers = std::get_if<Integers>(&known->value)) {
        return formula::number(numbers->at(indexOf(quantity)));
    }
    return formula::bytes(std::get<Bytes>(known->value));
}

Formula RunView::allValues(mova::Quantity quantity) const
{
    const mova::Fact* known = visibleFact(quantity);
    return known ? formula::tuple(std::get<Integers>(known->value)) : placeholderFor(quantity);
}

Formula RunView::equation(mova::Quantity quantity) const
{
    return formula::equation({name(quantity), value(quantity)});
}

Formula RunView::workedOut(const ZZ& value) const
{
    return m_focus.leaveBlanks ? lineToWriteOn() : formula::number(value);
}

} // namespace movalab
