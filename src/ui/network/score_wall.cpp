#include "ui/network/score_wall.h"

#include <QPainter>

namespace wordring {
namespace {

/// A card is at least this many times as wide as it is high.
constexpr double cardAspect = 4.2;

void paintScoreCard(QPainter& painter, const QRectF& card, const WordRow& row)
{
    const double unit = card.height();
    painter.setPen(theme().border);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(card, unit / 7, unit / 7);
    // Returns the width that it took.
    const auto write = [&](const QRectF& box, const QString& text, double size, const QColor& colour,
                           Qt::Alignment side) {
        QFont font = scaledFont(1, QFont::Bold);
        font.setPixelSize(std::max(1, qRound(unit * size)));
        painter.setFont(font);
        painter.setPen(colour);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width()));
        painter.drawText(box, static_cast<int>(side | Qt::AlignAbsolute | Qt::AlignVCenter) | Qt::TextSingleLine,
                         shown);
        return painter.fontMetrics().horizontalAdvance(shown) + unit / 7;
    };
    const QRectF inside = card.adjusted(unit / 6, unit / 16, -unit / 6, -unit / 16);
    QRectF line = row.note.isEmpty() ? inside : inside.adjusted(0, 0, 0, -unit * 0.36);
    const QRectF below(QPointF(line.bottomLeft()), inside.bottomRight());
    line.setRight(line.right() - write(line, row.points, 0.42, theme().text, Qt::AlignRight));
    line.setLeft(line.left() + write(line, row.place, 0.24, theme().muted, Qt::AlignLeft));
    const double mark = row.symbol ? unit * 0.3 : 0;
    line.setLeft(line.left() +
                 write(line.adjusted(0, 0, -mark, 0), row.text, 0.36, seatColour(row.seat.value_or(0)), Qt::AlignLeft));
    if (row.symbol)
        paintSymbol(painter, *row.symbol, QRectF(line.topLeft(), QSizeF(mark, line.height())), theme().good);
    // Smaller type comes before leaving a word out.
    QFont probe = scaledFont(1, QFont::Bold);
    probe.setPixelSize(100);
    const double fitting = 96 * below.width() / (unit * std::max(1, QFontMetrics(probe).horizontalAdvance(row.note)));
    write(below, row.note, std::clamp(fitting, 0.17, 0.26), theme().text, Qt::AlignLeft);
}

} // namespace

void ScoreWall::setRows(std::vector<WordRow> rows)
{
    m_rows = std::move(rows);
    QStringList spoken;
    for (const WordRow& row : m_rows)
        spoken << QStringList{row.place, row.text, row.points, row.note}.join(' ').trimmed();
    setAccessibleDescription(spoken.join(". "));
    update();
}

void ScoreWall::paintEvent(QPaintEvent* /*event*/)
{
    const auto count = static_cast<int>(m_rows.size());
    int rows = count;
    QSizeF cell(0, 0);
    for (int columns = 1; columns <= count; ++columns) {
        const int needed = (count + columns - 1) / columns;
        const double wide = static_cast<double>(width()) / columns;
        const double high =
            std::min({static_cast<double>(height()) / needed, wide / cardAspect, window()->height() / 6.0});
        if (high > cell.height()) {
            cell = {wide, high};
            rows = needed;
        }
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double gap = cell.height() / 18;
    for (int index = 0; index < count; ++index) {
        const int column = index / rows;
        const QRectF box(QPointF(column * cell.width(), index % rows * cell.height()), cell);
        paintScoreCard(painter, box.adjusted(gap, gap, -gap, -gap), m_rows[index]);
    }
}

} // namespace wordring
