#include "storage/database/open_game.h"

#include "storage/database/database_file.h"
#include "storage/identity.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>

namespace wordring {
namespace {

SaveStamp drawStamp()
{
    return SaveStamp{static_cast<qint64>(QRandomGenerator::global()->generate64())};
}

} // namespace

GameLock::State GameLock::acquire(const QString& dataDir, const std::string& id)
{
    using namespace std::chrono_literals;
    if (m_file)
        return State::Held;
    const QString folder = dataDir + "/locks/";
    QDir().mkpath(folder);
    // An id may come from a file or the network, so it is never used as a path.
    const QByteArray name = QCryptographicHash::hash(QByteArray::fromStdString(id), QCryptographicHash::Sha1).toHex();
    auto file = takeLock(folder + name + ".lock", 300ms);
    if (!file->isLocked()) {
        const bool contested = file->error() == QLockFile::LockFailedError && QFileInfo(folder).isWritable();
        return contested ? State::HeldElsewhere : State::Unavailable;
    }
    m_file = std::move(file);
    return State::Held;
}

OpenGame::OpenGame(GameRecord record, std::optional<SaveStamp> stamp, GameLock lock)
    : m_record(std::move(record)), m_lock(std::move(lock)), m_savedStamp(stamp), m_nextStamp(drawStamp()),
      m_closed(stamp && m_record.isOver())
{
}

bool OpenGame::apply(const RecordChange& change)
{
    if (m_closed)
        return true;
    if (!change.fits(m_record))
        return false;
    change.applyTo(m_record);
    m_firstUnsaved = std::min(change.firstChanged(), m_firstUnsaved.value_or(change.firstChanged()));
    return true;
}

void OpenGame::markForRecheck()
{
    if (!m_closed && isSaved())
        m_firstUnsaved = m_record.entryCount();
}

void OpenGame::apply(const Edits& edits)
{
    if (edits.applyTo(m_record))
        return;
    m_closed = true;
    m_firstUnsaved.reset();
}

void OpenGame::lock(const QString& dataDir)
{
    if (m_lock.acquire(dataDir, m_record.id) == GameLock::State::HeldElsewhere && !m_record.isOver()) {
        becomeCopy();
        m_lock.acquire(dataDir, m_record.id);
    }
}

void OpenGame::write(SqlConnection& database)
{
    std::optional<GameRow> row = findGame(database, m_record.id);
    const bool asWeLeftIt = row && row->stamp == m_savedStamp;
    // Another window has changed the game, which can happen only if no lock file could be written. Ours is saved as a
    // copy, so that both are kept.
    if (row && m_savedStamp && !asWeLeftIt && row->stamp != m_nextStamp && row->stamp != SaveStamp::Recovered) {
        becomeCopy();
        row.reset();
    }
    m_foundEnded = row && row->over;
    if (!m_foundEnded) {
        // A new game that replaces an unfinished one of its id brings its own players.
        if (row && !m_savedStamp)
            database.run("DELETE FROM seats WHERE game = ?", {sqlNumber(row->number)});
        writeGame(database, row ? std::optional(row->number) : std::nullopt, m_record,
                  asWeLeftIt ? m_firstUnsaved.value_or(0) : 0, m_nextStamp);
    }
}

void OpenGame::markSaved()
{
    m_firstUnsaved.reset();
    m_savedStamp = std::exchange(m_nextStamp, drawStamp());
    m_closed = m_foundEnded || m_record.isOver();
}

void OpenGame::becomeCopy()
{
    m_record.id = newGameId();
    m_lock = {};
    m_savedStamp.reset();
}

} // namespace wordring
