#include "records/record_file.h"
#include "storage/store_checks.h"
#include "support/lexicons.h"
#include "system/timestamps.h"
#include "ui/leaderboard/leaderboard_dialog.h"
#include "ui/leaderboard/result_csv.h"
#include "ui/leaderboard/result_model.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/widgets/banner.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTextDocumentFragment>
#include <QTimer>

namespace wordring::test {

class LeaderboardTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<GameStore> m_store;
    std::unique_ptr<LeaderboardDialog> m_dialog;

    void open(const std::vector<GameRecord>& games)
    {
        for (const GameRecord& game : games)
            m_store->add(game);
        m_store->unfinished().waitForFinished();
        QCoreApplication::processEvents();
        m_dialog = std::make_unique<LeaderboardDialog>(*m_store);
        QSignalSpy loaded(m_dialog.get(), &LeaderboardDialog::loaded);
        m_dialog->show();
        QVERIFY(loaded.wait());
    }

    void showEveryGame() const { find<QComboBox>("gameFilter")->setCurrentText("All games"); }

    /// Ann plays at this computer and scores 4. Each guest plays one of these words, and an AI plays "retains".
    static GameRecord raceOf(const std::vector<std::string>& words)
    {
        GameRecord race = finishedForger("race", "Ann", "rain");
        const auto addSeat = [&](Player player, const std::string& word) {
            race.as<ForgerPlay>().played.front().submissions.push_back({word, Verdict::Ok, race.seats()});
            race.players.push_back(std::move(player));
        };
        for (const std::string& word : words)
            addSeat({.name = "Guest" + std::string(1, static_cast<char>('A' + race.seats())), .remote = true}, word);
        addSeat({"Hard AI", Level::Hard}, "retains");
        return race;
    }

    QString chosenCell(int number) const { return column(number).value(table()->currentIndex().row()); }

    void openSamples()
    {
        GameRecord today = finishedForger("today", "ann 10", "tin");
        today.endedAt = currentTimestamp() + std::chrono::hours(24 * 400);
        GameRecord hinted = finishedForger("hinted", "Cy", "retains", 9);
        hinted.unranked = {UnrankedReason::Hint};
        GameRecord old = finishedWrestle("wrestle");
        old.endedAt = Timestamp();
        open({finishedForger("best", "Bob", "stain", -600'000), finishedForger("low", "Ann 9", "rain", -800'000), old,
              today, hinted});
        showEveryGame();
    }

    template <typename Widget>
    Widget* find(const char* name) const
    {
        auto* onPage = tabs()->currentWidget()->findChild<Widget*>(name);
        return onPage ? onPage : m_dialog->findChild<Widget*>(name);
    }

    QTabWidget* tabs() const { return m_dialog->findChild<QTabWidget*>(); }
    QTableView* table() const { return find<QTableView>("table"); }
    Banner* banner() const { return find<Banner>("banner"); }

    QStringList column(int number, int role = Qt::DisplayRole) const
    {
        QStringList texts;
        for (int row = 0; row < table()->model()->rowCount(); ++row)
            texts << table()->model()->index(row, number).data(role).toString();
        return texts;
    }

    QString scores() const { return column(ResultModel::Score).join(' '); }

    void clickHeader(int number) const
    {
        const QHeaderView* header = table()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(number) + header->sectionSize(number) / 2, 8});
    }

