#include "net/rig.h"
#include "support/lexicons.h"

#include <QJsonDocument>
#include <QProcess>

namespace wordring::test {

/// The host's hold on its table, and seats that outlive their links.
class PhasesTest : public QObject {
    Q_OBJECT

    /// A guest with a screen.
    struct Screen : Wire {
        Screen(const net::Invitation& invitation, const QString& name, const QJsonObject& keys = {},
               const QString& seatToken = {})
            : Wire(invitation)
        {
            games = QJsonArray{"forger", "wrestle"};
            more = keys;
            if (!more.contains("phases"))
                more["phases"] = true;
            connect(socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
                const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
                latest[message["type"].toString()] = message;
            });
            hello(name, seatToken);
            eventually(
                [this] { return latest.contains("table") || latest.contains("bye") || latest.contains("asked"); });
        }

        bool reaches(const QString& phase, int round = 0) const
        {
            return eventually(
                [&] { return latest["phase"]["phase"] == phase && (round == 0 || latest["phase"]["round"] == round); });
        }
        QString token() const { return latest["welcome"]["token"].toString(); }
        QJsonValue record() const { return latest["game"]["record"]; }
        QJsonValue seat(int index) const { return latest["table"]["seats"][index]; }
        /// Waits until the host has answered everything that was sent before.
        void sync()
        {
            send({{"type", "ping"}});
            next("pong");
        }

        QMap<QString, QJsonValue> latest;
    };

    static GameRecord race(int rounds, int clockSeconds = 0)
    {
        return {.players = {guestSeat, guestSeat},
                .play = ForgerPlay{{.rounds = rounds, .submissions = 2, .clockSeconds = clockSeconds}}};
    }

    static bool becomesAway(const App& app, int seat)
    {
        return eventually([&] { return app.table->view().seats[seat].presence == net::Presence::Away; });
    }

private slots:
    void theHostEndsARoundAndTheRevealKeepsTheNextLettersBack()
    {
        ManualClock time;
        App teacher;
        const net::Invitation invitation = teacher.host(race(3));
        net::Host& host = teacher.hosted().host();
        host.setRevealTime(8s);
        Screen ann(invitation, "Ann");
        Screen bot(invitation, "Bot", {{"phases", false}});
        QVERIFY(ann.reaches("lobby"));
        teacher.hosted().start();
        QVERIFY(ann.reaches("round", 1));
        bot.move(0, "qqbot");
        QTRY_COMPARE(ann.latest["waiting"].toObject()["tries"].toArray(), QJsonArray({0, 1}));

        host.endRound();
        QVERIFY(ann.reaches("reveal", 1));
        QCOMPARE(ann.latest["phase"].toObject()["leftMs"], 8000);
        QCOMPARE(ann.record()["played"].toArray().size(), 1);
        QCOMPARE(ann.record()["played"][0]["words"][0], "qqbot");
        QVERIFY(ann.latest["turn"].toObject()["seat"].isNull() && ann.record()["seed"].isUndefined());

        Screen late(invitation, "Late");
        time.advance(3s);
        host.setPaused(true);
        time.advance(1h);
        ann.sync();
        QCOMPARE(ann.latest["phase"].toObject()["leftMs"], 5000);
        host.setPaused(false);
        time.advance(5s);
        QVERIFY(late.reaches("round", 2));
        QCOMPARE(late.latest["turn"].toObject()["seat"], 2);

        host.setRevealTime(std::nullopt);
        host.endRound();
        QVERIFY(ann.reaches("reveal", 2) && !ann.latest["phase"].toObject().contains("leftMs"));
        host.goOn();
        QVERIFY(ann.reaches("round", 3));
        host.endRound();
        QVERIFY(ann.reaches("result") && ann.record()["finished"].toBool() && teacher.stored().isRanked());
        QVERIFY(!bot.latest.contains("phase"));
    }

