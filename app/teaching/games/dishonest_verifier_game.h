#pragma once

#include "mova/protocol/prover.h"
#include "mova/signer.h"
#include "teaching/games/game.h"
#include "teaching/panel_states/game_state.h"

namespace movalab::games {

/// The student is Eve. She asks the signer to confirm a signature that she has, and may send a point of the document
/// that she wants signed in place of her question. Only a careless signer opens his envelope then.
class DishonestVerifierGame : public Game {
public:
    static constexpr long symbolCount = 4;

    /// What Eve knows of one run.
    struct Exchange {
        enum class Stage { Sealed, Opened, BrokenOff };

        /// Which of the wanted document's points she sent. It is empty for an honest question.
        std::optional<std::size_t> point;
        ZZ u;
        mova::Coins coins;
        /// The question that the coins really give, with its colour. For an honest question that is u.
        mova::Pair rebuilt;
        Stage stage = Stage::Sealed;
        /// What the envelope held, once it is opened.
        std::optional<ZZ> v{};
    };

    DishonestVerifierGame(const GameState& state, long seed);

    /// Starts a run with this point as the question, or with an honest question, and plays it until he has sealed.
    void ask(std::optional<std::size_t> point);
    /// Shows the coins, at which he opens or breaks off. Once she has every colour, her forgery is checked.
    void showCoins();

    [[nodiscard]] const mova::PublicKey& key() const { return m_signer.publicKey(); }
    /// The points of the wanted document, and the colours that she has collected for them.
    [[nodiscard]] const Integers& points() const { return m_points; }
    [[nodiscard]] const std::vector<std::optional<ZZ>>& colours() const { return m_colours; }
    [[nodiscard]] const std::optional<Exchange>& exchange() const { return m_exchange; }
    /// How an honest check of her forgery ended, once she has one.
    [[nodiscard]] std::optional<mova::Outcome> forgeryOutcome() const { return m_forgeryOutcome; }

    [[nodiscard]] bool hasReachedAim() const override;
    void playModel() override;

private:
    void checkForgeryIfComplete();

    mova::Signer m_signer;
    bool m_isCareless;
    HashStream m_random;
    Integers m_points;
    std::vector<std::optional<ZZ>> m_colours;
    std::unique_ptr<mova::Prover> m_prover;
    std::optional<Exchange> m_exchange;
    bool m_wasRefused = false;
    std::optional<mova::Outcome> m_forgeryOutcome;
};

} // namespace movalab::games
