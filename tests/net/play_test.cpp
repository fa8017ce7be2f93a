#include "net/rig.h"
#include "support/lexicons.h"

#include <QJsonDocument>
#include <QProcess>
#include <QSignalSpy>

using namespace wordring;
using namespace wordring::test;

/// Whole games, from the lobby to the rematch.
class NetPlayTest : public QObject {
    Q_OBJECT

private slots:
    void twoSeatsEndWithTheGameInBothHistories()
    {
        App ann;
        App bob(ann.folder);
        QVERIFY(bob.join(ann.host(tableSetup({{"Ann"}, guestSeat}, 1)), "Bob"));
        ann.hosted().start();
        QVERIFY(ann.play({.word = "grammar"}));
        QVERIFY(bob.shows(1));
        for (App* app : {&ann, &bob})
            QVERIFY(!app->game().canHint() && !app->game().canTakeBack() && !app->game().canPause());
        QVERIFY(bob.play({.word = "married"}));
        QVERIFY(ann.shows(2) && bob.shows(2));

        QVERIFY(ann.stored().id != bob.stored().id);
        QCOMPARE(ann.stored().players, (std::vector<Player>{{"Ann"}, {.name = "Bob", .remote = true}}));
        QCOMPARE(bob.stored().players, (std::vector<Player>{{.name = "Ann", .remote = true}, {"Bob"}}));
        for (App* app : {&ann, &bob}) {
            QCOMPARE(app->stored().scores(), (std::vector{16, 9}));
            const auto standings = awaited(app->session->store().standings(app->stored().id));
            QCOMPARE(standings.size(), 1U);
            QCOMPARE(standings[0].seat, app == &ann ? 0 : 1);
            QVERIFY(!net::TicketDrawer(app->folder).has(app->stored().id));
        }
    }

    void eightSeatsSeeTheSameGame_data()
    {
        QTest::addColumn<int>("guests");
        QTest::newRow("seven guests") << 7;
        QTest::newRow("two at the host, two AIs, four guests") << 4;
    }

    void eightSeatsSeeTheSameGame()
    {
        QFETCH(const int, guests);
        std::vector<Player> seats{{"Ann"}, {.kind = SeatKind::Easy}, {"Al"}, {.kind = SeatKind::Medium}};
        seats.resize(maxSeats - guests);
        seats.insert(seats.begin(), guests, guestSeat);
        App host;
        const net::Invitation invitation = host.host(tableSetup(seats));
        std::deque<App> others(guests);
        std::vector<App*> apps{&host};
        for (App& app : others) {
            host.hosted().start();
            QVERIFY(!host.table->game());
            QVERIFY(app.join(invitation, "Sam"));
            apps.push_back(&app);
        }
        host.hosted().start();
        QVERIFY(playOut(apps));
        QCOMPARE(host.stored().players[1].name, "Sam 2");
        for (App* app : apps) {
            QCOMPARE(app->stored().wrestle(), host.stored().wrestle());
            QVERIFY(app->stored().isRanked());
        }
    }

    void theHostsDictionaryDecidesWithoutNagging()
    {
        App ann;
        App bob;
        const Dictionary own{lexiconOf({"gramqq", "qqzap", "zzz"}), {"abc123", "class.txt"}};
        ann.session->dictionaries().add(own);
        GameRecord setup = tableSetup({guestSeat, {"Ann"}});
        setup.dictionary = own.ref;
        QVERIFY(bob.join(ann.host(setup), "Bob"));
        QCOMPARE(bob.table->view().listName, "class.txt");
        ann.hosted().start();
        QVERIFY(bob.shows(0));
        QSignalSpy refusals(&bob.game(), &WrestleController::refused);
        QVERIFY(bob.play({{Card::Flip}, "grammar"}));
        QTRY_COMPARE(refusals.size(), 1);
        QCOMPARE(refusals[0][2].value<WrestleJudgement>().verdict, Verdict::NotInDictionary);
        QVERIFY(bob.play({.word = std::string(65, 'a')}));
        QCOMPARE(refusals.size(), 2);
        QVERIFY(bob.play({.word = "gramqq"}));
        QVERIFY(bob.shows(1));
        QVERIFY(bob.game().position().hand(0).has(Card::Flip));
        QCOMPARE(bob.stored().dictionary, own.ref);
        QCOMPARE(bob.notices, QStringList());
    }

    void onlyTheHostsClockPassesATurn()
    {
        App ann;
        App bob;
        QVERIFY(bob.join(ann.host(tableSetup({guestSeat, {"Ann"}}, 2, 1)), "Bob"));
        ann.hosted().start();
        QVERIFY(eventually([&] { return bob.table->game() && bob.game().clock().left(); }));
        QVERIFY(eventually([&] { return bob.game().position().turnsPlayed() > 0; }));
        QVERIFY(bob.game().position().turns()[0].move.isPass());
        QVERIFY(ann.stored().wrestle().moves[0].move.isPass());
    }

    void theLobbyFollowsTheHostsChanges()
    {
        App ann;
        App bob;
        App cat;
        const net::Invitation invitation = ann.host(tableSetup({{"Ann"}, guestSeat}));
        QVERIFY(bob.join(invitation, "Bob"));
        ann.hosted().host().addSeat(guestSeat);
        ann.hosted().host().setSettings({.rounds = 9}, {});
        QTRY_COMPARE(bob.table->view().settings.rounds, 9);
        QCOMPARE(bob.table->view().seats[2].presence, net::Presence::Open);
        QVERIFY(cat.join(invitation, "Cat"));
        ann.hosted().host().removeSeat(1);
        QTRY_COMPARE(bob.guest().parting().reason, net::ByeReason::Removed);
        QTRY_COMPARE(cat.table->view().you, 1);
        cat.exit();
        QTRY_VERIFY(!ann.hosted().host().isFull());
    }