    void aWindowFollowsThePhasesAndARestartInARevealDealsTheSameLetters()
    {
        App ann;
        App bob;
        GameRecord setup = race(2, 60);
        setup.players[0] = {"Ann"};
        QVERIFY(bob.join(ann.host(setup), "Bob"));
        ann.hosted().host().setRevealTime(60s);
        ann.hosted().start();
        QVERIFY(ann.play({.word = "qqann"}) && ann.play() && bob.play());
        QVERIFY(eventually([&] { return bob.game().isRevealing() && ann.game().isRevealing(); }));
        QVERIFY(bob.game().countdown().isRunning() && !bob.game().clock().left() && !bob.isToMove());
        QCOMPARE(bob.game().record().play, ann.game().record().play);

        GameRecord unbroken = ann.stored();
        unbroken.rules().deal(unbroken, *fullLexicon());
        ann.exit();
        ann.resume();
        QVERIFY(eventually([&] { return bob.isToMove() && !bob.game().isRevealing(); }));
        QCOMPARE(bob.game().record().play, unbroken.seenBy(1).play);
    }

    void aPauseHoldsTheClockAndLosesNoWord()
    {
        ManualClock time;
        App teacher;
        App bob;
        const net::Invitation invitation = teacher.host(tableSetup({guestSeat, guestSeat}, 2, 10));
        QVERIFY(bob.join(invitation, "Bob"));
        Screen bot(invitation, "Bot", {{"phases", false}});
        teacher.hosted().start();
        QVERIFY(bob.shows(0) && bob.play({.word = "grammar"}));
        teacher.hosted().host().setPaused(true);
        QVERIFY(eventually([&] { return bob.game().isPaused(); }));
        time.advance(1h);
        QCOMPARE(teacher.game().clock().left(), 10s);
        teacher.hosted().host().goOn();
        QVERIFY(bob.shows(1));

        teacher.hosted().host().setPaused(true);
        bot.move(1, "married");
        QCOMPARE(bot.next("refused")["reason"], "not-your-turn");
        teacher.hosted().host().goOn();
        QCOMPARE(bot.next("turn")["seat"], 1);
        teacher.hosted().host().endRound();
        QCOMPARE(bot.next("moved")["pass"], true);
        QCOMPARE(teacher.position().scores(), (std::vector{16, 0}));
    }

    void aGuestWithoutTheTokenAsksForTheirSeat()
    {
        App teacher;
        const net::Invitation invitation = teacher.host(tableSetup({guestSeat, guestSeat}));
        net::Host& host = teacher.hosted().host();
        auto ann = std::make_unique<Screen>(invitation, "Ann");
        const Screen ben(invitation, "Ben");
        teacher.hosted().start();
        QCOMPARE(Screen(invitation, "Eve", {{"claim", "Ann"}}).byeReason(), "declined");
        ann.reset();
        QVERIFY(becomesAway(teacher, 0));
        const QJsonObject full = Screen(invitation, "Annie").next("bye");
        QVERIFY(full["reason"] == "table-full" && full["away"].toArray() == QJsonArray{"Ann"});
        QCOMPARE(Screen(invitation, "ANN").byeReason(), "seat-away");
        QCOMPARE(Screen(invitation, "Ann", {{"phases", false}}).byeReason(), "table-full");

        Screen eve(invitation, "Eve", {{"claim", "Ann"}});
        QCOMPARE(host.claims(), QStringList("Ann"));
        QCOMPARE(Screen(invitation, "Eve", {{"claim", "Ann"}}).byeReason(), "declined");
        eve.sync();
        host.answerClaim("Ann", false);
        QVERIFY(eve.byeReason() == "declined" && !eve.latest.contains("welcome"));
        QVERIFY(Screen(invitation, "Impatient", {{"claim", "Ann"}}).latest.contains("asked"));
        QTRY_VERIFY(host.claims().isEmpty());

        App window;
        window.table = std::make_unique<net::GuestSession>(*window.session, invitation, "ann");
        QTRY_VERIFY(window.guest().isAsking());
        host.answerClaim("Ann", true);
        QVERIFY(window.play({.word = "grammar"}) && teacher.shows(1));
    }

