#pragma once

#include "rules/record.h"

namespace wordring {

constexpr GameKind forgerKind = kindOfGame<ForgerPlay>();

/// What the rounds so far could have scored for that seat.
int bestPossible(const GameRecord& record, int seat);

} // namespace wordring
