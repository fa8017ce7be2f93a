#include "ui/widgets/word_row_model.h"

#include "ui/widgets/elided_label.h"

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

} // namespace wordring
