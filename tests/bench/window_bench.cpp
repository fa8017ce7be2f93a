// Launch time and memory beside Tanglet, input latency, and idleness. Needs Linux, tanglet, xdotool and an empty X
// display with no window manager: xvfb-run -s "-screen 0 1280x800x24" window_bench
#include "game/game_session.h"
#include "records/record_file.h"
#include "rules/forger/forger_rules.h"
#include "support/sample_games.h"
#include "ui/tiles/tile_canvas.h"
#include "ui/widgets/word_list_view.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

namespace wordring {
namespace {

constexpr int launches = 15;

struct Launch {
    double milliseconds = 0;
    double mebibytes = 0;
};

double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

qint64 statusField(const QString& path, const QByteArray& key)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    const QByteArray status = file.readAll();
    return status.mid(status.indexOf('\n' + key + ':') + key.size() + 2).simplified().split(' ').first().toLongLong();
}

void startIn(QProcess& process, const QString& home, const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", home + "/data");
    environment.insert("XDG_CONFIG_HOME", home + "/config");
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForStarted())
        qFatal("Can't start %s", qPrintable(program));
}

/// Until a line of pixels through the board last changes, as the X server has it.
double millisecondsUntilPainted(const QElapsedTimer& clock)
{
    const auto line = [] { return QGuiApplication::primaryScreen()->grabWindow(0, 0, 210, 1280, 1).toImage(); };
    QImage before = line();
    double changedAt = 0;
    while (changedAt == 0 || static_cast<double>(clock.elapsed()) < changedAt + 400) {
        QTest::qSleep(1);
        if (QImage now = line(); std::exchange(before, now) != now)
            changedAt = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        if (clock.elapsed() > 20000)
            qFatal("No window appeared");
    }
    return changedAt;
}

Launch launch(const QString& home, const QString& program, const QStringList& arguments)
{
    QProcess process;
    QElapsedTimer clock;
    clock.start();
    startIn(process, home, program, arguments);
    const double milliseconds = millisecondsUntilPainted(clock);
    const qint64 peak = statusField(QString("/proc/%1/status").arg(process.processId()), "VmHWM");
    process.kill();
    process.waitForFinished();
    QTest::qSleep(100);
    return {milliseconds, static_cast<double>(peak) / 1024};
}

/// Has Tanglet deal a game, which each later launch resumes.
void prepareTanglet(const QString& home)
{
    QProcess process;
    startIn(process, home, "/usr/games/tanglet", {});
    QProcess::execute("xdotool",
                      {"search", "--sync", "--onlyvisible", "--name", "New Game", "windowfocus", "sleep", "1"});
    QProcess::execute("xdotool", {"key", "Return", "sleep", "8"});
    process.kill();
    process.waitForFinished();
    if (!QSettings(home + "/config/GottCode/Tanglet.conf", QSettings::IniFormat).contains("Current/Letters"))
        qFatal("Tanglet has no game to resume");
}

void compareLaunches()
{
    const QTemporaryDir tangletHome;
    const QTemporaryDir usedHome;
    prepareTanglet(tangletHome.path());
    const std::array names{"Tanglet, resuming", "Wordring, first launch", "Wordring, later launch"};
    std::array<std::vector<double>, 3> times;
    std::array<std::vector<double>, 3> sizes;
    for (int round = 0; round < launches; ++round) {
        const std::array results{launch(tangletHome.path(), "/usr/games/tanglet", {}),
                                 launch(QTemporaryDir().path(), PROGRAMS_DIR "/wordring", {"--play", "forger"}),
                                 launch(usedHome.path(), PROGRAMS_DIR "/wordring", {"--play", "forger"})};
        for (std::size_t index = 0; index < results.size(); ++index) {
            times[index].push_back(results[index].milliseconds);
            sizes[index].push_back(results[index].mebibytes);
        }
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        std::printf("%-24s %6.1f ms (%.2f of Tanglet)  %5.1f MiB\n", names[index], quantile(times[index], 0.5),
                    quantile(times[index], 0.5) / quantile(times[0], 0.5), quantile(sizes[index], 0.5));
    }
}

