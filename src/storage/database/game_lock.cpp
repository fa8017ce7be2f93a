#include "storage/database/game_lock.h"

#include <QCryptographicHash>
#include <QDir>

namespace wordring {

GameLock::State GameLock::acquire(const QString& dataDir, const std::string& id)
{
    using namespace std::chrono_literals;
    if (m_file)
        return State::Held;
    const QString folder = dataDir + "/locks/";
    QDir().mkpath(folder);
    // An id may come from a file or the network, so it is never used as a path.
    const QByteArray name = QCryptographicHash::hash(QByteArray::fromStdString(id), QCryptographicHash::Sha1).toHex();
    auto file = std::make_unique<QLockFile>(folder + name + ".lock");
    // Age only makes Qt test the system's own lock, which a live owner holds. That frees a file which a kill left
    // empty, or whose process id has been used again.
    file->setStaleLockTime(200ms);
    if (!file->tryLock(300ms)) {
        const bool contested = file->error() == QLockFile::LockFailedError && QFileInfo(folder).isWritable();
        return contested ? State::HeldElsewhere : State::Unavailable;
    }
    m_file = std::move(file);
    return State::Held;
}

} // namespace wordring