    void aRematchNeedsEveryoneAndRotatesTheSeats()
    {
        App ann;
        App bob;
        App cat;
        const net::Invitation invitation = ann.host(tableSetup({{"Ann"}, guestSeat, guestSeat}, 1));
        QVERIFY(bob.join(invitation, "Bob") && cat.join(invitation, "Cat"));
        ann.hosted().start();
        QVERIFY(playOut({&ann, &bob, &cat}));
        const std::string first = bob.stored().id;
        QSignalSpy abandoned(bob.table.get(), &net::Table::abandoned);
        bob.table->wishRematch();
        ann.table->wishRematch();
        QTRY_VERIFY(cat.table->view().seats[0].wantsRematch && cat.table->view().seats[1].wantsRematch);
        QVERIFY(ann.game().record().isOver());
        cat.exit();
        QVERIFY(bob.shows(0));
        QCOMPARE(bob.stored().players, (std::vector<Player>{{"Bob"}, {.name = "Ann", .remote = true}}));
        QVERIFY(playOut({&ann, &bob}));
        QVERIFY(bob.stored().id != first && awaited(bob.session->store().load(first))->isRanked());
        QVERIFY(abandoned.isEmpty());
        bob.session->close();
        QCOMPARE(abandoned.size(), 1);
    }

    void aGuestsQuitHandsTheSeatToAnAi()
    {
        App ann;
        App bob;
        App cat;
        const net::Invitation invitation = ann.host(tableSetup({guestSeat, {"Ann"}, guestSeat}));
        QVERIFY(bob.join(invitation, "Bob") && cat.join(invitation, "Cat"));
        ann.hosted().start();
        QVERIFY(bob.shows(0));
        bob.game().quit();
        QVERIFY(playOut({&ann, &cat}));
        QCOMPARE(bob.stored().ending, Ending::Quit);
        for (App* app : {&ann, &cat}) {
            QCOMPARE(app->stored().players[0].kind, net::standInLevel);
            QCOMPARE(app->stored().unranked, std::set{UnrankedReason::HandedOver});
            QCOMPARE(app->notices.filter("Bob").size(), 1);
        }
    }

    void theHostsQuitEndsTheGameForAll_data()
    {
        QTest::addColumn<bool>("exitsAtOnce");
        QTest::newRow("stays") << false;
        QTest::newRow("exits at once") << true;
    }

    void theHostsQuitEndsTheGameForAll()
    {
        QFETCH(const bool, exitsAtOnce);
        App ann;
        App bob;
        QVERIFY(bob.join(ann.host(tableSetup({{"Ann"}, guestSeat})), "Bob"));
        ann.hosted().start();
        QVERIFY(ann.play() && bob.shows(1));
        QSignalSpy ended(&bob.game(), &GameController::ended);
        ann.game().quit();
        if (exitsAtOnce)
            ann.exit();
        QTRY_COMPARE(ended.size(), 1);
        QCOMPARE(bob.stored().ending, Ending::Quit);
        QCOMPARE(bob.notices, QStringList("The host has ended the game."));
    }

    void serveHostsAGameAndPrintsItsRecord()
    {
        QProcess serve;
        serve.start(PROGRAMS_DIR "/wordring-cli", {"serve", "--seats", "guest,easy,guest", "--rounds", "2", "--start",
                                                   "hologram", "--code", tableCode, "--wait", "0"});
        QVERIFY(eventually([&] { return serve.canReadLine(); }));
        const auto invitation = net::Invitation::parse(serve.readLine());
        QVERIFY(invitation && invitation->address.isLoopback());
        App bob;
        App cat;
        QVERIFY(bob.join(*invitation, "Bob") && cat.join(*invitation, "Cat"));
        QVERIFY(bob.play({.word = "grammar"}));
        cat.exit();
        QVERIFY(playOut({&bob}));
        QVERIFY(eventually([&] { return serve.state() == QProcess::NotRunning; }));
        QCOMPARE(serve.exitCode(), 0);
        const QJsonObject record = QJsonDocument::fromJson(serve.readAll()).object();
        QCOMPARE(record["finished"], true);
        QCOMPARE(record["moves"][0]["points"], 16);
        QCOMPARE(record["players"][2]["kind"], "medium");
        QCOMPARE(record["scores"][0], bob.stored().scores()[0]);
    }

    void serveRefusesBadOptions()
    {
        QTcpServer busy;
        QVERIFY(busy.listen(QHostAddress::LocalHost));
        const std::vector<std::tuple<QStringList, int, QString>> cases{
            {{"--port", QString::number(busy.serverPort())}, 1, "already in use"},
            {{"--port", "65536"}, 2, "--port"},
            {{"--bind", "nowhere"}, 2, "numeric address"},
            {{"--seats", "9"}, 2, "2 to 8"},
            {{"--seats", "easy,hard"}, 2, "a guest"},
            {{"--seats", "guest,wizard"}, 2, "wizard"},
            {{"--code", "a b"}, 2, "--code"},
            {{"--start", "x1"}, 2, "--start"}};
        for (const auto& [options, status, cause] : cases) {
            QProcess serve;
            serve.start(PROGRAMS_DIR "/wordring-cli", QStringList("serve") + options);
            QVERIFY(serve.waitForFinished());
            QCOMPARE(serve.exitCode(), status);
            QVERIFY2(serve.readAllStandardError().contains(cause.toUtf8()), qPrintable(cause));
        }
    }
};

WORDRING_TEST(NetPlayTest)
#include "play_test.moc"
