// Times the real dialog over 100,000 stored games, each step up to the end of its painting. Needs a display, or
// QT_QPA_PLATFORM=offscreen.
#include "many_games.h"
#include "ui/leaderboard/leaderboard_dialog.h"
#include "ui/leaderboard/result_csv.h"
#include "ui/leaderboard/result_model.h"
#include "ui/theme/look.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>

#include <cstdio>

namespace wordring::test {
namespace {

constexpr int leaderboardRuns = 11;

/// Every row of a large game needs its place, which is the most work that a row can be.
GameRecord classRace(Random& random, int index)
{
    constexpr int pupils = 24;
    GameRecord race = finishedForger("race " + std::to_string(index), "Teacher", "rain", index);
    for (int seat = 1; seat <= pupils; ++seat) {
        race.players.push_back({.name = "Pupil " + std::to_string(seat), .remote = true});
        race.as<ForgerPlay>().played.front().submissions.push_back(
            {std::string("retains", 1 + random.below(7)), Verdict::Ok, seat});
    }
    return race;
}

void printTimes(const QString& what, const std::vector<double>& samples)
{
    std::printf("%-22s median %6.1f ms  first %6.1f ms  slowest %6.1f ms\n", qPrintable(what), medianOf(samples),
                samples.front(), std::ranges::max(samples));
}

void paintNow(QWidget& window)
{
    QApplication::processEvents();
    window.repaint();
}

std::unique_ptr<LeaderboardDialog> openAndPaint(GameStore& store)
{
    auto dialog = std::make_unique<LeaderboardDialog>(store);
    QEventLoop untilLoaded;
    QObject::connect(dialog.get(), &LeaderboardDialog::loaded, &untilLoaded, &QEventLoop::quit);
    dialog->show();
    untilLoaded.exec();
    paintNow(*dialog);
    return dialog;
}

/// Each run opens a new store, so only the system's file cache is warm.
void timeOpening(const QString& what, const QString& dataDir)
{
    std::vector<double> samples;
    for (int run = 0; run < leaderboardRuns; ++run) {
        GameStore store(dataDir);
        store.unfinished().waitForFinished();
        std::unique_ptr<LeaderboardDialog> dialog;
        samples.push_back(millisecondsFor([&] { dialog = openAndPaint(store); }));
    }
    printTimes(what, samples);
}

void timeSortingAndFiltering(const QString& dataDir)
{
    GameStore store(dataDir);
    const auto dialog = openAndPaint(store);
    const QWidget& page = *dialog->findChild<QWidget*>("leaderboardPage");
    auto* table = page.findChild<QTableView*>();
    page.findChild<QComboBox*>("gameFilter")->setCurrentIndex(0);
    std::printf("%d ranked rows\n", table->model()->rowCount());
    // Odd runs undo even ones, so each step is timed in both directions.
    const auto time = [&](const QString& what, const std::function<void(bool)>& step) {
        std::vector<double> samples;
        for (int run = 0; run <= leaderboardRuns; ++run) {
            samples.push_back(millisecondsFor([&] {
                step(run % 2 == 0);
                paintNow(*dialog);
            }));
        }
        printTimes(what, samples);
    };
    for (int column = ResultModel::ColumnCount - 1; column >= 0; --column) {
        time("sort by " + ResultModel::columnTitle(column),
             [&](bool up) { table->sortByColumn(column, up ? Qt::AscendingOrder : Qt::DescendingOrder); });
    }
    for (const char* name : {"gameFilter", "categoryFilter", "periodFilter"})
        time(name, [&](bool on) { page.findChild<QComboBox*>(name)->setCurrentIndex(on ? 1 : 0); });
    time("nameFilter", [&](bool on) { page.findChild<QLineEdit*>("nameFilter")->setText(on ? "er 1" : ""); });
    const auto& model = *qobject_cast<ResultModel*>(table->model());
    printTimes("export as CSV", {millisecondsFor([&] { resultsToCsv(*model.results(), model.rows()); })});
}

} // namespace
} // namespace wordring::test

int main(int argc, char** argv)
{
    using namespace wordring::test;
    QApplication::setStyle("Fusion");
    const QApplication application(argc, argv);
    wordring::setLook({});
    const QTemporaryDir folder;
    storeManyGames(folder.path(), 100'000);
    timeOpening("open", folder.path());
    timeSortingAndFiltering(folder.path());
    const QTemporaryDir classroom;
    storeManyGames(classroom.path(), 4'000, classRace);
    timeOpening("open, 4,000 races", classroom.path());
    return 0;
}
