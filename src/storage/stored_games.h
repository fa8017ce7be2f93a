#pragma once

#include "system/problem.h"

namespace wordring {

/// Passes every game to `visit` as a line of JSON, oldest first. It reads one snapshot, writes nothing and doesn't hold
/// up a running window. If the database is damaged or awaits recovery, it continues with the games that a recovery
/// would find, and returns a problem that says how many there were.
Outcome<void> forEachStoredGame(const QString& dataDir, const std::function<void(const QByteArray&)>& visit);

} // namespace wordring
