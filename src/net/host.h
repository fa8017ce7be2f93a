#pragma once

#include "net/announcer.h"
#include "net/door.h"
#include "net/seating.h"

namespace wordring::net {

/// The AI that takes a guest's seat.
constexpr SeatKind standInLevel = SeatKind::Medium;

/// A table that guests can join: first a lobby, then one game after another. It is the same with or without a window.
class Host : public QObject {
    Q_OBJECT

public:
    /// The remote players of `setup` are open seats or, where `tokens` has one for the seat, guests who are away.
    explicit Host(GameRecord setup, const QStringList& tokens = {}, const Timing& timing = {});
    ~Host() override;

    std::optional<Problem> listen(const Invitation& invitation) { return m_door.open(invitation); }
    /// Tells every guest, and stops listening.
    void close();

    const Invitation& invitation() const { return m_door.invitation(); }
    TableView view() const;
    QStringList tokens() const { return m_seating.tokens(); }
    bool isFull() const { return !m_seating.firstOpen(); }
    bool isOver() const { return m_announcer && m_announcer->isOver(); }
    /// What to deal next, with everyone who is seated. It needs a seed.
    GameRecord setup() const;

    // These change the lobby, and do nothing once a game has been dealt. A guest whose seat goes is told so.
    void setSettings(const WrestleSettings& settings, const DictionaryRef& dictionary);
    void setSeat(int index, const Player& player);
    void addSeat(const Player& player);
    void removeSeat(int index);

    /// Shares a game that has this table's players and has not begun.
    void referee(WrestleController& game);
    void handToAi(int index);
    /// On behalf of the humans at the host.
    void wishRematch();

signals:
    /// view() is different.
    void changed();
    /// An AI has taken the seat.
    void guestQuit(const QString& name);
    /// Emitted when the last move or the quit is saved and told.
    void gameOver();
    /// The seats are arranged: deal setup() and referee it.
    void rematchAgreed();

private:
    void admit(Link* link, const Hello& hello);
    void attach(int index, Link* link);
    void hear(Link* link, const QString& text);
    void release(int index);
    void dismiss(int index, ByeReason reason, const QString& detail = {});
    void quit(int index);
    void brief(int index);
    void broadcast(const HostMessage& message);
    void publish();
    void startRematchIfAgreed();

    GameRecord m_setup;
    Seating m_seating;
    Door m_door;
    /// Null in the lobby.
    std::unique_ptr<Announcer> m_announcer;
    /// By token, how the game ended for guests who were away when a rematch began without them.
    std::map<QString, GameState> m_missedEndings;
};

} // namespace wordring::net
