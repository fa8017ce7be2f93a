#pragma once

#include "rules/record.h"
#include "rules/wrestle/wrestle.h"

namespace wordring {

constexpr GameKind wrestleKind = kindOfGame<WrestlePlay>();
constexpr int minSeats = 2;
constexpr int maxSeats = 8;

/// The position after the first `moveCount` moves, or all of them. They must be of good form.
Wrestle positionOf(const GameRecord& record, std::size_t moveCount = std::string::npos);

} // namespace wordring
