#include "net/game_mirror.h"

namespace wordring::net {

GameMirror::GameMirror(GameState state) : m_state(std::move(state)), m_position(m_state.record.position()) {}

bool GameMirror::isOurTurn(int turn) const
{
    return !record().isOver() && turn == m_position.turnsPlayed() && m_position.seatToMove() == seat();
}

bool GameMirror::replace(GameState state)
{
    const GameRecord& next = state.record;
    if (next.id != record().id || state.you != seat() || next.players.size() != record().players.size() ||
        next.wrestle().settings != record().wrestle().settings || (record().isOver() && !next.isOver())) {
        return false;
    }
    *this = GameMirror(std::move(state));
    return true;
}

bool GameMirror::append(const Moved& moved)
{
    if (moved.turn < m_position.turnsPlayed())
        return m_position.turns()[moved.turn].move == moved.move;
    if (record().isOver() || moved.turn != m_position.turnsPlayed() || moved.seat != m_position.seatToMove() ||
        m_position.judgeForm(moved.move) != Verdict::Ok) {
        return false;
    }
    m_position.play(moved.move);
    m_state.record.wrestle().moves.push_back({moved.move});
    return true;
}

GameRecord GameMirror::ownRecord() const
{
    GameRecord own{.seed = record().seed,
                   .players = record().players,
                   .play = WrestlePlay{record().wrestle().settings, record().wrestle().moves},
                   .dictionary = record().dictionary,
                   .ending = record().ending,
                   .unranked = record().unranked};
    for (int index = 0; index < std::ssize(own.players); ++index)
        own.players[index].remote = own.players[index].isHuman() && index != seat();
    return own;
}

} // namespace wordring::net
