#include "storage/database/daily_queries.h"

#include "rules/keys.h"

#include <QDateTime>

namespace wordring {
namespace {

/// A challenge that was begun before midnight may be finished this long after it.
constexpr qint64 graceSeconds = qint64{2} * 60 * 60;

} // namespace

std::string firstDailyTry(SqlConnection& database, GameKind kind, QDate date, const std::string& name,
                          const std::string& language)
{
    SqlRows rows =
        database.query(R"(SELECT games.id FROM games JOIN seats ON game = number JOIN players ON players.id = player
                                     WHERE kind = ? AND daily = ? AND name = ? AND language = ? ORDER BY number)",
                       {keyOf(kind), date.toString(Qt::ISODate), sqlText(name), sqlText(language)});
    return rows.next() ? rows.utf8(0) : std::string();
}

std::map<QDate, FinishedDay> finishedDays(SqlConnection& database, const std::string& name)
{
    // CROSS JOIN keeps SQLite to this order, in which it reads only the dailies.
    SqlRows rows = database.query(
        R"(SELECT daily, kind, ended_at, iif(json_valid(header), json_extract(header, '$.startedAt'), NULL)
           FROM games INDEXED BY games_by_day CROSS JOIN results ON game = number
           WHERE daily IS NOT NULL AND state = 'finished' AND player = (SELECT id FROM players WHERE name = ?))",
        {sqlText(name)});
    std::map<QDate, FinishedDay> days;
    while (rows.next()) {
        const QDate date = QDate::fromString(rows.text(0), Qt::ISODate);
        const QDateTime midnight = date.addDays(1).startOfDay();
        FinishedDay& day = days[date];
        day.games.insert(fromKey<GameKind>(rows.utf8(1)).value_or(GameKind{}));
        day.onTime |= QDateTime::fromString(rows.text(3), Qt::ISODateWithMs) < midnight &&
                      rows.number(2) < midnight.addSecs(graceSeconds).toMSecsSinceEpoch();
    }
    return days;
}

} // namespace wordring
