#include "storage/database/result_table.h"

#include "records/record_json.h"
#include "rules/game_rules.h"
#include "rules/keys.h"
#include "storage/database/player_table.h"
#include "storage/identity.h"
#include "system/timestamps.h"
#include "wordlists/word_list_store.h"

#include <QDateTime>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace wordring {
namespace {

/// Qt sorts the keys and defaults are left out, so equal categories get equal text in every release.
QString keyOfCategory(const LeaderboardCategory& category)
{
    QStringList against;
    for (const std::optional<Level> level : category.opposition)
        against.append(level ? QString::fromStdString(levelKey(*level)) : keyOf(PlayerKind::Human));
    QJsonObject json = jsonOf(category.kind()).settings(category.settings);
    json["game"] = keyOf(category.kind());
    json["against"] = against.join(' ');
    json["language"] = QString::fromStdString(category.dictionary.language);
    if (!category.dictionary.isBuiltIn())
        json["list"] = QString::fromStdString(category.dictionary.id);
    if (category.dictionary.isPractice())
        json["use"] = keyOf(category.dictionary.use);
    if (!category.daily.empty())
        json["daily"] = QString::fromStdString(category.daily);
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

LeaderboardCategory categoryOf(const GameRecord& record, int seat)
{
    LeaderboardCategory category{record.rules().chosenSettings(record.play), {}, record.dictionary, record.daily};
    for (int other = 0; other < record.seats(); ++other) {
        if (other != seat && record.players[other].firstEntry == 0)
            category.opposition.push_back(record.players[other].level);
    }
    std::ranges::sort(category.opposition);
    return category;
}

std::map<qint64, LeaderboardCategory> readCategories(SqlConnection& database)
{
    std::map<qint64, LeaderboardCategory> categories;
    for (SqlRows rows = database.query("SELECT id, key, list_name FROM categories"); rows.next();)
        categories.emplace(rows.number(0), categoryFromKey(rows.text(1), rows.utf8(2)));
    return categories;
}

Marks marksOf(SqlConnection& database, GameNumber game, const GameRecord& record)
{
    Marks marks{record.ending == Ending::Quit ? Marks::quitBit : std::uint8_t{0}};
    for (const UnrankedReason reason : record.unranked)
        marks.bits |= Marks::bitOf(reason);
    // Two windows can each believe that theirs is the day's first try.
    if (!record.daily.empty() && marks.ranked() &&
        database.number(
            R"(SELECT 1 FROM games CROSS JOIN seats ON game = number WHERE kind = ? AND daily = ? AND language = ?
               AND number < ? AND player IN (SELECT player FROM seats WHERE game = ?))",
            {keyOf(record.kind()), sqlText(record.daily), sqlText(record.dictionary.language), sqlNumber(game),
             sqlNumber(game)})) {
        marks.bits |= Marks::bitOf(UnrankedReason::Retry);
    }
    return marks;
}

void assignRanks(History& history)
{
    struct Ladder {
        int count = 0;
        const ResultRow* last = nullptr;
    };
    std::vector<Ladder> ladders(history.categories.size());
    for (ResultRow& row : history.rows) {
        if (!row.marks.ranked())
            continue;
        auto& [count, last] = ladders[row.category];
        ++count;
        row.rank = last && last->score == row.score ? last->rank : count;
        last = &row;
    }
    std::ranges::transform(ladders, std::back_inserter(history.rankedCounts), &Ladder::count);
}

/// AIs and deleted results have no row in the history, so the scores of each larger game are read as well.
void assignPlaces(SqlConnection& database, History& history)
{
    std::map<GameNumber, std::vector<int>> scoresOf;
    for (const ResultRow& row : history.rows) {
        // A seat that joined late is in nobody's opposition.
        if (row.seat > 1 || history.categories[row.category].opposition.size() > 1)
            scoresOf.try_emplace(row.game);
    }
    QJsonArray games;
    for (const auto& [game, scores] : scoresOf)
        games.append(static_cast<qint64>(game));
    for (SqlRows rows =
             database.query("SELECT (game << 32) | score FROM json_each(?) CROSS JOIN results ON game = value",
                            {QString::fromUtf8(QJsonDocument(games).toJson(QJsonDocument::Compact))});
         rows.next();) {
        const qint64 gameAndScore = rows.number(0);
        scoresOf[GameNumber{gameAndScore >> 32}].push_back(static_cast<int>(gameAndScore & 0x7fffffff));
    }
    for (ResultRow& row : history.rows) {
        if (const auto game = scoresOf.find(row.game); game != scoresOf.end()) {
            const auto better = std::ranges::count_if(game->second, [&](int score) { return score > row.score; });
            row.place = static_cast<std::uint8_t>(1 + better);
            row.seats = static_cast<std::uint8_t>(game->second.size());
        }
    }
}

/// Returns null if the game's dictionary or word list is no longer on this computer.
std::shared_ptr<const Lexicon> openWordsOf(const DictionaryRef& ref, const QString& dataDir)
{
    Outcome<Dictionary> words = openBuiltInDictionary(ref.language);
    if (words && !ref.isBuiltIn())
        words = WordListStore(dataDir, *words).open(ref);
    return words ? words->lexicon : nullptr;
}

/// The columns of the statistics query.
enum StatisticsColumn {
    CategoryId,
    EndedAt,
    Score,
    MarkBits,
    Won,
    Rounds,
    BestPoints,
    LongestOverlap,
    Earned,
    Possible,
    BestWord,
};

/// Rare words can beat a target, but a percentage above 100 would puzzle, and would hide the games that fell short.
int earnedOfTarget(const SqlRows& row)
{
    return std::min(row.smallNumber(Earned), row.smallNumber(Possible));
}

void countGame(GameStatistics& statistics, const SqlRows& row)
{
    ++statistics.games;
    statistics.earned += earnedOfTarget(row);
    statistics.possible += row.smallNumber(Possible);
    statistics.longestOverlap = std::max(statistics.longestOverlap, row.smallNumber(LongestOverlap));
}

void addToTrend(GameStatistics& statistics, const SqlRows& row, bool contest)
{
    const bool byShare = row.number(Possible) > 0;
    const double amount = byShare ? 100.0 * earnedOfTarget(row) : row.smallNumber(Score);
    if (const int outOf = row.smallNumber(byShare ? Possible : Rounds); outOf > 0 && (byShare || contest))
        statistics.trend.push_back({timestampFromMilliseconds(row.number(EndedAt)), amount / outOf});
}

void countContest(Statistics& statistics, const LeaderboardCategory& category, bool won)
{
    // The statistics show wins only for the game in which players take turns, and not for races.
    if (!rulesOf(category.kind()).facts().movesAreOpen)
        return;
    std::set<PlayerKind> kinds;
    std::ranges::transform(category.opposition, std::inserter(kinds, kinds.end()), playerKindOf);
    for (const PlayerKind kind : kinds) {
        ++statistics.against[kind].played;
        statistics.against[kind].won += won ? 1 : 0;
    }
}

} // namespace

