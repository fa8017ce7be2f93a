#include "ui/widgets/word_list_view.h"

#include "ui/widgets/word_row.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace wordring {

WordListView::WordListView(QWidget* parent)
    : QListView(parent), m_rows(new WordRowModel(this)), m_delegate(new WordRowDelegate(*m_rows, this))
{
    setModel(m_rows);
    setItemDelegate(m_delegate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this, &WordListView::reportChoice);
}

const std::vector<WordRow>& WordListView::rows() const
{
    return m_rows->rows();
}

void WordListView::setRows(std::vector<WordRow> rows)
{
    // Losing the current row would otherwise choose its neighbour, and load a meaning that nobody asked for.
    const auto current = static_cast<std::size_t>(currentIndex().row());
    if (currentIndex().isValid() && (current >= rows.size() || rows[current].text != this->rows()[current].text))
        selectionModel()->clear();
    m_rows->setRows(std::move(rows));
    m_latestFirst = false;
    fitColumns();
    scheduleDelayedItemsLayout();
    limitHeight();
}

void WordListView::fitRows(int fewest)
{
    m_fewestRows = fewest;
}

void WordListView::flowInColumns()
{
    setFlow(LeftToRight);
    setWrapping(true);
}

void WordListView::choose(int row)
{
    setCurrentIndex(m_rows->index(row));
}

void WordListView::chooseNextWord()
{
    const int count = m_rows->rowCount();
    const int direction = m_latestFirst ? -1 : 1;
    const int from = selectionModel()->hasSelection() ? currentIndex().row() : m_latestFirst ? count : -1;
    for (int step = 1; step <= count; ++step) {
        if (const int row = (from + direction * step + count) % count; !rows()[row].word.isEmpty())
            return choose(row);
    }
}

void WordListView::followLatestWord()
{
    m_latestFirst = true;
    for (int row = m_rows->rowCount() - 1; row >= 0; --row) {
        if (rows()[row].kind == WordRow::Kind::Entry)
            return scrollTo(m_rows->index(row));
    }
}

QSize WordListView::minimumSizeHint() const
{
    return {fontMetrics().averageCharWidth() * 20,
            m_fewestRows ? heightOfRows(*m_fewestRows) : fontMetrics().height() * 3};
}

QSize WordListView::sizeHint() const
{
    return minimumSizeHint();
}

void WordListView::limitHeight()
{
    if (!m_fewestRows)
        return;
    setMaximumHeight(heightOfRows(m_rows->rowCount()));
    updateGeometry();
}

int WordListView::heightOfRows(int count) const
{
    int height = 2 * frameWidth();
    for (int row = 0; row < std::min(count, m_rows->rowCount()); ++row)
        height += sizeHintForRow(row);
    return height;
}

void WordListView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QListView::selectionChanged(selected, deselected);
    reportChoice(selected.indexes().value(0));
}

void WordListView::keyPressEvent(QKeyEvent* event)
{
    // Getting the focus chooses nothing, so the first arrow key chooses the row that it is on.
    const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (isArrow && currentIndex().isValid() && !selectionModel()->hasSelection())
        choose(currentIndex().row());
    else
        QListView::keyPressEvent(event);
}

void WordListView::changeEvent(QEvent* event)
{
    QListView::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange)
        limitHeight();
}

void WordListView::fitColumns()
{
    if (!isWrapping())
        return;
    const int room = contentsRect().width() - verticalScrollBar()->sizeHint().width() - 2 * frameWidth() - 1;
    const int unit = fontMetrics().height();
    m_delegate->setWidth(room / std::max(1, room / std::max(unit * 5, m_delegate->widestRow(unit))));
    scheduleDelayedItemsLayout();
}

void WordListView::resizeEvent(QResizeEvent* event)
{
    fitColumns();
    QListView::resizeEvent(event);
    if (m_latestFirst && !selectionModel()->hasSelection())
        followLatestWord();
}

void WordListView::reportChoice(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    if (const QString word = rows()[index.row()].word; !word.isEmpty())
        emit wordChosen(word);
    emit rowChosen(index.row());
}

} // namespace wordring
