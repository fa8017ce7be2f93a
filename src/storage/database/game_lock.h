#pragma once

#include <QLockFile>

#include <memory>

namespace wordring {

/// Keeps other windows from one game. The system lets go of it when its process dies.
class GameLock {
public:
    enum class State {
        Held,
        HeldElsewhere,
        /// The folder can't be written to.
        Unavailable,
    };

    State acquire(const QString& dataDir, const std::string& id);

private:
    std::unique_ptr<QLockFile> m_file;
};

} // namespace wordring
