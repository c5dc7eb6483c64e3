#include "teaching/walkthrough/variants/step_view_builder.h"

#include "teaching/walkthrough/stage/letter_origins.h"
#include "teaching/walkthrough/stage/parties.h"
#include "teaching/walkthrough/variants/variants.h"
#include "text/formula/writers.h"

namespace movalab::stage {

StepViewBuilder::StepViewBuilder(const RunResult& played)
{
    const RunView start(played, {});
    m_start.signer = signerOf(start);
    m_start.verifier = verifierOf(start);
    m_start.verifier.speech.clear();
    m_start.board = boardOf(start);
    m_start.tag = variantTitle(played.setup.variant);
    m_start.letterOrigins = statementOrigins(start);
}

void StepViewBuilder::replaceSignerWithSimulator()
{
    m_start.signer = {.name = Tr::tr("Simulator"), .wearsMask = true, .secretsTitle = Tr::tr("Only it knows")};
}

void StepViewBuilder::maskSigner(const QString& note)
{
    m_start.signer.name = Tr::tr("Lying signer");
    m_start.signer.wearsMask = true;
    m_start.signer.note = note;
}

void StepViewBuilder::leaveOutSignature()
{
    m_start.board.document.clear();
    m_start.board.items.pop_back();
    m_start.letterOrigins.remove(u"x"_s);
}

void StepViewBuilder::step(mova::Role actor, const QString& name, const StepProse& prose)
{
    StepView next = m_steps.empty() ? m_start : m_steps.back();
    next.headline = prose.headline;
    next.sideQuestions = {
        {{Tr::tr("Why this step?"), prose.why}, {Tr::tr("What if it were skipped?"), prose.ifSkipped}}};
    next.working = {};
    next.signer.isActing = actor == mova::Role::Signer;
    next.verifier.isActing = actor == mova::Role::Verifier;
    for (Move& move : next.moves) {
        move.isNew = false;
    }
    m_steps.push_back(std::move(next));
    m_names << name;
}

Party& StepViewBuilder::actingParty()
{
    StepView& current = m_steps.back();
    return current.signer.isActing ? current.signer : current.verifier;
}

void StepViewBuilder::keepSecret(const Formula& equation)
{
    constexpr qsizetype mostCharacters = 22;
    Party& party = actingParty();
    party.secrets << (formula::plainText(equation).size() <= mostCharacters ? equation : equation.items().first());
    party.note.clear();
}

void StepViewBuilder::showLatestSecret()
{
    Party& party = actingParty();
    party.secrets.removeLast();
    party.note = party.secrets.isEmpty() ? Tr::tr("nothing any more") : QString();
}

void StepViewBuilder::send(const QString& title, const std::vector<Element>& content)
{
    StepView& current = m_steps.back();
    current.moves.push_back(
        {current.signer.isActing ? mova::Role::Signer : mova::Role::Verifier, title, Move::State::Sent, true, content});
}

void StepViewBuilder::breakOff(const QString& title)
{
    send(title, {});
    m_steps.back().moves.back().state = Move::State::BrokenOff;
    stopCheater();
}

std::vector<StepView> StepViewBuilder::stepViews() const
{
    std::vector<StepView> stepViews = m_steps;
    const std::vector<Move>& allMoves = m_steps.back().moves;
    for (std::size_t index = 0; index < stepViews.size(); ++index) {
        StepView& stepView = stepViews[index];
        for (std::size_t move = stepView.moves.size(); move < allMoves.size(); ++move) {
            stepView.moves.push_back({allMoves[move].sender, allMoves[move].title});
        }
        for (const QString& name : m_names) {
            const std::size_t step = stepView.steps.size();
            stepView.steps.push_back({name, step, step < index ? StepLabel::State::Done : StepLabel::State::Ahead,
                                      step == m_stoppingStep && step <= index});
        }
        stepView.steps[index].state = StepLabel::State::Current;
    }
    return stepViews;
}

} // namespace movalab::stage
