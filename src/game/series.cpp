#include "game/series.h"

#include <algorithm>

namespace wordring {

void Series::begin(const GameRecord& record)
{
    const bool samePlayers =
        m_wins.size() == record.players.size() &&
        std::ranges::all_of(record.players, [this](const Player& player) { return m_wins.contains(player.name); });
    if (samePlayers && record.kind() == m_kind && record.unranked.empty() && record.daily.empty())
        return;
    *this = {};
    m_kind = record.kind();
    for (const Player& player : record.players)
        m_wins[player.name] = 0;
}

void Series::count(const GameRecord& record)
{
    if (record.ending == Ending::Quit || record.seats() < 2 || record.unranked.contains(UnrankedReason::Retry))
        return;
    ++m_gamesPlayed;
    const std::vector<int> scores = record.scores();
    for (int seat = 0; seat < record.seats(); ++seat)
        m_wins[record.players[seat].name] += placeOf(seat, scores) == 1 ? 1 : 0;
}

int Series::winsOf(const Player& player) const
{
    return m_wins.contains(player.name) ? m_wins.at(player.name) : 0;
}

void Series::rename(const std::string& from, const std::string& to)
{
    if (const auto old = m_wins.extract(from))
        m_wins[to] += old.mapped();
}

} // namespace wordring
