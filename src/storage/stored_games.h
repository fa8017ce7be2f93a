#pragma once

#include "system/problem.h"

namespace wordring {

/// Gives every game of one moment as a line of JSON, oldest first, without writing anything or holding up a running
/// window. Damaged games are skipped, and the first of them is the problem returned.
Outcome<void> forEachStoredGame(const QString& dataDir, const std::function<void(const QByteArray&)>& visit);

} // namespace wordring