private slots:
    void initTestCase() { setLanguage("en"); }

    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_store = std::make_unique<GameStore>(m_folder->path());
    }

    void cleanup()
    {
        m_dialog.reset();
        m_store.reset();
    }

    void anEmptyTableSaysHowToFillItAndThenFills()
    {
        open({});
        QVERIFY(find<QLabel>("emptyText")->isVisible());
        QVERIFY(find<QLabel>("emptyText")->text().startsWith("Finish a game"));
        QVERIFY(!find<QPushButton>("exportButton")->isEnabled());
        m_store->add(finishedWrestle("w"));
        QTRY_COMPARE(scores(), "16");
        QVERIFY(table()->isVisible());
    }

    void showsRankedGamesByScore()
    {
        openSamples();
        QCOMPARE(scores(), "16 10 4 3");
        QCOMPARE(column(ResultModel::Rank), (QStringList{"1", "1", "2", "3"}));
        QCOMPARE(column(ResultModel::Player), (QStringList{"Won 16–9 against Hard", "Solo", "Solo", "Solo"}));
        QVERIFY(column(ResultModel::Game)[1].contains(QRegularExpression("^Word Forger.*Medium letters$")));
        QCOMPARE(column(0, ResultModel::IsNewestRole), (QStringList{"false", "false", "false", "true"}));
    }

    void saysHowAGameWentAndAgainstWhom()
    {
        GameRecord lost = finishedWrestle("lost");
        std::swap(lost.players[0], lost.players[1]);
        open({lost, finishedWrestle("friends", std::nullopt, 1)});
        showEveryGame();
        QStringList players = column(ResultModel::Player);
        players.sort();
        QCOMPARE(players, (QStringList{"Lost 9–16 to Ann", "Lost 9–16 to Hard", "Won 16–9 against Bob"}));
    }

    void opensOnTheGameThatWasPlayedLast()
    {
        GameRecord hinted = finishedForger("hinted", "Cy", "retains", 9);
        hinted.unranked = {UnrankedReason::Hint};
        open({finishedForger("1", "Bob", "stain", 1), finishedForger("2", "Bob", "retina", 2),
              finishedForger("3", "Ann", "rain", 3), finishedWrestle("w", Level::Hard, 5),
              finishedWrestle("older", Level::Easy, 4), hinted});
        QCOMPARE(scores(), "11 10 4");
        QCOMPARE(chosenCell(ResultModel::Username), "Ann");
        QCOMPARE(column(ResultModel::Rank, ResultModel::MedalRole), (QStringList{"1", "2", "3"}));
        QCOMPARE(find<QLabel>("rankNote")->text(), "3rd of 3. With 6 more points, it would be 2nd.");
        QCOMPARE(find<QWidget>("podium")->accessibleDescription(), "Bob 11, Ann 4");
        QVERIFY(find<QWidget>("podium")->isVisible());

        find<QComboBox>("gameFilter")->setCurrentText("Word Wrestle");
        QCOMPARE(column(ResultModel::Player), QStringList{"Won 16–9 against Hard"});
    }

    void aRankIsNeverBlank()
    {
        open({finishedForger("1", "Bob", "stain"), finishedWrestle("w", Level::Hard, 1)});
        for (const int rows : {1, 2}) {
            QCOMPARE(table()->model()->rowCount(), rows);
            QVERIFY(!table()->isColumnHidden(ResultModel::Rank));
            QCOMPARE(table()->model()->index(rows - 1, ResultModel::Rank).data(ResultModel::LinesRole).toStringList(),
                     (QStringList{"1st", "of 1"}));
            showEveryGame();
        }
        // Gold for each of two categories would say nothing.
        QCOMPARE(column(ResultModel::Rank, ResultModel::MedalRole), (QStringList{"", ""}));
    }

    void aLargeRaceGivesEachPlayersPlace()
    {
        std::vector<std::string> words(16, "stain");
        words.resize(22, "tin");
        open({raceOf(words)});
        QCOMPARE(chosenCell(ResultModel::Username), "Ann");
        QCOMPARE(chosenCell(ResultModel::Player), "18th of 24");
        QCOMPARE(column(ResultModel::Player).first(), "2nd of 24");
        QCOMPARE(column(0, ResultModel::IsNewestRole).count("true"), 1);

        m_store->removeResult("race", 1);
        QTRY_COMPARE(table()->model()->rowCount(), 22);
        QCOMPARE(chosenCell(ResultModel::Player), "18th of 24");
    }

    void aSmallRaceNamesTheOthersAndItsCsvNamesEachOnce()
    {
        open({raceOf({"tin"}), finishedWrestle("w", Level::Expert, -1)});
        QCOMPARE(chosenCell(ResultModel::Player), "2nd of 3, against GuestB and Hard");
        showEveryGame();
        const auto& model = *qobject_cast<ResultModel*>(table()->model());
        const QList<QByteArray> lines = resultsToCsv(*model.results(), model.rows(), QLocale::c()).split('\n');
        QVERIFY2(lines[1].contains(R"("Ann","Won 16–9",16,,"Won","Expert",9)"), lines[1]);
        QVERIFY2(lines[2].contains(R"("Ann","2nd of 3",4,,"Lost","GuestB, Hard",12)"), lines[2]);
    }

    void placesAreOrdinalsHoweverHigh()
    {
        QStringList places;
        for (const int place : {1, 2, 3, 9, 11, 12, 13, 21, 22, 23, 101, 111})
            places << Wording::place(place);
        QCOMPARE(places.join(' '), "1st 2nd 3rd 9th 11th 12th 13th 21st 22nd 23rd 101st 111th");
    }

    void sortsEachColumnByItsMeaning()
    {
        openSamples();
        table()->selectRow(1);
        for (const auto& [number, expected] : {std::pair{ResultModel::Score, "3 4 10 16"},
                                               {ResultModel::Time, "3 10 4 16"},
                                               {ResultModel::Username, "16 4 3 10"},
                                               {ResultModel::Game, "10 4 3 16"},

                                               {ResultModel::Player, "10 4 3 16"}}) {
            clickHeader(number);
            QCOMPARE(scores(), expected);
            QCOMPARE(column(ResultModel::Username).value(table()->currentIndex().row()), "Bob");
        }
        QTest::keyClick(table(), Qt::Key_6, Qt::ControlModifier);
        QCOMPARE(scores(), "16 10 4 3");
    }

    void filtersKeepEachRank()
    {
        openSamples();
        QTest::keyClicks(find<QLineEdit>("nameFilter"), "ANN");
        QCOMPARE(scores(), "16 4 3");
        find<QComboBox>("gameFilter")->setCurrentText("Word Forger");
        QCOMPARE(column(ResultModel::Rank), (QStringList{"2", "3"}));
        QCOMPARE(find<QComboBox>("categoryFilter")->count(), 2);
        find<QComboBox>("periodFilter")->setCurrentText("Last 7 days");
        QCOMPARE(scores(), "3");
        QTest::keyClicks(find<QLineEdit>("nameFilter"), "%");
        QVERIFY(find<QPushButton>("showAllButton")->isVisible());
        find<QPushButton>("showAllButton")->click();
        QCOMPARE(scores(), "16 10 4 3");
    }

    void showGameChoosesItsBoardAndRow()
    {
        openSamples();
        m_dialog->showGame("low");
        QTRY_COMPARE(scores(), "10 4 3");
        QCOMPARE(table()->currentIndex().row(), 1);

        QSignalSpy review(m_dialog.get(), &LeaderboardDialog::reviewRequested);
        QTest::keyClick(table(), Qt::Key_Return);
        QVERIFY(review.wait());
        QCOMPARE(review.size(), 1);
        QCOMPARE(review.first().first().value<std::string>(), "low");

        m_dialog->showGame("hinted");
        QTRY_COMPARE(tabs()->currentIndex(), 1);
        QCOMPARE(column(ResultModel::Rank).value(table()->currentIndex().row()), "Unranked: Hints");
    }

    void namesStayText()
    {
        std::vector<GameRecord> games;
        QStringList names;
        for (const std::string& name : awkwardNames()) {
            games.push_back(finishedForger(name, name, "rain"));
            names << QString::fromStdString(name);
        }
        open(games);
        QCOMPARE(column(ResultModel::Username), names);
        const QStringList tips = column(ResultModel::Username, Qt::ToolTipRole);
        for (int row = 0; row < names.size(); ++row) {
            QCOMPARE(QTextDocumentFragment::fromHtml(tips[row]).toPlainText(), names[row]);
            table()->selectRow(row);
            find<QPushButton>("deleteButton")->click();
            QTRY_VERIFY(banner()->text().contains(names[row]));
            banner()->dismiss();
        }
    }

    void exportsWhatIsShown()
    {
        GameRecord quit = finishedForger("2", "a,\"ö\"", "rain");
        quit.ending = Ending::Quit;
        open({finishedForger("1", " =1+1", "stain", 1), quit, finishedWrestle("3")});
        tabs()->setCurrentIndex(1);
        find<QComboBox>("gameFilter")->setCurrentText("Word Forger");
        const QString path = m_folder->filePath("table.csv");
        m_dialog->exportCsv(path);
        QTRY_VERIFY(banner()->text().contains("table.csv"));

        const auto& model = *qobject_cast<ResultModel*>(table()->model());
        QCOMPARE(bytesOf(path), resultsToCsv(*model.results(), model.rows()));
        const auto timeOf = [](int minutes) {
            return toLocalTime(sampleTime(minutes)).toString("yyyy-MM-dd HH:mm:ss");
        };
        const QString expected = QString("`Rank`,`Game`,`Time`,`Username`,`Player`,`Score`,`Unranked`,`Outcome`,`"
                                         "Opponents`,`Best opponent’s score`\r\n"
                                         "1,`%1`,%2,`' =1+1`,`Solo`,10,,``,``,\r\n"
                                         ",`%1`,%3,`a,``ö```,`Solo`,4,`Quit early`,``,``,\r\n")
                                     .replace('`', '"')
                                     .arg(column(ResultModel::Game)[0], timeOf(1), timeOf(0));
        QCOMPARE(resultsToCsv(*model.results(), model.rows(), QLocale::c()), "\xEF\xBB\xBF" + expected.toUtf8());
        QVERIFY(resultsToCsv(*model.results(), {}, QLocale(QLocale::German)).contains("\"Rank\";\"Game\""));

        m_dialog->exportCsv(m_folder->filePath("absent/table.csv"));
        QTRY_VERIFY(banner()->text().contains("can't be written"));
    }

    void aRowGrowsToShowLongSettingsWhole()
    {
        GameRecord wordy = finishedForger("wordy", "Bob", "stain");
        wordy.dictionary = {"abc123", "The words that class 4b has to learn in the second week after the holidays"};
        GameRecord plain = finishedForger("plain", "Ann", "rain");
        plain.dictionary = {};
        open({wordy, plain});
        showEveryGame();
        m_dialog->resize(800, 600);
        QCOMPARE(column(ResultModel::Username), (QStringList{"Bob", "Ann"}));
        QTRY_VERIFY(table()->rowHeight(0) > table()->rowHeight(1));
        clickHeader(ResultModel::Username);
        QCOMPARE(column(ResultModel::Username), (QStringList{"Ann", "Bob"}));
        QTRY_VERIFY(table()->rowHeight(1) > table()->rowHeight(0));
    }

    void savesARowsRecord()
    {
        open({finishedWrestle("w")});
        table()->selectRow(0);
        QTimer answer;
        QStringList startFolders;
        answer.callOnTimeout([&] {
            if (auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                startFolders += chooser->directory().path();
                chooser->findChild<QLineEdit*>("fileNameEdit")->setText(m_folder->filePath("game"));
                static_cast<QDialog*>(chooser)->accept();
            }
        });
        answer.start(10);
        find<QPushButton>("saveButton")->click();
        QTRY_VERIFY(banner()->text().contains("game.wordring"));
        QCOMPARE(*readRecordFile(m_folder->filePath("game.wordring")), finishedWrestle("w"));

        // On Windows the current folder is the program's own.
        QVERIFY(QFile::remove(m_folder->filePath("game.wordring")));
        find<QPushButton>("saveButton")->click();
        QTRY_COMPARE(startFolders.size(), 2);
        QVERIFY(startFolders.front() != QDir::currentPath());
        QCOMPARE(startFolders.back(), m_folder->path());
    }

    void theHistoryOpensWithTheLatestGameChosen()
    {
        openSamples();
        tabs()->setCurrentIndex(1);
        QCOMPARE(chosenCell(ResultModel::Username), "ann 10");
        QVERIFY(find<QPushButton>("reviewButton")->isEnabled());
    }

    void aTiedRecordIsShared()
    {
        open({finishedForger("1", "Bob", "stain", 1), finishedForger("2", "Ann", "satin", 2)});
        QVERIFY(find<QLabel>("rankNote")->text().contains("shares the record"));
    }

    void deletesOnlyAfterConfirmation()
    {
        openSamples();
        table()->selectRow(1);
        find<QPushButton>("deleteButton")->click();
        QTRY_VERIFY(banner()->isVisible());
        banner()->dismiss();
        QCOMPARE(historyOf(*m_store).rows.size(), 5);

        find<QPushButton>("deleteButton")->click();
        QTRY_VERIFY(banner()->isVisible());
        banner()->accept();
        QTRY_COMPARE(scores(), "16 4 3");
        QCOMPARE(column(ResultModel::Rank), (QStringList{"1", "1", "2"}));

        QVERIFY(!find<QPushButton>("clearButton")->isVisible());
        tabs()->setCurrentIndex(1);
        QVERIFY(find<QPushButton>("clearButton")->isVisible());
        find<QPushButton>("clearButton")->click();
        QCOMPARE(historyOf(*m_store).rows.size(), 4);
        banner()->accept();
        QTRY_COMPARE(scores(), "");
    }

    void deletingOneRowOfASharedGameLeavesTheOthers()
    {
        open({finishedWrestle("w", std::nullopt)});
        table()->selectRow(1);
        find<QPushButton>("deleteButton")->click();
        QTRY_VERIFY(banner()->isVisible());
        banner()->accept();
        QTRY_COMPARE(scores(), "16");
        QCOMPARE(column(ResultModel::Player), QStringList{"Won 16–9 against someone"});
    }

    void showsEachNamesStatistics()
    {
        open({finishedForger("1", "Bob", "tin", 1), finishedForger("2", "Ann", "retains", 2), finishedWrestle("3")});
        tabs()->setCurrentIndex(2);
        QTRY_COMPARE(find<QLabel>("gamesValue")->text(), "2");
        QCOMPARE(find<QLabel>("bestWordValue")->text(), "grammar");
        QCOMPARE(find<QLabel>("overlapValue")->text(), "4");
        QCOMPARE(find<QLabel>("shareValue")->text(), "40%");
        QCOMPARE(find<QLabel>("hardWins")->text(), "1 of 1");
        QVERIFY(find<QWidget>("graph")->isVisible());
        find<QComboBox>("nameChoice")->setCurrentText("Bob");
        QTRY_COMPARE(find<QLabel>("shareValue")->text(), "10%");
    }

    void statisticsAskForNoGameWhileTheyLoad()
    {
        open({finishedForger("1", "Ann", "tin", 1)});
        tabs()->setCurrentIndex(2);
        QVERIFY(find<QLabel>("gamesValue")->text().isEmpty());
        QVERIFY(!find<QLabel>("noTrend")->isVisible() && !find<QLabel>("noStatistics")->isVisible());
        QTRY_COMPARE(find<QLabel>("gamesValue")->text(), "1");
        find<QComboBox>("trendChoice")->setCurrentIndex(1);
        QVERIFY(find<QLabel>("noTrend")->isVisible());
    }

    void beatingATargetCountsAsReachingIt()
    {
        GameRecord beyond = finishedForger("1", "Ann", "retains", 2);
        beyond.as<ForgerPlay>().played.front().target = 10;
        open({beyond, finishedForger("2", "Ann", "stain", 1)});
        tabs()->setCurrentIndex(2);
        QTRY_COMPARE(find<QLabel>("shareValue")->text(), "50%");
        QCOMPARE(find<QWidget>("graph")->accessibleDescription(), "100%: 100");
    }

    void theBestWordIsShownAsItIsWritten()
    {
        WORDRING_NEEDS_LANGUAGES();
        GameRecord german = finishedForger("1", "Ute", "gross", 2);
        german.dictionary = {.language = "de"};
        GameRecord french = finishedWrestle("2");
        french.dictionary = {.language = "fr"};
        french.as<WrestlePlay>() = {{.rounds = 1, .start = "mouton"}, {{{.word = "tonalite"}}, {{.word = "tete"}}}};
        open({german, french});
        tabs()->setCurrentIndex(2);
        QTRY_COMPARE(find<QLabel>("bestWordValue")->text(), "groß");
        find<QComboBox>("nameChoice")->setCurrentText("Ann");
        QTRY_COMPARE(find<QLabel>("bestWordValue")->text(), "tonalité");
        QCOMPARE(find<QLabel>("overlapNote")->text(), "tonalité");
    }
};

WORDRING_TEST(LeaderboardTest)

} // namespace wordring::test

#include "leaderboard_test.moc"
