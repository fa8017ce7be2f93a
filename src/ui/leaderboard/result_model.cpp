#include "ui/leaderboard/result_model.h"

#include "system/timestamps.h"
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
            return 3 * places[row.category] + (lead > 0 ? 0 : lead == 0 ? 1 : 2);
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
        return row.game == m_results->newest();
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
        return {QLocale().toString(time.date(), QLocale::ShortFormat),
                QLocale().toString(time.time(), QLocale::ShortFormat)};
    }
    if (column == Rank && !row.marks.ranked())
        return {"–", ResultLabels::marks(row).value(0)};
    if (column == Rank) {
        // Being first of one says nothing.
        const int count = m_results->history().rankedCounts[row.category];
        //: Follows a rank: the number of results with the same settings.
        return count > 1 ? QStringList{text(row, column), tr("of %L1").arg(count)} : QStringList{QString()};
    }
    if (column == Username && row.game == m_results->newest())
        return {text(row, column), tr("Newest")};
    return {text(row, column)};
}

} // namespace wordring