qint64 categoryIdFor(SqlConnection& database, LeaderboardCategory category)
{
    if (SqlRows renamed =
            database.query("SELECT current FROM list_ids WHERE former = ?", {sqlText(category.dictionary.id)});
        renamed.next())
        category.dictionary.id = renamed.utf8(0);
    const QString key = keyOfCategory(category);
    if (const auto found = database.number("SELECT id FROM categories WHERE key = ?", {key}))
        return *found;
    return database.insert("INSERT INTO categories (key, list_name) VALUES (?, ?)",
                           {key, sqlText(category.dictionary.listName)});
}

LeaderboardCategory categoryFromKey(const QString& key, const std::string& listName)
{
    const JsonField root(QJsonDocument::fromJson(key.toUtf8()).object());
    LeaderboardCategory category{.settings = jsonOf(root["game"].choice<GameKind>()).readSettings(root),
                                 .dictionary = {root["list"].text().toStdString(), listName},
                                 .daily = root["daily"].text().toStdString()};
    if (root.has("use"))
        category.dictionary.use = root["use"].choice<ListUse>();
    if (root.has("language"))
        category.dictionary.language = root["language"].text().toStdString();
    for (const QString& level : root["against"].text().split(' ', Qt::SkipEmptyParts))
        category.opposition.push_back(levelFromKey(level.toStdString()));
    return category;
}

