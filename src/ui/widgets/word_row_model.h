#pragma once

#include "ui/widgets/word_row.h"

#include <QAbstractListModel>

namespace wordring {

class WordRowModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    const std::vector<WordRow>& rows() const { return m_rows; }
    void setRows(std::vector<WordRow> rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    std::vector<WordRow> m_rows;
};

} // namespace wordring
