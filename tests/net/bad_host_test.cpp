#include "net/protocol.h"
#include "net/rig.h"

#include <QJsonArray>

using namespace wordring;
using namespace wordring::test;

/// What a guest does with a host that misbehaves.
class NetBadHostTest : public QObject {
    Q_OBJECT

    static QString gameMessage(const std::function<void(net::GameState&)>& change)
    {
        net::GameState state{tableSetup({{"Ann"}, guestSeat}), 1};
        state.record.id = "first";
        change(state);
        return net::encode(state);
    }

    /// Has the app dial a server of our own, and returns the server's end.
    static std::unique_ptr<Wire> answer(App& app, QWebSocketServer& server)
    {
        server.listen(QHostAddress::LocalHost);
        const net::Invitation invitation{.port = server.serverPort(), .code = tableCode};
        app.table = std::make_unique<net::GuestSession>(*app.session, invitation, "Bob");
        eventually([&] { return server.hasPendingConnections(); });
        return std::make_unique<Wire>(server.nextPendingConnection());
    }

private slots:
    void nonsenseEndsTheConnectionAndChangesNothing_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("times");
        const auto row = [](const char* name, const QString& message, int times = 1) {
            QTest::newRow(name) << message << times;
        };
        const auto moved = [](int turn, int seat, const Move& move) {
            return net::encode(net::Moved{turn, seat, move});
        };
        row("not JSON", "]");
        row("oversized", net::encode(net::ClockState{}) + QString(net::maxHostMessageBytes, ' '));
        row("flood", net::encode(net::ClockState{}), 40000);
        row("second welcome", net::encode(net::Welcome{.token = "t"}));
        row("a turn skipped", moved(1, 1, {.word = "gram"}));
        row("the wrong seat", moved(0, 1, {.word = "gram"}));
        row("the start word again", moved(0, 0, {.word = "hologram"}));
        row("markup for a word", moved(0, 0, {.word = "<b>"}));
        row("a card twice", moved(0, 0, {{Card::Flip, Card::Flip}, "gram"}));
        row("another chain", net::encode(net::TurnState{0,
                                                        {{"seat", 0},
                                                         {"chain", "other"},
                                                         {"hand", QJsonArray{"remove", "flip", "mirror"}},
                                                         {"scores", QJsonArray{0, 0}}}}));
        row("a clock in a game without one", net::encode(net::ClockState{.left = 5s}));
        row("a game nobody asked for", gameMessage([](net::GameState& state) { state.record.id = "second"; }));
        row("another seat", gameMessage([](net::GameState& state) { state.you = 0; }));
        row("no such seat", gameMessage([](net::GameState& state) { state.you = 2; }));
        row("more rounds",
            gameMessage([](net::GameState& state) { state.record.as<WrestlePlay>().settings.rounds = 9; }));
        row("more players", gameMessage([](net::GameState& state) { state.record.players.push_back({"Cat"}); }));
        row("finished early", gameMessage([](net::GameState& state) { state.record.ending = Ending::Finished; }));
        row("an illegal history", gameMessage([](net::GameState& state) {
                state.record.as<WrestlePlay>().moves = {{{.word = "hologram"}}};
            }));
    }

    void nonsenseEndsTheConnectionAndChangesNothing()
    {
        QFETCH(const QString, message);
        QFETCH(const int, times);
        App bob;
        QWebSocketServer server({}, QWebSocketServer::NonSecureMode);
        const auto host = answer(bob, server);
        host->socket->sendTextMessage(net::encode(net::Welcome{.token = "t"}));
        host->socket->sendTextMessage(gameMessage([](net::GameState& state) { state.record.daily = "2026-03-01"; }));
        QVERIFY(bob.shows(0));
        const GameRecord before = bob.stored();
        QVERIFY(before.daily.empty());
        for (int count = 0; count < times; ++count)
            host->socket->sendTextMessage(message);
        QTRY_COMPARE(bob.guest().parting().message, net::badHostText());
        QVERIFY(host->closes());
        QCOMPARE(awaited(bob.session->store().unfinished()), std::vector{before});
    }

    void anotherVersionGetsAPlainMessage()
    {
        App bob;
        QWebSocketServer server({}, QWebSocketServer::NonSecureMode);
        const auto host = answer(bob, server);
        host->send({{"type", "welcome"}, {"protocol", 2}});
        QTRY_VERIFY(bob.guest().parting().message.contains("another protocol version"));
    }
};

WORDRING_TEST(NetBadHostTest)
#include "bad_host_test.moc"
