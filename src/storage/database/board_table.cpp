#include "storage/database/board_table.h"

#include "rules/keys.h"

namespace wordring {
namespace {

QVariantList settingsColumns(const ForgerPlay& play)
{
    const auto& [level, rounds, submissions] = play.settings;
    return {keyOf(level), rounds.value_or(0), submissions, 0, sqlText({}), sqlText({})};
}

QVariantList settingsColumns(const WrestlePlay& play)
{
    const auto& [rounds, clockSeconds, startChoice, start] = play.settings;
    const std::string typed = startChoice == StartChoice::Typed ? start : std::string();
    return {sqlText({}), rounds, 0, clockSeconds, keyOf(startChoice), sqlText(typed)};
}

QVariant oppositionColumn(const std::vector<Player>& players, int seat)
{
    std::multiset<SeatKind> others;
    for (int other = 0; other < std::ssize(players); ++other) {
        if (other != seat)
            others.insert(players[other].kind);
    }
    QStringList keys;
    for (const SeatKind kind : others)
        keys.append(keyOf(kind));
    return sqlText(keys.join(' ').toStdString());
}

Board boardFrom(const SqlRows& row)
{
    Board board{.dictionary = {row.utf8(9), row.utf8(11)}, .daily = row.utf8(10)};
    const int rounds = row.smallNumber(3);
    if (fromKey<GameKind>(row.utf8(1)) == GameKind::Wrestle) {
        const StartChoice choice = fromKey<StartChoice>(row.utf8(6)).value_or(StartChoice::Random);
        board.settings = WrestleSettings{rounds, row.smallNumber(5), choice, row.utf8(7)};
    } else {
        const LetterLevel level = fromKey<LetterLevel>(row.utf8(2)).value_or(LetterLevel::Medium);
        board.settings = ForgerSettings{level, rounds > 0 ? std::optional(rounds) : std::nullopt, row.smallNumber(4)};
    }
    for (const QString& key : row.text(8).split(' ', Qt::SkipEmptyParts))
        board.opposition.push_back(fromKey<SeatKind>(key.toStdString()).value_or(SeatKind::Human));
    return board;
}

} // namespace

qint64 boardIdFor(SqlConnection& database, const GameRecord& record, int seat)
{
    QVariantList columns{keyOf(record.kind())};
    columns << std::visit([](const auto& play) { return settingsColumns(play); }, record.play)
            << oppositionColumn(record.players, seat) << sqlText(record.dictionary.id) << sqlText(record.daily);
    const auto found = database.number(
        "SELECT id FROM boards WHERE kind = ? AND level = ? AND rounds = ? AND submissions = ? AND clock_seconds = ? "
        "AND start_choice = ? AND start = ? AND opposition = ? AND dictionary = ? AND daily = ?",
        columns);
    if (found)
        return *found;
    return database.insert("INSERT INTO boards (kind, level, rounds, submissions, clock_seconds, start_choice, start, "
                           "opposition, dictionary, daily, list_name) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                           columns << sqlText(record.dictionary.listName));
}

std::map<qint64, Board> readBoards(SqlConnection& database)
{
    std::map<qint64, Board> boards;
    SqlRows rows = database.query("SELECT id, kind, level, rounds, submissions, clock_seconds, start_choice, start, "
                                  "opposition, dictionary, daily, list_name FROM boards");
    while (rows.next())
        boards.emplace(rows.number(0), boardFrom(rows));
    return boards;
}

} // namespace wordring
