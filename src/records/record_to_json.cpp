#include "records/record_json.h"
#include "rules/keys.h"
#include "system/timestamps.h"

#include <QJsonArray>

namespace wordring {
namespace {

template <typename Enums>
QJsonArray keysToJson(const Enums& values)
{
    QJsonArray keys;
    for (const auto value : values)
        keys.append(keyOf(value));
    return keys;
}

/// Many JSON readers hold numbers as doubles, so a seed that those would round is written as text.
QJsonValue seedToJson(Seed seed)
{
    const auto value = static_cast<quint64>(seed);
    if (value < (quint64{1} << std::numeric_limits<double>::digits))
        return static_cast<qint64>(value);
    return QString::number(value);
}

QJsonArray playersToJson(const std::vector<Player>& players)
{
    QJsonArray list;
    for (const Player& player : players) {
        QJsonObject json{{"name", QString::fromStdString(player.name)}, {"kind", keyOf(player.kind)}};
        if (player.remote)
            json["remote"] = true;
        list.append(json);
    }
    return list;
}

QJsonObject settingsToJson(const ForgerPlay& play)
{
    const auto& [level, rounds, submissions] = play.settings;
    return {{"level", keyOf(level)}, {"rounds", rounds ? *rounds : QJsonValue()}, {"submissions", submissions}};
}

QJsonObject settingsToJson(const WrestlePlay& play)
{
    QJsonObject json{{"rounds", play.settings.rounds},
                     {"start", QString::fromStdString(play.settings.start)},
                     {"startChoice", keyOf(play.settings.startChoice)}};
    if (play.settings.clockSeconds != 0)
        json["clockSeconds"] = play.settings.clockSeconds;
    if (play.clockLeft)
        json["clockLeftMs"] = static_cast<qint64>(play.clockLeft->count());
    return json;
}

QJsonObject roundToJson(const ForgerRound& round)
{
    QJsonArray words;
    QJsonArray verdicts;
    QJsonArray points;
    for (const Submission& submission : round.submissions) {
        words.append(QString::fromStdString(submission.word));
        verdicts.append(submission.verdict ? keyOf(*submission.verdict) : QJsonValue());
        points.append(submission.verdict ? submission.points() : QJsonValue());
    }
    QJsonObject json{
        {"rack", QString::fromStdString(round.rack)}, {"words", words}, {"verdicts", verdicts}, {"points", points}};
    if (round.best != 0)
        json["best"] = round.best;
    return json;
}

QJsonObject moveToJson(const RecordedMove& recorded)
{
    QJsonObject json;
    if (recorded.move.isPass())
        json["pass"] = true;
    else
        json["word"] = QString::fromStdString(recorded.move.word);
    if (!recorded.move.cards.empty())
        json["cards"] = keysToJson(recorded.move.cards);
    if (recorded.accepted)
        json["verdict"] = keyOf(Verdict::Ok);
    return json;
}

/// Returns whether every submission has a verdict.
bool appendRounds(QJsonArray& list, const GameRecord& record)
{
    bool judged = true;
    for (const ForgerRound& round : record.forger().played) {
        list.append(roundToJson(round));
        for (const Submission& submission : round.submissions)
            judged = judged && submission.verdict;
    }
    return judged;
}

/// Returns whether every move is accepted and playable.
bool appendMoves(QJsonArray& list, const GameRecord& record)
{
    bool judged = true;
    Wrestle position = record.position(0);
    for (const RecordedMove& recorded : record.wrestle().moves) {
        QJsonObject json = moveToJson(recorded);
        judged = judged && recorded.accepted && position.judgeForm(recorded.move) == Verdict::Ok;
        if (judged)
            json["points"] = position.play(recorded.move).points();
        list.append(json);
    }
    return judged;
}

} // namespace

QJsonObject recordHeaderToJson(const GameRecord& record)
{
    QJsonObject json = std::visit([](const auto& play) { return settingsToJson(play); }, record.play);
    json["format"] = recordFormat;
    json["version"] = recordVersion;
    json["game"] = keyOf(record.kind());
    json["players"] = playersToJson(record.players);
    json["seed"] = seedToJson(record.seed);
    if (!record.id.empty())
        json["id"] = QString::fromStdString(record.id);
    if (record.dictionary != DictionaryRef{}) {
        QJsonObject dictionary{{"id", QString::fromStdString(record.dictionary.id)}};
        if (!record.dictionary.isBuiltIn())
            dictionary["list"] = QString::fromStdString(record.dictionary.listName);
        json["dictionary"] = dictionary;
    }
    if (record.ending != Ending::None)
        json["ended"] = keyOf(record.ending);
    if (!record.unranked.empty())
        json["unranked"] = keysToJson(record.unranked);
    if (!record.daily.empty())
        json["daily"] = QString::fromStdString(record.daily);
    if (record.startedAt)
        json["startedAt"] = toIsoText(*record.startedAt);
    if (record.endedAt)
        json["endedAt"] = toIsoText(*record.endedAt);
    return json;
}

QJsonObject recordEntryToJson(const GameRecord& record, std::size_t index)
{
    return record.kind() == GameKind::Forger ? roundToJson(record.forger().played[index])
                                             : moveToJson(record.wrestle().moves[index]);
}

QJsonObject recordToJson(const GameRecord& record)
{
    QJsonObject json = recordHeaderToJson(record);
    QJsonArray entries;
    const bool judged =
        record.kind() == GameKind::Forger ? appendRounds(entries, record) : appendMoves(entries, record);
    json[entriesKey(record.kind())] = entries;
    json["finished"] = record.isOver();
    if (judged) {
        QJsonArray scores;
        for (const int score : record.scores())
            scores.append(score);
        json["scores"] = scores;
    }
    return json;
}

} // namespace wordring
