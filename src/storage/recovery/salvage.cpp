#include "storage/recovery/salvage.h"

#include "records/record_json.h"
#include "rules/record.h"
#include "storage/database/game_table.h"
#include "storage/identity.h"
#include "storage/recovery/backups.h"
#include "storage/recovery/edits.h"
#include "storage/recovery/page_scanner.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <deque>
#include <map>
#include <set>

namespace wordring {
namespace {

/// Describes a row's shape with a letter for each column: n for a number, t for text and - for null.
QByteArray shapeOf(const ScannedRow& row)
{
    QByteArray shape;
    for (const QVariant& column : row.columns)
        shape += !column.isValid() ? '-' : column.typeId() == QMetaType::QByteArray ? 't' : 'n';
    return shape;
}

/// Collects the games from the raw pages of a database file of any version. It tells each row's table from its
/// shapeOf(), so it works even if the schema is lost.
class ScannedGames {
public:
    explicit ScannedGames(const QString& path);

    /// The number of every game that has left a trace in some table or index, whether or not it can be read.
    const std::set<qint64>& numbers() const { return m_numbers; }
    /// Whether a game may be gone without a trace. One bad page can't do that, but several can.
    bool mayLackTraces() const { return m_totals.pages <= 1 || m_totals.badPages > 1; }
    std::optional<qint64> numberOf(const std::string& id) const;

    /// Returns an empty id if the game's row is lost.
    std::string idOf(qint64 number) const;
    /// Reads a game from its header and entries, or else from its export. The players have the names that they played
    /// under.
    std::optional<GameRecord> read(qint64 number);
    /// Returns nothing unless the game is a daily challenge whose header says whether it was on time.
    std::optional<bool> wasOnTime(qint64 number) const;
    /// Returns 0 for a game that has ended.
    qint64 recencyOf(qint64 number) const { return m_headers.value(number).recency; }

    /// Where the file keeps the game's text, and that of every person.
    QList<ByteRun> runsOf(qint64 number) const { return m_runsOfGames.value(number); }
    const QList<ByteRun>& runsOfPeople() const { return m_runsOfPeople; }

    // Each of these gives a person's present name and, from version 3 on, their id.

    std::optional<Player> seatedAt(const std::string& game, int seat) const;
    std::optional<Player> personWithId(PlayerId id) const;
    /// Guesses who a player is when their row in `seats` is lost. It picks whoever has that name now, or else whoever
    /// last ended a game under it.
    std::optional<Player> personOnceCalled(const Player& player) const;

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
    void takeGame(const ScannedRow& source, qint64 number);
    void takePerson(const ScannedRow& source, qint64 row, const QByteArray& name, bool guest = false,
                    const QByteArray& id = {});
    std::optional<Player> personIn(qint64 row) const;
    std::optional<GameRecord> readFromEntries(qint64 number) const;
    std::optional<GameRecord> readFromExport(qint64 number) const;

