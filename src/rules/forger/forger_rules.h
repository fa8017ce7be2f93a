#pragma once

#include "rules/record.h"

namespace wordring {

constexpr GameKind forgerKind = kindOfGame<ForgerPlay>();

/// Of all the rounds so far, but for an untouched last one where the player chose to stop.
ForgerScore gameScore(const GameRecord& record, int seat);

/// Whether that round is the last of an endless game, because no person found its long word.
bool losesStake(const GameRecord& record, const ForgerRound& round);

} // namespace wordring
