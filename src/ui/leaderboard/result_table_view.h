#pragma once

#include <QStyledItemDelegate>
#include <QTableView>

namespace wordring {

/// Paints a cell of a ResultModel in up to two lines of plain text, or as a medal, and tints the newest result.
class ResultDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static int rowHeight();

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// Shows a ResultModel in the width that it has, and sorts it from the keyboard too: Ctrl+1 to Ctrl+6.
class ResultTableView : public QTableView {
    Q_OBJECT

public:
    explicit ResultTableView(QWidget* parent = nullptr);

    void reset() override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitColumns();
    int neededWidth(int column) const;
};

} // namespace wordring