    std::set<qint64> m_numbers;
    QHash<qint64, Header> m_headers;
    QHash<qint64, std::map<qint64, QByteArray>> m_entries;
    QHash<qint64, Export> m_exports;
    /// The row in `players`, by game and seat.
    QHash<std::pair<qint64, qint64>, qint64> m_seatedPlayers;
    std::map<qint64, Player> m_people;
    std::map<PlayerId, qint64> m_rowsById;
    mutable std::map<std::pair<std::string, bool>, qint64> m_playersByFormerName;
    /// Maps game ids to game numbers. All indexes of one text column look alike, so it also has seeds and other keys.
    QHash<QByteArray, qint64> m_rowIdsByText;
    /// Before version 3, only its place in the file tells the index of names from the other indexes of text.
    qint64 m_nameIndexPage = 0;
    bool m_hasIds = false;
    QHash<qint64, QList<ByteRun>> m_runsOfGames;
    QList<ByteRun> m_runsOfPeople;
    ScanTotals m_totals;
};

ScannedGames::ScannedGames(const QString& path)
{
    m_totals = scanPages(path, [this](const ScannedPage& page) {
        if (!page.hasRowIds)
            return takeIndexPage(page);
        for (const ScannedRow& row : page.rows)
            takeTableRow(row);
    });
}

void ScannedGames::takeTableRow(const ScannedRow& row)
{
    const QByteArray shape = shapeOf(row);
    const auto text = [&row](int column) { return row.columns[column].toByteArray(); };
    if (shape.startsWith("-tntt") && shape.mid(7, 2) == "nt") { // games
        m_headers[row.rowId] = {text(1), text(8), row.columns[7].toLongLong(), row.columns[6].toLongLong()};
        m_rowIdsByText[text(1)] = row.rowId;
        takeGame(row, row.rowId);
    } else if (shape == "-tt" && text(1).startsWith('[')) { // exports
        m_exports[row.rowId] = {text(1), text(2)};
        takeGame(row, row.rowId);
    } else if (shape == "-t") { // players in version 2, or names in version 1
        takePerson(row, row.rowId, text(1));
    } else if (shape == "-tnt") { // players
        takePerson(row, row.rowId, text(1), row.columns[2].toBool(), text(3));
    } else if (shape == "tttn-" && (text(2) == "players" || text(2) == "names")) { // the schema's row for their index
        m_nameIndexPage = row.columns[3].toLongLong();
    } else if (shape == "tttnt" && text(1) == "players_by_name") { // from version 3 on, that index is one of ids
        m_hasIds = true;
    }
}

void ScannedGames::takeIndexPage(const ScannedPage& page)
{
    // Rows of `seats` are (game, seat, player), and rows of `results_by_player` are (player, game, seat). Only a seat
    // number can be 0, so a 0 in the second column shows that the page belongs to `seats`.
    const bool holdsSeats = std::ranges::any_of(
        page.rows, [](const ScannedRow& row) { return shapeOf(row) == "nnn" && row.columns[1].toLongLong() == 0; });
    for (const ScannedRow& row : page.rows) {
        const QByteArray shape = shapeOf(row);
        const auto number = [&row](int column) { return row.columns[column].toLongLong(); };
        if (shape == "nnt") { // entries
            m_entries[number(0)][number(1)] = row.columns[2].toByteArray();
            takeGame(row, number(0));
        } else if (shape == "nn") { // games_by_recency
            takeGame(row, number(1));
        } else if (shape == "nnn" && holdsSeats) {
            m_seatedPlayers[{number(0), number(1)}] = number(2);
        } else if (shape.size() >= 15 && shape.startsWith("nnnn")) { // a person's results
            m_seatedPlayers[{number(0), number(1)}] = number(3);
            takeGame(row, number(0));
        } else if (shape == "nnnnnnnn") { // results_by_score in version 1, which has no seats
            m_seatedPlayers[{number(2), number(3)}] = number(5);
        } else if (shape == "tn" && page.number == m_nameIndexPage && !m_hasIds) {
            takePerson(row, number(1), row.columns[0].toByteArray());
        } else if (shape == "tntn") { // players_by_name
            takePerson(row, number(3), row.columns[0].toByteArray(), number(1) != 0, row.columns[2].toByteArray());
        } else if (shape == "tn") {
            m_rowIdsByText[row.columns[0].toByteArray()] = number(1);
            m_runsOfGames[number(1)] += row.runs;
        }
    }
}

void ScannedGames::takeGame(const ScannedRow& source, qint64 number)
{
    m_numbers.insert(number);
    m_runsOfGames[number] += source.runs;
}

void ScannedGames::takePerson(const ScannedRow& source, qint64 row, const QByteArray& name, bool guest,
                              const QByteArray& id)
{
    m_runsOfPeople += source.runs;
    if (name.isEmpty() || codePointCount(QString::fromUtf8(name)) > maxNameLength)
        return;
    m_people[row] = {.name = name.toStdString(), .remote = guest, .id = idFromText(id)};
    m_rowsById[idFromText(id)] = row;
}

std::optional<qint64> ScannedGames::numberOf(const std::string& id) const
{
    const auto found = m_rowIdsByText.find(QByteArray::fromStdString(id));
    return found == m_rowIdsByText.end() ? std::nullopt : std::optional(*found);
}

std::string ScannedGames::idOf(qint64 number) const
{
    return m_headers.value(number).id.toStdString();
}

std::optional<GameRecord> ScannedGames::read(qint64 number)
{
    std::optional<GameRecord> record = readFromEntries(number);
    if (!record)
        record = readFromExport(number);
    if (!record || record->id.empty())
        return std::nullopt;
    m_rowIdsByText[QByteArray::fromStdString(record->id)] = number;
    return record;
}

std::optional<bool> ScannedGames::wasOnTime(qint64 number) const
{
    const QJsonValue onTime = QJsonDocument::fromJson(m_headers.value(number).json)["onTime"];
    return onTime.isBool() ? std::optional(onTime.toBool()) : std::nullopt;
}

std::optional<Player> ScannedGames::personIn(qint64 row) const
{
    return m_people.contains(row) ? std::optional(m_people.at(row)) : std::nullopt;
}

std::optional<Player> ScannedGames::seatedAt(const std::string& game, int seat) const
{
    return personIn(m_seatedPlayers.value({numberOf(game).value_or(0), seat}));
}

std::optional<Player> ScannedGames::personWithId(PlayerId id) const
{
    return m_rowsById.contains(id) ? personIn(m_rowsById.at(id)) : std::nullopt;
}

std::optional<Player> ScannedGames::personOnceCalled(const Player& player) const
{
    const auto [known, isNew] = m_playersByFormerName.try_emplace({player.name, player.remote});
    qint64& found = known->second;
    if (!isNew)
        return personIn(found);
    for (const auto& [row, person] : m_people) {
        if (person.name == player.name && (person.remote == player.remote || person.id == PlayerId::None))
            found = row;
    }
    for (auto game = m_numbers.rbegin(); found == 0 && game != m_numbers.rend(); ++game) {
        const QJsonArray players = QJsonDocument::fromJson(m_exports.value(*game).players).array();
        for (qint64 seat = 0; seat < players.size() && found == 0; ++seat) {
            if (players[seat]["name"].toString().toStdString() == player.name &&
                players[seat]["remote"].toBool() == player.remote)
                found = m_seatedPlayers.value({*game, seat});
        }
    }
    return personIn(found);
}

std::optional<GameRecord> ScannedGames::readFromEntries(qint64 number) const
{
    const Header header = m_headers.value(number);
    QJsonArray entries;
    for (const auto& [position, entry] : m_entries.value(number)) {
        if (position == entries.size() && position < header.entryCount)
            entries.append(QJsonDocument::fromJson(entry).object());
    }
    Outcome<GameRecord> record = gameFromStoredJson(withEntries(QJsonDocument::fromJson(header.json).object(), entries),
                                                    header.recency == 0, {});
    if (!record || entries.size() != header.entryCount)
        return std::nullopt;
    record->id = header.id.toStdString();
    return std::move(*record);
}

std::optional<GameRecord> ScannedGames::readFromExport(qint64 number) const
{
    const Export stored = m_exports.value(number);
    QJsonObject json = QJsonDocument::fromJson(stored.record).object();
    json["players"] = QJsonDocument::fromJson(stored.players).array();
    Outcome<GameRecord> record = gameFromStoredJson(json, true, {});
    return record ? std::optional(std::move(*record)) : std::nullopt;
}

/// The damaged file and then its backups, newest first. Each is scanned only when it is first asked for.
class Sources {
public:
    Sources(const QString& damagedPath, const QString& dataDir)
        : m_paths(QStringList{damagedPath} + backupFiles(dataDir))
    {
    }

