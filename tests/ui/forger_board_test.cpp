#include "support/suite.h"
#include "ui/forger/rack_view.h"
#include "ui/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QListView>

namespace wordring::test {

class ForgerBoardTest : public QObject {
    Q_OBJECT

    static QString wordIn(const WindowDriver& app) { return lettersText(app.find<RackView>("rack")->draft().text()); }

    static QString rackIn(const WindowDriver& app)
    {
        QString letters;
        for (const RackDraft::Tile& tile : app.find<RackView>("rack")->draft().rack())
            letters += lettersText({&tile.letter, 1});
        return letters;
    }

    static void drag(WindowDriver& app, int fromTile, QPointF to)
    {
        auto* rack = app.find<RackView>("rack");
        QWindow* window = app.window().windowHandle();
        const QPoint end = rack->mapTo(&app.window(), to.toPoint());
        QTest::mousePress(window, Qt::LeftButton, {},
                          rack->mapTo(&app.window(), rack->tiles()[fromTile]->target().center().toPoint()));
        QTest::mouseMove(window, end);
        QTest::mouseRelease(window, Qt::LeftButton, {}, end);
    }

private slots:
    void aGentleGameForgivesSlipsButNotNonWords()
    {
        WindowDriver app;
        app.playForger("retains", {.rounds = 1, .submissions = 2, .gentle = true});
        app.enter("stain");
        app.enter("stain");
        QCOMPARE(app.text("message"), "stain: Already played. That cost nothing.");
        app.enter("zoo");
        app.enter("nrt");
        QTRY_COMPARE(app.text("score"), "8");
        QVERIFY(app.find("summaryTitle"));
    }

    void aRareWordCanBeatTheTargetAndTheFullListIsOneClickAway()
    {
        WindowDriver app;
        app.playForger("afettez", {.rounds = 2, .submissions = 1});
        app.enter("feat");
        QTRY_COMPARE(app.text("summaryTitle"), "Perfect: 4 / 4");
        QVERIFY(app.rows("missedWords").size() == 1 && app.rows("missedWords").first().startsWith("feat, "));
        app.click("moreWordsButton");
        QVERIFY(app.rows("missedWords").size() > 10);

        app.playForger("zygotes", {.rounds = 2, .submissions = 1});
        app.enter("zygotes");
        QTRY_VERIFY(app.text("summaryTitle").startsWith("★ Wordsmith: 12 / "));
        QVERIFY(app.text("summaryNote").contains("“zygotes”"));
    }

    void wholeGameByMouse()
    {
        WindowDriver app;
        app.playForger("retains", {.rounds = 2, .submissions = 2});
        for (const QString word : {"STAIN", "RINSA"}) {
            for (const QChar letter : word)
                app.clickTile("rack", letter + QString(", in your letters"));
            app.click("submitButton");
        }
        QTRY_COMPARE(app.text("summaryTitle"), "Warming up: 8 / 24");
        QCOMPARE(app.rows("wordList"), QStringList({"stain, +10", "rinsa, Not in the dictionary, −2"}));
        QCOMPARE(app.text("score"), "8");
        QVERIFY(app.text("summaryNote").endsWith("Wrong words cost you 2 points."));
        QVERIFY(app.rows("missedWords").first().endsWith(", 12"));
        app.clickRow("missedWords", 0);
        QVERIFY(app.text("headword").startsWith(app.rows("missedWords").first().section(',', 0, 0)));

        app.click("nextRoundButton");
        QCOMPARE(app.text("subtitle"), "Round 2 of 2 · Medium letters");
        app.click("endRoundButton");
        QTRY_VERIFY(app.find("summaryTitle"));
        app.click("nextRoundButton");
        QCOMPARE(app.text("outcome"), "Final score: 8");
        app.click("againButton");
        QCOMPARE(app.text("subtitle"), "Round 1 of 2 · Medium letters");
        QCOMPARE(app.text("score"), "0");
    }

