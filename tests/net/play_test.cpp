#include "net/rig.h"
#include "rules/forger/rack_solver.h"
#include "support/lexicons.h"

#include <QJsonArray>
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
            QVERIFY(app->game().isShared() && !app->game().canTakeBack() && !app->game().canPause());
        QVERIFY(bob.play({.word = "married"}));
        QVERIFY(ann.shows(2) && bob.shows(2));

        QVERIFY(ann.stored().id != bob.stored().id);
        QCOMPARE(ann.stored().players, (std::vector<Player>{{"Ann"}, {.name = "Bob", .remote = true}}));
        QCOMPARE(bob.stored().players, (std::vector<Player>{{.name = "Ann", .remote = true}, {"Bob"}}));
        for (App* app : {&ann, &bob}) {
            QCOMPARE(app->stored().scores(), (std::vector{16, 9}));
            const auto game = awaited(app->session->store().numberOf(app->stored().id));
            std::vector<int> ownSeats;
            for (const auto history = awaited(app->session->store().history());
                 const ResultRow& row : (*history)->rows) {
                if (row.game == game && !row.remote)
                    ownSeats.push_back(row.seat);
            }
            QCOMPARE(ownSeats, std::vector{app == &ann ? 0 : 1});
            QVERIFY(!net::RejoinTokenStore(app->folder).has(app->stored().id));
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
        std::vector<Player> seats{{"Ann"}, {.level = Level::Easy}, {"Al"}, {.level = Level::Medium}};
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
            QCOMPARE(app->stored().as<WrestlePlay>(), host.stored().as<WrestlePlay>());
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
        QSignalSpy refusals(&bob.game(), &LiveGame::refused);
        QVERIFY(bob.play({{Card::Flip}, "grammar"}));
        QTRY_COMPARE(refusals.size(), 1);
        QCOMPARE(refusals[0][1].value<Judgement>().verdict, Verdict::NotInDictionary);
        QVERIFY(bob.play({.word = std::string(65, 'a')}));
        QCOMPARE(refusals.size(), 2);
        QVERIFY(bob.play({.word = "gramqq"}));
        QVERIFY(bob.shows(1));
        QVERIFY(bob.position().hand(0).has(Card::Flip));
        QCOMPARE(bob.stored().dictionary.id, own.ref.id);
        QCOMPARE(bob.stored().dictionary.listName, own.ref.listName);
        QCOMPARE(bob.notices, QStringList());
    }

    void onlyTheHostsClockPassesATurn()
    {
        App ann;
        App bob;
        QVERIFY(bob.join(ann.host(tableSetup({guestSeat, {"Ann"}}, 2, 1)), "Bob"));
        ann.hosted().start();
        QVERIFY(eventually([&] { return bob.table->game() && bob.game().clock().left(); }));
        QVERIFY(eventually([&] { return bob.position().turnsPlayed() > 0; }));
        QVERIFY(bob.position().turns()[0].move.isPass());
        QVERIFY(ann.stored().as<WrestlePlay>().moves[0].move.isPass());
    }

    void theLobbyFollowsTheHostsChanges()
    {
        App ann;
        App bob;
        App cat;
        const net::Invitation invitation = ann.host(tableSetup({{"Ann"}, guestSeat}));
        QVERIFY(bob.join(invitation, "Bob"));
        ann.hosted().host().addSeat(guestSeat);
        ann.hosted().host().setSettings(WrestlePlay{{.rounds = 9}}, {});
        QTRY_COMPARE(std::get<WrestlePlay>(bob.table->view().settings).settings.rounds, 9);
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
        QSignalSpy abandoned(bob.table.get(), &net::TableSession::abandoned);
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
            QCOMPARE(app->stored().players[0].level, net::standInLevel);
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
        QSignalSpy ended(&bob.game(), &LiveGame::ended);
        ann.game().quit();
        if (exitsAtOnce)
            ann.exit();
        QTRY_COMPARE(ended.size(), 1);
        QCOMPARE(bob.stored().ending, Ending::Quit);
        QCOMPARE(bob.notices, QStringList("The host has ended the game."));
    }

    void aGuestLearnsTheSeedOnlyAtTheEnd()
    {
        App ann;
        App bob;
        Wire bot(ann.host(tableSetup({{"Ann"}, guestSeat, guestSeat}, 1)));
        bot.hello("Bot");
        QVERIFY(!bot.next("welcome").isEmpty() && bob.join(ann.table->invitation(), "Bob"));
        ann.hosted().start();
        const QJsonObject first = bot.next("game")["record"].toObject();
        QVERIFY(first.contains("start") && !first.contains("seed"));
        QVERIFY(ann.play({.word = "grammar"}) && bob.shows(1));
        QVERIFY(!bob.stored().seed);
        bot.move(1, "married");
        QVERIFY(playOut({&ann, &bob}));
        QVERIFY(bob.stored().seed && bob.stored().seed == ann.stored().seed);
    }

    void aTableCarriesWordForgerAndHidesRivalsWords()
    {
        App ann;
        App bob;
        const net::Invitation invitation = ann.host({.players = {{"Ann"}, guestSeat, {.level = Level::Easy}, guestSeat},
                                                     .play = ForgerPlay{{.rounds = 2, .submissions = 2}}});
        Wire oldBot(invitation);
        oldBot.hello("Old");
        QCOMPARE(oldBot.byeReason(), "version");

        QVERIFY(bob.join(invitation, "Bob"));
        Wire bot(invitation);
        QString heard;
        connect(bot.socket, &QWebSocket::textMessageReceived, this, [&](const QString& text) { heard += text; });
        bot.send({{"type", "hello"}, {"protocol", 1}, {"code", tableCode}, {"games", QJsonArray{"forger", "chess"}}});
        QCOMPARE(bot.next("table")["game"], "forger");
        ann.hosted().start();
        const QString rack = bot.next("turn")["rack"].toString();
        const Word best = solveRack(rack.toStdString(), *fullLexicon()).front().word;
        // Both of Bob's words are handed in before the first is answered.
        QVERIFY(ann.play({.word = "qqann"}) && bob.play({.word = best}) && bob.play({.word = "qqbob"}));
        QTRY_COMPARE(bob.game().record().scores()[1], forgerPoints(best.size()) - penaltyPoints);
        QCOMPARE(bob.game().record().scores()[0], 0);
        bot.move(0, "qqbot");
        bot.move(0, "qqbot");
        QCOMPARE(bot.next("refused")["reason"], "not-your-turn");
        bot.move(1, "");
        QTRY_VERIFY(!ann.game().record().awaits(3));
        QVERIFY(heard.contains("qqbot") && !heard.contains("qqann") && !heard.contains("qqbob") &&
                !heard.contains("seed"));

        QVERIFY(ann.game().submit(0, {}));
        QTRY_VERIFY(heard.contains("qqann") && heard.contains("qqbob"));
        bot.move(2, "");
        QVERIFY(playOut({&ann, &bob}));
        QCOMPARE(bob.stored().play, ann.stored().play);
        QVERIFY(ann.stored().scores()[2] > 0 && bob.stored().isRanked());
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
        const int score = bob.stored().scores()[0];
        bob.exit();
        QVERIFY(eventually([&] { return serve.state() == QProcess::NotRunning; }));
        QCOMPARE(serve.exitCode(), 0);
        const QJsonObject record = QJsonDocument::fromJson(serve.readAll()).object();
        QCOMPARE(record["finished"], true);
        QCOMPARE(record["moves"][0]["points"], 16);
        QCOMPARE(record["players"][2]["kind"], "medium");
        QCOMPARE(record["scores"][0], score);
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
            {{"--game", "chess"}, 2, "chess"},
            {{"--game", "forger", "--seats", "33"}, 2, "2 to 32"},
            {{"--game", "forger", "--rounds", "21"}, 2, "at most 60"},
            {{"--game", "forger", "--balanced"}, 2, "--balanced"},
            {{"--all-words", "--gentle"}, 2, "--all-words goes with none"},
            {{"--all-words", "--rounds", "11"}, 2, "--rounds"},
            {{"--all-words", "--game", "wrestle"}, 2, "--all-words"},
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
