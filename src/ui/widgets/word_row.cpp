#include "ui/widgets/word_row.h"

#include "ui/widgets/labels.h"

namespace wordring {

void WordRowModel::setRows(std::vector<WordRow> rows)
{
    const int before = rowCount();
    const int after = static_cast<int>(rows.size());
    if (after < before)
        beginRemoveRows({}, after, before - 1);
    else if (after > before)
        beginInsertRows({}, before, after - 1);
    m_rows.swap(rows);
    if (after < before)
        endRemoveRows();
    else if (after > before)
        endInsertRows();
    const auto firstChanged = static_cast<int>(std::ranges::mismatch(m_rows, rows).in1 - m_rows.begin());
    if (const int common = std::min(before, after); firstChanged < common)
        emit dataChanged(index(firstChanged), index(common - 1));
}

int WordRowModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant WordRowModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const WordRow& row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return row.text;
    if (role == Qt::ToolTipRole && !row.note.isEmpty())
        return plainToolTip(row.text + '\n' + row.note);
    if (role != Qt::AccessibleTextRole)
        return {};
    QStringList parts{row.place, row.kind == WordRow::Kind::Blank ? tr("Unused try") : row.text, row.owner, row.note,
                      row.points};
    parts.removeAll(QString());
    return parts.join(", ");
}

Qt::ItemFlags WordRowModel::flags(const QModelIndex& index) const
{
    const bool entry = index.isValid() && m_rows[index.row()].kind == WordRow::Kind::Entry;
    return entry ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

namespace {

// In heights of the list's font.
constexpr double mainLine = 1.2;
constexpr double noteLine = 0.95;
constexpr double rowPadding = 0.32;

QColor toneColour(const WordRow& row)
{
    if (row.seat)
        return seatColour(*row.seat);
    const std::array byTone{theme().text, theme().muted, theme().good, theme().bad, theme().cool};
    return byTone[static_cast<std::size_t>(row.tone)];
}

void paintLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment side = Qt::AlignLeft)
{
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(side | Qt::AlignAbsolute | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

void paintEntry(QPainter& painter, const QRectF& box, const WordRow& row, double unit, bool inColumns)
{
    const QFont font = scaledFont(1.1, QFont::DemiBold);
    QRectF line(box.left(), box.top(), box.width(), unit * mainLine);
    if (row.symbol) {
        paintSymbol(painter, *row.symbol, QRectF(line.topLeft(), QSizeF(unit * 0.85, line.height())), toneColour(row));
        line.setLeft(line.left() + unit * 1.3);
    }
    if (!row.place.isEmpty()) {
        paintLine(painter, line, row.place, font, theme().muted);
        line.setLeft(line.left() + unit * 2.8);
    }
    // At the right edge of a column, points would seem to belong to the next word.
    if (inColumns)
        line.setWidth(
            std::min(line.width(), QFontMetricsF(font).horizontalAdvance(row.text + row.points) + unit * 0.6));
    QRectF note(line.bottomLeft(), QSizeF(box.right() - line.left(), unit * noteLine));
    const double textWidth = QFontMetricsF(font).horizontalAdvance(row.text) + unit / 2;
    double pointsWidth = QFontMetricsF(font).horizontalAdvance(row.points) + unit / 2;
    // A mark of several words goes to the second line rather than cut the word short.
    if (!row.note.isEmpty() && pointsWidth > unit * 4 && textWidth + pointsWidth > line.width() + unit / 2) {
        const QFont markFont = scaledFont(0.88, QFont::DemiBold);
        paintLine(painter, note, row.points, markFont, toneColour(row), Qt::AlignRight);
        note.setWidth(std::max(0.0, note.width() - QFontMetricsF(markFont).horizontalAdvance(row.points) - unit / 2));
        pointsWidth = 0;
    } else {
        paintLine(painter, line, row.points, font, toneColour(row), Qt::AlignRight);
    }
    paintLine(painter, line.adjusted(0, 0, -pointsWidth, 0), row.text, font, theme().text);
    if (textWidth + pointsWidth < line.width())
        paintLine(painter, line.adjusted(textWidth, 0, -pointsWidth, 0), row.owner, scaledFont(0.85), toneColour(row),
                  Qt::AlignRight);
    paintLine(painter, note, row.note, scaledFont(0.88),
              row.tone == Tone::Bad ? theme().bad
              : inColumns           ? theme().text
                                    : theme().muted);
}

} // namespace

void WordRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const WordRow& row = m_model.rows()[index.row()];
    const double unit = option.fontMetrics.height();
    const QRectF box = QRectF(option.rect).adjusted(unit * 0.4, unit * rowPadding, -unit * 0.4, -unit * rowPadding);
    const double radius = zoomed(7);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (row.kind == WordRow::Kind::Blank) {
        painter->setPen(QPen(theme().border, 1.2, Qt::DashLine));
        painter->drawRoundedRect(box.adjusted(0, -unit * 0.1, 0, unit * 0.1), radius, radius);
    } else if (row.kind == WordRow::Kind::Heading) {
        paintLine(*painter, box.adjusted(0, unit * 0.2, 0, unit * 0.2), row.text, scaledFont(0.88, QFont::Bold),
                  theme().muted);
    } else {
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            const bool selected = option.state.testFlag(QStyle::State_Selected);
            painter->setPen(selected ? QPen(theme().outline) : QPen(Qt::NoPen));
            painter->setBrush(theme().raised);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        }
        paintEntry(*painter, box, row, unit, m_width > 0);
    }
    painter->restore();
}

int WordRowDelegate::widestRow(int unit) const
{
    const QFontMetrics metrics(scaledFont(1.1, QFont::DemiBold));
    int widest = 0;
    const QFontMetrics noteMetrics(scaledFont(0.88));
    for (const WordRow& row : m_model.rows()) {
        const int text =
            std::max(metrics.horizontalAdvance(row.text + row.points), noteMetrics.horizontalAdvance(row.note));
        widest = std::max(widest, text + unit * (2 + (row.symbol ? 1 : 0) + (row.place.isEmpty() ? 0 : 3)));
    }
    return widest;
}

QSize WordRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const double lines = mainLine + 2 * rowPadding + (m_model.rows()[index.row()].note.isEmpty() ? 0 : noteLine);
    return {m_width, qRound(lines * option.fontMetrics.height())};
}

} // namespace wordring
