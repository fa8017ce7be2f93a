#pragma once

#include <QStyledItemDelegate>
#include <QTableView>

namespace wordring {

/// Paints a cell of a ResultModel as a line of plain text with its details under it, or as a medal, and tints the
/// newest result.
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
    void scrollContentsBy(int dx, int dy) override;

private:
    void fitColumns();
    void fitRows();
    int fitRow(int row);
    int neededWidth(int column) const;

    bool m_isFittingRows = false;
};

} // namespace wordring