    /// Returns null past the last source.
    ScannedGames* at(qsizetype index)
    {
        if (index == std::ssize(m_files) && index < m_paths.size() && !isOutdated(m_paths[index]))
            m_files.emplace_back(m_paths[index]);
        return index < std::ssize(m_files) ? &m_files[index] : nullptr;
    }

    /// Gives the person in that seat their id and present name, from the newest source that knows them.
    void identify(GameRecord& record, int seat)
    {
        Player& player = record.players[seat];
        std::optional<Player> known = first([&](const ScannedGames& file) { return file.seatedAt(record.id, seat); });
        if (!known && player.id == PlayerId::None)
            known = first([&](const ScannedGames& file) { return file.personOnceCalled(player); });
        Player person = known.value_or(player);
        if (person.id == PlayerId::None)
            person.id = idOfName(person.name, player.remote);
        // The seat may come from an old backup, while the damaged file still has the player's row.
        player.name = m_files.front().personWithId(person.id).value_or(person).name;
        player.id = person.id;
    }

private:
    template <typename Question>
    std::optional<Player> first(Question ask)
    {
        for (qsizetype index = 0; at(index); ++index) {
            if (std::optional<Player> answer = ask(*at(index)))
                return answer;
        }
        return std::nullopt;
    }

    /// Version 2 never deleted games from the backup of version 1, so that backup may bring deleted games back. It is
    /// used only if no newer backup is whole.
    bool isOutdated(const QString& path) const
    {
        return path.endsWith(migrationBackupPath({}, 1)) &&
               !std::all_of(m_files.begin() + 1, m_files.end(), std::mem_fn(&ScannedGames::mayLackTraces));
    }

