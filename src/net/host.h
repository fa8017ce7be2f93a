#pragma once

#include "game/game_controller.h"
#include "net/connection_acceptor.h"
#include "net/remote_participant.h"
#include "net/seating.h"
#include "wordlists/name_mask.h"
#include <list>

namespace wordring::net {

/// The level of the AI that takes over a guest's seat.
constexpr Level standInLevel = Level::Medium;

/// A table needs two seats, even for a game that can be played alone.
constexpr int leastSeatsAtTable = 2;

/// A guest whose link drops is expected back for this long, so that a reload doesn't cost them a rematch.
constexpr std::chrono::seconds rematchGrace{30};

/// A table that guests can join: first a lobby, then one game after another, of any kind. It is the same with or
/// without a window.
class Host : public QObject {
    Q_OBJECT

public:
    /// Each remote player in `setup` is an open seat, unless `tokens` has a token for it. In that case the seat is held
    /// for a guest who is away.
    explicit Host(GameRecord setup, const QStringList& tokens = {}, const Timing& timing = {});
    ~Host() override;

    /// Makes the lobby add a seat for each newcomer, and hold it for them while they are disconnected, as when their
    /// phone goes to sleep.
    void growWithGuests() { m_grows = true; }
    /// For a table with nobody to ask: whoever claims a seat gets it as soon as it is away.
    void allowEveryClaim() { m_allowsEveryClaim = true; }
    /// Rules out a rematch. When the game is over, guests who don't follow the phases are sent away.
    void playOneGameOnly() { m_phase.last = true; }
    /// See GameController::setRevealTime(). There is no reveal until this is called.
    void setRevealTime(std::optional<std::chrono::milliseconds> time);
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
    /// Whether guests are sent the word to spell, for their own voices to say. A curious guest could read it.
    void setDictating(bool dictates);
    bool isDictating() const { return m_dictates; }
    bool isOver() const { return m_stage == Stage::Over; }
    PhaseState phase() const;
    /// Whether some guest, here or away, follows the phases.
    bool hasScreens() const;
    /// What the guest in that seat typed, if their name was masked. It is for the host's eyes only.
    QString typedName(int index) const { return QString::fromStdString(m_seating[index].typedName); }
    /// The names of the away seats that someone is asking for.
    QStringList claims() const;
    bool allowsRematch() const { return isOver() && m_game && !m_phase.last && m_seating.allowsRematch(); }
    /// Returns the setup for the next game, with everyone who is seated. The caller must add a seed.
    GameRecord setup() const;

    // These change the lobby, and do nothing once a game has been dealt. A guest whose seat goes is told so.
    void setSettings(const Play& settings, const DictionaryRef& dictionary);
    void setSeat(int index, const Player& player);
    void addSeat(const Player& player);
    void removeSeat(int index);
    void dropOpenSeats() { m_seating.dropOpenSeats(); }

    /// Connects the guests to `game`, which must have this table's players and must not have begun.
    void referee(GameController& game);
    void handToAi(int index);
    /// Sends a guest away for good. In a race their words stay; otherwise an AI plays on.
    void removeGuest(int index);
    /// A locked table admits only those who hold a seat.
    void setLocked(bool locked);
    /// An empty name changes nothing. The name is the host's choice, so it is not masked.
    void renameGuest(int index, const QString& name);
    /// Answers the claim on the seat of that name.
    void answerClaim(const QString& name, bool allowed);
    /// Ends a race's round, or a turn, for those who have yet to move.
    void endRound();
    void setPaused(bool paused);
    /// Ends a pause or a reveal.
    void goOn();
    /// Asks for a rematch on behalf of the humans at the host. In a race that is enough, and the guests need not agree.
    void wishRematch();
    /// Starts a rematch without waiting for the guests to agree, if allowsRematch().
    void startRematch();

signals:
    /// Emitted when view(), phase() or claims() changes.
    void changed();
    /// Emitted when tokens() or isLocked() changes.
    void admissionChanged();
    /// Emitted when a guest has left and an AI has taken their seat.
    void guestQuit(const QString& name);
    /// Emitted once the game's last move, or its being quit, has been saved and sent to the guests.
    void gameOver();
    /// Emitted once the seats are arranged for a rematch. The receiver should start a game from setup() and pass it to
    /// referee().
    void rematchAgreed();

private:
    enum class Stage { Lobby, Playing, Over };

    void admit(Link* link, const Hello& hello);
    void admitNewcomer(Link* link, const Hello& hello);
    void claim(int index, Link* link, bool followsPhases);
    /// Returns the newcomer's seat, or nothing if there is no room. Without a token it gets a new one.
    std::optional<int> seatNewcomer(const std::string& name, const QString& token = {});
    void attach(int index, Link* link, bool followsPhases);
    void welcome(Link* link, const QString& token);
    /// For the spellings and the masks of a game's words. It is null in the lobby.
    const Lexicon* lexicon() const { return m_game ? m_game->lexicon().get() : nullptr; }
    void receive(Link* link, const QString& text);
    void release(int index);
    void dismiss(int index, ByeReason reason, const QString& detail = {});
    void quit(int index);
    /// Returns null unless a game is open and a guest plays that seat in it.
    RemoteParticipant* guestAt(int index) const;
    void publish();
    /// Tells the guests if the phase has changed.
    void followGame();
    void tellWhoIsAwaited();
    bool isRace() const { return !m_setup.rules().facts().movesAreOpen; }

    GameRecord m_setup;
    Seating m_seating;
    ConnectionAcceptor m_acceptor;
    Stage m_stage = Stage::Lobby;
    bool m_grows = false;
    bool m_locked = false;
    bool m_allowsEveryClaim = false;
    bool m_dictates = false;
    std::optional<std::chrono::milliseconds> m_revealTime = std::chrono::milliseconds(0);
    /// The phase that the guests were last told, without its countdown.
    PhaseState m_phase;
    std::list<NameMask> m_nameMasks;
    Glossary m_glossary;
    std::shared_ptr<GameEncoder> m_encoder = std::make_shared<GameEncoder>();
    /// This timer turns a burst of moves in a race into one Waiting message for each seat.
    QTimer m_progress;
    /// This is null in the lobby, and after the game has been closed.
    QPointer<GameController> m_game;
    /// Holds the record of a game that was quit, until it has been saved and sent to the guests.
    std::optional<GameRecord> m_quitting;

    /// The final state of the game for each guest who was away when a rematch began, keyed by their token.
    std::map<QString, GameState> m_missedEndings;
};

} // namespace wordring::net