    void wholeGameByKeys()
    {
        WindowDriver app;
        app.playForger("retains", {.rounds = 1, .submissions = 4});
        app.press(Qt::Key_Return);
        for (const QString word : {"quit", "RAIN", "rain", "retains"})
            app.enter(word);
        QTRY_VERIFY(app.find("summaryTitle"));
        QVERIFY(app.text("summaryNote").endsWith("can’t go below 0, which saved you 2 points."));
        QCOMPARE(app.rows("wordList").first(4),
                 QStringList({"quit, Uses a letter you don’t have, 0", "rain, +4", "rain, Already played, −2",
                              "retains, ★ All seven letters!, +12"}));
        const QString score = app.text("summaryTitle");
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("outcome"), "Final score: 14");
        QCOMPARE(app.rows("table").first(), score);
        QVERIFY(score.contains(": 14 / ") && app.rows("table").last().startsWith("1, retains, rain, "));
        QTRY_VERIFY(app.find("againButton")->hasFocus());
        QCOMPARE(app.text("question"), "Play again?");
        app.type("Y");
        QCOMPARE(app.text("score"), "0");
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Q);
        QTRY_COMPARE(app.text("standing"), "Unranked: quit early");
        app.type("n");
        QVERIFY(app.find("forgerPlay"));
    }

    void clicksAndKeysMix()
    {
        WindowDriver app([](Preferences& values) { values.animations = true; });
        app.playForger("retains");
        app.type("st");
        app.clickTile("rack", "A, in your letters");
        app.type("in");
        QCOMPARE(app.text("message"), "5 letters + 5 bonus = 10 points, if it is a word");
        app.clickTile("rack", "T, in your word");
        app.press(Qt::Key_Backspace);
        QCOMPARE(wordIn(app), "sai");
        app.press(Qt::Key_Space);
        QCOMPARE(wordIn(app), "sai");
        QVERIFY(rackIn(app) != "retains");
        app.press(Qt::Key_Escape);
        QCOMPARE(wordIn(app), "");
    }

    void aLetterThatTheRackLacksIsMarked()
    {
        WindowDriver app;
        app.playForger("retains");
        app.type("rrz");
        QCOMPARE(app.tiles("rack").first(3),
                 QStringList({"R, in your word", "R, not one of your letters", "Z, not one of your letters"}));
        QCOMPARE(app.text("message"), "You have no tile for R, Z, so this word would cost 2 points");
        app.clickTile("rack", "R, in your word");
        QCOMPARE(app.tiles("rack").first(2), QStringList({"R, in your word", "Z, not one of your letters"}));
    }

    void draggedTilesStayInOrder()
    {
        WindowDriver app;
        app.playForger("retains");
        const auto centreOf = [&](int tile) { return app.find<RackView>("rack")->tiles()[tile]->target().center(); };
        drag(app, 0, centreOf(3));
        QCOMPARE(rackIn(app), "etarins");
        app.type("ran");
        drag(app, 2, centreOf(0));
        QCOMPARE(wordIn(app), "nra");
        app.press(Qt::Key_Return);
        QTRY_COMPARE(app.rows("wordList").first(), "nra, Not in the dictionary, 0");
        QCOMPARE(rackIn(app), "etarins");
    }

    void lettersComeFromText()
    {
        WindowDriver app;
        app.playForger("retains");
        app.type("İé");
        QInputMethodEvent composed;
        composed.setCommitString("Ñ");
        QApplication::sendEvent(QApplication::focusWidget(), &composed);
        QGuiApplication::clipboard()->setText(" Star\n");
        app.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(wordIn(app), "ienstar");
        app.type("ж");
        QCOMPARE(app.text("message"), "“ж” can’t be part of a word: only the letters a–z count.");
        QCOMPARE(wordIn(app), "ienstar");
    }

    void typingReachesTheWordFromAnyControl()
    {
        WindowDriver app;
        app.playForger("retains");
        app.enter("rain");
        QTRY_COMPARE(app.text("score"), "4");
        for (int tabs = 1; tabs <= 9; ++tabs) {
            for (int step = 0; step < tabs; ++step)
                app.press(Qt::Key_Tab);
            app.type("s");
            QCOMPARE(wordIn(app), "s");
            app.press(Qt::Key_Backspace);
        }
        QCOMPARE(app.text("headword"), "");
        app.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(app.text("headword"), "rain");
    }

    void tabReachesEveryButton()
    {
        WindowDriver app;
        app.playForger("retains");
        QStringList visited;
        for (int step = 0; step < 9; ++step) {
            app.press(Qt::Key_Tab);
            visited << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(
            visited.join(' '),
            "shuffleButton clearButton submitButton hintButton endRoundButton wordList homeButton quitButton rack");
    }

    void aPersonalBestIsMentionedOnlyWhenItIsOne()
    {
        WindowDriver app;
        for (const auto& [word, standing] : {std::pair{"rain", ""}, {"stain", "New personal best!"}, {"saint", ""}}) {
            app.playForger("retains", {.rounds = std::nullopt, .submissions = 1});
            app.enter(word);
            QTRY_VERIFY(app.find("summaryTitle"));
            app.click("quitButton");
            app.click("acceptButton");
            QTRY_VERIFY(app.find("outcome"));
            app.awaitStore();
            QCOMPARE(app.text("standing"), standing);
        }
    }

    void theSharedRowsAddUpToTheScore()
    {
        WindowDriver app;
        app.playForger("retains", {.rounds = 1});
        for (const QString word : {"zzz", "stain", "rinsa"})
            app.enter(word);
        QTRY_VERIFY(app.find("summaryTitle"));
        app.click("nextRoundButton");
        app.click("copyButton");
        const QStringList lines = QGuiApplication::clipboard()->text().split('\n');
        QVERIFY2(lines.at(2).contains(": 8 / ") && lines.at(3).endsWith("⬜ 8"), qPrintable(lines.join('|')));
    }

    void aHintSaysFirstThatItUnranks()
    {
        WindowDriver app;
        app.playForger("forgedx");
        app.click("hintButton");
        QCOMPARE(app.text("bannerText"), "A hint keeps this game off the leaderboard.");
        app.press(Qt::Key_Escape);
        QVERIFY(app.session().game()->record().unranked.empty());
        app.press(Qt::CTRL | Qt::Key_I);
        app.press(Qt::Key_Return);
        QTRY_COMPARE(app.text("hintText"), "Look for a word of 6 letters.");
        QVERIFY(app.text("subtitle").endsWith("Unranked"));
        app.click("hintButton");
        QCOMPARE(app.text("hintText"), "It has 6 letters and starts with “fo”.");
        app.click("hintButton");
        QCOMPARE(app.text("hintText"), "Try “forged”.");
    }

    void theNextResultStartsAtTheTopOfItsList()
    {
        WindowDriver app;
        const auto quitForger = [&] {
            app.playForger("retains", {.submissions = maxSubmissions});
            for (const QString& word :
                 QString("tin ten tan net ant eat tea sea set sit air art rat ran era ear").split(' '))
                app.enter(word);
            app.awaitStore();
            app.click("quitButton");
            app.click("acceptButton");
            QTRY_VERIFY(app.find("outcome"));
        };
        quitForger();
        app.find<QListView>("wordList")->scrollToBottom();
        QVERIFY(app.find<QListView>("wordList")->indexAt({9, 9}).row() > 0);
        quitForger();
        QCOMPARE(app.find<QListView>("wordList")->indexAt({9, 9}).row(), 0);
    }

    void continueRestoresTheRound()
    {
        WindowDriver app;
        app.playForger("retains");
        app.enter("stain");
        QTRY_COMPARE(app.text("score"), "10");
        app.restart();
        QTRY_COMPARE(app.text("waitingProgress"), "Round 1 of 5 · 10 points");
        app.click("continueButton");
        QTRY_COMPARE(app.text("aside"), "2 tries left");
        QCOMPARE(rackIn(app), "retains");
    }
};

WORDRING_TEST(ForgerBoardTest)

} // namespace wordring::test

#include "forger_board_test.moc"
