#pragma once

#include "rules/record.h"
#include "storage/recovery/page_scanner.h"

#include <QHash>

#include <map>
#include <set>

namespace wordring {

/// The games on the pages of a database file of any version. A row's table is told from its shape, so the schema may
/// be lost too.
class ScannedGames {
public:
    explicit ScannedGames(const QString& path);

    /// Of every game that has left a trace, whole or not.
    const std::set<qint64>& numbers() const { return m_numbers; }
    /// One bad page can't take all the traces of a game, but several can.
    bool mayLackTraces() const { return m_totals.pages <= 1 || m_totals.badPages > 1; }
    std::optional<qint64> numberOf(const std::string& id) const;

    /// Empty if it isn't known without reading the game.
    std::string idOf(qint64 number) const;
    /// From its header and entries or else from its export, with the names that its people have now.
    std::optional<GameRecord> read(qint64 number) const;
    /// 0 for a game that has ended.
    qint64 recencyOf(qint64 number) const { return m_headers.value(number).recency; }

private:
    struct Header {
        QByteArray id;
        QByteArray json;
        qint64 entryCount = 0;
        qint64 recency = 0;
    };
    struct Export {
        QByteArray players;
        QByteArray record;
    };

    void takeTableRow(const ScannedRow& row);
    void takeIndexPage(const ScannedPage& page);
    /// Stands in for a lost seat: whoever has that name now, or else ended a game under it last. 0 for nobody.
    qint64 playerOnceCalled(const std::string& name) const;
    std::optional<GameRecord> readFromEntries(qint64 number) const;
    std::optional<GameRecord> readFromExport(qint64 number) const;

    std::set<qint64> m_numbers;
    QHash<qint64, Header> m_headers;
    QHash<qint64, std::map<qint64, QByteArray>> m_entries;
    QHash<qint64, Export> m_exports;
    /// By game and seat.
    QHash<std::pair<qint64, qint64>, qint64> m_seatedPlayers;
    QHash<qint64, QByteArray> m_names;
    mutable std::map<std::string, qint64> m_playersByFormerName;
    /// The rows of the indexes of one text column, which look alike: of ids, seeds, names and categories.
    QHash<QByteArray, qint64> m_rowIdsByText;
    qint64 m_nameIndexPage = 0;
    ScanTotals m_totals;
};

} // namespace wordring
