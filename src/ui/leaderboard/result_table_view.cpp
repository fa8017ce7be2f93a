#include "ui/leaderboard/result_table_view.h"

#include "ui/leaderboard/result_delegate.h"
#include "ui/leaderboard/result_model.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace wordring {

ResultTableView::ResultTableView(QWidget* parent) : QTableView(parent)
{
    setItemDelegate(new ResultDelegate(this));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(ResultDelegate::rowHeight());
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void ResultTableView::reset()
{
    QTableView::reset();
    fitColumns();
}

void ResultTableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void ResultTableView::keyPressEvent(QKeyEvent* event)
{
    const int column = event->key() - Qt::Key_1;
    if (event->modifiers().testFlag(Qt::ControlModifier) && column >= 0 && column < ResultModel::ColumnCount) {
        const QHeaderView& header = *horizontalHeader();
        const bool ascending =
            header.sortIndicatorSection() == column
                ? header.sortIndicatorOrder() == Qt::DescendingOrder
                : model()->headerData(column, Qt::Horizontal, Qt::InitialSortOrderRole) == Qt::AscendingOrder;
        sortByColumn(column, ascending ? Qt::AscendingOrder : Qt::DescendingOrder);
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        // Whole rows are chosen, so these go to the ends of the table rather than of a row.
        selectRow(event->key() == Qt::Key_Home ? 0 : model()->rowCount() - 1);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ResultTableView::fitColumns()
{
    const auto* results = qobject_cast<ResultModel*>(model());
    if (!results)
        return;
    int left = viewport()->width();
    for (const int column : {ResultModel::Rank, ResultModel::Time, ResultModel::Score}) {
        setColumnWidth(column, neededWidth(column));
        left -= columnWidth(column);
    }
    // With large text these three give way, and their tooltips have the rest, so that the score stays in view.
    left = std::max(left, fontMetrics().averageCharWidth() * 24);
    const int name = std::clamp(horizontalHeader()->sectionSizeHint(ResultModel::Username), left / 5, left * 3 / 10);
    const int player = (left - name) * 4 / 9;
    setColumnWidth(ResultModel::Username, name);
    setColumnWidth(ResultModel::Player, player);
    setColumnWidth(ResultModel::Game, left - name - player);
}

/// Measures only the rows that can be the widest: the extremes, and one with each kind of mark.
int ResultTableView::neededWidth(int column) const
{
    const auto& results = *qobject_cast<ResultModel*>(model());
    const std::vector<const ResultRow*>& rows = results.rows();
    std::array<std::optional<int>, std::numeric_limits<std::uint8_t>::max() + 1> samples;
    const std::vector<int>& counts = results.results()->history().rankedCounts;
    const auto size = [&](const ResultRow* row) {
        return column == ResultModel::Rank ? counts[row->category] : row->score;
    };
    for (int row = 0; row < std::ssize(rows); ++row) {
        auto& widest = samples[rows[row]->marks.bits];
        if (!widest || size(rows[row]) > size(rows[*widest]))
            widest = row;
    }
    int width = horizontalHeader()->sectionSizeHint(column);
    for (const std::optional<int> row : samples) {
        if (row)
            width = std::max(width, sizeHintForIndex(results.index(*row, column)).width());
    }
    // Other dates may have two digits where these have one.
    return width + (column == ResultModel::Time ? fontMetrics().horizontalAdvance("00") : 0);
}

} // namespace wordring
