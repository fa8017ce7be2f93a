#pragma once

#include "net/protocol.h"

namespace wordring::net {

/// A guest's checked copy of the host's game.
class GameMirror {
public:
    /// Its moves must be of good form, as readHostMessage() ensures.
    explicit GameMirror(GameState state);

    const GameRecord& record() const { return m_state.record; }
    const Wrestle& position() const { return m_position; }
    int seat() const { return m_state.you; }
    /// Whether the game is waiting for our move at that turn.
    bool isOurTurn(int turn) const;

    /// Each of these changes nothing, and returns false, if the news doesn't fit the game.
    bool replace(GameState state);
    bool append(const Moved& moved);

    /// The record as this machine keeps it: every other human is remote, and the host's word counts only for what
    /// it referees. It has neither an id nor times.
    GameRecord ownRecord() const;

private:
    GameState m_state;
    Wrestle m_position;
};

} // namespace wordring::net
