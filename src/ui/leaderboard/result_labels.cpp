#include "ui/leaderboard/result_labels.h"

#include "system/letters.h"
#include "ui/game_ui.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"

#include <QCollator>
#include <QDate>
#include <QLocale>

#include <numeric>

namespace wordring {
namespace {

QString joinedLabel(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

bool isCrowded(const ResultRow& row)
{
    constexpr int mostSeatsToName = 4;
    return row.seats > mostSeatsToName;
}

} // namespace

ResultLabels::ResultLabels(std::shared_ptr<const History> history, Colours colours)
    : m_history(std::move(history)), m_colours(std::move(colours))
{
    // Two editions of a list have one name and separate categories.
    std::map<std::string, std::set<std::string>> editions;
    for (const LeaderboardCategory& category : m_history->categories) {
        if (!category.dictionary.id.empty())
            editions[category.dictionary.listName].insert(category.dictionary.id);
    }
    for (const LeaderboardCategory& category : m_history->categories)
        m_categories.push_back(describe(category, editions[category.dictionary.listName].size() > 1));

    const ResultRow* newest = nullptr;
    for (const ResultRow& row : m_history->rows) {
        if (!newest || std::tie(row.endedAt, row.game) > std::tie(newest->endedAt, newest->game))
            newest = &row;
        // People sort before AIs.
        if (const auto& others = m_history->categories[row.category].opposition; !others.empty() && !others.front())
            m_sharedRows.push_back(&row);
    }
    std::ranges::sort(m_sharedRows, {}, [](const ResultRow* row) { return std::pair(row->game, row->seat); });
    if (newest)
        m_newest = newest->game;
}

ResultLabels::CategoryLabel ResultLabels::describe(const LeaderboardCategory& category, bool withDictionaryId)
{
    const GameUi& game = uiOf(category.kind());
    QStringList settings{game.settings(category.settings), game.settingsDetail(category.settings)};
    if (withDictionaryId && !category.dictionary.id.empty())
        settings << Wording::dictionary(category.dictionary) + ' ' +
                        QString::fromStdString(category.dictionary.id).left(6);
    else if (!category.dictionary.isUsual())
        settings << Wording::dictionary(category.dictionary);

    std::vector<Player> opponents;
    opponents.reserve(category.opposition.size());
    for (const std::optional<Level> level : category.opposition)
        opponents.push_back({.level = level});
    const QDate day = QDate::fromString(QString::fromStdString(category.daily), Qt::ISODate);
    const QString daily =
        day.isValid() ? tr("Daily challenge %1").arg(QLocale().toString(day, QLocale::ShortFormat)) : "";

    CategoryLabel label{game.name(), joinedLabel({daily, joinedLabel(settings)}), Wording::opponents(opponents, -1)};
    for (const Player& opponent : opponents) {
        if (!opponent.isHuman())
            label.aiOpponents << Wording::level(opponent.level);
    }
    label.choice = joinedLabel({daily, label.opposition, joinedLabel(settings)});
    return label;
}

QString ResultLabels::game(const ResultRow& row) const
{
    return joinedLabel({m_categories[row.category].title, m_categories[row.category].settings});
}

QStringList ResultLabels::opponents(const ResultRow& row) const
{
    QStringList names;
    for (const ResultRow* other : std::ranges::equal_range(m_sharedRows, row.game, {}, &ResultRow::game)) {
        if (other->seat != row.seat)
            names << Wording::isolated(name(*other));
    }
    // Someone whose result was deleted was still an opponent.
    while (names.size() < std::ranges::count(m_history->categories[row.category].opposition, std::optional<Level>()))
        names << tr("someone");
    return names + m_categories[row.category].aiOpponents;
}

QString ResultLabels::outcome(const ResultRow& row)
{
    if (!row.rivalScore || row.marks.quit())
        return {};
    return row.score > *row.rivalScore ? tr("Won") : row.score < *row.rivalScore ? tr("Lost") : tr("Drew");
}

std::optional<int> ResultLabels::colour(const ResultRow& row) const
{
    const auto found = m_colours.find(m_history->ids[row.name]);
    return found == m_colours.end() || row.remote ? std::nullopt : std::optional(found->second);
}

QString ResultLabels::player(const ResultRow& row) const
{
    if (isCrowded(row) || rivals(row).isEmpty())
        return finish(row);
    if (row.seats == 0 && row.rivalScore && !row.marks.quit())
        return Wording::contest(row.score, *row.rivalScore, opponents(row));
    return finish(row) + ", " + rivals(row);
}

QString ResultLabels::finish(const ResultRow& row) const
{
    const auto others = static_cast<int>(m_history->categories[row.category].opposition.size());
    if (others == 0 && !row.rivalScore)
        return tr("Solo");
    if (!row.rivalScore || row.marks.quit())
        return tr("%n player(s)", nullptr, std::max<int>(row.seats, others + 1));
    if (row.seats > 0)
        return Wording::placeAmong(row.place, row.seats);
    //: %1 is "Won", "Lost" or "Drew", and the others are scores.
    return tr("%1 %2–%3").arg(outcome(row)).arg(row.score).arg(*row.rivalScore);
}

QString ResultLabels::rivals(const ResultRow& row) const
{
    if (!isCrowded(row)) {
        const QStringList names = opponents(row);
        return names.isEmpty() ? QString() : tr("against %1").arg(spokenList(names));
    }
    if (!row.rivalScore || row.marks.quit())
        return {};
    if (row.score == *row.rivalScore)
        return tr("a shared win");
    return (row.place == 1 ? tr("next best: %L1") : tr("the winner: %L1")).arg(*row.rivalScore);
}

QStringList ResultLabels::marks(const ResultRow& row)
{
    //: Why a result doesn't rank. The column is narrow.
    const std::pair<bool, QString> reasons[]{{row.marks.quit(), tr("Quit early")},
                                             {row.marks.has(UnrankedReason::Imported), tr("From a file")},
                                             {row.marks.has(UnrankedReason::Hint), tr("Hints")},
                                             {row.marks.has(UnrankedReason::TakeBack), tr("Took back")},
                                             {row.marks.has(UnrankedReason::Retry), tr("Replay")},
                                             {row.marks.has(UnrankedReason::HandedOver), tr("AI took over")},
                                             {row.marks.has(UnrankedReason::JoinedLate), tr("Joined late")},
                                             {row.marks.has(UnrankedReason::WordsMissing), tr("List missing")}};
    QStringList marks;
    for (const auto& [applies, text] : reasons) {
        if (applies)
            marks << text;
    }
    return marks;
}

std::vector<int> alphabeticalPlaces(const std::vector<QString>& texts)
{
    const QCollator collator = readingOrder();
    std::vector<int> order(texts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int left, int right) { return collator(texts[left], texts[right]); });
    std::vector<int> places(texts.size());
    for (std::size_t place = 1; place < order.size(); ++place) {
        const int before = order[place - 1];
        places[order[place]] = places[before] + (texts[order[place]] == texts[before] ? 0 : 1);
    }
    return places;
}

} // namespace wordring