    void aSecondBrowserTakesOverAConnectedSeatOnlyWithTheHostsLeave()
    {
        App teacher;
        const net::Invitation invitation = teacher.host(race(2));
        net::Host& host = teacher.hosted().host();
        host.growWithGuests();
        const QJsonObject asking{{"ask", true}};
        const QJsonObject claiming{{"ask", true}, {"claim", "Ann"}};
        Screen firstTab(invitation, "Ann", asking);
        QCOMPARE(Screen(invitation, "ann", asking).next("bye")["away"].toArray(), QJsonArray{"Ann"});
        QCOMPARE(Screen(invitation, "Eve", claiming).byeReason(), "declined");
        const Screen namesake(invitation, "Ann", {{"ask", true}, {"fresh", true}});
        QCOMPARE(namesake.seat(1)["name"], "Ann 2");

        const Screen secondTab(invitation, "ann", claiming);
        QCOMPARE(host.claims(), QStringList("Ann"));
        host.answerClaim("Ann", true);
        QCOMPARE(firstTab.byeReason(), "replaced");
        QVERIFY(secondTab.reaches("lobby") && secondTab.token() == firstTab.token());
        QCOMPARE(host.view().seats.size(), 2U);
    }

    void withNobodyToAskAConnectedSeatChangesHandsOnlyOnceItIsAway()
    {
        App server;
        const net::Invitation invitation = server.host(race(2));
        server.hosted().host().allowEveryClaim();
        auto firstTab = std::make_unique<Screen>(invitation, "Ann");
        const QString token = firstTab->token();
        Screen secondTab(invitation, "Ann", {{"ask", true}, {"claim", "Ann"}});
        QVERIFY(secondTab.latest.contains("asked"));
        secondTab.sync();
        QVERIFY(!secondTab.latest.contains("welcome"));
        firstTab.reset();
        QVERIFY(secondTab.reaches("lobby") && secondTab.token() == token);
    }

    void aGuestsSavedCopyFollowsARenaming()
    {
        App teacher;
        App bob;
        const net::Invitation invitation = teacher.host(race(1));
        QVERIFY(bob.join(invitation, "Bob"));
        const Screen rival(invitation, "Silly");
        teacher.hosted().start();
        QVERIFY(eventually([&] { return bob.table->game() && bob.isToMove(); }));
        teacher.hosted().host().renameGuest(1, "Sally");
        teacher.hosted().host().endRound();
        QVERIFY(eventually([&] { return bob.game().record().isOver(); }));
        QCOMPARE(bob.stored().players[1].name, "Sally");
    }

    void aReloadOnTheResultKeepsItsPlaceInTheRematch()
    {
        ManualClock time;
        App teacher;
        const net::Invitation invitation = teacher.host(race(1));
        auto ann = std::make_unique<Screen>(invitation, "Ann");
        auto ben = std::make_unique<Screen>(invitation, "Ben");
        const QStringList tokens{ann->token(), ben->token()};
        teacher.hosted().start();
        QVERIFY(ann->reaches("round"));
        Screen late(invitation, "Late");
        teacher.hosted().host().endRound();
        QVERIFY(ann->reaches("result"));
        ben->send({{"type", "rematch"}});
        ben->sync();
        ann.reset();
        QVERIFY(becomesAway(teacher, 0) && teacher.hosted().host().isOver());
        ann = std::make_unique<Screen>(invitation, "Ann", QJsonObject(), tokens[0]);
        ann->send({{"type", "rematch"}});
        QVERIFY(late.reaches("round"));
        QCOMPARE(late.record()["players"].toArray().size(), 3);

        // Whoever stays away for long is left out, and then comes in as a latecomer.
        teacher.hosted().host().endRound();
        QVERIFY(ben->reaches("result"));
        ben.reset();
        QVERIFY(becomesAway(teacher, 0));
        time.advance(net::rematchGrace);
        teacher.hosted().host().startRematch();
        QVERIFY(late.reaches("round") && eventually([&] { return late.record()["players"].toArray().size() == 2; }));
        Screen back(invitation, "Ben", {}, tokens[1]);
        QVERIFY(back.record()["finished"].toBool() && back.seat(2)["name"] == "Ben" && back.token() == tokens[1]);
    }

