#include "net/guest.h"
#include "net/guest_session.h"
#include "rules/forger/rack_solver.h"
#include "support/files.h"
#include "support/suite.h"
#include "ui/widgets/banner.h"
#include "ui/window_driver.h"
#include "ui/word_list/class_report_dialog.h"
#include "wordlists/word_list_import.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinterInfo>
#include <QProcess>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTimer>

#include <deque>

namespace wordring::test {

class RaceWindowTest : public QObject {
    Q_OBJECT

    using Guests = std::deque<net::Guest>;

    static void keepPicture(QWidget* top, const QString& name)
    {
        WindowDriver::settle();
        if (const QString folder = qEnvironmentVariable("WORDRING_SCREENSHOTS"); !folder.isEmpty())
            top->grab().save(folder + "/table-" + name + ".png");
    }

    /// Opens a table on loopback, seats the guests, and starts once `inLobby` has run.
    static void host(WindowDriver& app, const QString& game, Guests& guests, const QStringList& names,
                     const std::function<void()>& inLobby, const QString& hostName = {})
    {
        const auto useLobby = [&] {
            const net::Invitation invitation = *net::Invitation::parse(app.find<QLineEdit>("line")->text());
            for (const QString& name : names) {
                guests.emplace_back(invitation, name.toStdString()).join();
                QTRY_VERIFY(guests.back().table().you);
            }
            inLobby();
            app.click("startButton");
        };
        QTimer poll;
        connect(&poll, &QTimer::timeout, [&] {
            if (auto* address = app.find<QComboBox>("address")) {
                address->setCurrentText("This computer only");
                QCOMPARE(address->currentData(), "127.0.0.1");
                app.find<QSpinBox>("port")->setValue(0);
                if (!hostName.isEmpty())
                    app.find<QLineEdit>("name")->setText(hostName);
                app.find<QComboBox>("game")->setCurrentText(game);
                app.click("hostButton");
            } else if (app.find("qrCode")) {
                poll.stop();
                useLobby();
            }
        });
        poll.start(5);
        app.click("networkButton");
        app.window().activateWindow();
        QTRY_VERIFY(guests.back().game() && app.window().isActiveWindow());
    }

    static Word rackOf(WindowDriver& app) { return app.session().game()->record().as<ForgerPlay>().played.back().rack; }

private slots:
    void racingAnAiNeedsNoNetwork()
    {
        ManualClock time;
        WindowDriver app([](Preferences& values) { values.setups[forgerKind].as<ForgerPlay>().settings.rounds = 1; });
        app.inDialog([&] { app.click("forgerChange"); }, [&] { app.find<QComboBox>("rival")->setCurrentIndex(7); });
        app.click("forgerPlay");
        QTRY_COMPARE(app.rows("wordList").last(), "1st, Medium, 0 / 3 tries, 0");
        app.awaitStore();
        time.advance(std::chrono::seconds(10));
        QTRY_COMPARE(app.rows("wordList").last(), "1st, Medium, 1 / 3 tries, 0");
        // The AI plays its other words at once, rather than keep the player waiting.
        app.click("endRoundButton");
        QTRY_COMPARE(app.rows("raceWords").size(), 2);
        const GameRecord& record = app.session().game()->record();
        QVERIFY(app.rows("raceWords")
                    .first()
                    .contains(lettersText(record.as<ForgerPlay>().played[0].submissions.at(0).word)));
        app.click("nextRoundButton");
        QCOMPARE(app.text("outcome"), "Medium wins");
    }

    void theLobbysCodeScans()
    {
        WORDRING_NEEDS(!QStandardPaths::findExecutable("zbarimg").isEmpty(), "Install zbar-tools to test the QR code.");
        WindowDriver app([](Preferences& values) { values.theme = ThemeChoice::Dark; });
        app.window().resize(800, 600);
        Guests guests;
        host(app, "Word Wrestle", guests, {"Ben"}, [&] {
            keepPicture(app.find("qrCode")->window(), "lobby-dark");
            const QWidget* line = app.find("line");
            QVERIFY(line->width() > line->fontMetrics().horizontalAdvance("ws://192.168.100.200:24747/WWWW-WWWW"));
            QVERIFY(app.find("qrCode")->window()->grab().save(app.folder() + "/lobby.png"));
        });
        QProcess scanner;
        scanner.start("zbarimg", {"--quiet", "--raw", "--nodbus", app.folder() + "/lobby.png"});
        QVERIFY(scanner.waitForFinished());
        QCOMPARE(scanner.readAll().trimmed(), guests[0].invitation().page());
    }

