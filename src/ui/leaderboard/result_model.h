#pragma once

#include "ui/leaderboard/result_labels.h"

#include <QAbstractTableModel>

namespace wordring {

struct ResultFilter {
    bool rankedOnly = false;
    std::optional<GameKind> kind;
    std::optional<int> category;
    std::optional<Timestamp> since;
    /// Part of a name, in either case.
    QString name;
};

/// Results as a table. It sorts and filters by itself, on plain numbers: QSortFilterProxyModel compares through
/// data() and QVariant, which is far too slow for 100,000 rows.
class ResultModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Rank, Game, Time, Username, Player, Score, ColumnCount };
    enum Role {
        /// A cell's text as a QStringList: a main line, and perhaps a smaller one below.
        LinesRole = Qt::UserRole,
        IsNewestRole,
        /// These two are given only where the table shows one category. A medal is a rank from 1 to 3.
        MedalRole,
        /// The score as a share of the category's best, from 0 to 1.
        ShareRole,
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setResults(std::shared_ptr<const ResultLabels> results, const ResultFilter& filter);
    const std::shared_ptr<const ResultLabels>& results() const { return m_results; }
    /// They point into results().
    const std::vector<const ResultRow*>& rows() const { return m_rows; }

    static QString columnTitle(int column);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void sortRows();
    std::function<qint64(const ResultRow&)> sortKey() const;
    QString text(const ResultRow& row, int column) const;
    QStringList lines(const ResultRow& row, int column) const;
    QVariant ink(const ResultRow& row, int column) const;

    std::shared_ptr<const ResultLabels> m_results = std::make_shared<ResultLabels>();
    std::vector<const ResultRow*> m_rows;
    /// The best ranked score, if the filter names a category that has one.
    std::optional<int> m_record;
    int m_sortColumn = Score;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace wordring