    void aHostWhoSitsOutStartsARematchOfWordWrestle()
    {
        App teacher;
        App bob;
        QVERIFY(bob.join(teacher.host(tableSetup({guestSeat, {.level = Level::Easy}}, 1)), "Bob"));
        teacher.hosted().start();
        QVERIFY(playOut({&teacher, &bob}));
        teacher.hosted().host().startRematch();
        QVERIFY(eventually([&] { return !bob.game().record().isOver() && bob.isToMove(); }));
    }

    void namesAndColoursStayApartAndNothingCoarseIsSent()
    {
        App teacher;
        const net::Invitation invitation = teacher.host(tableSetup({guestSeat, guestSeat}));
        net::Host& host = teacher.hosted().host();
        host.growWithGuests();
        const Screen first(invitation, "Sam");
        Screen second(invitation, "sAM");
        const Screen reversed(invitation, QString(QChar(0x202E)) + "tihs");
        const Screen rude(invitation, "shit");
        host.removeSeat(0);
        second.sync();
        QCOMPARE(second.seat(0)["name"], "sAM 2");
        QCOMPARE(second.seat(0)["colour"], 1);
        QCOMPARE(second.seat(1)["name"], "tihs");
        QCOMPARE(host.typedName(2), "shit");

        teacher.hosted().start();
        QVERIFY(second.reaches("round"));
        host.renameGuest(2, "TIHS");
        QVERIFY(eventually([&] { return second.record()["players"][2]["name"] == "TIHS 2"; }));
        QCOMPARE(teacher.stored().players[2].name, "TIHS 2");
        second.move(0, "shit");
        QVERIFY(eventually([&] { return rude.latest["moved"]["masked"].toArray() == QJsonArray{"shit"}; }));
        host.handToAi(1);
        QVERIFY(
            eventually([&] { return rude.seat(1)["standIn"].toBool() && rude.latest["game"]["masked"].isArray(); }));
    }

    void serveTakesCommandsAllowsASeatByNameAndLingers()
    {
        QProcess serve;
        serve.start(PROGRAMS_DIR "/wordring-cli", {"serve", "--game", "forger", "--rounds", "2", "--code", tableCode,
                                                   "--commands", "--reveal", "600"});
        QVERIFY(eventually([&] { return serve.canReadLine(); }));
        const net::Invitation invitation = *net::Invitation::parse(serve.readLine());
        Screen ann(invitation, "Ann");
        auto ben = std::make_unique<Screen>(invitation, "Ben");
        QVERIFY(ben->reaches("round"));
        serve.write("end\nrename 1 Big Ben\n");
        QVERIFY(ben->reaches("reveal"));
        ben.reset();
        QVERIFY(eventually([&] { return ann.seat(1)["state"] == "away" && ann.seat(1)["name"] == "Big Ben"; }));
        serve.write("go\n");
        QVERIFY(ann.reaches("round", 2));
        serve.write("end\n");
        QVERIFY(ann.reaches("result") && eventually([&] { return serve.canReadLine(); }));
        ann.send({{"type", "leave"}});
        QVERIFY(ann.closes());

        const Screen back(invitation, "big ben", {{"phases", false}});
        QVERIFY(back.record()["finished"].toBool() && back.latest["game"]["you"] == 1);
        QVERIFY(eventually([&] { return serve.state() == QProcess::NotRunning; }));
        QCOMPARE(serve.exitCode(), 0);
    }
};

WORDRING_TEST(PhasesTest)

} // namespace wordring::test

#include "phases_test.moc"