    void theHostRacesAndEveryoneStartsATimedRoundTogether()
    {
        ManualClock time;
        WindowDriver app;
        app.window().resize(800, 600);
        Guests guests;
        host(app, "Word Forger race", guests, {"Ben", "Chloé"}, [&] {
            app.find<QSpinBox>("clock")->setValue(60);
            app.click("addButton");
            keepPicture(app.find("qrCode")->window(), "lobby");
        });
        const std::vector<RackWord> words = missedWords({.rack = rackOf(app)}, *app.session().game()->lexicon());
        guests[0].propose({0, {.word = words[1].word}});
        for (int word = 0; word < 3; ++word)
            app.enter(lettersText(words[word].word));
        QTRY_COMPARE(app.text("message"), "Waiting for Ben and Chloé…");
        keepPicture(&app.window(), "waiting");
        QTRY_COMPARE(guests[0].progress().seats, (std::vector{1, 2, 3}));
        QTRY_COMPARE(guests[0].progress().tries, (std::vector{3, 1, 0, 0}));
        time.advance(std::chrono::seconds(60));
        QTRY_COMPARE(app.text("countdown"), "Next in 8");
        QTRY_VERIFY(app.find("raceWords"));
        keepPicture(&app.window(), "summary");
        app.click("pauseButton");
        time.advance(std::chrono::hours(1));
        QCOMPARE(app.text("news"), "Everyone is waiting for you to go on.");
        app.click("goOnButton");
        QTRY_VERIFY(app.session().game()->clock().isRunning());
        QTRY_VERIFY(app.find("rack"));
        QCOMPARE(app.session().game()->record().entryCount(), 2U);
        qobject_cast<GameController*>(app.session().game())->pauseTable(true);
        QTRY_VERIFY(!app.find("rack"));
        QCOMPARE(
            app.session().preferences().values().table.setups.at(forgerKind).as<ForgerPlay>().settings.clockSeconds,
            60);
    }

    void aHostWhoSitsOutShowsOnlyWhatAllMaySee()
    {
        WindowDriver app;
        Guests guests;
        app.window().resize(800, 600);
        QStringList names{"Big Shit"};
        while (names.size() < 32)
            names << "Pupil " + QString::number(names.size() + 1);
        app.setPreferences([](Preferences& values) {
            values.table.hostPlays = false;
            values.table.waitsForHost = true;
            values.table.setups[forgerKind].play = ForgerPlay{{.rounds = 2, .submissions = 1}};
        });
        host(app, "Word Forger race", guests, names, [&] {
            QCOMPARE(app.text("title"), "The table is full");
            keepPicture(app.find("qrCode")->window(), "lobby-full");
            for (const QWidget* seat : app.find("qrCode")->window()->findChildren<QWidget*>("seatButton"))
                QCOMPARE(seat->visibleRegion().boundingRect(), seat->rect());
        });
        const QString word =
            lettersText(missedWords({.rack = rackOf(app)}, *app.session().game()->lexicon()).front().word);
        const auto shown = [&](const char* name) { return app.find(name)->accessibleDescription(); };
        guests[0].propose({0, {.word = "rude words"}});
        for (std::size_t seat = 1; seat < 31; ++seat)
            guests[seat].propose({0, {.word = word.toStdString()}});
        QTRY_COMPARE(app.text("news"), "Waiting for Pupil 32…");
        QVERIFY(!shown("wall").contains(word) && !app.find("words"));
        app.click("endButton");
        QTRY_COMPARE(app.text("wallCaption"), "Top five");
        QVERIFY(shown("words").contains(word) && shown("words").contains("30 players") &&
                !shown("words").contains("rude"));
        QCOMPARE(app.text("heading"), "Round 1 of 2");
        app.press(Qt::Key_Space);
        QTRY_COMPARE(app.text("heading"), "Round 2 of 2");

        auto* menu = app.window().findChild<QMenu*>("guestMenu");
        emit menu->aboutToShow();
        const QList<QMenu*> guestMenus = menu->findChildren<QMenu*>();
        guestMenus.last()->actions().constLast()->trigger();
        QTRY_COMPARE(guests[31].parting().reason, net::ByeReason::Removed);
        const auto askToRename = [&] {
            guestMenus.first()->actions().constFirst()->trigger();
            QCoreApplication::sendPostedEvents();
        };
        app.inDialog(askToRename, [&] {
            QCOMPARE(app.text("typed"), QString());
            QTest::mousePress(app.find("peekButton"), Qt::LeftButton);
            QCOMPARE(app.text("typed"), "Big Shit");
            app.find<QLineEdit>("name")->setText("Max");
            app.click("renameButton");
        });
        QTRY_COMPARE(guests[1].table().seats[0].player.name, "Max");

        QTRY_VERIFY(app.find("endButton")->isEnabled());
        app.click("endButton");
        QTRY_VERIFY(app.find("podium"));
        QVERIFY(shown("podium").startsWith("1st Pupil 2") && !shown("podium").contains("Max"));
        app.click("reviewButton");
        app.click("backButton");
        app.click("againButton");
        QTRY_VERIFY(!guests[1].game()->record.isOver());
    }