void measureIdleness()
{
    const QTemporaryDir home;
    QProcess process;
    startIn(process, home.path(), PROGRAMS_DIR "/wordring", {"--play", "forger"});
    const auto wakeUps = [&] {
        qint64 sum = 0;
        for (const QFileInfo& task :
             QDir(QString("/proc/%1/task").arg(process.processId())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            sum += statusField(task.filePath() + "/status", "voluntary_ctxt_switches");
        return sum;
    };
    QTest::qSleep(2000);
    const qint64 before = wakeUps();
    QTest::qSleep(5000);
    std::printf("Idle for 5 s: %lld wake-ups\n", wakeUps() - before);
    process.kill();
    process.waitForFinished();
}

/// From the event reaching Qt until the X server has the new picture.
void measureEcho(const char* name, const std::function<void(int)>& input)
{
    std::vector<double> times;
    for (int count = 0; count < 100; ++count) {
        QTest::qWait(40);
        QElapsedTimer clock;
        clock.start();
        input(count);
        QGuiApplication::sync();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::printf("%-32s median %4.1f ms, first %4.1f ms, slowest %4.1f ms, %d of %zu over 16 ms\n", name,
                quantile(times, 0.5), times.front(), quantile(times, 1),
                static_cast<int>(std::ranges::count_if(times, [](double time) { return time > 16; })), times.size());
}

void measureInput()
{
    const QTemporaryDir home;
    GameSession session(*openBuiltInDictionary(), UserFolders::locate(home.path()));
    MainWindow window(session);
    session.play(forgerKind);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        qFatal("No window appeared");
    window.activateWindow();
    QTest::qWait(300);
    const auto typeAndErase = [&](int count) {
        QTest::keyClick(window.windowHandle(), count % 10 < 5 ? Qt::Key_E : Qt::Key_Backspace);
    };
    measureEcho("Word Forger, key", typeAndErase);
    measureEcho("Word Forger, click", [&](int count) {
        const auto* rack = window.findChild<TileCanvas*>("rack");
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          rack->mapTo(&window, rack->tiles().at(count % rackSize)->target().center().toPoint()));
    });

    GameRecord longGame{.id = "long",
                        .players = std::vector<Player>(maxSeats, {"Ada"}),
                        .play = WrestlePlay{{.rounds = maxRounds, .start = "hologram"}}};
    for (int turn = 1; turn < maxSeats * maxRounds; ++turn)
        longGame.as<WrestlePlay>().moves.push_back({{{}, session.dictionaries().builtIn().lexicon->word(turn * 300)}});
    session.retry(longGame, longGame.entryCount());
    QTest::qWait(300);
    measureEcho("Word Wrestle at turn 792, key", typeAndErase);
}

/// The longest that the window's thread is busy while a file with 100,000 rounds opens for review.
void measureLongReview()
{
    const QTemporaryDir home;
    GameRecord record = test::endlessForger("long");
    record.as<ForgerPlay>().played.resize(100'000, test::validRound({"stain"}));
    record.ending = Ending::Finished;
    if (!writeRecordFile(record, home.filePath("long.wordring")))
        qFatal("The record can't be written");
    GameSession session(*openBuiltInDictionary(), UserFolders::locate(home.path()));
    MainWindow window(session);
    window.showHome();
    window.show();
    QTest::qWait(500);
    QObject::connect(&session, &GameSession::notice, [](const QString& text) { qFatal("%s", qPrintable(text)); });
    session.openRecordInBackground(home.filePath("long.wordring"));
    qint64 longest = 0;
    // Some steps more, for the painting that follows the rows.
    for (int stepsLeft = 50; stepsLeft > 0; QTest::qSleep(2)) {
        QElapsedTimer clock;
        clock.start();
        QCoreApplication::processEvents();
        longest = std::max(longest, clock.elapsed());
        const auto* entries = window.findChild<WordListView*>("entries");
        stepsLeft -= entries && entries->rows().size() == record.entryCount() ? 1 : 0;
    }
    std::printf("Review of 100,000 rounds: the window is busy for at most %lld ms\n", longest);
}

} // namespace
} // namespace wordring

int main(int argc, char** argv)
{
    QApplication::setStyle("Fusion");
    const QApplication application(argc, argv);
    wordring::compareLaunches();
    wordring::measureIdleness();
    wordring::measureInput();
    wordring::measureLongReview();
}
