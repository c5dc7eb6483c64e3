#include "teaching/walkthrough/stage/run_steps.h"

#include "teaching/walkthrough/narration.h"
#include "teaching/walkthrough/run_stamp.h"
#include "teaching/walkthrough/stage/cells.h"
#include "teaching/walkthrough/stage/letter_origins.h"
#include "teaching/walkthrough/stage/moves.h"
#include "teaching/walkthrough/stage/number_working.h"
#include "teaching/walkthrough/stage/overview_working.h"
#include "teaching/walkthrough/stage/parties.h"
#include "teaching/walkthrough/step_prose.h"
#include "teaching/walkthrough/viewpoints.h"
#include "text/formula/builders.h"

namespace movalab::stage {
namespace {

/// All nine steps keep their places when a run is cut short. Which are skipped shows only once that has happened.
std::vector<StepLabel> stepLabels(const RunView& view)
{
    using enum mova::Action;
    const std::vector<mova::Step>& taken = view.run().log.steps();
    const mova::Action current = view.step().action;
    const std::optional<mova::Action> stopping = stoppingAction(view);
    std::vector<StepLabel> labels;
    for (const mova::Action action : {Request, Announce, Challenge, Answer, Commit, Reveal, Rebuild, Open, Check}) {
        const auto next = std::ranges::lower_bound(taken, action, {}, &mova::Step::action);
        const bool isTaken = next != taken.end() && next->action == action;
        StepLabel::State state = action < current ? StepLabel::State::Done : StepLabel::State::Ahead;
        if (action == current) {
            state = StepLabel::State::Current;
        } else if (!isTaken && (action < current || view.breaksOff())) {
            state = StepLabel::State::Skipped;
        }
        labels.push_back({stepName(action), std::min<std::size_t>(next - taken.begin(), taken.size() - 1), state,
                          action == stopping && action <= current});
    }
    return labels;
}

/// The rounds and symbols among which the working of this step can choose.
Selection selectionOf(const RunView& view, const Working& working)
{
    const mova::Action action = view.step().action;
    const auto* table = std::get_if<Table>(&working.picture);
    const auto hasColumnsThat = [table](Request::Kind kind) { return table && table->onClick == kind; };
    const bool coversAllRounds = action < mova::Action::Challenge || action == mova::Action::Commit ||
                                 action == mova::Action::Open || hasColumnsThat(Request::Kind::OpenRound);
    const bool isAboutOneSymbol =
        action < mova::Action::Challenge ||
        (view.isDenial() && action <= mova::Action::Rebuild && action != mova::Action::Commit);
    Selection selection;
    if (view.roundCount() > 1 && !coversAllRounds) {
        selection.round = {view.focus().round, view.roundCount()};
    }
    if (view.symbolCount() > 1 && isAboutOneSymbol && !hasColumnsThat(Request::Kind::OpenSymbol)) {
        selection.symbol = {view.focus().symbol, view.symbolCount()};
    }
    return selection;
}

/// The end of a run in which an altered document has kept its signature by chance.
Working sharedSignatureWorking(const RunView& view)
{
    using namespace formula;
    constexpr qsizetype mostCharacters = 30;
    const auto sheet = [](const QString& role, const Document& document) {
        return Diagram::Column{Pictogram::Document, words(role), documentTitle(document, mostCharacters)};
    };
    Integers colours;
    for (const mova::Pair& claim : view.session().claimedPairs()) {
        colours.push_back(claim.y);
    }
    return {Diagram{{sheet(Tr::tr("original"), view.setup().document),
                     {plainSign(u'→')},
                     {Strip{valueCells(view.key(), colours, false)}, {}, Tr::tr("one signature")},
                     {words(u"←"_s)},
                     sheet(Tr::tr("altered"), view.setup().shownDocument())}},
            {words(Tr::tr("By chance, the points of both documents have the same colours.")),
             sentence(Tr::tr("That happens to about 1 document in %1."), {number(view.key().signatureChoices())})}};
}

Working workingOf(const RunView& view, bool coinsAreEditable)
{
    if (view.played().keptByChance && view.isLastStep() && !view.focus().showNumbers && !view.focus().leaveBlanks) {
        return sharedSignatureWorking(view);
    }
    const bool mayShowOverview = needsOverview(view) && !coinsAreEditable && !view.focus().leaveBlanks;
    const std::optional<Working> overview = mayShowOverview ? overviewWorking(view) : std::nullopt;
    Working working = overview && !view.focus().showNumbers ? *overview : numberWorking(view, coinsAreEditable);
    working.selection = selectionOf(view, working);
    if (overview) {
        working.selection.showsNumbers = view.focus().showNumbers;
    }
    return working;
}

/// Everything but the working and the words of the step.
StepView settingOf(const RunView& view)
{
    return {.steps = stepLabels(view),
            .headline = {},
            .tag = viewpointText(view.focus().viewpoint),
            .signer = signerOf(view),
            .verifier = verifierOf(view),
            .board = boardOf(view),
            .moves = movesOf(view),
            .letterOrigins = letterOrigins(view)};
}

} // namespace

StepView stepViewOf(const RunView& view, bool coinsAreEditable)
{
    using enum mova::Action;
    const mova::Action action = view.step().action;
    StepView stepView = settingOf(view);
    stepView.headline = headlineOf(view);
    stepView.working = workingOf(view, coinsAreEditable);
    stepView.sideQuestions = sideQuestionsOf(view);
    stepView.stamp = stampOf(view);
    stepView.offersMoreRounds = view.isLastStep() && wonByLuck(view.played()) && view.follows(mova::Role::Signer);
    stepView.isCentral = stepView.stamp || action == Announce || action == Challenge || action == Answer;
    return stepView;
}

StepView unsolvedStepViewOf(const RunView& view, const QString& task)
{
    StepView stepView = settingOf(view.atStep(view.focus().step - 1));
    stepView.steps = stepLabels(view);
    for (StepLabel& label : stepView.steps) {
        label.stopsCheater = false;
        label.state = label.state == StepLabel::State::Skipped ? StepLabel::State::Ahead : label.state;
    }
    for (Move& move : stepView.moves) {
        move.isNew = false;
    }
    stepView.signer.isActing = true;
    stepView.verifier.isActing = false;
    stepView.headline = Tr::tr("Your turn: %1").arg(task);
    return stepView;
}

std::vector<StepView> allStepViews(const RunView& view)
{
    std::vector<StepView> stepViews;
    stepViews.reserve(view.run().log.steps().size());
    for (std::size_t step = 0; step < view.run().log.steps().size(); ++step) {
        stepViews.push_back(stepViewOf(view.atStep(step)));
    }
    return stepViews;
}

} // namespace movalab::stage
