#pragma once

#include "rules/record.h"
#include "rules/wrestle/wrestle.h"

#include <memory>

namespace wordring {

constexpr GameKind wrestleKind = kindOfGame<WrestlePlay>();
constexpr int minSeats = 2;
constexpr int maxSeats = 8;

/// The position after the first `moveCount` moves, or all of them. They must be of good form.
Wrestle positionOf(const GameRecord& record, std::size_t moveCount = std::string::npos);
/// The position after all the moves. It goes on from one that was asked for lately, so a game in play is not replayed
/// from its start at each move. Any thread may call it.
std::shared_ptr<const Wrestle> latestPosition(const GameRecord& record);

} // namespace wordring
