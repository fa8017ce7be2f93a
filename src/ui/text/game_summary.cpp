#include "ui/text/game_summary.h"

#include "ai/rating.h"
#include "game/new_game.h"
#include "rules/game_code.h"
#include "storage/history.h"
#include "ui/game_ui.h"
#include "ui/text/wording.h"

#include <QDate>
#include <QLocale>

namespace wordring {

QString GameSummary::title(const GameRecord& record)
{
    if (record.daily.empty())
        return record.seats() > 1 ? uiOf(record.kind()).nameAtTable() : uiOf(record.kind()).name();
    const QDate date = QDate::fromString(QString::fromStdString(record.daily), Qt::ISODate);
    //: %1 is the game's name, %2 a date.
    return tr("Daily %1, %2").arg(uiOf(record.kind()).name(), QLocale().toString(date, QLocale::ShortFormat));
}

QString GameSummary::setup(const GameRecord& record)
{
    QStringList parts;
    if (const std::optional<int> own = ownSeat(record); record.seats() > 1)
        parts << (own ? tr("You against %1").arg(Wording::opponents(record.players, *own))
                      : tr("%n player(s)", nullptr, record.seats()));
    DictionaryRef words = record.dictionary;
    if (words.isSpelling() && record.rules().facts().showsDealtWord)
        words.use = ListUse::Practice;
    if (!words.isUsual())
        parts << Wording::dictionary(words);
    // A list to spell decides the settings only once it is opened for the deal.
    if (!words.isSpelling() || record.entryCount() > 0 || record.startedAt)
        parts << uiOf(record.kind()).settings(record.play);
    return parts.join(" · ");
}

QString GameSummary::progress(const GameRecord& record)
{
    const QString round = uiOf(record.kind()).round(record);
    if (record.seats() == 1)
        return round + " · " + tr("%n point(s)", nullptr, record.scores().front());
    const std::optional<int> own = ownSeat(record);
    if (!own)
        return round + " · " + tr("%n player(s)", nullptr, record.seats());
    const std::vector<int> scores = record.seenBy(*own).scores();
    const int mine = scores[*own];
    const int theirs = rivalScore(*own, scores);
    const QString standing = mine > theirs   ? tr("you lead %1–%2 against %3")
                             : mine < theirs ? tr("you are behind %1–%2 against %3")
                                             : tr("tied %1–%2 against %3");
    return round + " · " + standing.arg(mine).arg(theirs).arg(Wording::opponents(record.players, *own));
}

QString GameSummary::outcome(const GameRecord& record)
{
    if (const QString headline = uiOf(record.kind()).headline(record); !headline.isEmpty())
        return headline;
    const std::vector<int> scores = record.scores();
    if (record.seats() == 1)
        return tr("Final score: %1").arg(scores.front());
    if (record.ending == Ending::Quit)
        return tr("Game ended early");
    if (std::ranges::count(scores, std::ranges::max(scores)) > 1)
        return tr("A shared win");
    const auto winner = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
    const std::optional<int> own = ownSeat(record);
    const int best = scores[winner];
    if (winner == own)
        return tr("You win %1–%2!").arg(best).arg(rivalScore(winner, scores));
    if (own && isClose(scores[*own], best))
        return tr("So close: %1–%2").arg(scores[*own]).arg(best);
    return tr("%1 wins").arg(Wording::isolated(Wording::name(record.players[winner])));
}

QString GameSummary::whyUnrated(const GameRecord& record)
{
    const auto* play = std::get_if<WrestlePlay>(&record.play);
    const std::optional<Level> level = soleOpponent(record.players);
    if (!play || !level)
        return {};
    const auto isRated = [level](const WrestleSettings& settings) {
        return ratedGameOf({.settings = WrestlePlay{settings}, .opposition = {level}, .scoreline = {.scores = {0, 0}}})
            .has_value();
    };
    if (!isRated({.rounds = play->settings.rounds}))
        return tr("Not rated: that takes five rounds or more.");
    // Until a start word has been typed, one is dealt.
    return isRated(play->settings) || play->settings.start.empty() ? QString()
                                                                   : tr("Not rated: the start word is your own.");
}

bool GameSummary::isClose(int lower, int higher)
{
    return (higher - lower) * 100 <= higher * 15;
}

QString GameSummary::series(const GameRecord& record, const Series& series)
{
    if (series.gamesPlayed() < (record.isOver() ? 2 : 1))
        return {};
    QStringList parts;
    for (const Player& player : record.players) {
        if (const int wins = series.winsOf(player); wins > 0 || record.seats() == 2)
            parts << Wording::isolated(Wording::name(player)) + " (" + QString::number(wins) + ')';
    }
    //: %1 lists the games that each player has won, as in "Ann (2), Ben (1)".
    return tr("Wins: %1").arg(parts.join(", "));
}

QString GameSummary::spoilerFree(const GameRecord& record)
{
    QStringList lines{"Wordring · " + title(record), setup(record)};
    lines << uiOf(record.kind()).sharedResult(record);
    lines << Wording::unranked(record);
    if (record.daily.empty())
        lines << tr("Game code: %1").arg(QString::fromStdString(gameCode(record)));
    lines.removeAll(QString());
    return lines.join('\n');
}

std::vector<WordRow> GameSummary::standings(const GameRecord& record)
{
    const std::vector<int> scores = record.scores();
    std::vector<WordRow> rows;
    rows.reserve(scores.size());
    for (int seat = 0; seat < record.seats(); ++seat) {
        rows.push_back({.place = Wording::place(placeOf(seat, scores)),
                        .text = Wording::isolated(Wording::name(record.players[seat])),
                        .points = QString::number(scores[seat]),
                        .seat = seat});
    }
    std::ranges::stable_sort(rows, std::greater{}, [&](const WordRow& row) { return scores[row.seat.value_or(0)]; });
    return rows;
}

std::optional<int> GameSummary::ownSeat(const GameRecord& record)
{
    if (std::ranges::count_if(record.players, &Player::isLocalHuman) != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find_if(record.players, &Player::isLocalHuman) - record.players.begin());
}

} // namespace wordring