    void homeDescribesSpellingWhileAListIsToBeLearned()
    {
        WindowDriver app;
        const auto card = [&](const char* part) { return app.find("forgerCard")->findChild<QLabel*>(part)->text(); };
        QVERIFY(card("pitch").startsWith("Seven letters") && card("sum").contains("bonus"));
        const auto builtIn = app.session().dictionaries().builtIn().lexicon;
        const Dictionary list = compileWordList({{"ox", "a strong animal"}}, "Week 12", *builtIn);
        app.session().dictionaries().useForThisRun(putToUse(list, ListUse::Spelling, *builtIn));
        QVERIFY(card("pitch").contains("clue") && card("sum").contains("first try"));
    }

    void theClassReportLeadsToTheMissedWords()
    {
        WindowDriver app([](Preferences& values) {
            values.table.hostPlays = false;
            values.table.waitsForHost = true;
        });
        const auto builtIn = app.session().dictionaries().builtIn().lexicon;
        const Dictionary list =
            compileWordList({{"to separate", "to move apart"}, {"ox", "a strong animal"}}, "Week 12", *builtIn);
        app.session().dictionaries().useForThisRun(putToUse(list, ListUse::Spelling, *builtIn));
        const auto asked = [&] { return app.session().game()->record().as<ForgerPlay>(); };
        Guests guests;
        host(app, "Word Forger race", guests, {"<b>Isla", "Ben"}, [] {});
        for (std::size_t round = 0; round < 2; ++round) {
            QTRY_VERIFY(guests[0].game()->record.entryCount() == round + 1 &&
                        guests[1].game()->record.entryCount() == round + 1);
            const Word word = asked().played.back().listWord;
            const GameRecord record = app.session().game()->record();
            guests[0].propose({record.rules().turn(record, 0), {.word = word == "ox" ? word : Word("seperate")}});
            guests[1].propose({record.rules().turn(record, 1), {.word = word}});
            QTRY_COMPARE(asked().played[round].submissions.size(), 2U);
            if (word != "ox")
                app.click("endButton");
            // The last word is revealed like the first.
            QTRY_VERIFY(app.find("goOnButton"));
            QTRY_COMPARE(app.find<QLabel>("wordsCaption")->text(), word == "ox" ? "2 of 2 got it" : "1 of 2 got it");
            QCOMPARE(app.find<QLabel>("news")->text(), word == "ox" ? "a strong animal" : "to move apart");
            QVERIFY(app.find("picture") && !app.find("podium"));
            app.click("goOnButton");
        }
        QTRY_VERIFY(app.find("reportButton"));
        QVERIFY(!hasClassReport(net::RemoteGame::ownRecord({app.session().game()->record(), 0}, 0)));
        app.inDialog([&] { app.click("reportButton"); },
                     [&] {
                         const auto* table = app.find<QTableWidget>("table");
                         QCOMPARE(table->horizontalHeaderItem(1)->text(), "to separate");
                         const int isla = table->verticalHeaderItem(1)->text() == "Ben" ? 2 : 1;
                         QCOMPARE(table->item(0, 1)->text() + ' ' + table->item(isla, 1)->text(), "1 / 2 ✗ seperate");
                         auto* report = qobject_cast<ClassReportDialog*>(table->window());
                         report->savePdf(app.folder() + "/week.pdf");
                         report->saveCsv(app.folder() + "/week.csv");
                         if (QPrinterInfo::availablePrinterNames().isEmpty()) {
                             QTimer cancel;
                             cancel.callOnTimeout([] {
                                 if (auto* dialog = qobject_cast<QPrintDialog*>(QApplication::activeModalWidget()))
                                     dialog->reject();
                             });
                             cancel.start(5);
                             app.click("printButton");
                             QTRY_VERIFY(report->findChild<Banner*>()->text().contains("no printer"));
                         }
                         app.click("playButton");
                     });
        QVERIFY(bytesOf(app.folder() + "/week.pdf").endsWith("%%EOF \n") ||
                bytesOf(app.folder() + "/week.pdf").endsWith("%%EOF\n"));
        QVERIFY(bytesOf(app.folder() + "/week.csv").contains("missed: seperate"));
        QTRY_VERIFY(!guests[0].game()->record.isOver());
        QVERIFY(asked().settings.rounds == 1 && asked().played.back().listWord == "separate");

        // Later, from the history and without a table, they are played alone.
        app.restart();
        app.inDialog([&] { app.click("leaderboardButton"); },
                     [&] {
                         app.find<QTabWidget>("tabs")->setCurrentIndex(1);
                         app.awaitStore();
                         app.find<QTableView>("table")->selectRow(0);
                         QTimer poll;
                         connect(&poll, &QTimer::timeout, [&] {
                             if (app.find("playButton"))
                                 app.click("playButton");
                         });
                         poll.start(5);
                         app.click("reportButton");
                         QTRY_VERIFY(app.session().game());
                     });
        QVERIFY(app.session().game()->record().seats() == 1 && asked().played.back().listWord == "separate");
    }

