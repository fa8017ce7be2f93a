#include "ui/leaderboard/result_delegate.h"

#include "ui/leaderboard/result_model.h"
#include "ui/theme/look.h"

#include <QPainter>

namespace wordring {
namespace {

QFont mainLineFont(int column)
{
    const bool figure = column == ResultModel::Rank || column == ResultModel::Score;
    return figure ? scaledFont(1.1, QFont::Bold) : scaledFont(1);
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
    const QFont mainFont = mainLineFont(index.column());
    QStringList lines = index.data(ResultModel::LinesRole).toStringList();
    const bool hasDetail = lines.size() > 1;
    if (!hasDetail)
        lines = wrappedOnce(lines.first(), QFontMetrics(mainFont), area.width());
    const int lineHeight = QFontMetrics(scaledFont(1)).height();
    area.setTop(area.top() + (area.height() - lineHeight * static_cast<int>(lines.size())) / 2);
    area.setHeight(lineHeight);

    painter->save();
    const int flags = index.data(Qt::TextAlignmentRole).toInt() | Qt::AlignAbsolute | Qt::TextSingleLine;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const bool detail = hasDetail && line > 0;
        painter->setFont(detail ? secondLineFont() : mainFont);
        painter->setPen(selected ? theme().onAccent : detail ? theme().muted : theme().text);
        painter->drawText(area, flags, painter->fontMetrics().elidedText(lines[line], Qt::ElideRight, area.width()));
        area.translate(0, lineHeight);
    }
    painter->restore();
}

QSize ResultDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    const QStringList lines = index.data(ResultModel::LinesRole).toStringList();
    const int width = std::max(QFontMetrics(mainLineFont(index.column())).horizontalAdvance(lines.first()),
                               QFontMetrics(secondLineFont()).horizontalAdvance(lines.value(1)));
    return {width + 2 * cellPadding() + 2, rowHeight()};
}

} // namespace wordring