    QStringList m_paths;
    std::deque<ScannedGames> m_files;
};

} // namespace

QString SalvageReport::sentences() const
{
    QStringList parts{tr("Games recovered: %L1. Not recovered: %L2.").arg(recovered).arg(lost)};
    if (fromBackups > 0)
        parts << tr("%Ln of the recovered games came from a backup, and may lack the latest moves.", nullptr,
                    fromBackups);
    if (moreMayBeLost)
        parts << tr("So much of the file is gone that other games may be lost without a trace.");
    return parts.join(' ');
}

SalvageReport salvageGames(const QString& damagedPath, const QString& dataDir,
                           const std::function<void(const SalvagedGame&)>& visit)
{
    Sources sources(damagedPath, dataDir);
    const ScannedGames& damaged = *sources.at(0);
    const Edits edits = Edits::read(dataDir);
    SalvageReport report{.moreMayBeLost = damaged.mayLackTraces()};
    std::vector<SalvagedGame> games;
    std::set<std::string> ids;
    std::set<qint64> lost = damaged.numbers();
    // Every deletion has either reached all the backups or is still in the edits. So any other game that only a backup
    // has was lost to the damage, and is restored.
    for (qsizetype index = 0; (index == 0 || report.moreMayBeLost || !lost.empty()) && sources.at(index); ++index) {
        ScannedGames& file = *sources.at(index);
        for (const qint64 numberThere : file.numbers()) {
            std::optional<GameRecord> record =
                ids.contains(file.idOf(numberThere)) ? std::nullopt : file.read(numberThere);
            if (!record || !ids.insert(record->id).second)
                continue;
            // An earlier recovery may have numbered the games anew.
            const qint64 number = damaged.numberOf(record->id).value_or(numberThere);
            lost.erase(number);
            for (int seat = 0; seat < record->seats(); ++seat) {
                if (record->players[seat].isHuman() && !record->players[seat].name.empty())
                    sources.identify(*record, seat);
            }
            if (!edits.applyTo(*record))
                continue;
            games.push_back({std::move(*record), number, file.recencyOf(numberThere), file.wasOnTime(numberThere)});
            report.fromBackups += index > 0 ? 1 : 0;
        }
    }
    std::ranges::stable_sort(games, {}, &SalvagedGame::number);
    std::ranges::for_each(games, visit);
    report.recovered = static_cast<int>(games.size());
    report.lost = static_cast<int>(lost.size());
    return report;
}

bool wipeDeletedGames(const QString& damagedPath, const QString& dataDir)
{
    Edits edits = Edits::read(dataDir);
    // The database has such a game for its other players, so the whole of this copy can go.
    for (const auto& [game, seats] : edits.clearedSeats)
        edits.deletedGames.insert(game);
    if (edits.deletedGames.empty())
        return true;
    const ScannedGames file(damagedPath);
    QList<ByteRun> runs;
    for (const std::string& game : edits.deletedGames)
        runs += file.runsOf(file.numberOf(game).value_or(0));
    // The games that stay name their own players.
    return runs.isEmpty() || wipeRuns(damagedPath, runs + file.runsOfPeople());
}

} // namespace wordring
