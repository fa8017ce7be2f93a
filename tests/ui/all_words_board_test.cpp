#include "support/suite.h"
#include "ui/board/clock_face.h"
#include "ui/theme/theme.h"
#include "ui/tiles/word_tiles.h"
#include "ui/window_driver.h"

namespace wordring::test {

class AllWordsBoardTest : public QObject {
    Q_OBJECT

    static const ForgerPlay& playIn(WindowDriver& app) { return app.session().game()->record().as<ForgerPlay>(); }

    static QStringList tilesThatLook(const WindowDriver& app, const QString& name, WordTiles::Look look)
    {
        QStringList words;
        for (const WordTiles::Group& group : app.find<WordTiles>(name)->groups()) {
            for (const WordTiles::Entry& entry : group.entries) {
                if (entry.look == look)
                    words << entry.letters;
            }
        }
        return words;
    }

private slots:
    void oneClickFromHomeAndFullBlanksEndTheRound()
    {
        WindowDriver app([](Preferences& values) { values.setups[forgerKind].as<ForgerPlay>().settings.rounds = 1; });
        app.session().setNextSeed(Seed{4});
        app.click("forgerOtherWay");
        QTRY_VERIFY(app.find("blanks"));
        const std::vector<Answer> blanks = playIn(app).played[0].answers;
        QCOMPARE(tilesThatLook(app, "blanks", WordTiles::Look::Blank), QStringList(std::ssize(blanks)));
        app.enter(lettersText(blanks[0].word).left(2));
        QVERIFY(app.text("message").contains("three letters"));
        for (const Answer& blank : blanks)
            app.enter(lettersText(blank.word));
        QTRY_COMPARE(app.text("summaryTitle"), QString("Perfect: %1 / %1 words").arg(blanks.size()));
        app.click("nextRoundButton");
        QCOMPARE(app.text("outcome"), QString("Final score: %1").arg(playIn(app).played[0].target));
        app.click("againButton");
        QTRY_VERIFY(app.find("blanks"));
        QCOMPARE(app.session().preferences().values().setups.at(forgerKind).as<ForgerPlay>().settings.mode,
                 ForgerMode::Usual);
    }

    void fortyBlanksFitASmallWindowAndComeBackAfterARestart()
    {
        WindowDriver app;
        app.window().resize(800, 600);
        app.playForger("retains", {.mode = ForgerMode::AllWords});
        const Word word = playIn(app).played[0].answers[0].word;
        QCOMPARE(std::ssize(playIn(app).played[0].answers), maxBlanks);
        app.enter(lettersText(word));
        QTRY_COMPARE(app.text("score"), "3");
        WindowDriver::settle();
        QCOMPARE(app.window().size(), QSize(800, 600));
        QVERIFY(app.find<WordTiles>("blanks")->pitch() >= 16);
        app.restart();
        QTRY_VERIFY(app.find("continueButton"));
        app.click("continueButton");
        QTRY_VERIFY(app.find("blanks"));
        QCOMPARE(tilesThatLook(app, "blanks", WordTiles::Look::Marked), QStringList{lettersText(word)});
    }

    void aHintUncoversOneBlankInSteps()
    {
        WindowDriver app;
        app.playForger("dolphin", {.mode = ForgerMode::AllWords});
        const auto hinted = [&] { return tilesThatLook(app, "blanks", WordTiles::Look::Hinted); };
        app.click("hintButton");
        app.click("acceptButton");
        QTRY_COMPARE(hinted(), QStringList{""});
        app.enter("hold");
        QTRY_COMPARE(app.text("score"), "4");
        app.click("hintButton");
        QCOMPARE(hinted().value(0).size(), 2);
        app.click("hintButton");
        app.enter(hinted().value(0));
        QTRY_COMPARE(app.text("score"), "7");
        QVERIFY(hinted().isEmpty());
    }

    void anEndlessGameEndsWithTheRestOnShow()
    {
        WindowDriver app;
        app.playForger("dolphin", {.rounds = {}, .mode = ForgerMode::AllWords});
        app.enter("hold");
        QTRY_COMPARE(app.text("score"), "4");
        app.click("endRoundButton");
        QCOMPARE(app.text("bannerText"), "Without the longest word, the game ends here.");
        app.click("acceptButton");
        QTRY_VERIFY(app.find("summaryTitle"));
        QVERIFY(app.session().game()->record().isRanked());
        QCOMPARE(tilesThatLook(app, "summaryWords", WordTiles::Look::Missed).last(), "dolphin");
        QVERIFY(app.rows("missedWords").first().startsWith("dolphin, "));
        QVERIFY(app.rows("missedWords").first().size() > 30);
    }

    void aClockLeavesRoomForTheWholeSubtitleInEveryLanguage()
    {
        WindowDriver app;
        app.window().resize(800, 600);
        app.playForger("dolphin", {.clockSeconds = 90, .mode = ForgerMode::AllWords});
        app.click("hintButton");
        app.click("acceptButton");
        for (const char* language : {"de", "fr", "es", "en"}) {
            app.setPreferences([language](Preferences& values) { values.language = language; });
            WindowDriver::settle();
            for (const QLabel* label : {app.find<QLabel>("title"), app.find<QLabel>("subtitle")})
                QVERIFY2(label->fontMetrics().horizontalAdvance(label->text()) <= label->width(),
                         qPrintable(label->text()));
            QCOMPARE(app.window().size(), QSize(800, 600));
        }
    }

    void theClockChangesForItsLastTenSeconds()
    {
        using namespace std::chrono_literals;
        ManualClock time;
        WindowDriver app;
        app.playForger("dolphin", {.clockSeconds = 90, .mode = ForgerMode::AllWords});
        QTRY_COMPARE(app.text("clock"), "1:30");
        time.advance(79s);
        const auto edge = [&] {
            const QImage face = app.find<ClockFace>("clock")->grab().toImage();
            return face.pixelColor(face.width() - 4, face.height() / 2);
        };
        QVERIFY(edge() != lightTheme().bad);
        time.advance(1s);
        QCOMPARE(edge(), lightTheme().bad);
    }
};

WORDRING_TEST(AllWordsBoardTest)

} // namespace wordring::test

#include "all_words_board_test.moc"
