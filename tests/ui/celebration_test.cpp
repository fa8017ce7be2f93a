#include "support/suite.h"
#include "ui/celebration/celebration.h"
#include "ui/window_driver.h"

#include <QLibrary>
#include <QLocalServer>
#include <QLocalSocket>
#include <QSignalSpy>

namespace wordring::test {

class CelebrationTest : public QObject {
    Q_OBJECT

    static void withAnimations(Preferences& values) { values.animations = true; }

private slots:
    void aFeatIsMarkedAndTakesNoInput()
    {
        WindowDriver app(withAnimations);
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}});
        app.enter("grammar");
        QTRY_VERIFY(app.find("celebration"));
        QCOMPARE(app.find("celebration")->accessibleName(), "An overlap of 4: +16");
        app.enter("married");
        QTRY_COMPARE(app.session().game()->record().entryCount(), 2U);
        QTRY_VERIFY(!app.find("celebration"));
    }

    void aPerfectRoundHasNothingToRegret()
    {
        WindowDriver app(withAnimations);
        app.playForger("afettez", {.rounds = 2, .submissions = 1});
        app.enter("feat");
        QTRY_VERIFY(app.find("celebration"));
        QCOMPARE(app.find("celebration")->accessibleName(), "A perfect round!");
        QCOMPARE(app.text("missedCaption"), "No everyday word would have scored more.");
    }

    void theSevenLetterWordHasItsMomentAndConfettiIsRare()
    {
        WindowDriver app(withAnimations);
        const QSignalSpy sounded(app.window().findChild<Celebration*>(), &Celebration::sounded);
        const auto cheerOf = [&](const QString& word) {
            const qsizetype words = app.rows("wordList").filter("+").size();
            app.enter(word);
            const bool shown = QTest::qWaitFor([&] { return app.rows("wordList").filter("+").size() > words; });
            return shown ? sounded.last().first().value<Cheer::Kind>() : Cheer::Kind::Slip;
        };
        app.playForger("retains", {.submissions = 2});
        QCOMPARE(cheerOf("retains"), Cheer::Kind::LongWord);
        QCOMPARE(cheerOf("nastier"), Cheer::Kind::Triumph);
        app.playForger("afettez", {.submissions = 1});
        QCOMPARE(cheerOf("feat"), Cheer::Kind::Feat);
    }

    void muteSilencesAndTheAnimationSwitchStopsAll()
    {
        WindowDriver app(withAnimations);
        auto* celebration = app.window().findChild<Celebration*>();
        const QSignalSpy sounded(celebration, &Celebration::sounded);
        celebration->cheer({Cheer::Kind::Word});
        QCOMPARE(sounded.size(), 1);
        app.setPreferences([](Preferences& values) { values.animations = false; });
        celebration->cheer({Cheer::Kind::Triumph});
        QVERIFY(celebration->isHidden());
        app.setPreferences([](Preferences& values) { values.animations = values.muted = true; });
        celebration->cheer({Cheer::Kind::Triumph});
        QVERIFY(celebration->isVisible());
        QCOMPARE(sounded.size(), 1);
    }

    void aSoundServerThatNeverAnswersHoldsUpNothing()
    {
        if (!QLibrary("pulse-simple", 0).load())
            QSKIP("There is no PulseAudio library");
        const QTemporaryDir folder;
        QLocalServer server;
        QVERIFY(server.listen(folder.filePath("silent")));
        qputenv("PULSE_SERVER", "unix:" + server.fullServerName().toLocal8Bit());
        const auto restore = qScopeGuard([] { qunsetenv("PULSE_SERVER"); });
        {
            SoundPlayer player;
            player.play(Cheer::Kind::Word, 50);
            QVERIFY(server.waitForNewConnection(10'000));
        }
        // The player has gone, and didn't wait for the library to give up.
        QVERIFY(!server.nextPendingConnection()->waitForDisconnected(100));
    }

    void soundsAreQuietBriefAndFreeOfClicks()
    {
        using enum Cheer::Kind;
        for (const Cheer::Kind kind : {Word, Slip, YourTurn, Feat, LongWord, Triumph}) {
            const std::vector<std::int16_t> loudest = soundOf(kind, 100);
            QVERIFY(std::ssize(loudest) < samplesPerSecond);
            QVERIFY(std::ranges::max(loudest) < 32767 / 2 && loudest.front() == 0 && loudest.back() == 0);
            QVERIFY(std::ranges::max(soundOf(kind, 50)) * 2 < std::ranges::max(loudest));
        }
    }
};

WORDRING_TEST(CelebrationTest)

} // namespace wordring::test

#include "celebration_test.moc"
