#pragma once

#include "rules/record.h"
#include "system/problem.h"

namespace wordring {

/// Visits every game of one moment, oldest first, without writing anything or holding up a running window.
/// Damaged games are skipped, and the first of them is the problem returned.
Outcome<void> forEachStoredGame(const QString& dataDir, const std::function<void(const GameRecord&)>& visit);

} // namespace wordring
