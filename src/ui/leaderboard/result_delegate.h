#pragma once

#include <QStyledItemDelegate>

namespace wordring {

/// Paints a cell of a ResultModel in up to two lines of plain text, and tints the newest result.
class ResultDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static int rowHeight();

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace wordring
