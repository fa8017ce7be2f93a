#include "support/suite.h"
#include "ui/daily/daily_text.h"
#include "ui/widgets/labels.h"
#include "ui/window_driver.h"

#include <QCalendarWidget>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTextBoundaryFinder>

namespace wordring::test {

/// The daily challenges, and the players whom they belong to.
class DailyTest : public QObject {
    Q_OBJECT

    static void passEveryRound(WindowDriver& app)
    {
        for (int round = 0; round < 5; ++round) {
            QTRY_VERIFY(app.find("rack"));
            app.press(Qt::CTRL | Qt::Key_E);
            QTRY_VERIFY(app.find("nextRoundButton"));
            app.press(Qt::Key_Return);
        }
        app.awaitStore();
    }

    static void chooseInPlayerMenu(WindowDriver& app, const QString& text)
    {
        QMenu* menu = app.find<QPushButton>("playerButton")->menu();
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(action != actions.end(), qPrintable(text));
        (*action)->trigger();
    }

    /// The pieces of a label's text between which a line may break.
    static QStringList piecesOf(const QString& text)
    {
        QStringList pieces;
        QTextBoundaryFinder finder(QTextBoundaryFinder::Line, text);
        for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
            pieces << text.mid(start, finder.position() - start).simplified();
        return pieces;
    }

private slots:
    void noLineBreaksInsideAScoreOrASetting()
    {
        WindowDriver app;
        app.click("forgerDaily");
        passEveryRound(app);
        app.click("homeButton");
        QTRY_VERIFY(app.text("forgerStatus").startsWith("Warming up"));
        QVERIFY(app.find<QLabel>("forgerStatus")->text().contains("0\u00a0/\u00a0"));
        QCOMPARE(piecesOf(app.find<QLabel>("forgerSetup")->text()),
                 QStringList({"5 rounds ·", "3 tries a round ·", "Medium letters"}));
        QCOMPARE(piecesOf(keptTogether("Lost 72–120 to Hard")).size(), 4);
        QCOMPARE(piecesOf(keptTogether("You against Ann, Bob, Cleo and Dan · 5 rounds")).size(), 8);
    }

    void aSmallWindowShowsTheChallengesWholeHeading()
    {
        WindowDriver app([](Preferences& values) { values.language = "fr"; });
        app.window().resize(800, 600);
        app.click("forgerDaily");
        QTRY_VERIFY(app.find("rack"));
        WindowDriver::settle();
        for (const QLabel* label : {app.find<QLabel>("title"), app.find<QLabel>("subtitle")})
            QVERIFY2(label->fontMetrics().horizontalAdvance(label->text()) <= label->width(),
                     qPrintable(label->text()));
        QVERIFY(app.text("subtitle").contains(QLocale().toString(QDate::currentDate(), QLocale::ShortFormat)));
    }

    void aChallengeLeadsToTheStreakAndTheOtherGame()
    {
        WindowDriver app;
        QCOMPARE(app.text("forgerStatus"), "Not played yet");
        app.click("forgerDaily");
        passEveryRound(app);
        const GameRecord first = app.session().game()->record();
        QCOMPARE(app.text("question"), "1 day in a row");
        QVERIFY(app.text("countdown").startsWith("New challenges in "));
        app.click("againButton");
        QTRY_COMPARE(app.session().game()->record().kind(), wrestleKind);
        QCOMPARE(app.session().game()->record().daily, first.daily);

        app.click("homeButton");
        QTRY_COMPARE(app.text("streak"), "1 day in a row");
        QVERIFY(app.text("forgerStatus").contains("0 / ") && !app.find("forgerDaily"));
        app.inDialog([&] { app.click("calendarButton"); }, [&] { app.click("forgerDaily"); });
        QTRY_VERIFY(app.text("subtitle").endsWith("Unranked"));
    }

    void aPastDayIsPlayedFromTheCalendar()
    {
        WindowDriver app;
        const QDate past = QDate::currentDate().addDays(-2);
        app.inDialog([&] { app.click("calendarButton"); },
                     [&] {
                         app.find<QCalendarWidget>("calendar")->setSelectedDate(past);
                         app.click("forgerDaily");
                     });
        passEveryRound(app);
        QCOMPARE(app.session().game()->record().daily, past.toString(Qt::ISODate).toStdString());
        QCOMPARE(app.text("question"), "Start a streak");
    }

    void theNameIsAskedOnceAndEachPlayerHasTheirOwnDay()
    {
        WindowDriver app;
        app.click("forgerDaily");
        passEveryRound(app);
        QVERIFY(app.text("bannerText").startsWith("Who is playing?"));
        app.inDialog([&] { app.click("acceptButton"); }, [&] { app.enter("Ann"); });
        app.click("homeButton");
        QTRY_COMPARE(app.text("streak"), "1 day in a row");
        QCOMPARE(app.session().store().localPlayers().result(), std::vector<Player>{{"Ann"}});

        app.inDialog([&] { chooseInPlayerMenu(app, "Add a player…"); }, [&] { app.enter("Bob"); });
        QTRY_COMPARE(app.text("forgerStatus"), "Not played yet");
        QCOMPARE(app.text("streak"), "Start a streak");
        app.click("forgerDaily");
        passEveryRound(app);
        QVERIFY(app.session().game()->record().isRanked() && !app.find("bannerText"));
        QCOMPARE(app.session().game()->record().players[0].name, "Bob");

        app.restart();
        app.inDialog([&] { chooseInPlayerMenu(app, "Add a player…"); }, [&] { app.enter("bob"); });
        QCOMPARE(app.session().preferences().values().player.name, "Bob");
        chooseInPlayerMenu(app, "Ann");
        QCOMPARE(app.find<QPushButton>("playerButton")->text().trimmed(), "Ann");
    }

    void theCountdownWakesOnlyWhenItsTextChanges()
    {
        for (QDateTime now(QDate(2026, 3, 1), QTime(18, 7, 9)); now.date().day() == 1;) {
            const QDateTime next = now.addMSecs(DailyText::countdownLasts(now).count());
            QVERIFY(now.secsTo(next) >= 50);
            QCOMPARE(DailyText::countdown(next.addSecs(-2)), DailyText::countdown(now));
            now = next;
        }
    }
};

WORDRING_TEST(DailyTest)

} // namespace wordring::test

#include "daily_test.moc"
