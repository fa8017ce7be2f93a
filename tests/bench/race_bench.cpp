// How long each of 32 seats waits for its verdict when all submit at once, on loopback, with the host saving every
// move. The guests are bare sockets on a thread of their own. The peer is a server that only echoes.
#include "net/host_session.h"
#include "support/lexicons.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTemporaryDir>
#include <QWebSocket>

#include <cstdio>

namespace {

using namespace wordring;

constexpr int racers = 32;
constexpr int roundsEach = 10;
constexpr int triesEach = 3;

void spinUntil(const std::function<bool()>& done)
{
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// The sorted waits, in milliseconds.
std::vector<double> submitInWaves(const QUrl& url, bool atTable)
{
    std::vector<double> waits;
    std::array<QWebSocket, racers> sockets;
    std::array<QElapsedTimer, racers> sent;
    std::array<int, racers> turns{};
    turns.fill(-1);
    for (int seat = 0; seat < racers; ++seat) {
        QWebSocket& socket = sockets[seat];
        QObject::connect(&socket, &QWebSocket::textMessageReceived, [&, seat](const QString& text) {
            if (text.contains(R"("type":"move)")) {
                waits.push_back(static_cast<double>(sent[seat].nsecsElapsed()) / 1e6);
                turns[seat] += atTable ? 0 : 1;
            } else if (text.contains(atTable ? R"("type":"turn")" : "hello")) {
                const QJsonDocument turn = QJsonDocument::fromJson(text.toUtf8());
                if (!turn["seat"].isNull())
                    turns[seat] = turn["turn"].toInt();
            }
        });
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.open(url);
        spinUntil([&] { return socket.state() == QAbstractSocket::ConnectedState; });
        socket.sendTextMessage(net::encode(net::Hello{.code = "RACE"}));
    }
    for (int turn = 0; turn < roundsEach * triesEach; ++turn) {
        spinUntil([&] { return std::ranges::min(turns) == turn; });
        for (int seat = 0; seat < racers; ++seat) {
            sent[seat].start();
            sockets[seat].sendTextMessage(net::encode(net::Proposal{turn, {.word = "planet"}}));
            sockets[seat].flush();
        }
        spinUntil([&] { return std::ssize(waits) == (turn + 1) * racers; });
    }
    std::ranges::sort(waits);
    return waits;
}

double report(const char* name, const QUrl& url, bool atTable)
{
    std::vector<double> waits;
    const std::unique_ptr<QThread> guests(QThread::create([&] { waits = submitInWaves(url, atTable); }));
    QEventLoop loop;
    QObject::connect(guests.get(), &QThread::finished, &loop, &QEventLoop::quit);
    guests->start();
    loop.exec();
    guests->wait();
    const double high = waits[waits.size() * 99 / 100];
    std::printf("%-28s median %6.1f ms, 99%% %6.1f ms, slowest %6.1f ms\n", name, waits[waits.size() / 2], high,
                waits.back());
    return high;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QWebSocketServer echo({}, QWebSocketServer::NonSecureMode);
    QObject::connect(&echo, &QWebSocketServer::newConnection, [&] {
        QWebSocket* socket = echo.nextPendingConnection();
        QObject::connect(socket, &QWebSocket::textMessageReceived, socket, &QWebSocket::sendTextMessage);
    });
    const QTemporaryDir folder;
    GameSession session({test::fullLexicon(), {"1"}}, UserFolders::locate(folder.path()));
    net::HostSession table(session,
                           {.players = std::vector<Player>(racers, {.remote = true}),
                            .play = ForgerPlay{{.rounds = roundsEach, .submissions = triesEach, .clockSeconds = 60}}});
    QObject::connect(&table, &net::TableSession::changed, &table, &net::HostSession::start, Qt::QueuedConnection);
    if (!echo.listen(QHostAddress::LocalHost) || !table.listen({.code = "RACE"}))
        return 1;
    const double peer = report("a server that only echoes", echo.serverUrl(), false);
    const double own = report("a host that saves each move", table.invitation().url(), true);
    std::printf("At the 99th percentile, %.0f times the echo's\n", own / peer);
    return 0;
}
