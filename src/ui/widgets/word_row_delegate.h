#pragma once

#include <QAbstractItemDelegate>

namespace wordring {

class WordRowModel;

class WordRowDelegate : public QAbstractItemDelegate {
public:
    WordRowDelegate(const WordRowModel& model, QObject* parent) : QAbstractItemDelegate(parent), m_model(model) {}

    /// For a list in columns; in a plain list, rows take the whole width.
    void setWidth(int width) { m_width = width; }
    /// The width that shows all of the widest row. `unit` is the height of the list's font.
    int widestRow(int unit) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const WordRowModel& m_model;
    int m_width = 0;
};

} // namespace wordring
