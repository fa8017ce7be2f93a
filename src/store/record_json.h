#pragma once

#include "rules/replay.h"
#include "store/problem.h"

#include <QJsonObject>

namespace wordring {

QJsonObject recordToJson(const GameRecord& record);

/// Checks keys, types and limits, but judges no move. `source` names the input in messages.
Outcome<GameRecord> recordFromJson(const QJsonObject& json, const QString& source);

} // namespace wordring
