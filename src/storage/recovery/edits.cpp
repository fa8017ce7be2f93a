#include "storage/recovery/edits.h"

#include "storage/database/game_table.h"
#include "storage/database/player_table.h"
#include "storage/identity.h"
#include "system/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace wordring {
namespace {

QString editsPath(const QString& dataDir)
{
    return QDir(dataDir).filePath("edits.json");
}

} // namespace

Edits Edits::read(const QString& dataDir)
{
    QFile file(editsPath(dataDir));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    Edits edits{.pending = json["pending"].toBool()};
    for (const QJsonValue game : json["deletedGames"].toArray())
        edits.deletedGames.insert(game.toString().toStdString());
    for (const QJsonValue seat : json["clearedSeats"].toArray())
        edits.clearedSeats[seat["game"].toString().toStdString()].insert(seat["seat"].toInt());
    for (const QJsonValue player : json["renamed"].toArray()) {
        const Player now{.name = player["name"].toString().toStdString(), .id = idFromText(player["to"].toString())};
        if (!now.name.empty() && now.id != PlayerId::None)
            edits.renamed[idFromText(player["from"].toString())] = now;
    }
    return edits;
}

Outcome<void> Edits::write(const QString& dataDir) const
{
    QJsonArray games;
    for (const std::string& game : deletedGames)
        games.append(QString::fromStdString(game));
    QJsonArray seats;
    for (const auto& [game, cleared] : clearedSeats) {
        for (const int seat : cleared)
            seats.append(QJsonObject{{"game", QString::fromStdString(game)}, {"seat", seat}});
    }
    QJsonArray players;
    for (const auto& [from, to] : renamed)
        players.append(
            QJsonObject{{"from", idText(from)}, {"to", idText(to.id)}, {"name", QString::fromStdString(to.name)}});
    const QJsonObject json{
        {"pending", pending}, {"deletedGames", games}, {"clearedSeats", seats}, {"renamed", players}};
    return writeWholeFile(editsPath(dataDir), QJsonDocument(json).toJson(QJsonDocument::Compact));
}

Player Edits::rename(SqlConnection& database, const Player& player, const std::string& name)
{
    const PlayerId from = readPlayer(database, findPlayer(database, player)).value_or(player).id;
    Player now{.name = name, .remote = player.remote};
    const std::optional<Player> namesake = readPlayer(database, findPlayer(database, now));
    now.id = namesake ? namesake->id : from;
    if (from == PlayerId::None)
        return now;
    for (auto& [id, earlier] : renamed) {
        if (earlier.id == from)
            earlier = now;
    }
    renamed[from] = renamed[now.id] = now;
    return now;
}

void Edits::removeResult(SqlConnection& database, const std::string& game, int seat)
{
    std::set<int>& cleared = clearedSeats[game];
    cleared.insert(seat);
    SqlRows people =
        database.query("SELECT seat FROM games CROSS JOIN seats ON game = number WHERE id = ?", {sqlText(game)});
    bool isStored = false;
    while (people.next()) {
        if (!cleared.contains(people.smallNumber(0)))
            return;
        isStored = true;
    }
    if (isStored)
        deletedGames.insert(game);
}

void Edits::removePlayer(SqlConnection& database, const Player& player)
{
    SqlRows seats =
        database.query("SELECT id, seat, recency IS NULL FROM seats JOIN games ON number = game WHERE player = ?",
                       {findPlayer(database, player)});
    while (seats.next()) {
        if (seats.number(2) != 0)
            removeResult(database, seats.utf8(0), seats.smallNumber(1));
        else
            deletedGames.insert(seats.utf8(0));
    }
}

void Edits::removeGuests(SqlConnection& database)
{
    // This also finds the AIs that took over from guests, because they kept the guests' names. Every other AI is
    // called after its level.
    SqlRows seats = database.query(R"(SELECT id, seat, level,
            iif(json_valid(header), json_extract(header, '$.players[' || seat || '].name'), '')
        FROM results JOIN games ON number = game
        WHERE (remote AND player IS NOT NULL) OR (marks & ? AND level IS NOT NULL))",
                                   {int{Marks::bitOf(UnrankedReason::HandedOver)}});
    static const QRegularExpression levelName(R"(^(Easy|Medium|Hard|Expert|Level \d+) AI( \d+)?$)");
    while (seats.next()) {
        if (seats.text(2).isEmpty() || !levelName.match(seats.text(3)).hasMatch())
            removeResult(database, seats.utf8(0), seats.smallNumber(1));
    }
    SqlRows unfinished = database.query(R"(SELECT games.id FROM games CROSS JOIN seats ON game = number
        JOIN players ON players.id = player WHERE recency IS NOT NULL GROUP BY number HAVING min(guest))");
    while (unfinished.next())
        deletedGames.insert(unfinished.utf8(0));
}

void Edits::removeEndedGames(SqlConnection& database)
{
    for (SqlRows games = database.query("SELECT id FROM games WHERE recency IS NULL"); games.next();)
        deletedGames.insert(games.utf8(0));
}

void Edits::addMissing(SqlConnection& database, const Edits& other)
{
    for (const std::string& game : other.deletedGames) {
        if (!deletedGames.contains(game) && !findGame(database, game))
            deletedGames.insert(game);
    }
    for (const auto& [game, seats] : other.clearedSeats) {
        if (!findGame(database, game))
            clearedSeats[game].insert(seats.begin(), seats.end());
    }
    for (const auto& [from, to] : other.renamed) {
        if (!database.number("SELECT 1 FROM players WHERE identity = ?", {idText(from)}))
            renamed[from] = to;
    }
}

bool Edits::deletesFrom(SqlConnection& database) const
{
    const auto isStored = [&](const std::string& game) { return findGame(database, game).has_value(); };
    return std::ranges::any_of(deletedGames, isStored) ||
           std::ranges::any_of(clearedSeats, [&](const auto& seats) { return isStored(seats.first); });
}

void Edits::applyTo(SqlConnection& database) const
{
    for (const auto& [from, to] : renamed)
        renamePlayer(database, from, to);
    if (!deletesFrom(database))
        return;
    deleteGames(database, deletedGames);
    for (const auto& [game, seats] : clearedSeats) {
        const std::optional<GameRow> row = findGame(database, game);
        if (!row)
            continue;
        for (const int seat : seats)
            clearSeat(database, row->number, seat);
        if (!row->over)
            deleteGames(database, {game});
    }
    dropWhatNoGameUses(database);
}

bool Edits::applyTo(GameRecord& record) const
{
    const auto cleared = clearedSeats.find(record.id);
    for (int seat = 0; seat < record.seats(); ++seat) {
        Player& player = record.players[seat];
        if (cleared != clearedSeats.end() && cleared->second.contains(seat)) {
            player.name.clear();
        } else if (const auto now = renamed.find(player.id); now != renamed.end()) {
            player.name = now->second.name;
            player.id = now->second.id;
        }
    }
    return !deletedGames.contains(record.id) && (cleared == clearedSeats.end() || record.isOver());
}

} // namespace wordring
