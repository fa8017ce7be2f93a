// How long a guest's move takes to reach all eight seats on loopback, beside a bare WebSocket relay.
// The host and its guests share one thread, so every guest's work is in the figure. At the last move that
// includes writing and checking the finished record eight times, so that move is shown by itself.
#include "game/new_game.h"
#include "net/guest.h"
#include "net/host.h"
#include "rules/wrestle/wrestle_rules.h"
#include "support/lexicons.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QWebSocket>

#include <cstdio>

namespace {

using namespace wordring;

constexpr int turnCount = maxSeats * maxRounds;
constexpr double targetMs = 2;

template <typename Condition>
void runUntil(Condition isDone)
{
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Milliseconds from `send(turn)` until `arrived(turn)`: sorted, but for the last move, which stays last.
template <typename Send, typename Arrived>
std::vector<double> timeTurns(Send send, Arrived arrived)
{
    std::vector<double> times;
    for (int turn = 0; turn < turnCount; ++turn) {
        QElapsedTimer timer;
        timer.start();
        send(turn);
        runUntil([&] { return arrived(turn); });
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end() - 1);
    return times;
}

std::vector<double> timeTable(GameStore* store)
{
    const Dictionary dictionary{test::fullLexicon()};
    std::vector<std::string> words;
    for (WordId id = 0; std::ssize(words) < turnCount; id += 20) {
        if (dictionary.lexicon->facts(id).root)
            words.push_back(utf8Of(dictionary.lexicon->word(id)));
    }
    net::Host host({.players = std::vector<Player>(maxSeats, {.remote = true}),
                    .play = WrestlePlay{{.rounds = maxRounds, .startChoice = StartChoice::Typed, .start = "zzzz"}}});
    if (const auto listening = host.listen({.code = "bench"}); !listening)
        qFatal("%s", qPrintable(listening.error().message));
    std::deque<net::Guest> guests;
    while (!host.isFull()) {
        guests.emplace_back(host.invitation(), "Guest").join();
        runUntil([&] { return guests.back().status() == net::GuestStatus::Seated; });
    }
    const GameRecord record = dealGame(host.setup(), dictionary);
    GameController game(store ? store->add(record) : ClaimedGame{record}, dictionary, {}, store);
    host.referee(game);
    game.begin();
    const auto allShow = [&](int turns) {
        return std::ranges::all_of(guests, [turns](const net::Guest& guest) {
            return guest.game() && std::cmp_equal(guest.game()->record.entryCount(), turns);
        });
    };
    runUntil([&] { return allShow(0); });
    return timeTurns([&](int turn) { guests[turn % maxSeats].propose({turn, {.word = words[turn]}}); },
                     [&](int turn) { return allShow(turn + 1); });
}

std::vector<double> timeBareRelay()
{
    QWebSocketServer server({}, QWebSocketServer::NonSecureMode);
    server.listen(QHostAddress::LocalHost);
    std::array<QWebSocket, maxSeats> clients;
    std::vector<QWebSocket*> ends;
    int received = 0;
    for (QWebSocket& client : clients) {
        client.setProxy(QNetworkProxy::NoProxy);
        client.open(server.serverUrl());
        runUntil([&] { return client.state() == QAbstractSocket::ConnectedState; });
        ends.push_back(server.nextPendingConnection());
        for (QTcpSocket* socket : client.findChildren<QTcpSocket*>() + server.findChildren<QTcpSocket*>())
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        QObject::connect(&client, &QWebSocket::textMessageReceived, [&] { ++received; });
        QObject::connect(ends.back(), &QWebSocket::textMessageReceived, [&](const QString& text) {
            for (QWebSocket* end : ends)
                end->sendTextMessage(text);
        });
    }
    const QString move = net::encode(net::Proposal{0, {.word = "grammar"}});
    return timeTurns([&](int turn) { clients[turn % maxSeats].sendTextMessage(move); },
                     [&](int turn) { return received == (turn + 1) * maxSeats; });
}

void report(const char* name, const std::vector<double>& times, const std::vector<double>& peer)
{
    const std::size_t median = times.size() / 2;
    std::printf("%-28s %7.2f %7.2f %7.2f %7.2f %9.1f\n", name, times[median], times[times.size() * 99 / 100],
                times[times.size() - 2], times.back(), times[median] / peer[median]);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    GameStore store(folder.path());
    const std::vector<double> bare = timeBareRelay();
    std::printf("%d moves, each to %d seats; target %.0f ms\n", turnCount, maxSeats, targetMs);
    std::printf("%-28s %7s %7s %7s %7s %9s\n", "ms", "median", "99%", "worst", "last", "x relay");
    report("bare WebSocket relay", bare, bare);
    report("host that saves nothing", timeTable(nullptr), bare);
    report("host that saves each move", timeTable(&store), bare);
    return 0;
}
