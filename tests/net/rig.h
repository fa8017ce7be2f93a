#pragma once

// Real sockets, all of them on loopback.

#include "net/guest_session.h"
#include "net/host_session.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QWebSocket>

namespace wordring::test {

using namespace std::chrono_literals;

inline const Player guestSeat{.remote = true};
inline const QString tableCode = "OPEN-UP";
constexpr net::Timing quickRetry{.retry = 20ms};

bool eventually(const std::function<bool()>& condition);
GameRecord tableSetup(std::vector<Player> players, int rounds = 2, int clockSeconds = 0);
/// An unplayed root word.
std::string freshWord(const Wrestle& position);

template <typename Value>
Value awaited(const QFuture<Value>& future)
{
    return future.result();
}

/// One copy of the app, without its widgets.
struct App {
    explicit App(const QString& sharedFolder = {});

    net::Invitation host(GameRecord setup, net::Timing timing = quickRetry);
    /// Returns whether it got a seat.
    bool join(const net::Invitation& invitation, const QString& name, net::Timing timing = quickRetry);
    void exit();
    void launch();
    /// "Continue" on the game that was open at exit().
    void resume();

    net::HostSession& hosted() const { return dynamic_cast<net::HostSession&>(*table); }
    net::Guest& guest() const { return dynamic_cast<net::GuestSession&>(*table).guest(); }
    LiveGame& game() const { return *table->game(); }
    Wrestle position() const { return positionOf(game().record()); }
    bool shows(int turns) const;
    /// The seat of a person at this app who may move now.
    std::optional<int> seatToMove() const;
    bool isToMove() const { return seatToMove().has_value(); }
    /// Waits for its turn first. With no word, it plays a fresh one.
    bool play(Move move = {});
    GameRecord stored() const;

    QTemporaryDir ownFolder;
    QString folder;
    std::string lastGameId;
    QStringList notices;
    std::unique_ptr<GameSession> session;
    std::unique_ptr<net::TableSession> table;

private:
    void sitAt(std::unique_ptr<net::TableSession> newTable);
};

/// Has every app play whenever it may, until all of them show the end.
bool playOut(const std::vector<App*>& apps);

/// One end of a WebSocket that says whatever a test wants.
class Wire : public QObject {
public:
    explicit Wire(const net::Invitation& invitation);
    explicit Wire(QWebSocket* accepted);

    void send(const QJsonObject& message);
    void hello(const QString& name, const QString& token = {}, const QString& code = tableCode);
    void move(int turn, const QString& word);
    /// The next message of that type, skipping others; empty if none comes.
    QJsonObject next(const QString& type);
    QString byeReason() { return next("bye")["reason"].toString(); }
    bool closes() const;

    QWebSocket* socket;
    /// For hello(). A bot of the first release names none.
    QJsonValue games;
    /// Further keys for hello().
    QJsonObject more;

private:
    void listen();

    QList<QJsonObject> m_inbox;
};

/// A stretch of network between guests and a host, which can fail.
class Cable : public QObject {
public:
    explicit Cable(const net::Invitation& host);

    net::Invitation invitation() const { return m_invitation; }
    /// Ends every connection.
    void cut();

    /// What is sent in a direction that is off vanishes, though the connection stays.
    bool towardsHost = true;
    bool towardsGuest = true;

private:
    net::Invitation m_invitation;
    QTcpServer m_server;
};

} // namespace wordring::test
