#pragma once

#include "rules/replay.h"
#include "system/problem.h"

#include <QJsonObject>

namespace wordring {

constexpr const char* recordFormat = "wordring-game";
constexpr int recordVersion = 1;

/// Every field. Points and scores are added as far as the moves have verdicts.
QJsonObject recordToJson(const GameRecord& record);

/// Checks keys, types and limits, but judges no move. `source` names the input in messages.
Outcome<GameRecord> recordFromJson(const QJsonObject& json, const QString& source);

/// The record without its list of rounds or moves. Its cost doesn't depend on the game's length.
QJsonObject recordHeaderToJson(const GameRecord& record);
/// One item of that list.
QJsonObject recordEntryToJson(const GameRecord& record, std::size_t index);
/// The key of that list.
constexpr const char* entriesKey(GameKind kind)
{
    return kind == GameKind::Forger ? "played" : "moves";
}

} // namespace wordring
