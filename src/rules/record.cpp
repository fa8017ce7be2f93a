#include "rules/record.h"

namespace wordring {

std::size_t GameRecord::entryCount() const
{
    return kind() == GameKind::Forger ? forger().played.size() : wrestle().moves.size();
}

bool GameRecord::isOver() const
{
    if (ending != Ending::None)
        return true;
    if (kind() == GameKind::Wrestle)
        return entryCount() >= players.size() * wrestle().settings.rounds;
    const auto& [settings, played] = forger();
    return settings.rounds && std::ssize(played) >= *settings.rounds &&
           std::ssize(played.back().submissions) >= settings.submissions;
}

std::vector<int> GameRecord::scores() const
{
    if (kind() == GameKind::Wrestle)
        return position().scores();
    int total = 0;
    for (const ForgerRound& round : forger().played)
        total = round.totalAfter(total);
    return {total};
}

Wrestle GameRecord::position(std::size_t moveCount) const
{
    const WrestlePlay& game = wrestle();
    Wrestle state(game.settings.start, static_cast<int>(players.size()), game.settings.rounds);
    for (std::size_t index = 0; index < std::min(moveCount, game.moves.size()); ++index)
        state.play(game.moves[index].move);
    return state;
}

} // namespace wordring
