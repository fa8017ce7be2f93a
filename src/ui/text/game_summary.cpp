#include "ui/text/game_summary.h"

#include "rules/game_code.h"
#include "ui/text/wording.h"

#include <QDate>
#include <QLocale>

namespace wordring {
namespace {

QString forgerBars(const GameRecord& record)
{
    constexpr int squares = 5;
    constexpr std::size_t mostRounds = 10;
    QStringList lines;
    for (const ForgerRound& round :
         std::span(record.forger().played).first(std::min(record.entryCount(), mostRounds))) {
        const int filled = std::min(squares, qRound(1.0 * squares * round.wordPoints() / std::max(1, round.best)));
        lines << QString("🟧").repeated(filled) + QString("⬜").repeated(squares - filled) + ' ' +
                     QString::number(round.wordPoints());
    }
    return lines.join('\n');
}

QString wrestleBars(const GameRecord& record)
{
    constexpr qsizetype mostTurns = 10;
    const Wrestle position = record.position();
    QStringList lines;
    for (const WrestleTurn& turn : position.turns()) {
        if (turn.seat == GameSummary::ownSeat(record).value_or(0) && lines.size() < mostTurns)
            lines << (turn.overlap > 0 ? QString("🟩").repeated(turn.overlap) : "⬜") + ' ' +
                         QString::number(turn.points());
    }
    return lines.join('\n');
}

} // namespace

QString GameSummary::title(const GameRecord& record)
{
    if (record.daily.empty())
        return Wording::game(record.kind());
    const QDate date = QDate::fromString(QString::fromStdString(record.daily), Qt::ISODate);
    //: %1 is the game's name, %2 a date.
    return tr("Daily %1, %2").arg(Wording::game(record.kind()), QLocale().toString(date, QLocale::ShortFormat));
}

QString GameSummary::setup(const GameRecord& record)
{
    QStringList parts;
    if (record.kind() == GameKind::Forger) {
        parts << Wording::settings(record.forger().settings);
    } else {
        const std::optional<int> own = ownSeat(record);
        parts << (own ? tr("You against %1").arg(Wording::opponents(record.players, *own))
                      : tr("%n player(s)", nullptr, static_cast<int>(record.players.size())))
              << Wording::settings(record.wrestle().settings);
    }
    if (!record.dictionary.isBuiltIn())
        parts << Wording::dictionary(record.dictionary);
    return parts.join(" · ");
}

QString GameSummary::progress(const GameRecord& record)
{
    if (record.kind() == GameKind::Forger) {
        const int round = std::max(1, static_cast<int>(record.entryCount()));
        return Wording::round(round, record.forger().settings.rounds) + " · " +
               tr("%n point(s)", nullptr, record.scores().front());
    }
    const Wrestle position = record.position();
    const QString round = Wording::round(position.round(), position.rounds());
    const std::optional<int> own = ownSeat(record);
    if (!own)
        return round + " · " + tr("%n player(s)", nullptr, position.seats());
    std::vector<int> others = position.scores();
    const int mine = std::exchange(others[*own], 0);
    const int theirs = std::ranges::max(others);
    const QString standing = mine > theirs   ? tr("you lead %1–%2 against %3")
                             : mine < theirs ? tr("you trail %1–%2 against %3")
                                             : tr("tied %1–%2 against %3");
    return round + " · " + standing.arg(mine).arg(theirs).arg(Wording::opponents(record.players, *own));
}

QString GameSummary::outcome(const GameRecord& record)
{
    const std::vector<int> scores = record.scores();
    if (record.kind() == GameKind::Forger)
        return tr("Final score: %1").arg(scores.front());
    if (record.ending == Ending::Quit)
        return tr("Game ended early");
    if (std::ranges::count(scores, std::ranges::max(scores)) > 1)
        return tr("A shared win");
    const auto winner = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
    if (winner == ownSeat(record))
        return tr("You win!");
    return tr("%1 wins").arg(Wording::isolated(Wording::name(record.players[winner])));
}

QString GameSummary::spoilerFree(const GameRecord& record)
{
    QStringList lines{"Wordring · " + title(record), setup(record)};
    if (record.kind() == GameKind::Forger) {
        lines << tr("%1 of a possible %2").arg(record.scores().front()).arg(bestPossible(record)) << forgerBars(record);
    } else {
        QStringList scores;
        for (const int score : record.scores())
            scores << QString::number(score);
        lines << outcome(record) + " · " + scores.join("–") << wrestleBars(record);
    }
    lines << Wording::unranked(record);
    if (record.daily.empty())
        lines << tr("Game code: %1").arg(QString::fromStdString(gameCode(record)));
    lines.removeAll(QString());
    return lines.join('\n');
}

std::optional<int> GameSummary::ownSeat(const GameRecord& record)
{
    if (std::ranges::count_if(record.players, &Player::isLocalHuman) != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find_if(record.players, &Player::isLocalHuman) - record.players.begin());
}

int GameSummary::bestPossible(const GameRecord& record)
{
    int sum = 0;
    for (const ForgerRound& round : record.forger().played)
        sum += round.possible();
    return sum;
}

} // namespace wordring
