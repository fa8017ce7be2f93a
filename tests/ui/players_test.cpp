#include "game/household.h"
#include "game/new_game.h"
#include "support/sample_games.h"
#include "support/suite.h"
#include "ui/window_driver.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

namespace wordring::test {

/// The household's players, and what belongs to each.
class PlayersTest : public QObject {
    Q_OBJECT

    static void annBobAndCy(Preferences& values)
    {
        values.player.name = "Ann";
        profileCalled(values, "Bob");
        profileCalled(values, "Cy");
    }

    static QList<QAction*> playerMenu(WindowDriver& app)
    {
        QMenu* menu = app.find<QPushButton>("playerButton")->menu();
        emit menu->aboutToShow();
        return menu->actions();
    }

    static void chooseInMenu(WindowDriver& app, const QString& text)
    {
        const QList<QAction*> actions = playerMenu(app);
        const auto found = std::ranges::find(actions, text, &QAction::text);
        QVERIFY(found != actions.end());
        (*found)->trigger();
        QCoreApplication::processEvents();
    }

    static QString playing(WindowDriver& app) { return app.find<QPushButton>("playerButton")->text().trimmed(); }

    static void finishTodaysDaily(WindowDriver& app)
    {
        app.click("forgerDaily");
        for (int round = 0; round < 5; ++round) {
            QTRY_VERIFY(app.find("rack"));
            app.press(Qt::CTRL | Qt::Key_E);
            QTRY_VERIFY(app.find("nextRoundButton"));
            app.press(Qt::Key_Return);
        }
        app.awaitStore();
        app.click("homeButton");
        QTRY_COMPARE(app.text("streak"), "1 day in a row");
    }

    /// Ann hosts, and loses to her guest Di.
    static void addRace(WindowDriver& app)
    {
        GameRecord race = finishedForger("race", "Ann", "rain");
        race.players.push_back({"Di", std::nullopt, true});
        race.as<ForgerPlay>().played[0].submissions.push_back({.word = "stain", .verdict = Verdict::Ok, .seat = 1});
        app.session().store().add(race);
        app.awaitStore();
    }

    static QStringList listed(WindowDriver& app)
    {
        QStringList texts;
        const auto* list = app.find<QListWidget>("people");
        for (int row = 0; row < list->count(); ++row)
            texts << list->item(row)->text();
        return texts;
    }

private slots:
    void theUnnamedPlayerIsTheSameInEveryLanguage()
    {
        WindowDriver app;
        finishTodaysDaily(app);
        app.setPreferences([](Preferences& values) { values.language = "de"; });
        app.awaitStore();
        QCOMPARE(playing(app), "Spieler 1");
        QCOMPARE(app.text("streak"), "1 Tag in Folge");
        QCOMPARE((*app.session().store().history().result())->names, std::vector<QString>{"Spieler 1"});
        app.setPreferences([](Preferences& values) { values.language = "en"; });
    }

    void renamingTheUnnamedPlayerOnTheLeaderboardReachesHome()
    {
        WindowDriver app;
        finishTodaysDaily(app);
        const auto rename = [&] {
            QTRY_COMPARE(listed(app), QStringList{"Player 1 · 1 result"});
            app.inDialog([&] { app.click("renamePlayerButton"); }, [&] { app.enter("Ann"); });
            QTRY_COMPARE(listed(app), QStringList{"Ann · 1 result"});
        };
        app.inDialog([&] { app.click("leaderboardButton"); },
                     [&] { app.inDialog([&] { app.click("playersButton"); }, rename); });
        app.awaitStore();
        QCOMPARE(playing(app), "Ann");
        QCOMPARE(app.text("streak"), "1 day in a row");
    }

    void eachPlayerKeepsTheirOwnSeats()
    {
        WindowDriver app(annBobAndCy);
        app.inDialog([&] { app.click("wrestleChange"); },
                     [&] {
                         QWidget* dialog = app.find("doneButton")->window();
                         dialog->findChildren<QComboBox*>("kind").at(1)->setCurrentIndex(0);
                         QComboBox* second = dialog->findChildren<QComboBox*>("person").at(1);
                         QCOMPARE(second->currentText(), "Bob");
                         QTest::keyClick(second, Qt::Key_Down);
                         app.click("doneButton");
                     });
        chooseInMenu(app, "Cy");
        QCOMPARE(app.text("wrestleSetup"), "You against Easy · 5 rounds");
        app.restart();
        chooseInMenu(app, "Ann");
        app.click("wrestlePlay");
        QCOMPARE(app.session().game()->record().players, (std::vector<Player>{{"Ann"}, {"Cy"}}));
    }

    void reviewOpensTheChosenRowsSeatAndCanSwitch()
    {
        WindowDriver app(annBobAndCy);
        addRace(app);
        app.inDialog([&] { app.click("leaderboardButton"); },
                     [&] {
                         QTRY_VERIFY(app.find<QTableView>("table")->model()->rowCount() == 2);
                         app.find<QTableView>("table")->selectRow(0);
                         app.click("reviewButton");
                         app.awaitStore();
                     });
        QTRY_VERIFY(app.find("seatChoice"));
        QCOMPARE(app.find<QComboBox>("seatChoice")->currentText(), "Di");
        QVERIFY(app.rows("entries").value(0).contains("10 / "));
        app.find<QComboBox>("seatChoice")->setCurrentText("Ann");
        QVERIFY(app.rows("entries").value(0).contains("4 / "));
    }

    void guestsAndPlayersAreRemovedAfterAQuestion()
    {
        WindowDriver app(annBobAndCy);
        addRace(app);
        app.inDialog([&] { chooseInMenu(app, "All players…"); },
                     [&] {
                         QTRY_COMPARE(listed(app).value(3), "Di · guest · 1 result");
                         app.click("removeGuestsButton");
                         app.click("acceptButton");
                         QTRY_COMPARE(listed(app),
                                      (QStringList{"Ann · 1 result", "Bob · 0 results", "Cy · 0 results"}));
                         app.click("removePlayerButton");
                         QVERIFY(app.text("bannerText").startsWith("Remove Ann for good, with all"));
                         app.click("acceptButton");
                         QTRY_COMPARE(listed(app).size(), 2);
                     });
        QCOMPARE(playing(app), "Bob");
        QVERIFY(!app.session().store().load("race").result());
    }

    void aCrowdIsSearchedAndNotListedInTheMenu()
    {
        WindowDriver app([](Preferences& values) {
            for (quint64 number = 1; number <= 2000; ++number)
                values.others.push_back({"Pupil " + QString::number(number), 0, PlayerId{number}});
        });
        QVERIFY(playerMenu(app).size() < 10);
        app.inDialog([&] { chooseInMenu(app, "All players…"); },
                     [&] {
                         QTRY_COMPARE(listed(app).size(), 2001);
                         app.enter("il 1999");
                     });
        QCOMPARE(playing(app), "Pupil 1999");
    }
};

WORDRING_TEST(PlayersTest)

} // namespace wordring::test

#include "players_test.moc"
