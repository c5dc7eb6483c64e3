#pragma once

#include "gui/panels/games/game_painting.h"
#include "gui/panels/games/game_picture.h"
#include "teaching/games/rounds_game.h"

namespace movalab::games {

/// What the games in which the student is the signer share: the two parties, what is public, a table of the rounds
/// with their lamps, and his chance.
class RoundsPicture : public PictureOf<RoundsGame> {
protected:
    using PictureOf::PictureOf;
    using MessageRows = std::array<QRectF, 3>;

    /// A row of the table, which has a cell for each round that was played.
    struct TableRow {
        QString label;
        std::function<Formula(const RoundsGame::PlayedRound&)> cellOf;
    };

    virtual void drawMessages(Canvas& canvas, const MessageRows& rows) const = 0;
    [[nodiscard]] virtual Player signer() const = 0;
    [[nodiscard]] virtual Player verifier() const = 0;
    [[nodiscard]] virtual std::vector<TableRow> tableRows() const = 0;
    /// The result of a game that is over.
    [[nodiscard]] virtual Stamp stamp() const = 0;

    void begin(long newSeed) override;
    void drawGame(Canvas& canvas, QRectF room) const final;
    /// Draws the answers 0 and 1 side by side. `shownAs` gives the face of each, and `pattern` its description.
    void drawAnswers(Canvas& canvas, const QRectF& box, const QString& pattern,
                     const std::function<Formula(long)>& shownAs, bool isSealed) const;
    /// The signer's p, and the true colour of the document's point.
    [[nodiscard]] static QList<Formula> signersSecrets();
    /// The chance of passing this many rounds by luck.
    [[nodiscard]] static QString luckText(long rounds) { return chanceText(1, 1L << rounds); }

private:
    void drawPublicValues(Canvas& canvas, const QRectF& box) const;
    void drawTable(Canvas& canvas, QRectF box) const;
    void drawColumn(Canvas& canvas, QRectF box, std::size_t index) const;
    [[nodiscard]] std::size_t explainedRound() const;
    [[nodiscard]] Standing standing() const;

    /// The round whose lamp was clicked since the latest answer.
    mutable std::optional<std::size_t> m_clickedRound;
};

} // namespace movalab::games
