#include "gui/panels/lab/transcripts_page.h"

#include "gui/panels/lab/transcript_picture.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"

namespace movalab {
namespace {

QString transcriptLetter(std::size_t side)
{
    return side == 0 ? u"A"_s : u"B"_s;
}

} // namespace

TranscriptsPage::TranscriptsPage() : m_answer(new Notice(Tr::tr("Answer"))), m_scoreText(textLabel({}, "strong"))
{
    std::array<QWidget*, 2> cards{};
    for (std::size_t side = 0; side < cards.size(); ++side) {
        const QString title = Tr::tr("Transcript %1").arg(transcriptLetter(side));
        m_transcripts.at(side) = new TranscriptPicture(title);
        //: %1 is a transcript's letter, A or B, which is also the access key.
        m_picks.at(side) = button(Tr::tr("&%1 is the fake").arg(transcriptLetter(side)));
        cards.at(side) = card(column({{m_transcripts.at(side), 1}, row({{}, m_picks.at(side), {}})}));
        connect(m_picks.at(side), &QPushButton::clicked, this, [this, side] { reveal(side); });
    }
    m_scoreText->setAccessibleName(Tr::tr("Score"));
    m_scoreText->setWordWrap(false);
    QPushButton* again = button(Tr::tr("&New pair"), "primary");
    setLayout(column({textLabel(Tr::tr("One of these was written without the secret key. Which?"), "heading"),
                      hideWhenPresenting(textLabel(Tr::tr("Both confirm a signature of the same document. One records "
                                                          "a real run, and the other's signature is false."))),
                      {columnsOrStack(40, {{cards[0], 1}, {cards[1], 1}}), 1},
                      m_answer,
                      row({again, {m_scoreText, 1}})}));
    connect(again, &QPushButton::clicked, this, &TranscriptsPage::run);
}

void TranscriptsPage::run()
{
    const TwoTranscripts& pair = m_pair.emplace(realAndSimulated(labSigner("legendre", 10), 3, systemRandom()));
    for (std::size_t side = 0; side < m_picks.size(); ++side) {
        m_transcripts.at(side)->setTranscript(transcriptLines(pair.key->publicKey(), pair.messages.at(side)),
                                              pair.outcomes.at(side));
        m_picks.at(side)->setEnabled(true);
    }
    m_answer->clear();
    m_isRevealed = false;
}

void TranscriptsPage::reveal(std::optional<std::size_t> guess)
{
    if (!m_pair) {
        return;
    }
    m_isRevealed = true;
    if (guess) {
        ++m_score.runs;
        m_score.successes += guess == m_pair->simulated ? 1 : 0;
        m_scoreText->setText(
            Tr::tr("You have found %1 of %2; a coin would find half.").arg(m_score.successes).arg(m_score.runs));
    }
    m_transcripts.at(m_pair->simulated)->exposeAsSimulated();
    m_answer->showMessage(Tone::Info, Tr::tr("Its author drew the coins first, so she knew what to seal."),
                          Tr::tr("%1 was simulated").arg(transcriptLetter(m_pair->simulated)));
    for (QPushButton* pick : m_picks) {
        pick->setEnabled(false);
    }
}

LabState TranscriptsPage::readState() const
{
    return {.page = LabState::Page::Transcripts, .runs = m_isRevealed, .guesses = m_score.runs};
}

void TranscriptsPage::takeState(const LabState& state)
{
    if (!m_pair || m_isRevealed) {
        run();
    }
    if (state.runs) {
        reveal(std::nullopt);
    }
}

} // namespace movalab
