#include "records/record_file.h"
#include "storage/store_checks.h"
#include "system/timestamps.h"
#include "ui/leaderboard/leaderboard_dialog.h"
#include "ui/leaderboard/result_csv.h"
#include "ui/leaderboard/result_model.h"
#include "ui/widgets/banner.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTextDocumentFragment>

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
        QStringList players = column(ResultModel::Player);
        players.sort();
        QCOMPARE(players, (QStringList{"Lost 9–16 to Ann", "Lost 9–16 to Hard", "Won 16–9 against Bob"}));
        // Ranks of different boards say nothing side by side.
        QVERIFY(table()->isColumnHidden(ResultModel::Rank));
        m_dialog->showGame("friends");
        QTRY_VERIFY(!table()->isColumnHidden(ResultModel::Rank));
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

    void savesARowsRecord()
    {
        open({finishedWrestle("w")});
        table()->selectRow(0);
        m_dialog->saveChosenRecord(m_folder->filePath("game.wordring"));
        QTRY_VERIFY(banner()->text().contains("game.wordring"));
        QCOMPARE(*readRecordFile(m_folder->filePath("game.wordring")), finishedWrestle("w"));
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
};

WORDRING_TEST(LeaderboardTest)

} // namespace wordring::test

#include "leaderboard_test.moc"
