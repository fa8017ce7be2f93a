// WORDRING_KILLS and WORDRING_KILL_SEED choose a longer or a different run.
#include "rules/wrestle/wrestle_rules.h"
#include "storage/database/database_file.h"
#include "storage/store_checks.h"

#include <QProcess>

namespace wordring::test {
namespace {

void startPlayer(QProcess& process, const QString& dataDir, quint64 seed, int games)
{
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationDirPath() + "/scripted_player",
                  {dataDir, QString::number(seed), QString::number(games)});
}

/// Whole lines only: the last may have been cut off.
QStringList linesShown(QProcess& process)
{
    QStringList lines = QString::fromUtf8(process.readAllStandardOutput()).remove('\r').split('\n');
    lines.removeLast();
    return lines;
}

/// The lines that scripted_player would have printed for these games.
QSet<QString> linesStored(const std::vector<GameRecord>& games)
{
    QSet<QString> lines;
    for (const GameRecord& game : games) {
        const QString id = QString::fromStdString(game.id);
        int count = 0;
        const auto add = [&](const Word& word) {
            lines.insert(id + ' ' + QString::number(count++) + ' ' + QString::fromStdString(utf8Of(word)));
        };
        if (game.kind() == wrestleKind) {
            for (const RecordedMove& recorded : game.as<WrestlePlay>().moves)
                add(recorded.move.word);
        } else {
            for (const ForgerRound& round : game.as<ForgerPlay>().played)
                std::ranges::for_each(round.submissions, add, &Submission::word);
        }
        if (game.isOver())
            lines.insert(id + " ended");
    }
    return lines;
}

/// It only reads, so recovering from a kill is left to the next player.
void verifyNothingLost(const QString& dataDir, const QStringList& shown)
{
    const std::vector<GameRecord> games = gamesOnDisk(dataDir);
    const QSet<QString> stored = linesStored(games);
    for (const QString& line : shown)
        QVERIFY2(stored.contains(line), qPrintable("Shown but lost: " + line));
    QCOMPARE(QSet(shown.begin(), shown.end()).size(), shown.size());
    if (games.empty())
        return;

    qint64 humans = 0;
    for (const GameRecord& game : games)
        humans += game.isOver() ? std::ranges::count_if(game.players, &Player::isHuman) : 0;
    const auto database = std::move(*openForReading(databasePath(dataDir)));
    QCOMPARE(database->number("SELECT count(*) FROM results WHERE player IS NOT NULL"), humans);
    QCOMPARE(database->number("SELECT count(*) FROM games"), std::ssize(games));
    QCOMPARE(database->number("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 120'000;

private slots:
    void noShownMoveIsLostToAKill()
    {
        const int kills = qEnvironmentVariable("WORDRING_KILLS", "15").toInt();
        Random random(Seed{qEnvironmentVariable("WORDRING_KILL_SEED", "1").toULongLong()});
        std::optional<QTemporaryDir> folder;
        QStringList shown;
        qsizetype shownInAll = 0;
        for (int kill = 0; kill < kills; ++kill) {
            // A new folder now and then puts some of the kills into a first launch.
            const bool firstLaunch = kill % 10 == 0;
            if (firstLaunch) {
                folder.emplace();
                shown.clear();
            }
            QProcess player;
            startPlayer(player, folder->path(), random.next(), std::numeric_limits<int>::max());
            QVERIFY(player.waitForStarted());
            if (!firstLaunch && random.percent(80))
                QVERIFY(player.waitForReadyRead(patienceMs));
            QThread::usleep(random.below(60'000));
            player.kill();
            QVERIFY(player.waitForFinished());

            const QStringList lines = linesShown(player);
            shown += lines;
            shownInAll += lines.size();
            verifyNothingLost(folder->path(), shown);
            if (QTest::currentTestFailed())
                return;
            // Each launch continues the killed game, so a second waiting game means that it couldn't.
            QVERIFY(std::ranges::count(gamesOnDisk(folder->path()), false, &GameRecord::isOver) <= 1);
        }
        qInfo("%d kills; %lld shown moves and endings, none lost", kills, static_cast<long long>(shownInAll));
    }

    void twoWritersLoseNothing_data()
    {
        QTest::addColumn<bool>("gameWaiting");
        QTest::newRow("first launch") << false;
        QTest::newRow("both want the waiting game") << true;
    }

    void twoWritersLoseNothing()
    {
        QFETCH(bool, gameWaiting);
        const QTemporaryDir folder;
        if (gameWaiting) {
            GameRecord waiting = endlessForger("waiting");
            waiting.as<ForgerPlay>().settings.rounds = 20;
            GameStore(folder.path()).add(waiting);
        }
        constexpr int gamesEach = 8;
        std::array<QProcess, 2> players;
        for (std::size_t index = 0; index < players.size(); ++index)
            startPlayer(players[index], folder.path(), index, gamesEach);
        QStringList shown;
        for (QProcess& player : players) {
            QVERIFY(player.waitForFinished(patienceMs));
            QCOMPARE(player.exitStatus(), QProcess::NormalExit);
            shown += linesShown(player);
        }
        verifyNothingLost(folder.path(), shown);
        QCOMPARE(shown.filter(" ended").size(), 2 * gamesEach);
        QCOMPARE(gamesOnDisk(folder.path()).size(), 2 * gamesEach);
        QCOMPARE(shown.contains("waiting ended"), gameWaiting);
    }
};

WORDRING_TEST(KillTest)

} // namespace wordring::test

#include "kill_test.moc"
