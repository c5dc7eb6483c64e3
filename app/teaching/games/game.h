#pragma once

namespace movalab::games {

/// One play of a game in which the student takes a part against the engine's parties.
///
/// Each game is made from a GameState and a seed, which fixes the opponent's coins. Its accessors give only what the
/// student's part may know. A move that the rules do not allow at that moment is ignored.
class Game {
public:
    Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    [[nodiscard]] virtual bool hasReachedAim() const = 0;
    /// Whether this play has come to its end, with or without reaching the aim.
    [[nodiscard]] virtual bool isOver() const { return hasReachedAim(); }
    /// Reaches the aim by the same moves that a student has. Requires a game in which no move has been made.
    virtual void playModel() = 0;
};

} // namespace movalab::games
