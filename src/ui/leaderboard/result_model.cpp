#include "ui/leaderboard/result_model.h"

#include "system/timestamps.h"
#include "ui/game_ui.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/widgets/labels.h"

namespace wordring {
namespace {

template <typename Label>
std::vector<int> categoryPlaces(const ResultLabels& results, Label label)
{
    std::vector<QString> texts;
    std::ranges::transform(results.categories(), std::back_inserter(texts), label);
    return alphabeticalPlaces(texts);
}

QVariant alignmentOf(int column)
{
    return (Qt::AlignVCenter | (column == ResultModel::Score ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

void ResultModel::setResults(std::shared_ptr<const ResultLabels> results, const ResultFilter& filter)
{
    beginResetModel();
    m_results = std::move(results);
    const History& history = m_results->history();
    std::vector<bool> nameFits;
    nameFits.reserve(history.names.size());
    for (const QString& name : history.names)
        nameFits.push_back(name.contains(filter.name, Qt::CaseInsensitive));
    const auto first = std::ranges::find_if(
        history.rows, [&](const ResultRow& row) { return row.category == filter.category && row.marks.ranked(); });
    m_record = first == history.rows.end() ? std::nullopt : std::optional(first->score);
    m_rows.clear();
    for (const ResultRow& row : history.rows) {
        if (nameFits[row.name] && (!filter.rankedOnly || row.marks.ranked()) &&
            (!filter.category || row.category == filter.category) && (!filter.since || row.endedAt >= filter.since) &&
            (!filter.kind || history.categories[row.category].kind() == filter.kind)) {
            m_rows.push_back(&row);
        }
    }
    if (m_sortColumn != Score || m_sortOrder != Qt::DescendingOrder)
        sortRows();
    endResetModel();
}

void ResultModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    sortRows();
    endResetModel();
}

void ResultModel::sortRows()
{
    // Equal keys fall back on the rows' addresses, which are in the history's order: highest score first.
    const auto key = sortKey();
    const qint64 sign = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    std::vector<std::pair<qint64, const ResultRow*>> keyed;
    keyed.reserve(m_rows.size());
    for (const ResultRow* row : m_rows)
        keyed.emplace_back(sign * key(*row), row);
    std::sort(keyed.begin(), keyed.end());
    std::ranges::transform(keyed, m_rows.begin(), [](const auto& entry) { return entry.second; });
}

std::function<qint64(const ResultRow&)> ResultModel::sortKey() const
{
    using Label = ResultLabels::CategoryLabel;
    switch (m_sortColumn) {
    case Rank:
        return [](const ResultRow& row) { return row.marks.ranked() ? row.rank : std::numeric_limits<int>::max(); };
    case Game:
        return [places = categoryPlaces(*m_results, [](const Label& label) { return label.title + label.settings; })](
                   const ResultRow& row) { return places[row.category]; };
    case Time:
        return [](const ResultRow& row) { return toMilliseconds(row.endedAt); };
    case Username:
        return [places = alphabeticalPlaces(m_results->history().names)](const ResultRow& row) {
            return places[row.name];
        };
    case Player:
        return [places = categoryPlaces(*m_results, &Label::opposition)](const ResultRow& row) {
            const int lead = row.score - row.rivalScore.value_or(row.score);
            return std::numeric_limits<std::uint8_t>::max() * qint64{places[row.category]} + (lead > 0 ? 0
                                                                                              : lead == 0
                                                                                                  ? 1
                                                                                                  : 2 + row.place);
        };
    default:
        return &ResultRow::score;
    }
}

QString ResultModel::columnTitle(int column)
{
    return QStringList{tr("Rank"), tr("Game"), tr("Time"), tr("Username"), tr("Player"), tr("Score")}.value(column);
}

int ResultModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ResultModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ResultModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ResultRow& row = *m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return text(row, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(text(row, index.column()));
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case LinesRole:
        return lines(row, index.column());
    case IsNewestRole:
        return m_results->isNewest(row);
    case Qt::ForegroundRole:
        return ink(row, index.column());
    case MedalRole:
        return index.column() == Rank && m_record && row.rank > 0 && row.rank <= std::ssize(theme().medals)
                   ? row.rank
                   : QVariant();
    case ShareRole:
        return index.column() == Score && m_record && *m_record > 0 ? std::min(1.0, 1.0 * row.score / *m_record)
                                                                    : QVariant();
    default:
        return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return columnTitle(section);
    case Qt::TextAlignmentRole:
        return alignmentOf(section);
    case Qt::InitialSortOrderRole:
        return section == Score || section == Time ? Qt::DescendingOrder : Qt::AscendingOrder;
    default:
        return {};
    }
}

QString ResultModel::text(const ResultRow& row, int column) const
{
    switch (column) {
    case Rank:
        return row.marks.ranked() ? QLocale().toString(row.rank)
                                  : tr("Unranked: %1").arg(ResultLabels::marks(row).join(", "));
    case Game:
        return m_results->game(row);
    case Time:
        return QLocale().toString(toLocalTime(row.endedAt), QLocale::ShortFormat);
    case Username:
        return m_results->name(row);
    case Player:
        return m_results->player(row);
    default:
        return QLocale().toString(row.score);
    }
}

QStringList ResultModel::lines(const ResultRow& row, int column) const
{
    if (column == Game)
        return {m_results->categories()[row.category].title, m_results->categories()[row.category].settings};
    if (column == Time) {
        const QDateTime time = toLocalTime(row.endedAt);
        const QStringList recent{tr("Today"), tr("Yesterday")};
        return {recent.value(time.date().daysTo(QDate::currentDate()),
                             QLocale().toString(time.date(), QLocale::ShortFormat)),
                QLocale().toString(time.time(), QLocale::ShortFormat)};
    }
    if (column == Rank && !row.marks.ranked())
        return {"–", ResultLabels::marks(row).value(0)};
    if (column == Rank) {
        //: Follows a rank: the number of results with the same settings.
        return {Wording::place(row.rank), tr("of %L1").arg(m_results->history().rankedCounts[row.category])};
    }
    if (column == Username && m_results->isNewest(row))
        return {text(row, column), tr("Last game")};
    if (const QString rivals = column == Player ? m_results->rivals(row) : QString(); !rivals.isEmpty())
        return {m_results->finish(row), rivals};
    return {text(row, column)};
}

QVariant ResultModel::ink(const ResultRow& row, int column) const
{
    if (column == Game)
        return theme().accent(uiOf(m_results->history().categories[row.category].kind()).accent());
    if (const std::optional<int> colour = m_results->colour(row); column == Username && colour)
        return theme().seat(*colour);
    if (column == Player && row.rivalScore && row.score > *row.rivalScore && !row.marks.quit())
        return theme().good;
    return theme().text;
}

} // namespace wordring