void insertResults(SqlConnection& database, GameNumber game, const GameRecord& record)
{
    const std::vector<int> scores = record.scores();
    const Marks marks = marksOf(database, game, record);
    const qint64 endedAt = toMilliseconds(record.endedAt.value_or(currentTimestamp()));
    for (int seat = 0; seat < record.seats(); ++seat) {
        const Player& player = record.players[seat];
        const Feats feats = record.rules().feats(record, seat);
        const bool won = record.seats() > 1 && !marks.quit() && placeOf(seat, scores) == 1;
        database.run(
            "INSERT OR IGNORE INTO results (game, seat, player, category, level, ended_at, score, marks, remote, "
            "won, rounds, best_points, longest_overlap, earned, possible, best_word, rival_score) VALUES (?, ?, "
            "(SELECT player FROM seats WHERE game = ? AND seat = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {sqlNumber(game), seat, sqlNumber(game), seat,
             player.isHuman() && !player.name.empty() ? categoryIdFor(database, categoryOf(record, seat)) : QVariant(),
             player.level ? sqlText(levelKey(*player.level)) : QVariant(), endedAt, scores[seat],
             marks.bits | (player.firstEntry > 0 ? Marks::bitOf(UnrankedReason::JoinedLate) : 0), player.remote, won,
             feats.rounds, feats.bestPoints, feats.longestOverlap, feats.earned, feats.possible,
             sqlText(feats.bestWord), record.seats() > 1 ? rivalScore(seat, scores) : QVariant()});
    }
}

std::vector<int> readPersonalBests(SqlConnection& database, GameNumber game)
{
    SqlRows rows = database.query(
        R"(SELECT seat FROM results AS own WHERE game = ? AND marks = 0 AND NOT remote
           AND score > (SELECT score FROM results
                        WHERE category = own.category AND marks = 0 AND player = own.player AND NOT remote
                              AND (ended_at, game) < (own.ended_at, own.game)
                        ORDER BY score DESC LIMIT 1)
           ORDER BY seat)",
        {sqlNumber(game)});
    std::vector<int> seats;
    while (rows.next())
        seats.push_back(rows.smallNumber(0));
    return seats;
}

History readHistory(SqlConnection& database)
{
    History history;
    QHash<qint64, int> categoryIndex;
    for (auto& [id, category] : readCategories(database)) {
        categoryIndex.insert(id, static_cast<int>(history.categories.size()));
        history.categories.push_back(std::move(category));
    }
    QHash<qint64, int> nameIndex;
    for (SqlRows names = database.query(
             "SELECT id, name, identity FROM players WHERE EXISTS (SELECT 1 FROM results WHERE player = id)");
         names.next();) {
        nameIndex.insert(names.number(0), static_cast<int>(history.names.size()));
        history.names.push_back(shownName(names.text(1)));
        history.ids.push_back(idFromText(names.text(2)));
    }
    // Most of the time goes on passing each value from SQLite through Qt, so the nine columns are packed into three.
    SqlRows rows =
        database.query("SELECT (ended_at << 14) | (marks << 6) | (seat << 1) | remote, (game << 32) | score, "
                       "(category << 42) | (player << 21) | min(ifnull(rival_score + 1, 0), 0x1fffff) "
                       "FROM results WHERE player IS NOT NULL ORDER BY score DESC, ended_at, game, seat");
    while (rows.next()) {
        const qint64 timeAndFlags = rows.number(0);
        const qint64 gameAndScore = rows.number(1);
        const qint64 categoryNameAndRival = rows.number(2);
        const auto rivalPlusOne = static_cast<int>(categoryNameAndRival & 0x1fffff);
        const ResultRow row{.game = GameNumber{gameAndScore >> 32},
                            .endedAt = timestampFromMilliseconds(timeAndFlags >> 14),
                            .category = categoryIndex.value(categoryNameAndRival >> 42, -1),
                            .name = nameIndex.value(categoryNameAndRival >> 21 & 0x1fffff, -1),
                            .score = static_cast<int>(gameAndScore & 0x7fffffff),
                            .rivalScore = rivalPlusOne > 0 ? std::optional(rivalPlusOne - 1) : std::nullopt,
                            .seat = static_cast<std::uint8_t>(timeAndFlags >> 1 & 31),
                            .marks = {static_cast<std::uint8_t>(timeAndFlags >> 6)},
                            .remote = (timeAndFlags & 1) != 0};
        if (row.category >= 0 && row.name >= 0)
            history.rows.push_back(row);
    }
    assignRanks(history);
    assignPlaces(database, history);
    return history;
}

