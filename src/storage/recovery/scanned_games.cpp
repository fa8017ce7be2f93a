#include "storage/recovery/scanned_games.h"

#include "records/record_json.h"
#include "storage/database/game_table.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wordring {
namespace {

/// A letter for each column: n for a number, t for text and - for null.
QByteArray shapeOf(const ScannedRow& row)
{
    QByteArray shape;
    for (const QVariant& column : row.columns)
        shape += !column.isValid() ? '-' : column.typeId() == QMetaType::QByteArray ? 't' : 'n';
    return shape;
}

} // namespace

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
        m_numbers.insert(row.rowId);
    } else if (shape == "-tt" && text(1).startsWith('[')) { // exports
        m_exports[row.rowId] = {text(1), text(2)};
        m_numbers.insert(row.rowId);
    } else if (shape == "-t") { // players, or names in version 1
        m_names[row.rowId] = text(1);
    } else if (shape == "tttn-" && (text(2) == "players" || text(2) == "names")) { // the schema's row for their index
        m_nameIndexPage = row.columns[3].toLongLong();
    }
}

void ScannedGames::takeIndexPage(const ScannedPage& page)
{
    // Rows of `seats` are game, seat and player, and those of `results_by_player` are player, game and seat. Only a
    // seat is ever 0.
    const bool holdsSeats = std::ranges::any_of(
        page.rows, [](const ScannedRow& row) { return shapeOf(row) == "nnn" && row.columns[1].toLongLong() == 0; });
    for (const ScannedRow& row : page.rows) {
        const QByteArray shape = shapeOf(row);
        const auto number = [&row](int column) { return row.columns[column].toLongLong(); };
        if (shape == "nnt") { // entries
            m_entries[number(0)][number(1)] = row.columns[2].toByteArray();
            m_numbers.insert(number(0));
        } else if (shape == "nn") { // games_by_recency
            m_numbers.insert(number(1));
        } else if (shape == "nnn" && holdsSeats) {
            m_seatedPlayers[{number(0), number(1)}] = number(2);
        } else if (shape.size() >= 15 && shape.startsWith("nnnn")) { // a person's results
            m_seatedPlayers[{number(0), number(1)}] = number(3);
            m_numbers.insert(number(0));
        } else if (shape == "nnnnnnnn") { // results_by_score in version 1, which has no seats
            m_seatedPlayers[{number(2), number(3)}] = number(5);
        } else if (shape == "tn" && page.number == m_nameIndexPage) {
            m_names[number(1)] = row.columns[0].toByteArray();
        } else if (shape == "tn") {
            m_rowIdsByText[row.columns[0].toByteArray()] = number(1);
        }
    }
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

std::optional<GameRecord> ScannedGames::read(qint64 number) const
{
    std::optional<GameRecord> record = readFromEntries(number);
    if (!record)
        record = readFromExport(number);
    if (!record || record->id.empty())
        return std::nullopt;
    for (int seat = 0; seat < record->seats(); ++seat) {
        Player& player = record->players[seat];
        if (!player.isHuman())
            continue;
        const qint64 seated = m_seatedPlayers.value({number, seat});
        const QString name = QString::fromUtf8(m_names.value(seated != 0 ? seated : playerOnceCalled(player.name)));
        if (!name.isEmpty() && codePointCount(name) <= maxNameLength)
            player.name = name.toStdString();
    }
    return record;
}

qint64 ScannedGames::playerOnceCalled(const std::string& name) const
{
    const auto [known, isNew] = m_playersByFormerName.try_emplace(name, m_names.key(QByteArray::fromStdString(name)));
    for (auto game = m_numbers.rbegin(); isNew && known->second == 0 && game != m_numbers.rend(); ++game) {
        const QJsonArray players = QJsonDocument::fromJson(m_exports.value(*game).players).array();
        for (qint64 seat = 0; seat < players.size() && known->second == 0; ++seat) {
            if (players[seat]["name"].toString().toStdString() == name)
                known->second = m_seatedPlayers.value({*game, seat});
        }
    }
    return known->second;
}

std::optional<GameRecord> ScannedGames::readFromEntries(qint64 number) const
{
    const Header header = m_headers.value(number);
    QJsonArray entries;
    for (const auto& [position, entry] : m_entries.value(number)) {
        if (position == entries.size() && position < header.entryCount)
            entries.append(QJsonDocument::fromJson(entry).object());
    }
    Outcome<GameRecord> record =
        assembleGame(QJsonDocument::fromJson(header.json).object(), entries, header.recency == 0, {});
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
    Outcome<GameRecord> record = recordFromJson(json, {});
    if (!record || !record->rules().judgeAll(*record, nullptr, StoredVerdicts::Keep) || !record->isOver())
        return std::nullopt;
    return std::move(*record);
}

} // namespace wordring
