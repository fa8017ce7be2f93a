#pragma once

#include "net/invitation.h"
#include "rules/record.h"

namespace wordring::net {

/// What it takes, besides the saved game, to get back to a table.
struct RejoinTokens {
    Invitation invitation;
    /// A host has one for each seat, empty where no guest sat. A guest has only its own.
    QStringList tokens;
    /// The id that the game has at the host. It is empty in the host's own RejoinTokens.
    std::string hostGameId;
    /// The name that a guest asked for.
    std::string name;
    /// Whether the host has locked the table against newcomers.
    bool locked = false;

    bool isHost() const { return hostGameId.empty(); }
    /// Whether it has a token for every seat of that game that needs one.
    bool fits(const GameRecord& record) const;
};

/// Keeps one small file for each unfinished network game, named after the game's local id.
class RejoinTokenStore {
    Q_DECLARE_TR_FUNCTIONS(RejoinTokenStore)

public:
    explicit RejoinTokenStore(const QString& dataDir) : m_folder(dataDir + "/tables") {}

    bool has(const std::string& gameId) const;
    Outcome<RejoinTokens> read(const std::string& gameId) const;
    Outcome<void> write(const std::string& gameId, const RejoinTokens& rejoin) const;
    void remove(const std::string& gameId) const;
    /// Returns the id of the latest game that was joined with this code and name. The address is ignored, because it
    /// may have changed.
    std::optional<std::string> joinedGame(const QString& code, const std::string& name) const;

private:
    QString pathOf(const std::string& gameId) const;

    QString m_folder;
};

} // namespace wordring::net
