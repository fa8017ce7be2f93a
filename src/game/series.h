#pragma once

#include "rules/record.h"

#include <map>

namespace wordring {

/// The running score of a game and its rematches, in games won. A shared win counts for each who shares it.
class Series {
public:
    /// Goes on if this is a fresh game of the same kind for the same players, and otherwise starts again.
    void begin(const GameRecord& record);
    void count(const GameRecord& record);

    int gamesPlayed() const { return m_gamesPlayed; }
    int winsOf(const Player& player) const;
    void rename(const std::string& from, const std::string& to);

private:
    GameKind m_kind{};
    /// By name.
    std::map<std::string, int> m_wins;
    int m_gamesPlayed = 0;
};

} // namespace wordring
