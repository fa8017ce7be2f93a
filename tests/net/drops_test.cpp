#include "net/rig.h"

using namespace wordring;
using namespace wordring::test;

using net::GuestStatus;
using net::Presence;

/// Ann hosts and starts; Bob is her guest, at the far end of a cable.
class NetDropsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<App> m_ann;
    std::unique_ptr<App> m_bob;
    std::unique_ptr<Cable> m_cable;

    bool startGame(int rounds = 3, int clockSeconds = 0, net::Timing timing = quickRetry)
    {
        m_cable = std::make_unique<Cable>(m_ann->host(tableSetup({{"Ann"}, guestSeat}, rounds, clockSeconds), timing));
        if (!m_bob->join(m_cable->invitation(), "Bob", timing))
            return false;
        m_ann->hosted().start();
        return m_ann->play({{Card::Mirror}, "raw"}) && m_bob->shows(1);
    }

    bool bobIs(Presence presence) const
    {
        return eventually([&] { return m_ann->table->view().seats[1].presence == presence; });
    }

    void finishAndCompare()
    {
        QVERIFY(playOut({m_ann.get(), m_bob.get()}));
        QCOMPARE(m_bob->stored().as<WrestlePlay>(), m_ann->stored().as<WrestlePlay>());
        QVERIFY(m_bob->stored().isRanked());
        QVERIFY(awaited(m_bob->session->store().unfinished()).empty());
    }

