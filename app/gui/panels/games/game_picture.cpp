#include "gui/panels/games/game_picture.h"

#include "base/random.h"

namespace movalab::games {
namespace {

long drawSeed(RandomSource& random)
{
    return NTL::to_long(random.below(ZZ(1) << 30));
}

long firstSeedOf(const GameState& state)
{
    return state.seed ? *state.seed : drawSeed(systemRandom());
}

} // namespace

GamePicture::GamePicture(const GameState& state)
    : FillingPicture({800, 540}, Tr::tr("Game")), m_state(state), m_seed(firstSeedOf(state)), m_afterMove([this] {
          m_motion.start();
          followGame();
      })
{
}

void GamePicture::showState(const GameState& state)
{
    if (state == m_state) {
        return;
    }
    m_seed = firstSeedOf(state);
    m_state = state;
    begin(m_seed);
    if (state.isSolved) {
        game().playModel();
    }
    followGame();
}

void GamePicture::playAgain()
{
    HashStream next("play-again", m_seed);
    m_seed = drawSeed(next);
    begin(m_seed);
    m_afterMove();
}

void GamePicture::showModelPlay()
{
    begin(m_seed);
    game().playModel();
    m_afterMove();
}

void GamePicture::draw(Canvas& canvas, const QRectF& room) const
{
    QRectF rest = room;
    canvas.text(cutFromTop(rest, 38).adjusted(0, 0, 0, -4), instruction(),
                {20, canvas.colours().text, true, Qt::AlignLeft | Qt::AlignVCenter});
    drawGame(canvas, rest);
}

std::function<void()> GamePicture::moveBy(std::function<void()> move) const
{
    return [this, move = std::move(move)] {
        move();
        m_afterMove();
    };
}

void GamePicture::followGame()
{
    m_state.isSolved = m_state.isSolved || game().hasReachedAim();
    contentChanged();
    emit changed();
}

} // namespace movalab::games
