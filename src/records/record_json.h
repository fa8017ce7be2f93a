#pragma once

#include "records/play_json.h"
#include "rules/game_rules.h"

namespace wordring {

constexpr const char* recordFormat = "wordring-game";
/// The version that is written. Every earlier one is read too.
constexpr int recordVersion = 3;

/// Every field. Points and scores are added as far as the moves have verdicts.
QJsonObject recordToJson(const GameRecord& record);
/// The record without its list of entries. Its cost doesn't depend on the game's length.
QJsonObject recordHeaderToJson(const GameRecord& record);
/// Checks keys, types and limits, but judges no move. `source` names the input in messages. `assumed` has the
/// language and the use of a list for a record that names none.
Outcome<GameRecord> recordFromJson(const QJsonObject& json, const QString& source, const DictionaryRef& assumed = {});

QJsonObject playerToJson(const Player& player);
Player playerFromJson(const JsonField& field);
Scoreline scorelineFromJson(const JsonField& field);

} // namespace wordring