Statistics readStatistics(SqlConnection& database, const Player& player, const QString& dataDir)
{
    const std::map<qint64, LeaderboardCategory> categories = readCategories(database);
    SqlRows row = database.query(
        "SELECT category, ended_at, score, marks, won, rounds, best_points, longest_overlap, earned, possible, "
        "best_word "
        "FROM results WHERE player = ? AND NOT remote AND marks & ? = 0",
        {findPlayer(database, player), int{Marks::bitOf(UnrankedReason::Imported)}});
    Statistics statistics;
    std::map<GameKind, DictionaryRef> wordsOfBest;
    while (row.next()) {
        const auto category = categories.find(row.number(CategoryId));
        if (category == categories.end())
            continue;
        GameStatistics& games = statistics.games[category->second.kind()];
        countGame(games, row);
        if (const int points = row.smallNumber(BestPoints); points > games.bestWordPoints) {
            games.bestWordPoints = points;
            games.bestWord = row.text(BestWord);
            wordsOfBest[category->second.kind()] = category->second.dictionary;
        }
        const Marks marks{static_cast<std::uint8_t>(row.number(MarkBits))};
        if (!marks.quit())
            addToTrend(games, row, !category->second.opposition.empty());
        if (marks.ranked())
            countContest(statistics, category->second, row.number(Won) != 0);
    }
    statistics.rated = readRatedGames(database, kindOf(WrestlePlay{}), player);
    for (const RatedGame& game : statistics.rated) {
        if (game.forfeited)
            ++statistics.against[playerKindOf(game.level)].played;
    }
    for (auto& [kind, games] : statistics.games)
        std::ranges::stable_sort(games.trend, {}, &GameStatistics::Point::time);
    for (const auto& [kind, ref] : wordsOfBest) {
        QString& best = statistics.games[kind].bestWord;
        if (const auto lexicon = openWordsOf(ref, dataDir))
            best = writtenText(foldedWord(best, lexicon->language()), *lexicon);
    }
    return statistics;
}

std::vector<RatedGame> readRatedGames(SqlConnection& database, GameKind kind, const Player& player)
{
    const std::map<qint64, LeaderboardCategory> categories = readCategories(database);
    const int helped = Marks::bitOf(UnrankedReason::Hint) | Marks::bitOf(UnrankedReason::TakeBack);
    SqlRows rows = database.query(
        R"(SELECT own.category, own.seat, own.marks, own.ended_at, own.rounds + other.rounds, own.score, other.score,
                  iif(own.marks & ? AND json_valid(header), json_extract(header, '$.firstHelp'), NULL)
           FROM results AS own JOIN games ON number = own.game
                JOIN results AS other ON other.game = own.game AND other.seat = 1 - own.seat
           WHERE own.player = ? AND own.marks & ~? = 0 AND NOT own.remote AND kind = ?
           ORDER BY own.ended_at, own.game)",
        {helped, findPlayer(database, player), helped | Marks::quitBit, keyOf(kind)});
    std::vector<RatedGame> games;
    while (rows.next()) {
        const auto category = categories.find(rows.number(0));
        if (category == categories.end())
            continue;
        const Marks marks{static_cast<std::uint8_t>(rows.number(2))};
        Contest contest{.settings = category->second.settings,
                        .opposition = category->second.opposition,
                        .seat = rows.smallNumber(1),
                        .forfeitable = !marks.ranked(),
                        .scoreline = {rows.smallNumber(4), {rows.smallNumber(5), rows.smallNumber(6)}},
                        .endedAt = timestampFromMilliseconds(rows.number(3))};
        if (contest.seat == 1)
            std::ranges::reverse(contest.scoreline.scores);
        // Earlier releases didn't note when help was taken. Those games read as helped from the start, and are void.
        if ((marks.bits & helped) != 0)
            contest.scoreline = scorelineFromJson(JsonField(QJsonDocument::fromJson(rows.text(7).toUtf8()).object()));
        if (const std::optional<RatedGame> game = ratedGameOf(contest))
            games.push_back(*game);
    }
    return games;
}

