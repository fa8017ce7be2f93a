#include "net/rig.h"
#include "storage/database/database_file.h"

#include <QNetworkProxy>
#include <QSignalSpy>
#include <QTcpSocket>

using namespace wordring;
using namespace wordring::test;

/// What the host does with connections that misbehave.
class NetGuardsTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<QTcpSocket> plainSocket(const net::Invitation& invitation)
    {
        auto socket = std::make_unique<QTcpSocket>();
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(invitation.address, invitation.port);
        socket->waitForConnected();
        return socket;
    }

    static QString refusalFor(const net::Invitation& invitation, net::Timing timing = {})
    {
        App app;
        return app.join(invitation, "Eve", timing) ? QString() : app.guest().parting().message;
    }

private slots:
    void eachWayOfFailingToJoinHasItsMessage()
    {
        App ann;
        App bob;
        const net::Invitation invitation = ann.host(tableSetup({{"Ann"}, guestSeat}));
        QVERIFY(refusalFor({invitation.address, invitation.port, "WRONG"}).contains("code is wrong"));
        QVERIFY(bob.join({invitation.address, invitation.port, "openup"}, "Bob"));
        QVERIFY(refusalFor(invitation).contains("table is full"));
        QVERIFY(net::Host(tableSetup({guestSeat, guestSeat}))
                    .listen(invitation)
                    .error()
                    .message.contains("already in use"));
        ann.exit();
        QTRY_COMPARE(bob.guest().parting().reason, net::ByeReason::Closed);
        QVERIFY(refusalFor(invitation).contains("No table answers at " + invitation.place()));

        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        QVERIFY(refusalFor({.port = mute.serverPort(), .code = "A"}, {.greeting = 100ms}).contains("No table answers"));
    }

    void anotherVersionIsToldSoWhateverElseItSays()
    {
        App ann;
        Wire wire(ann.host(tableSetup({{"Ann"}, guestSeat})));
        wire.send({{"type", "hello"}, {"protocol", 2}, {"code", QJsonArray{1}}});
        QCOMPARE(wire.byeReason(), "version");
        QVERIFY(wire.closes());
    }

    void wrongCodesAreRateLimited()
    {
        App ann;
        const auto invitation = ann.host(tableSetup({guestSeat, guestSeat}), {.wrongCode = 4s});
        Wire bob(invitation);
        bob.hello("Bob");
        const QString token = bob.next("welcome")["token"].toString();
        const auto answerTo = [&](const QString& code) {
            Wire wire(invitation);
            wire.hello("Eve", {}, code);
            return wire.byeReason();
        };
        for (int attempt = 0; attempt < 30; ++attempt)
            QCOMPARE(answerTo("guess" + QString::number(attempt)), "wrong-code");
        QCOMPARE(answerTo("guess"), "too-many-tries");
        QCOMPARE(answerTo(tableCode), "too-many-tries");

        Wire bobAgain(invitation);
        bobAgain.hello("Bob", token);
        QCOMPARE(bobAgain.next("table")["you"], 0);
        QCOMPARE(bob.byeReason(), "replaced");
        QVERIFY(eventually([&] { return App().join(invitation, "Cat"); }));
    }

    void nobodyMovesOutOfTurnTwiceOrForAnother()
    {
        App ann;
        const auto invitation = ann.host(tableSetup({guestSeat, guestSeat, {"Ann"}}));
        Wire first(invitation);
        first.hello("First");
        first.move(0, "grammar");
        QCOMPARE(first.next("refused")["reason"], "not-your-turn");
        Wire second(invitation);
        second.hello("Second");
        second.next("table");
        ann.hosted().start();
        QCOMPARE(second.next("turn")["chain"], "hologram");

        second.send({{"type", "move"}, {"turn", 0}, {"seat", 0}, {"word", "gram"}});
        QCOMPARE(second.next("refused")["reason"], "not-your-turn");
        second.move(1, "gram");
        QCOMPARE(second.next("refused")["reason"], "not-your-turn");
        first.move(0, "");
        QCOMPARE(first.next("refused")["reason"], "not-letters");
        first.move(0, "plays");
        QCOMPARE(first.next("refused")["root"], "play");
        first.move(0, " Grammar ");
        first.move(0, "grammar");
        QCOMPARE(second.next("moved")["points"], 16);
        QCOMPARE(first.next("refused")["reason"], "not-your-turn");
        second.move(1, "married");
        QVERIFY(ann.play() && ann.shows(3));
        first.move(0, "water");
        QCOMPARE(first.next("refused")["reason"], "not-your-turn");
        QCOMPARE(ann.stored().entryCount(), 3U);
    }

    void aMoveIsNotToldBeforeItIsSaved()
    {
        App ann;
        Wire bob(ann.host(tableSetup({{"Ann"}, guestSeat})));
        bob.hello("Bob");
        bob.next("table");
        ann.hosted().start();
        bob.next("turn");
        // While another connection holds the database, the save can't finish.
        SqlConnection rival(databasePath(ann.folder), "mode=rw");
        std::optional<SqlTransaction> inTheWay(std::in_place, rival, SqlTransaction::Mode::Write);
        const QSignalSpy messages(bob.socket, &QWebSocket::textMessageReceived);
        QVERIFY(ann.game().submit(0, {.word = "grammar"}));
        QTest::qWait(100);
        for (const QList<QVariant>& message : messages)
            QVERIFY(!message[0].toString().contains("grammar"));
        inTheWay.reset();
        QCOMPARE(bob.next("moved")["word"], "grammar");
    }

    void badInputClosesThatConnectionOnly_data()
    {
        using Act = std::function<void(QWebSocket&)>;
        QTest::addColumn<Act>("act");
        const auto text = [](const QString& message, int times = 1) -> Act {
            return [=](QWebSocket& socket) {
                for (int count = 0; count < times; ++count)
                    socket.sendTextMessage(message);
            };
        };
        QTest::newRow("not JSON") << text("{nope");
        QTest::newRow("unknown type") << text(R"({"type":"moved","turn":0,"seat":0,"word":"gram","points":99})");
        QTest::newRow("wrong types") << text(R"({"type":"move","turn":"0","word":7})");
        QTest::newRow("second hello") << text(R"({"type":"hello","protocol":1,"code":"OPEN-UP"})");
        QTest::newRow("deep") << text(QString(100000, '['));
        QTest::newRow("oversized") << text(R"({"type":"rematch"})" + QString(net::maxMessageBytes, ' '));
        QTest::newRow("oversized in small frames") << Act([](QWebSocket& socket) {
            socket.setOutgoingFrameSize(64 * 1024);
            socket.sendTextMessage(R"({"type":"rematch"})" + QString(net::maxMessageBytes, ' '));
        });
        QTest::newRow("binary") << Act([](QWebSocket& socket) { socket.sendBinaryMessage("{}"); });
        QTest::newRow("flood") << text(R"({"type":"rematch"})", 2000);
        QTest::newRow("flood of pings") << Act([](QWebSocket& socket) {
            for (int count = 0; count < 2000; ++count)
                socket.ping("a ping's payload");
        });
    }

    void badInputClosesThatConnectionOnly()
    {
        QFETCH(const std::function<void(QWebSocket&)>, act);
        App ann;
        App bob;
        const auto invitation = ann.host(tableSetup({guestSeat, guestSeat}));
        QVERIFY(bob.join(invitation, "Bob"));
        Wire eve(invitation);
        eve.hello("Eve");
        eve.next("table");
        ann.hosted().start();
        act(*eve.socket);
        QVERIFY(eve.closes());
        QVERIFY(bob.play() && bob.shows(1));
        QTRY_VERIFY(bob.table->view().seats[1].presence == net::Presence::Away);
    }

    void aGuestWhoIsStillSendingHearsWhyTheLinkCloses()
    {
        App ann;
        Wire eve(ann.host(tableSetup({guestSeat, guestSeat})));
        eve.hello("Eve");
        eve.next("table");
        eve.socket->setOutgoingFrameSize(64 << 20);
        eve.socket->sendTextMessage(QString(16 << 20, ' '));
        QVERIFY(eve.closes());
        QCOMPARE(eve.socket->closeCode(), QWebSocketProtocol::CloseCodeTooMuchData);
        QVERIFY(eve.socket->error() != QAbstractSocket::NetworkError);
    }

    void connectionsThatNeverGreetAreClosed()
    {
        App ann;
        App bob;
        const auto invitation = ann.host(tableSetup({{"Ann"}, guestSeat}), {.greeting = 1s});
        QVERIFY(bob.join(invitation, "Bob", {.retry = 1h}));
        const auto mute = plainSocket(invitation);
        const auto stammerer = plainSocket(invitation);
        stammerer->write("GET / HTTP/1.1\r\n");
        const auto babbler = plainSocket(invitation);
        babbler->write("this is not HTTP\r\n\r\n");
        Wire early(invitation);
        early.move(0, "grammar");
        QCOMPARE(early.byeReason(), "bad-message");
        Wire shy(invitation);
        QCOMPARE(shy.byeReason(), "silent");
        for (const QTcpSocket* socket : {mute.get(), stammerer.get(), babbler.get()})
            QTRY_COMPARE(socket->state(), QAbstractSocket::UnconnectedState);
        QCOMPARE(bob.guest().status(), net::GuestStatus::Seated);
    }

    void idleConnectionsCannotKeepAGuestOut()
    {
        App ann;
        const auto invitation = ann.host(tableSetup({{"Ann"}, guestSeat}), {.greeting = 1h});
        std::vector<std::unique_ptr<QTcpSocket>> idle;
        while (idle.size() < 100) {
            idle.push_back(plainSocket(invitation));
            QCoreApplication::processEvents();
        }
        QVERIFY(App().join(invitation, "Bob"));
        QTRY_COMPARE(idle.front()->state(), QAbstractSocket::UnconnectedState);
    }

    void namesStayText()
    {
        App ann;
        App bob;
        const QString name = "<b>%1</b>'); DROP \"é😀";
        const auto invitation = ann.host(tableSetup({guestSeat, guestSeat, guestSeat, guestSeat}));
        QVERIFY(bob.join(invitation, name));
        std::deque<Wire> wires;
        for (const QString& other : {QString("a\nb\x1b"), QString(40, 'x'), QString(40, 'x')}) {
            wires.emplace_back(invitation).hello(other);
            wires.back().next("table");
        }
        ann.hosted().start();
        QVERIFY(bob.shows(0));
        QCOMPARE(bob.stored().players[0].name, name.toStdString());
        QCOMPARE(bob.stored().players[1].name, "a b");
        QCOMPARE(bob.stored().players[3].name, std::string(38, 'x') + " 2");
    }
};

WORDRING_TEST(NetGuardsTest)
#include "guards_test.moc"
