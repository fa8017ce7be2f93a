#pragma once

#include "rules/record.h"

namespace wordring {

constexpr GameKind forgerKind = kindOfGame<ForgerPlay>();

/// Of all the rounds so far, but for an untouched last one where the player chose to stop.
int targetOf(const GameRecord& record);

} // namespace wordring
