#include "ui/wrestle/move_reveal.h"

#include "ui/text/wording.h"
namespace wordring {
namespace {

constexpr std::chrono::milliseconds pauseBeforeMove{500};
constexpr std::chrono::milliseconds pauseAfterCard{900};
constexpr std::chrono::milliseconds pauseAfterLetter{70};
constexpr std::chrono::milliseconds pauseAfterWord{800};

} // namespace

MoveReveal::MoveReveal(LiveGame& game)
    : QObject(&game), m_game(game), m_position(positionOf(game.record())), m_known(game.record().entryCount())
{
    connect(&m_timer, &Timer::timeout, this, &MoveReveal::step);
    connect(&game, &LiveGame::changed, this, &MoveReveal::follow);
    connect(&game.clock(), &TurnClock::ticked, this, [this] {
        if (m_known == m_game.record().entryCount() && isOwnTimeRunning())
            catchUp();
    });
}

void MoveReveal::follow()
{
    const std::vector<RecordedMove>& moves = m_game.record().as<WrestlePlay>().moves;
    const auto differing =
        std::ranges::mismatch(m_position.turns(), moves, {}, &WrestleTurn::move, &RecordedMove::move);
    if (differing.in1 != m_position.turns().end()) {
        const WrestleTurn retracted = *differing.in1;
        m_position = positionOf(m_game.record(), differing.in2 - moves.begin());
        m_move.reset();
        emit tookBack(retracted);
    }
    m_slowFrom = std::min(m_slowFrom, moves.size());
    // Several moves at once were missed while away: the player wants the position, not a replay.
    const bool missedSome = moves.size() > std::exchange(m_known, moves.size()) + 1;
    if (missedSome || m_game.isPaused() || m_game.record().ending == Ending::Quit || isOwnTimeRunning())
        m_slowFrom = moves.size();
    showWaitingMoves();
}

/// At a shared table the clock can't be held, and this player's time must not run out behind an animation.
bool MoveReveal::isOwnTimeRunning() const
{
    const GameRecord& record = m_game.record();
    return m_game.isShared() && m_game.clock().isRunning() &&
           record.players[m_known % record.players.size()].isLocalHuman();
}

void MoveReveal::skip()
{
    if (!isActive())
        return;
    m_slowFrom = m_position.turns().size() + 1;
    showWaitingMoves();
}

void MoveReveal::catchUp()
{
    if (!isActive())
        return;
    m_slowFrom = m_known;
    showWaitingMoves();
}

void MoveReveal::showWaitingMoves()
{
    const GameRecord& record = m_game.record();
    const std::optional<Move> unfolding = std::exchange(m_move, std::nullopt);
    const std::size_t first = m_position.turns().size();
    for (std::size_t next = first; next < m_known && !m_move; ++next) {
        const Move& move = record.as<WrestlePlay>().moves[next].move;
        const bool isOwn = record.players[m_position.seatToMove()].isLocalHuman();
        if (isOwn || move.isPass() || Wording::isCoarse(move.word, *m_game.lexicon()) || next < m_slowFrom ||
            m_pace == AiPace::Instant)
            emit turnShown(m_position.play(move));
        else
            m_move = move;
    }
    if (!m_move) {
        m_timer.stop();
    } else if (m_move != unfolding || m_position.turns().size() != first) {
        m_shown = {};
        wait(pauseBeforeMove);
    }
    emit changed();
}

void MoveReveal::step()
{
    if (!m_move || m_shown == *m_move)
        return skip();
    if (m_shown.cards != m_move->cards) {
        m_shown.cards.push_back(m_move->cards[m_shown.cards.size()]);
        wait(pauseAfterCard);
    } else {
        m_shown.word.push_back(m_move->word[m_shown.word.size()]);
        wait(m_shown == *m_move ? pauseAfterWord : pauseAfterLetter);
    }
    emit advanced();
}

void MoveReveal::wait(std::chrono::milliseconds atNormalPace)
{
    const int percent = m_pace == AiPace::Slow ? 200 : m_pace == AiPace::Normal ? 100 : 40;
    m_timer.start(atNormalPace * percent / 100);
}

} // namespace wordring
