#include "records/record_json.h"

#include "system/timestamps.h"

namespace wordring {
namespace {

struct RecordJson {
    Q_DECLARE_TR_FUNCTIONS(RecordJson)
};

constexpr qsizetype maxIdLength = 64;

/// Many JSON readers hold numbers as doubles, so a seed that those would round is written as text.
QJsonValue seedToJson(Seed seed)
{
    const auto value = static_cast<quint64>(seed);
    if (value < (quint64{1} << std::numeric_limits<double>::digits))
        return static_cast<qint64>(value);
    return QString::number(value);
}

Seed seedFromJson(const JsonField& field)
{
    if (const qint64 number = field.value().toInteger(-1); number >= 0)
        return Seed{static_cast<quint64>(number)};
    bool valid = false;
    const quint64 number = field.value().toString().toULongLong(&valid);
    if (!valid)
        field.failExpecting(RecordJson::tr("a whole number from 0 to 2^64 - 1, in quotation marks from 2^63 up"));
    return Seed{number};
}

std::optional<Timestamp> timeFromJson(const JsonField& field)
{
    if (!field.isGiven())
        return std::nullopt;
    const QDateTime time = QDateTime::fromString(field.text(), Qt::ISODateWithMs).toUTC();
    if (!time.isValid() || time.date().year() < 1970 || time.date().year() > 9999)
        field.failExpecting(RecordJson::tr("a time such as 2026-03-01T18:30:00Z"));
    return timestampFromMilliseconds(time.toMSecsSinceEpoch());
}

DictionaryRef dictionaryFromJson(const JsonField& field, const DictionaryRef& assumed)
{
    DictionaryRef ref{.language = assumed.language, .use = assumed.use};
    if (!field.isGiven())
        return ref;
    if (field.has("use"))
        ref.use = field["use"].choice<ListUse>();
    for (const auto& [key, value] : {std::pair{"id", &ref.id}, {"listId", &ref.listId}}) {
        const JsonField id = field[key];
        *value = id.isGiven() ? normalized(id.text(maxIdLength)) : std::string();
        // An id names a file among the kept word lists, so it must never be a path.
        if (value->find_first_not_of("0123456789abcdef") != std::string::npos)
            id.failExpecting(RecordJson::tr("hexadecimal digits"));
    }
    if (const JsonField list = field["list"]; list.isGiven())
        ref.listName = list.text(maxListNameLength);
    return ref;
}

void checkFormat(const JsonField& root)
{
    if (const JsonField format = root["format"]; format.value() != QLatin1String(recordFormat))
        format.failExpecting(quotedExcerpt(recordFormat));
    const JsonField version = root["version"];
    if (version.value().toInteger() > recordVersion) {
        version.fail(RecordJson::tr(
                         "this record has version %1 and needs a newer release of Wordring; this one reads version %2")
                         .arg(version.value().toInteger())
                         .arg(recordVersion));
    }
    if (version.value().toInteger() < 1)
        version.failExpecting("1");
}

void readOptionalKeys(const JsonField& root, GameRecord& record)
{
    if (const JsonField field = root["id"]; field.isGiven())
        record.id = field.text(maxIdLength);
    if (const JsonField field = root["seed"]; field.isGiven())
        record.seed = seedFromJson(field);
    if (const JsonField field = root["plan"]; field.isGiven() && record.dictionary.isPractice()) {
        if (field.size() > maxPlannedWords)
            field.fail(RecordJson::tr("a plan has at most %1 words").arg(maxPlannedWords));
        record.plan =
            field.items([](const JsonField& item) { return static_cast<WordId>(item.number(0, maxTrieWords)); });
    }
    if (const JsonField field = root["ended"]; field.isGiven())
        record.ending = field.choice<Ending>();
    if (const JsonField field = root["unranked"]; field.isGiven()) {
        const auto reasons = field.items([](const JsonField& item) { return item.choice<UnrankedReason>(); });
        record.unranked = {reasons.begin(), reasons.end()};
    }
    if (const JsonField field = root["firstHelp"]; field.isGiven())
        record.firstHelp = scorelineFromJson(field);
    if (const JsonField field = root["daily"]; field.isGiven()) {
        const QDate date = QDate::fromString(field.text(), Qt::ISODate);
        if (!date.isValid())
            field.failExpecting(RecordJson::tr("a date such as 2026-03-01"));
        record.daily = date.toString(Qt::ISODate).toStdString();
    }
    // Version 2 gave this reason a key of its own.
    if (root.flag("wordsMissing"))
        record.unranked.insert(UnrankedReason::WordsMissing);
    if (const JsonField field = root["language"]; field.isGiven()) {
        record.dictionary.language = normalized(field.text().toStdString());
        if (record.dictionary.language.size() != 2 || !isLetters(record.dictionary.language))
            field.failExpecting(quotedExcerpt("en"));
    }
    if (root.has("clockLeftMs"))
        record.clockLeft = std::chrono::milliseconds(root.number("clockLeftMs", 0, maxClockSeconds * 1000));
    record.startedAt = timeFromJson(root["startedAt"]);
    record.endedAt = timeFromJson(root["endedAt"]);
}

std::vector<Player> playersFromJson(const JsonField& root, const GameFacts& facts)
{
    const JsonField list = root["players"];
    const int most = facts.maxSeats;
    if (list.size() < facts.minSeats || list.size() > most)
        list.fail(
            RecordJson::tr("this game has %1 to %2 players, not %3").arg(facts.minSeats).arg(most).arg(list.size()));
    return list.items([&list](const JsonField& item) {
        Player player = playerFromJson(item);
        if (list.size() == 1 && !player.isHuman())
            item["kind"].failExpecting(quotedExcerpt(keyOf(PlayerKind::Human)));
        return player;
    });
}

} // namespace

QJsonObject playerToJson(const Player& player)
{
    QJsonObject json{{"name", QString::fromStdString(player.name)}, {"kind", keyOf(playerKindOf(player.level))}};
    if (player.level)
        json["level"] = static_cast<int>(*player.level);
    if (player.remote)
        json["remote"] = true;
    if (player.firstEntry > 0)
        json["firstEntry"] = player.firstEntry;
    return json;
}

Player playerFromJson(const JsonField& field)
{
    Player player{field["name"].text(maxNameLength), levelOf(field["kind"].choice<PlayerKind>()), field.flag("remote")};
    // To the first release "level" was an unknown key, which could hold anything.
    if (const int level = field["level"].value().toInt();
        player.level && level >= 1 && level <= static_cast<int>(Level::Highest))
        player.level = static_cast<Level>(level);
    player.firstEntry = std::clamp(field["firstEntry"].value().toInt(), 0, maxRounds);
    return player;
}

QJsonObject recordHeaderToJson(const GameRecord& record)
{
    const bool foreign = record.dictionary.language != Language::english().code;
    QJsonObject json = jsonOf(record.kind()).settings(record.play);
    json["format"] = recordFormat;
    const bool practice = record.dictionary.isPractice();
    json["version"] = recordVersion;
    json["game"] = keyOf(record.kind());
    json["players"] = toArray(record.players, playerToJson);
    if (record.seed)
        json["seed"] = seedToJson(*record.seed);
    if (!record.id.empty())
        json["id"] = QString::fromStdString(record.id);
    if (!record.dictionary.id.empty() || !record.dictionary.isBuiltIn() || practice) {
        QJsonObject dictionary{{"id", QString::fromStdString(record.dictionary.id)}};
        if (!record.dictionary.isBuiltIn())
            dictionary["list"] = QString::fromStdString(record.dictionary.listName);
        if (!record.dictionary.listId.empty())
            dictionary["listId"] = QString::fromStdString(record.dictionary.listId);
        if (practice)
            dictionary["use"] = keyOf(record.dictionary.use);
        json["dictionary"] = dictionary;
    }
    if (!record.plan.empty())
        json["plan"] = toArray(record.plan, [](WordId id) { return qint64{id}; });
    if (record.ending != Ending::None)
        json["ended"] = keyOf(record.ending);
    if (!record.unranked.empty())
        json["unranked"] = keyArray(record.unranked);
    if (record.firstHelp) {
        const auto& [entries, scores] = *record.firstHelp;
        json["firstHelp"] = QJsonObject{{"entries", entries}, {"scores", toArray(scores)}};
    }
    if (foreign)
        json["language"] = QString::fromStdString(record.dictionary.language);
    if (record.clockLeft)
        json["clockLeftMs"] = static_cast<qint64>(record.clockLeft->count());
    if (!record.daily.empty())
        json["daily"] = QString::fromStdString(record.daily);
    if (record.startedAt)
        json["startedAt"] = toIsoText(*record.startedAt);
    if (record.endedAt)
        json["endedAt"] = toIsoText(*record.endedAt);
    return json;
}

Scoreline scorelineFromJson(const JsonField& field)
{
    constexpr int most = std::numeric_limits<int>::max();
    return {field.number("entries", 0, most),
            field["scores"].items([](const JsonField& item) { return item.number(0, most); })};
}

QJsonObject recordToJson(const GameRecord& record)
{
    const GameRules& rules = record.rules();
    QJsonObject json = recordHeaderToJson(record);
    json[rules.facts().entriesKey] = jsonOf(record.kind()).entries(record, 0);
    json["finished"] = record.isOver();
    if (GameRecord judged = record; rules.judgeAll(judged, nullptr, StoredVerdicts::Keep))
        json["scores"] = toArray(record.scores());
    return json;
}

Outcome<GameRecord> recordFromJson(const QJsonObject& json, const QString& source, const DictionaryRef& assumed)
{
    const Language& language =
        Language::of(normalized(json["language"].toString(QString::fromStdString(assumed.language)).toStdString()));
    const JsonField root(json, language);
    checkFormat(root);
    const auto kind = root["game"].choice<GameKind>();
    GameRecord record{.players = playersFromJson(root, rulesOf(kind).facts()),
                      .play = jsonOf(kind).readSettings(root),
                      .dictionary = dictionaryFromJson(root["dictionary"], assumed)};
    jsonOf(kind).readEntries(record, root);
    readOptionalKeys(root, record);
    if (const Outcome<void> sound = root.check(); !sound)
        return Problem{source + ": " + sound.error().message};
    return record;
}

} // namespace wordring
