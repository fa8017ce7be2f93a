#include "ui/leaderboard/result_labels.h"

#include "ui/text/wording.h"

#include <QCollator>
#include <QDate>

#include <numeric>

namespace wordring {
namespace {

QString joinedLabel(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

ResultLabels::ResultLabels(std::shared_ptr<const History> history) : m_history(std::move(history))
{
    // Two releases' dictionaries, or two editions of a list, have one name and separate boards.
    std::map<std::string, std::set<std::string>> editions;
    for (const Board& board : m_history->boards) {
        if (!board.dictionary.id.empty())
            editions[board.dictionary.listName].insert(board.dictionary.id);
    }
    for (const Board& board : m_history->boards)
        m_boards.push_back(describe(board, editions[board.dictionary.listName].size() > 1));

    const ResultRow* newest = nullptr;
    for (const ResultRow& row : m_history->rows) {
        if (!newest || std::tie(row.endedAt, row.game) > std::tie(newest->endedAt, newest->game))
            newest = &row;
    }
    if (newest)
        m_newest = newest->game;
}

ResultLabels::BoardLabel ResultLabels::describe(const Board& board, bool withDictionaryId)
{
    QStringList settings{std::visit([](const auto& each) { return Wording::settings(each); }, board.settings)};
    if (const auto* wrestle = std::get_if<WrestleSettings>(&board.settings))
        settings << QString::fromStdString(wrestle->start.substr(0, maxWordLength));
    if (withDictionaryId && !board.dictionary.id.empty())
        settings << Wording::dictionary(board.dictionary) + ' ' + QString::fromStdString(board.dictionary.id).left(6);
    else if (!board.dictionary.isBuiltIn())
        settings << Wording::dictionary(board.dictionary);

    std::vector<Player> opponents;
    opponents.reserve(board.opposition.size());
    for (const SeatKind kind : board.opposition)
        opponents.push_back({.kind = kind});
    const QDate day = QDate::fromString(QString::fromStdString(board.daily), Qt::ISODate);
    const QString daily = day.isValid() ? tr("Daily of %1").arg(QLocale().toString(day, QLocale::ShortFormat)) : "";

    BoardLabel label{joinedLabel({Wording::game(board.kind()), daily}), joinedLabel(settings),
                     Wording::opponents(opponents, -1)};
    label.choice = joinedLabel({daily, label.opposition, label.settings});
    return label;
}

QString ResultLabels::game(const ResultRow& row) const
{
    return joinedLabel({m_boards[row.board].title, m_boards[row.board].settings});
}

QString ResultLabels::player(const ResultRow& row) const
{
    const QString& opposition = m_boards[row.board].opposition;
    //: %1 is the seat's turn, such as "1st", and %2 the opponents, such as "Hard AI".
    return opposition.isEmpty() ? tr("Solo") : tr("%1, against %2").arg(Wording::place(row.seat + 1), opposition);
}

QStringList ResultLabels::marks(const ResultRow& row)
{
    //: Why a result doesn't rank. The column is narrow.
    const std::pair<bool, QString> reasons[]{{row.marks.quit(), tr("Quit early")},
                                             {row.marks.has(UnrankedReason::Imported), tr("From a file")},
                                             {row.marks.has(UnrankedReason::Hint), tr("Hints")},
                                             {row.marks.has(UnrankedReason::TakeBack), tr("Take-back")},
                                             {row.marks.has(UnrankedReason::Retry), tr("Later try")},
                                             {row.marks.has(UnrankedReason::HandedOver), tr("AI took over")}};
    QStringList marks;
    for (const auto& [applies, text] : reasons) {
        if (applies)
            marks << text;
    }
    return marks;
}

std::vector<int> alphabeticalPlaces(const std::vector<QString>& texts)
{
    // The C locale would compare code points.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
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
