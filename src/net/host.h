#pragma once

#include "game/game_controller.h"
#include "net/connection_acceptor.h"
#include "net/remote_participant.h"
#include "net/seating.h"
#include "wordlists/name_mask.h"
#include <list>

namespace wordring::net {

/// The AI that takes a guest's seat.
constexpr Level standInLevel = Level::Medium;

/// Even a game that can be played alone needs somebody to play with.
constexpr int leastSeatsAtTable = 2;

/// A table that guests can join: first a lobby, then one game after another, of any kind. It is the same with or
/// without a window.
class Host : public QObject {
    Q_OBJECT

public:
    /// The remote players of `setup` are open seats or, where `tokens` has one for the seat, guests who are away.
    explicit Host(GameRecord setup, const QStringList& tokens = {}, const Timing& timing = {});
    ~Host() override;

    /// Has each newcomer to the lobby get a seat of their own, which waits for them if their phone goes to sleep.
    void growWithGuests() { m_grows = true; }
    /// Guests' names are masked where this dictionary finds them offensive.
    void maskNamesWith(std::shared_ptr<const Lexicon> dictionary) { m_nameMasks.emplace_back(std::move(dictionary)); }
    Outcome<void> listen(const Invitation& invitation) { return m_acceptor.open(invitation); }
    /// Tells every guest, and stops listening.
    void close();

    const Invitation& invitation() const { return m_acceptor.invitation(); }
    TableView view() const;
    QStringList tokens() const { return m_seating.tokens(); }
    bool isFull() const { return !m_seating.firstOpen(); }
    bool canStart() const { return m_grows ? m_seating.takenCount() >= leastSeatsAtTable : isFull(); }
    bool isLocked() const { return m_locked; }
    bool isOver() const { return m_stage == Stage::Over; }
    /// What to deal next, with everyone who is seated. It needs a seed.
    GameRecord setup() const;

    // These change the lobby, and do nothing once a game has been dealt. A guest whose seat goes is told so.
    void setSettings(const Play& settings, const DictionaryRef& dictionary);
    void setSeat(int index, const Player& player);
    void addSeat(const Player& player);
    void removeSeat(int index);
    void dropOpenSeats() { m_seating.dropOpenSeats(); }

    /// Shares a game that has this table's players and has not begun.
    void referee(GameController& game);
    void handToAi(int index);
    /// Sends a guest away for good. In a race their words stay; otherwise an AI plays on.
    void removeGuest(int index);
    /// A locked table admits only those who hold a seat.
    void setLocked(bool locked);
    /// On behalf of the humans at the host. A race needs nobody else's wish.
    void wishRematch();

signals:
    /// view() is different.
    void changed();
    /// tokens() or isLocked() is different.
    void admissionChanged();
    /// An AI has taken the seat.
    void guestQuit(const QString& name);
    /// Emitted when the last move or the quit is saved and told.
    void gameOver();
    /// The seats are arranged: deal setup() and referee it.
    void rematchAgreed();

private:
    enum class Stage { Lobby, Playing, Over };

    void admit(Link* link, const Hello& hello);
    /// Empty if there is no room.
    std::optional<int> seatNewcomer(const std::string& name);
    void attach(int index, Link* link);
    void receive(Link* link, const QString& text);
    void release(int index);
    void dismiss(int index, ByeReason reason, const QString& detail = {});
    void quit(int index);
    /// Null unless a guest plays that seat in a game that is open.
    RemoteParticipant* guestAt(int index) const;
    void publish();
    void tellWhoIsAwaited();
    bool isRace() const { return !m_setup.rules().facts().movesAreOpen; }
    void startRematchIfAgreed();

    GameRecord m_setup;
    Seating m_seating;
    ConnectionAcceptor m_acceptor;
    Stage m_stage = Stage::Lobby;
    bool m_grows = false;
    bool m_locked = false;
    bool m_hostWantsRace = false;
    std::list<NameMask> m_nameMasks;
    Glossary m_glossary;
    /// Gathers a burst of moves into one message for each seat.
    QTimer m_progress;
    /// Null in the lobby, and once the game has been closed.
    QPointer<GameController> m_game;
    /// The game as it was quit, until that is saved and told.
    std::optional<GameRecord> m_quitting;

    /// By token, how the game ended for guests who were away when a rematch began without them.
    std::map<QString, GameState> m_missedEndings;
};

} // namespace wordring::net
