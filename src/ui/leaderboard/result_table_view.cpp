#include "ui/leaderboard/result_table_view.h"

#include "ui/leaderboard/result_model.h"
#include "ui/theme/look.h"
#include <QDate>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopeGuard>
#include <QScopedValueRollback>

namespace wordring {
namespace {

QFont mainLineFont(int column)
{
    if (column == ResultModel::Rank || column == ResultModel::Score)
        return scaledFont(column == ResultModel::Score ? 1.25 : 1.05, QFont::Bold);
    return scaledFont(1, column == ResultModel::Username ? QFont::Bold : QFont::Normal);
}

QFont secondLineFont()
{
    return scaledFont(0.85);
}

int cellPadding()
{
    return zoomed(10);
}

/// Breaks a text that is too wide at the space that leaves two lines most alike.
QStringList wrappedOnce(const QString& text, const QFontMetrics& metrics, int width)
{
    QStringList lines{text};
    int widest = metrics.horizontalAdvance(text);
    if (widest <= width)
        return lines;
    for (qsizetype space = text.indexOf(' ', 1); space > 0; space = text.indexOf(' ', space + 1)) {
        const QStringList broken{text.left(space), text.mid(space + 1)};
        const int wider = std::max(metrics.horizontalAdvance(broken[0]), metrics.horizontalAdvance(broken[1]));
        if (wider < widest) {
            widest = wider;
            lines = broken;
        }
    }
    return lines;
}

/// Breaks a cell's details between settings, and within one only if it is too wide for a line of its own.
QStringList detailLines(const QString& details, int width)
{
    const QFontMetrics metrics(secondLineFont());
    const auto fits = [&](const QString& text) { return metrics.horizontalAdvance(text) <= width; };
    const QString dot = " · ";
    QStringList lines;
    for (const QString& setting : details.split(dot)) {
        QString joint = dot;
        for (const QString& piece : fits(setting) ? QStringList{setting} : setting.split(' ')) {
            if (!lines.isEmpty() && fits(lines.last() + joint + piece))
                lines.last() += joint + piece;
            else
                lines << piece;
            joint = " ";
        }
    }
    return lines;
}

void paintMedal(QPainter& painter, const QRect& cell, int rank)
{
    const int side = ResultDelegate::rowHeight() * 2 / 3;
    const QRect disc(cell.left(), cell.top() + (cell.height() - side) / 2, side, side);
    const QColor& metal = theme().medals.at(rank - 1);
    painter.setPen(QPen(metal.darker(130), zoomed(2)));
    painter.setBrush(metal);
    painter.drawEllipse(disc);
    painter.setPen(theme().onMedal);
    painter.setFont(scaledFont(1.1, QFont::ExtraBold));
    painter.drawText(disc, Qt::AlignCenter, QLocale().toString(rank));
}

void paintScoreBar(QPainter& painter, const QRectF& cell, double share, const QColor& colour)
{
    const double thickness = zoomed(4);
    const double length = cell.width() * share;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(cell.right() - length, cell.bottom() - 2.5 * thickness, length, thickness),
                            thickness / 2, thickness / 2);
}

} // namespace

int ResultDelegate::rowHeight()
{
    return 2 * QFontMetrics(scaledFont(1)).height() + zoomed(12);
}

void ResultDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected || index.data(ResultModel::IsNewestRole).toBool())
        painter->fillRect(option.rect, selected ? theme().cool : theme().banner);
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme().raised);

    QRect area = option.rect.adjusted(cellPadding(), 0, -cellPadding(), 0);
    painter->save();
    const auto restore = qScopeGuard([painter] { painter->restore(); });
    painter->setRenderHint(QPainter::Antialiasing);
    if (const int medal = index.data(ResultModel::MedalRole).toInt(); medal > 0)
        return paintMedal(*painter, area, medal);
    if (const QVariant share = index.data(ResultModel::ShareRole); share.isValid()) {
        const auto accent = index.siblingAtColumn(ResultModel::Game).data(Qt::ForegroundRole).value<QColor>();
        paintScoreBar(*painter, area, share.toDouble(), selected ? theme().onAccent : accent);
        area.translate(0, -zoomed(4));
    }
    const QFont mainFont = mainLineFont(index.column());
    QStringList lines = index.data(ResultModel::LinesRole).toStringList();
    const bool hasDetail = lines.size() > 1;
    lines = hasDetail ? lines.first(1) + detailLines(lines[1], area.width())
                      : wrappedOnce(lines.first(), QFontMetrics(mainFont), area.width());
    const int lineHeight = QFontMetrics(scaledFont(1)).height();
    area.setTop(area.top() + (area.height() - lineHeight * static_cast<int>(lines.size())) / 2);
    area.setHeight(lineHeight);

    const auto ink = index.data(Qt::ForegroundRole).value<QColor>();
    const int flags =
        index.data(Qt::TextAlignmentRole).toInt() | Qt::AlignAbsolute | Qt::TextSingleLine | Qt::TextDontClip;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const bool detail = hasDetail && line > 0;
        painter->setFont(detail ? secondLineFont() : mainFont);
        painter->setPen(selected ? theme().onAccent : detail ? theme().muted : ink);
        painter->drawText(area, flags, painter->fontMetrics().elidedText(lines[line], Qt::ElideRight, area.width()));
        area.translate(0, lineHeight);
    }
}

QSize ResultDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    const QStringList lines = index.data(ResultModel::LinesRole).toStringList();
    const int width = std::max(QFontMetrics(mainLineFont(index.column())).horizontalAdvance(lines.first()),
                               QFontMetrics(secondLineFont()).horizontalAdvance(lines.value(1)));
    return {width + 2 * cellPadding() + 2, rowHeight()};
}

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
    const bool allSolo =
        std::ranges::none_of(results->rows(), [](const ResultRow* row) { return row->rivalScore.has_value(); });
    const int player = std::min((left - name) * 4 / 9, allSolo ? neededWidth(ResultModel::Player) : left);
    setColumnWidth(ResultModel::Username, name);
    setColumnWidth(ResultModel::Player, player);
    setColumnWidth(ResultModel::Game, left - name - player);
    fitRows();
}

void ResultTableView::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    fitRows();
}

/// There may be 100,000 rows, so only those on show are measured, and the last ones, which decide how far it scrolls.
void ResultTableView::fitRows()
{
    if (m_isFittingRows || !model())
        return;
    const QScopedValueRollback fitting(m_isFittingRows, true);
    const int count = model()->rowCount();
    for (const auto& [first, step] : {std::pair{count - 1, -1}, {std::max(0, rowAt(0)), 1}}) {
        for (int row = first, room = viewport()->height(); row >= 0 && row < count && room > 0; row += step)
            room -= fitRow(row);
    }
}

/// Makes the row tall enough for all its details, and returns that height.
int ResultTableView::fitRow(int row)
{
    qsizetype lines = 1;
    for (const int column : {ResultModel::Game, ResultModel::Player}) {
        const QString details = model()->index(row, column).data(ResultModel::LinesRole).toStringList().value(1);
        lines = std::max(lines, detailLines(details, columnWidth(column) - 2 * cellPadding()).size());
    }
    setRowHeight(row, ResultDelegate::rowHeight() + static_cast<int>(lines - 1) * QFontMetrics(scaledFont(1)).height());
    return rowHeight(row);
}

/// Measures only the rows that can be the widest: the extremes, and one with each kind of mark.
int ResultTableView::neededWidth(int column) const
{
    const auto& results = *qobject_cast<ResultModel*>(model());
    const std::vector<const ResultRow*>& rows = results.rows();
    std::array<std::optional<int>, std::numeric_limits<std::uint8_t>::max() + 1> samples;
    const std::vector<int>& counts = results.results()->history().rankedCounts;
    const auto size = [&](const ResultRow* row) {
        return column == ResultModel::Rank ? counts[row->category] + row->rank : row->score;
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
    if (column == ResultModel::Time) {
        // The samples may all say "Today", or have one digit where other dates have two.
        const QString longDate = QLocale().toString(QDate(2028, 12, 28), QLocale::ShortFormat);
        for (const QString& text : {longDate, ResultModel::tr("Yesterday")})
            width = std::max(width, fontMetrics().horizontalAdvance(text + '0') + 2 * cellPadding());
    }
    return width;
}

} // namespace wordring