private slots:
    void init()
    {
        m_ann = std::make_unique<App>();
        m_bob = std::make_unique<App>();
    }

    void cleanup()
    {
        m_bob.reset();
        m_ann.reset();
        m_cable.reset();
    }

    void aMoveThatWasLostIsSentAgain()
    {
        QVERIFY(startGame());
        m_cable->towardsHost = false;
        QVERIFY(m_bob->play({.word = "water"}));
        m_cable->cut();
        m_cable->towardsHost = true;
        QVERIFY(m_ann->shows(2));
        QCOMPARE(m_ann->position().turns()[1].move.word, "water");
        finishAndCompare();
    }

    void aMoveWhoseAnswerWasLostCountsOnce()
    {
        QVERIFY(startGame());
        m_cable->towardsGuest = false;
        QVERIFY(m_bob->play({.word = "water"}));
        QVERIFY(m_ann->play() && m_ann->shows(3));
        QCOMPARE(m_bob->position().turnsPlayed(), 1);
        m_cable->cut();
        m_cable->towardsGuest = true;
        QVERIFY(m_bob->shows(3));
        QVERIFY(!m_bob->guest().hasUnansweredMove());
        QCOMPARE(m_ann->position().turnsPlayed(), 3);
        finishAndCompare();
    }

    void aDeadLinkIsNoticedOnBothSides()
    {
        QVERIFY(net::Timing().silence < 15s);
        QVERIFY(startGame(3, 0, {.greeting = 1s, .ping = 50ms, .silence = 1s, .retry = 20ms}));
        m_cable->towardsHost = m_cable->towardsGuest = false;
        QVERIFY(bobIs(Presence::Away));
        QTRY_COMPARE(m_bob->guest().status(), GuestStatus::Reconnecting);
        m_cable->towardsHost = m_cable->towardsGuest = true;
        QVERIFY(bobIs(Presence::Here));
        finishAndCompare();
    }

    void aQuietLinkStaysUp()
    {
        QVERIFY(startGame(3, 0, {.ping = 50ms, .silence = 1s}));
        int changes = 0;
        const QObject scope;
        connect(&m_bob->guest(), &net::Guest::changed, &scope, [&] { ++changes; });
        QTest::qWait(1500);
        QCOMPARE(changes, 0);
    }

    void aGuestThatRestartsGetsItsSeatAndPosition_data()
    {
        QTest::addColumn<bool>("byLine");
        QTest::newRow("by Continue") << false;
        QTest::newRow("by pasting the line again") << true;
    }

    void aGuestThatRestartsGetsItsSeatAndPosition()
    {
        QFETCH(const bool, byLine);
        QVERIFY(startGame());
        QVERIFY(m_bob->play({{Card::Flip}, "hat"}) && m_bob->shows(2));
        m_bob->exit();
        QVERIFY(bobIs(Presence::Away));
        QVERIFY(m_ann->play() && m_ann->shows(3));

        App connection;
        QVERIFY(!connection.join(m_cable->invitation(), "Eve"));
        QCOMPARE(connection.guest().parting().reason, net::ByeReason::TableFull);

        if (byLine) {
            m_bob->launch();
            QVERIFY(m_bob->join(m_cable->invitation(), "Bob"));
        } else {
            m_bob->resume();
        }
        QVERIFY(m_bob->shows(3));
        QCOMPARE(m_bob->stored().id, m_bob->lastGameId);
        QCOMPARE(m_bob->position().chain().letters(), m_ann->position().chain().letters());
        QVERIFY(!m_bob->position().hand(1).has(Card::Flip));
        finishAndCompare();
    }

    void aHostThatRestartsContinuesAndItsGuestRejoins()
    {
        QVERIFY(startGame());
        m_ann->exit();
        QTRY_COMPARE(m_bob->guest().status(), GuestStatus::HostAway);
        QVERIFY(m_bob->play({.word = "water"}));
        m_ann->resume();
        m_cable->cut();
        QVERIFY(m_ann->shows(2));
        finishAndCompare();
    }

    void aHostThatLostAMoveOverrulesItsGuest()
    {
        QVERIFY(startGame());
        QVERIFY(m_bob->play({.word = "water"}) && m_bob->shows(2));
        GameRecord older = m_ann->stored();
        older.as<WrestlePlay>().moves.pop_back();
        m_ann->session->store().save({older, 1});
        m_ann->exit();
        m_ann->resume();
        QVERIFY(m_bob->shows(1));
        QVERIFY(m_bob->play({.word = "wagon"}) && m_bob->shows(2));
        finishAndCompare();
    }

    void theClockWaitsForAGuestWhoIsAway()
    {
        QVERIFY(startGame(3, 60));
        m_bob->exit();
        QVERIFY(bobIs(Presence::Away));
        const auto held = m_ann->game().clock().left();
        QVERIFY(held);
        QTest::qWait(50);
        QCOMPARE(m_ann->game().clock().left(), held);
        m_bob->resume();
        QTRY_VERIFY(m_ann->game().clock().left() < held);
        QTRY_VERIFY(m_bob->game().clock().left() && m_bob->game().clock().left() <= held);
    }

    void anAiTakesOverAndTheGuestIsToldOnReturn()
    {
        QVERIFY(startGame());
        m_bob->exit();
        QVERIFY(bobIs(Presence::Away));
        m_ann->hosted().host().handToAi(1);
        QVERIFY(m_ann->shows(2));
        QVERIFY(!m_ann->game().canTakeBack());
        m_ann->exit();
        m_ann->resume();
        m_bob->resume();
        QTRY_COMPARE(m_bob->guest().parting().reason, net::ByeReason::HandedOver);
        QCOMPARE(m_bob->stored().ending, Ending::Quit);
        QVERIFY(playOut({m_ann.get()}));
        QCOMPARE(m_ann->stored().unranked, std::set{UnrankedReason::HandedOver});
    }

    void aGuestWhoMissedTheEndGetsItEvenAfterARematch()
    {
        ManualClock time;
        App cat;
        const net::Invitation invitation = m_ann->host(tableSetup({guestSeat, {"Ann"}, guestSeat}, 1));
        QVERIFY(m_bob->join(invitation, "Bob") && cat.join(invitation, "Cat"));
        m_ann->hosted().start();
        QVERIFY(m_bob->play() && m_bob->shows(1));
        m_bob->exit();
        QTRY_VERIFY(cat.table->game() && cat.table->view().seats[0].presence == net::Presence::Away);
        QVERIFY(playOut({m_ann.get(), &cat}));
        cat.table->wishRematch();
        m_ann->table->wishRematch();
        time.advance(net::rematchGrace);
        QVERIFY(cat.shows(0));
        m_bob->resume();
        QVERIFY(m_bob->shows(3));
        QVERIFY(m_bob->stored().isRanked());
    }

    void aGuestDroppedFromTheLobbySitsDownAgain()
    {
        m_cable = std::make_unique<Cable>(m_ann->host(tableSetup({{"Ann"}, guestSeat})));
        QVERIFY(m_bob->join(m_cable->invitation(), "Bob", {.retry = 200ms}));
        const QString token = m_bob->guest().token();
        m_cable->cut();
        QTRY_VERIFY(m_bob->guest().status() == GuestStatus::Seated && m_bob->guest().token() != token);
        m_ann->hosted().start();
        finishAndCompare();
    }

    void aGuestDoesNotWanderIntoAnotherTable()
    {
        QVERIFY(startGame());
        const net::Invitation invitation = m_ann->table->invitation();
        m_ann->exit();
        net::Host other(tableSetup({{"Ann"}, guestSeat}));
        QVERIFY(other.listen(invitation));
        QTRY_COMPARE(m_bob->guest().parting().reason, net::ByeReason::UnknownSeat);
        QVERIFY(!other.isFull());
        QVERIFY(!m_bob->stored().isOver());
    }
};

WORDRING_TEST(NetDropsTest)
#include "drops_test.moc"
