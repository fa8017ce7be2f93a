#pragma once

#include "net/invitation.h"
#include "net/link.h"

#include <QPointer>

namespace wordring::net {

enum class GuestStatus {
    /// The guest is making its first attempt to connect, which is not repeated if it fails.
    Joining,
    Seated,
    Reconnecting,
    /// The guest keeps trying to reconnect, but the host said that it was leaving.
    HostAway,
    /// The guest has stopped trying to connect. Guest::parting() says why.
    Parted,
};

struct Parting {
    /// This is empty unless the host gave a reason.
    std::optional<ByeReason> reason;
    /// The text to show the player. It is empty if they chose to leave.
    QString message;
};

/// The client for one seat at somebody else's table. It reconnects when the link drops, and checks what the host sends
/// before accepting it.
class Guest : public QObject {
    Q_OBJECT

public:
    Guest(Invitation invitation, std::string name, const Timing& timing = {});
    ~Guest() override;

    /// Makes the next connection ask for a seat that we held before. `game` is our saved copy of that seat's game.
    void remember(const QString& token, GameState game);
    /// Makes one attempt to connect.
    void join();
    /// Keeps trying to connect until the guest is seated or turned away.
    void rejoin();
    /// Gives up the seat for good.
    void leave();
    /// Disconnects, and keeps the right to the seat.
    void hangUp();

    /// Sends a move to the host, and sends it again after every reconnection until the host has answered.
    void propose(const Proposal& proposal);
    void wishRematch();

    GuestStatus status() const { return m_status; }
    const Parting& parting() const { return m_parting; }
    const Invitation& invitation() const { return m_invitation; }
    const std::string& name() const { return m_name; }
    const QString& token() const { return m_token; }
    /// The table has no seats until the host has described it.
    const TableView& table() const { return m_table; }
    /// A checked copy of what the host lets this seat see.
    const std::optional<GameState>& game() const { return m_game; }
    const std::optional<Clue>& clue() const { return m_clue; }
    /// How far the seats are in the current round of a race.
    const Waiting& progress() const { return m_progress; }
    /// Whether the host is being asked to give us the away seat that has our name.
    bool isAsking() const { return m_asking; }
    bool hasUnansweredMove() const { return m_proposal.has_value(); }

signals:
    /// Emitted when status(), table(), isAsking() or hasUnansweredMove() changes.
    void changed();
    /// Emitted when the host updates game() or replaces it with a new game. Entries before `firstChanged` are
    /// unchanged.
    void gameChanged(std::size_t firstChanged);
    /// Emitted when clue() or progress() changes.
    void progressed();
    void refused(const wordring::Move& move, const wordring::Judgement& judgement);
    void clockChanged(std::chrono::milliseconds left, bool running);
    void phaseChanged(const wordring::net::PhaseState& phase);

private:
    void connectToHost();
    void send(const GuestMessage& message);
    void receive(const QString& text);
    // Each of these returns whether the message makes sense now.
    bool handle(const Welcome& welcome);
    bool handle(const TableView& table);
    bool handle(const GameState& state);
    bool handle(const TurnState& state);
    bool handle(const Moved& moved);
    bool handle(const Refused& refusal);
    bool handle(const ClockState& clock);
    bool handle(const Bye& bye);
    bool handle(const Waiting& waiting);
    bool handle(const PhaseState& state);
    bool handle(const Asked& asked);
    /// This client never sends Lookup or Ping, so an answer to either is an error.
    static bool handle(const Meaning& /*meaning*/) { return false; }
    static bool handle(const Pong& /*pong*/) { return false; }
    bool fitsGame(const GameState& state) const;
    /// Whether the game is waiting for our move at that turn.
    bool isOurTurn(int turn) const;
    void noteFault(LinkFault fault);
    void retryLater(GuestStatus status);
    void part(Parting parting);
    void closeLink();

    Invitation m_invitation;
    std::string m_name;
    Timing m_timing;
    QString m_token;
    GuestStatus m_status = GuestStatus::Joining;
    Parting m_parting;
    QPointer<Link> m_link;
    QTimer m_greeting;
    QTimer m_retry;
    TableView m_table;
    std::optional<GameState> m_game;
    /// Whether the host has sent the game on this link.
    bool m_briefed = false;
    std::optional<Clue> m_clue;
    Waiting m_progress;
    bool m_paused = false;
    /// The away seat that the next Hello asks for, and whether the host has turned such a claim down.
    std::string m_claim;
    bool m_declined = false;
    bool m_asking = false;
    std::optional<Proposal> m_proposal;
    bool m_wantsRematch = false;
};

} // namespace wordring::net
