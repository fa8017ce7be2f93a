#pragma once

#include "system/problem.h"

namespace wordring {

/// Gives every game of one moment as a line of JSON, oldest first, without writing anything or holding up a running
/// window. If the database is damaged or awaits recovery, it goes on with what a recovery would find, and the problem
/// returned says how much that was.
Outcome<void> forEachStoredGame(const QString& dataDir, const std::function<void(const QByteArray&)>& visit);

} // namespace wordring
