#pragma once

#include "records/record_json.h"
#include "storage/database/database_file.h"
#include "storage/game_store.h"
#include "storage/identity.h"
#include "storage/stored_games.h"
#include "support/files.h"
#include "support/sample_games.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace wordring::test {

/// What another process would find on disk now.
inline std::vector<GameRecord> gamesOnDisk(const QString& dataDir)
{
    std::vector<GameRecord> games;
    const auto keep = [&](const QByteArray& line) {
        games.push_back(*recordFromJson(QJsonDocument::fromJson(line).object(), "export"));
    };
    if (const auto read = forEachStoredGame(dataDir, keep); !read)
        qWarning("%s", qPrintable(read.error().message));
    return games;
}

inline void copyFolder(const QString& from, const QString& to)
{
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        const QFileInfo copy(QDir(to).filePath(QDir(from).relativeFilePath(path)));
        QDir().mkpath(copy.path());
        putBytes(copy.filePath(), bytesOf(path));
    }
}

inline History historyOf(GameStore& store)
{
    return **store.history().result();
}

/// Runs one statement behind the store's back, and returns the first number that it gives.
inline std::optional<qint64> runSql(const QString& dataDir, std::string_view sql)
{
    return SqlConnection(databasePath(dataDir), "mode=rwc").number(sql);
}

/// Adds a valid word to a Forger game's last round, and waits for the save.
inline void playWord(GameStore& store, GameRecord& record, const std::string& word)
{
    record.as<ForgerPlay>().played.back().submissions.push_back({word, Verdict::Ok});
    store.save({record, record.entryCount() - 1}).waitForFinished();
}

} // namespace wordring::test
