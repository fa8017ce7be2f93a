#include "net/rig.h"

#include "support/lexicons.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTcpSocket>

#include <csignal>

namespace wordring::test {

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 20000);
}

GameRecord tableSetup(std::vector<Player> players, int rounds, int clockSeconds)
{
    return {.players = std::move(players), .play = WrestlePlay{{rounds, clockSeconds, StartChoice::Typed, "hologram"}}};
}

std::string freshWord(const Wrestle& position)
{
    for (WordId id = 0;; ++id) {
        std::string word = utf8Of(fullLexicon()->word(id));
        if (position.judge({.word = word}, *fullLexicon()).verdict == Verdict::Ok)
            return word;
    }
}

App::App(const QString& sharedFolder) : folder(sharedFolder.isEmpty() ? ownFolder.path() : sharedFolder)
{
#ifdef SIGPIPE
    // Qt Network ignores this signal once for the process, and Qt Test undoes that for each suite.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    launch();
}

void App::launch()
{
    const Dictionary builtIn{fullLexicon(), {"1"}};
    session = std::make_unique<GameSession>(builtIn, UserFolders::locate(folder));
    QObject::connect(session.get(), &GameSession::notice, [this](const QString& text) { notices.append(text); });
}

void App::sitAt(std::unique_ptr<net::TableSession> newTable)
{
    table = std::move(newTable);
    QObject::connect(table.get(), &net::TableSession::notice, [this](const QString& text) { notices.append(text); });
}

net::Invitation App::host(GameRecord setup, net::Timing timing)
{
    sitAt(std::make_unique<net::HostSession>(*session, std::move(setup), timing));
    if (const auto listening = hosted().listen({.code = tableCode}); !listening)
        qFatal("%s", qPrintable(listening.error().message));
    return table->invitation();
}

bool App::join(const net::Invitation& invitation, const QString& name, net::Timing timing)
{
    sitAt(std::make_unique<net::GuestSession>(*session, invitation, name, timing));
    eventually([this] { return guest().status() == net::GuestStatus::Parted || !guest().table().seats.empty(); });
    return guest().status() == net::GuestStatus::Seated;
}

void App::exit()
{
    if (table->game())
        lastGameId = game().record().id;
    table.reset();
    session.reset();
}

void App::resume()
{
    launch();
    const net::RejoinTokens rejoin = *net::RejoinTokenStore(folder).read(lastGameId);
    const ClaimedGame saved = *awaited(session->store().claim(lastGameId));
    QVERIFY(rejoin.fits(saved.record));
    if (rejoin.isHost()) {
        sitAt(std::make_unique<net::HostSession>(*session, saved, rejoin, quickRetry));
        QVERIFY(hosted().listen(rejoin.invitation));
    } else {
        sitAt(std::make_unique<net::GuestSession>(*session, saved, rejoin, quickRetry));
        dynamic_cast<net::GuestSession&>(*table).resume();
    }
}

std::optional<int> App::seatToMove() const
{
    for (int seat = 0; table->game() && seat < game().record().seats(); ++seat) {
        if (game().record().awaits(seat) && game().record().players[seat].isLocalHuman())
            return seat;
    }
    return std::nullopt;
}

bool App::shows(int turns) const
{
    return eventually([&] { return table->game() && position().turnsPlayed() == turns; });
}

bool App::play(Move move)
{
    if (!eventually([this] { return isToMove(); }))
        return false;
    if (move.word.empty() && game().record().kind() == wrestleKind)
        move.word = freshWord(position());
    return game().submit(seatToMove().value(), move);
}

GameRecord App::stored() const
{
    return *awaited(session->store().load(game().record().id));
}

bool playOut(const std::vector<App*>& apps)
{
    return eventually([&] {
        for (App* app : apps) {
            if (app->isToMove())
                app->play();
        }
        return std::ranges::all_of(apps, [](App* app) { return app->table->game() && app->game().record().isOver(); });
    });
}

Wire::Wire(const net::Invitation& invitation) : socket(new QWebSocket)
{
    listen();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->open(invitation.url());
    eventually([this] { return socket->state() != QAbstractSocket::ConnectingState; });
}

Wire::Wire(QWebSocket* accepted) : socket(accepted)
{
    listen();
}

void Wire::listen()
{
    socket->setParent(this);
    connect(socket, &QWebSocket::textMessageReceived, this,
            [this](const QString& text) { m_inbox.append(QJsonDocument::fromJson(text.toUtf8()).object()); });
}

void Wire::send(const QJsonObject& message)
{
    socket->sendTextMessage(QJsonDocument(message).toJson());
}

void Wire::hello(const QString& name, const QString& token, const QString& code)
{
    QJsonObject hello{{"type", "hello"}, {"games", games}, {"protocol", 1},
                      {"code", code},    {"name", name},   {"token", token}};
    for (const QString& key : more.keys())
        hello[key] = more[key];
    send(hello);
}

void Wire::move(int turn, const QString& word)
{
    send({{"type", "move"}, {"turn", turn}, {"word", word}});
}

QJsonObject Wire::next(const QString& type)
{
    eventually([&] {
        while (!m_inbox.isEmpty() && m_inbox.first()["type"] != type)
            m_inbox.removeFirst();
        return !m_inbox.isEmpty();
    });
    return m_inbox.isEmpty() ? QJsonObject() : m_inbox.takeFirst();
}

bool Wire::closes() const
{
    return eventually([this] { return socket->state() == QAbstractSocket::UnconnectedState; });
}

Cable::Cable(const net::Invitation& host) : m_invitation(host)
{
    m_server.listen(QHostAddress::LocalHost);
    m_invitation.port = m_server.serverPort();
    connect(&m_server, &QTcpServer::newConnection, this, [this, host] {
        QTcpSocket* guestEnd = m_server.nextPendingConnection();
        auto* hostEnd = new QTcpSocket(&m_server);
        hostEnd->setProxy(QNetworkProxy::NoProxy);
        hostEnd->connectToHost(host.address, host.port);
        const auto carry = [](QTcpSocket* from, QTcpSocket* to, const bool* isOn) {
            connect(from, &QTcpSocket::readyRead, to, [=] {
                if (const QByteArray bytes = from->readAll(); *isOn && to->state() != QAbstractSocket::UnconnectedState)
                    to->write(bytes);
            });
            connect(from, &QTcpSocket::disconnected, to, [=] {
                if (*isOn)
                    to->disconnectFromHost();
            });
        };
        carry(guestEnd, hostEnd, &towardsHost);
        carry(hostEnd, guestEnd, &towardsGuest);
    });
}

void Cable::cut()
{
    for (QTcpSocket* socket : m_server.findChildren<QTcpSocket*>())
        socket->abort();
}

} // namespace wordring::test