bool isOnTime(const QDateTime& midnight, Timestamp started, Timestamp ended)
{
    // A challenge that was begun before midnight may be finished this long after it.
    constexpr std::chrono::hours grace{2};
    const Timestamp limit = timestampFromMilliseconds(midnight.toMSecsSinceEpoch());
    return started < limit && ended < limit + grace;
}

std::string firstDailyTry(SqlConnection& database, GameKind kind, QDate date, const Player& player,
                          const std::string& language)
{
    SqlRows rows =
        database.query(R"(SELECT id FROM games CROSS JOIN seats ON game = number
        WHERE kind = ? AND daily = ? AND player = ? AND language = ? ORDER BY number)",
                       {keyOf(kind), date.toString(Qt::ISODate), findPlayer(database, player), sqlText(language)});
    return rows.next() ? rows.utf8(0) : std::string();
}

std::map<QDate, FinishedDay> finishedDays(SqlConnection& database, const Player& player)
{
    // CROSS JOIN keeps SQLite to this order, in which it reads only the dailies.
    SqlRows rows = database.query(
        R"(SELECT daily, kind, ended_at, iif(json_valid(header), json_extract(header, '$.startedAt'), NULL),
                  iif(json_valid(header), json_extract(header, '$.onTime'), NULL)
           FROM games INDEXED BY games_by_day CROSS JOIN results ON game = number
           WHERE daily IS NOT NULL AND state = 'finished' AND player = ?)",
        {findPlayer(database, player)});
    std::map<QDate, FinishedDay> days;
    while (rows.next()) {
        const QDate date = QDate::fromString(rows.text(0), Qt::ISODate);
        FinishedDay& day = days[date];
        day.games.insert(fromKey<GameKind>(rows.utf8(1)).value_or(GameKind{}));
        if (!rows.text(4).isEmpty()) {
            day.onTime |= rows.number(4) != 0;
            continue;
        }
        // Versions 1 and 2 stored no time zone, so their games are on time if they were so anywhere on Earth.
        const QDateTime lastMidnight(date.addDays(1), QTime(12, 0), QTimeZone::utc());
        const qint64 started = QDateTime::fromString(rows.text(3), Qt::ISODateWithMs).toMSecsSinceEpoch();
        day.onTime |=
            isOnTime(lastMidnight, timestampFromMilliseconds(started), timestampFromMilliseconds(rows.number(2)));
    }
    return days;
}

void TargetMeasure::update(SqlConnection& database, GameNumber game, GameRecord record)
{
    if (const Lexicon* lexicon = lexiconOf(record.dictionary))
        record.rules().complete(record, *lexicon);
    if (const Feats feats = record.rules().feats(record, 0); feats.possible > 0 && record.seats() == 1)
        database.run("UPDATE results SET earned = ?, possible = ? WHERE game = ?",
                     {feats.earned, feats.possible, sqlNumber(game)});
}

const Lexicon* TargetMeasure::lexiconOf(const DictionaryRef& ref)
{
    // Version 1 had only English.
    if (ref.language != Language::english().code)
        return nullptr;
    const auto [known, isNew] = m_lexicons.try_emplace(ref.isBuiltIn() ? std::string() : ref.id);
    if (isNew)
        known->second = openWordsOf(ref, m_dataDir);
    return known->second.get();
}

} // namespace wordring
