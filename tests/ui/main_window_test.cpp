#include "game/new_game.h"
#include "net/rejoin_token_store.h"
#include "records/record_file.h"
#include "rules/game_code.h"
#include "support/lexicons.h"
#include "support/sample_games.h"
#include "support/suite.h"
#include "ui/theme/look.h"
#include "ui/window_driver.h"
#include "ui/wrestle/wrestle_review.h"

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QThreadPool>

namespace wordring::test {

class MainWindowTest : public QObject {
    Q_OBJECT

    static void drop(WindowDriver& app, const QByteArray& contents)
    {
        QFile file(app.folder() + "/dropped.wordring");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(contents) > 0);
        file.close();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file.fileName())});
        // Newer Qt has this constructor for QPointF, and frowns on the one for QPoint.
        using Point = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
        QDragEnterEvent enter(Point(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window(), &enter);
        QApplication::sendEvent(&app.window(), &dropped);
    }

private slots:
    void endingAWaitingNetworkGameRemovesItsTokens()
    {
        WindowDriver app;
        const net::RejoinTokenStore tokens(app.folder());
        app.session().store().add(freshWrestle("w"));
        QVERIFY(tokens.write("w", {{.port = 80, .code = "AB"}, {"token"}}));
        app.session().giveUp("w");
        QTRY_VERIFY(!tokens.has("w"));
    }

    void aReviewCanBeCancelledAndResumed()
    {
        const GameRecord record{.players = {{}, {}},
                                .play = WrestlePlay{{.rounds = 1, .start = "ab"}, {{{{}, "cd"}}, {{{}, "abc"}}}}};
        WrestleReview review(record, std::make_shared<WrestleAi>(lexiconOf({"abc", "cd", "xy"})));
        review.switchView();
        review.setRunning(false);
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(review.entriesLeft(), 2U);
        review.setRunning(true);
        QTRY_COMPARE(review.entriesLeft(), 0U);
        QVERIFY(review.rows().front().points.startsWith("−"));
    }

    void everyLessonCanBePerformed_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : installedLanguages())
            QTest::newRow(language.code.c_str()) << language.code.c_str();
    }

    void everyLessonCanBePerformed()
    {
        QFETCH(QString, code);
        const Language& language = Language::of(code.toStdString());
        const Lexicon& lexicon = language.isEnglish() ? *fullLexicon() : *lexiconIn(language.code);
        WindowDriver app([&](Preferences& values) { values.wordLanguage = language.code; });
        app.click("tutorialButton");
        std::vector<TutorialLesson> lessons = uiOf(forgerKind).lessons(lexicon);
        std::ranges::copy(uiOf(wrestleKind).lessons(lexicon), std::back_inserter(lessons));
        QCOMPARE(lessons.size(), 6U);
        for (const TutorialLesson& lesson : lessons) {
            QCOMPARE(app.text("instruction"), lesson.instruction);
            app.enter(kindOf(lesson.play) == forgerKind ? "tin" : "zoo");
            QTRY_VERIFY(app.text("instruction").startsWith("Not quite."));
            QCoreApplication::processEvents();
            for (const Card card : lesson.goal.cards)
                app.press(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(card)));
            app.enter(lettersText(lesson.goal.word));
            QTRY_COMPARE(app.text("instruction"), "Well done! " + lesson.praise);
            app.press(Qt::Key_Return);
        }
        QVERIFY(app.find("forgerPlay"));
        QVERIFY(app.session().store().unfinished().result().empty());
    }

    void settingsAndWindowSizeOutliveARestart()
    {
        WindowDriver app([](Preferences& values) { values.player.name = "Ada"; });
        app.inDialog([&] { app.click("wrestleChange"); },
                     [&] {
                         app.click("addButton");
                         app.find<QComboBox>("start")->setCurrentIndex(static_cast<int>(StartChoice::Typed));
                         app.click("startWord");
                         app.type("Café");
                         app.click("doneButton");
                     });
        app.window().resize(800, 640);
        app.restart();
        QCOMPARE(app.window().height(), 640);
        QCOMPARE(app.text("wrestleSetup"), "You against 2 × Easy · 5 rounds · Own start word");
        app.click("wrestlePlay");
        QCOMPARE(app.rows("wordList"), QStringList{"café, start"});
        QCOMPARE(app.text("seatName"), "Ada");
    }

    void severalGamesWait()
    {
        WindowDriver app;
        for (int game = 0; game < 3; ++game) {
            app.press(Qt::CTRL | Qt::Key_N);
            if (game != 1)
                app.enter("word");
        }
        app.click("homeButton");
        QTRY_VERIFY(app.find("moreButton"));
        app.click("giveUpButton");
        app.click("acceptButton");
        QTRY_VERIFY(!app.find("moreButton"));
        QCOMPARE(app.session().store().unfinished().result().size(), 1U);
    }

    void aCodeReproducesItsGame()
    {
        WindowDriver app([](Preferences& values) {
            values.setups[forgerKind].as<ForgerPlay>().settings = {LetterLevel::Hard, 7, 4};
        });
        app.click("forgerPlay");
        const GameRecord first = app.session().game()->record();
        app.enter("word");
        const QString code = QString::fromStdString(gameCode(first));
        app.setPreferences([](Preferences& values) { values.setups[forgerKind].as<ForgerPlay>().settings = {}; });
        app.inDialog([&] { app.press(Qt::CTRL | Qt::Key_G); },
                     [&] {
                         app.enter(code + 'x');
                         QCOMPARE(app.text("problem"),
                                  "That code has a wrong, missing or extra character. Please check it.");
                         app.find<QLineEdit>("code")->clear();
                         app.enter("Game code: " + code.toLower().replace('-', " – "));
                     });
        QTRY_VERIFY(app.session().game()->record().id != first.id);
        QVERIFY(app.session().game()->record().unranked.contains(UnrankedReason::Retry));
        QVERIFY(!app.session().store().hasDealt(wrestleKind, first.seed.value()).result());
        QCOMPARE(app.session().game()->record().play, first.play);
    }

    void aDroppedRecordKeepsItsVerdicts()
    {
        WindowDriver app;
        GameRecord record{.players = {{"Ada"}}};
        record.play = ForgerPlay{{.rounds = 1, .submissions = 1}, {{"retains", {{"rinsa", Verdict::Ok}}}}};
        const QString path = app.folder() + "/old.wordring";
        QVERIFY(writeRecordFile(record, path));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        drop(app, file.readAll());
        QTRY_COMPARE(app.rows("entries"), QStringList{"1, Judged differently today, 10 / 12"});
        QVERIFY(app.text("explanation")
                    .endsWith("“rinsa” stays as it was scored. Today it would be: Not in the dictionary."));

        drop(app, R"({"format": "wordring-game", "version": 1, "game": "wrestle", "rounds": 1, "start": "hologram",
                      "players": [{"name": "A", "kind": "human"}, {"name": "B", "kind": "human"}], "moves": [{"word": "grammar"}]})");
        QTRY_COMPARE(app.text("subtitle"), "Round 1 of 1 · Unranked");
        drop(app, R"({"format": "wordring-game", "version": 1, "game": )");
        QTRY_VERIFY(app.text("bannerText").contains("dropped.wordring"));
        QCOMPARE(app.text("message"), "B, start a word with the end of the chain.");
    }

    void failedSavingIsToldAndGuardsTheExit()
    {
        WindowDriver app;
        emit app.session().store().savingFailed("games.sqlite: the disk is full");
        QVERIFY(app.text("bannerText").endsWith("keeps trying.\ngames.sqlite: the disk is full"));
        emit app.session().store().savingCaughtUp();
        QVERIFY(!app.find("bannerText"));
        emit app.session().store().savingFailed("games.sqlite: the disk is full");
        QVERIFY(!app.window().close());
        emit app.session().store().savingCaughtUp();
        QVERIFY(!app.find("bannerText"));
        emit app.session().store().savingFailed("games.sqlite: the disk is full");
        QVERIFY(!app.window().close());
        app.click("acceptButton");
        QVERIFY(!app.window().isVisible());
    }

    void anIdleWindowRunsNoTimers()
    {
        struct TimerCounter : QObject {
            int ticks = 0;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                ticks += event->type() == QEvent::Timer ? 1 : 0;
                return false;
            }
        } counter;
        const auto ticksInASecond = [&] {
            counter.ticks = 0;
            QTest::qWait(1000);
            return counter.ticks;
        };
        WindowDriver app([](Preferences& values) { values.animations = true; });
        qApp->installEventFilter(&counter);
        app.playForger("retains");
        app.enter("stain");
        QVERIFY(ticksInASecond() > 0);
        QVERIFY(QTest::qWaitFor([&] { return ticksInASecond() == 0; }, 30'000));
    }

    void anOpenDialogGrowsWithTheText()
    {
        WindowDriver app;
        app.inDialog([&] { app.window().findChild<QAction*>("codeAction")->trigger(); },
                     [&] {
                         QWidget* dialog = QApplication::activeModalWidget();
                         dialog->resize(600, 400);
                         setLook({.zoom = look().zoom, .textScale = 1.25 * roomScale(), .animations = false});
                         QTRY_COMPARE(dialog->size(), QSize(750, 500));
                     });
    }

    void badLaunchesGetOneMessage_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("named");
        QTest::newRow("flag") << QStringList{"--fly"} << 2 << "fly";
        QTest::newRow("game") << QStringList{"--play", "chess"} << 2 << "chess";
        QTest::newRow("seed") << QStringList{"--seed", "x1"} << 2 << "x1";
        QTest::newRow("no value") << QStringList{"--words"} << 2 << "--words";
        QTest::newRow("record") << QStringList{"gone.wordring"} << 1 << "gone.wordring";
        QTest::newRow("list") << QStringList{"--words", "gone.txt"} << 1 << "gone.txt";
    }

    void badLaunchesGetOneMessage()
    {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, named);
        const QTemporaryDir folder;
        QProcess app;
        app.start(PROGRAMS_DIR "/wordring", QStringList{"--data-dir", folder.path()} + arguments);
        QVERIFY(app.waitForFinished());
        const QStringList messages = QString::fromUtf8(app.readAllStandardError()).split('\n').filter("wordring: ");
        QCOMPARE(app.exitStatus(), QProcess::NormalExit);
        QCOMPARE(app.exitCode(), status);
        QCOMPARE(messages.size(), 1);
        QVERIFY2(messages.first().contains(named), qPrintable(messages.first()));
    }
};

WORDRING_TEST(MainWindowTest)

} // namespace wordring::test

#include "main_window_test.moc"