    void aHostWhoGivesANewNameKeepsTheChosenWords()
    {
        WindowDriver app;
        Dictionaries& dictionaries = app.session().dictionaries();
        const auto builtIn = dictionaries.builtIn().lexicon;
        const Dictionary list =
            putToUse(compileWordList({{"ox", "a strong animal"}}, "Week 12", *builtIn), ListUse::Spelling, *builtIn);
        dictionaries.choose(forgerKind, *dictionaries.saveEdited(list));
        Guests guests;
        host(app, "Word Forger race", guests, {"Isla"}, [] {}, "Ms Reed");
        QTRY_VERIFY(app.session().game());
        QCOMPARE(app.session().game()->record().players[0].name, "Ms Reed");
        QCOMPARE(app.session().game()->record().dictionary.listName, "Week 12");
    }

    void anOffensiveWordIsMaskedOnTheSharedScreen()
    {
        WindowDriver app;
        Guests guests;
        host(app, "Word Wrestle", guests, {"Ben", "Chloé"}, [&] { app.click("playBox"); });
        guests[0].propose({0, {.word = "grammar"}});
        QTRY_COMPARE(guests[1].game()->record.entryCount(), 1U);
        guests[1].propose({1, {.word = "arsehole"}});
        QTRY_VERIFY(app.find("words") && app.find("words")->accessibleDescription().contains("••••••••"));
        keepPicture(&app.window(), "wrestle");
    }
};

WORDRING_TEST(RaceWindowTest)

} // namespace wordring::test

#include "race_test.moc"
