#pragma once

#include "rules/record.h"

#include <functional>
#include <stop_token>

namespace wordring {

class WrestleAi;

/// Chooses the move of an AI's seat in any game, from what that seat may see and the game's seed. It may take a
/// second, so call it off the GUI thread; it returns at once when stopped.
using Opponent = std::function<Move(const GameRecord& view, int seat, Seed seed, const std::stop_token& stop)>;

/// Plays every level with the AI's dictionary. It passes in a game that has no AI of its own.
Opponent opponentUsing(std::shared_ptr<const WrestleAi> ai);

} // namespace wordring
