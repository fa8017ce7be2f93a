// Usage: store_bench [FOLDER]. It works in a temporary folder inside FOLDER, whose disk is the one measured.
#include "many_games.h"
#include "storage/game_store.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace wordring::test {
namespace {

constexpr int storedGames = 100'000;

/// All that a launch asks of the store: the players, the waiting games, the dailies and the first save of a new game.
double launchOnce(const QString& dataDir)
{
    std::optional<GameStore> store;
    const double taken = millisecondsFor([&] {
        store.emplace(dataDir);
        store->localPlayers();
        store->unfinished();
        store->add(endlessForger("launch"));
        store->daily(QDate::currentDate(), {"Player 1"}).waitForFinished();
    });
    return taken;
}

/// The two sides take turns, so that a busy moment costs both alike.
void compare(const char* what, int runs, const std::function<double()>& base, const std::function<double()>& loaded)
{
    std::array<std::vector<double>, 2> samples;
    for (int run = 0; run < runs; ++run) {
        samples[0].push_back(base());
        samples[1].push_back(loaded());
    }
    const double first = medianOf(samples[0]);
    const double second = medianOf(samples[1]);
    std::printf("%-44s %7.3f ms %7.3f ms  ratio %.2f\n", what, first, second, second / first);
}

void compareRounds(const QString& dataDir)
{
    GameStore store(dataDir);
    const auto startedAtRound = [&](std::size_t round) {
        GameRecord record = endlessForger("round " + std::to_string(round));
        record.as<ForgerPlay>().played.resize(round, validRound({"rain", "stain", "retains"}));
        return store.add(record);
    };
    const auto saveMove = [&](GameRecord& record) {
        auto& submissions = record.as<ForgerPlay>().played.back().submissions;
        submissions.resize(submissions.size() % 3 + 1, {"tin", Verdict::Ok});
        return millisecondsFor([&] { store.save({record, record.entryCount() - 1}).waitForFinished(); });
    };
    ClaimedGame early = startedAtRound(1);
    ClaimedGame late = startedAtRound(1000);
    compare(
        "Saving a move: round 1, round 1,000", 501, [&] { return saveMove(early.record); },
        [&] { return saveMove(late.record); });
}

} // namespace
} // namespace wordring::test

int main(int argc, char** argv)
{
    using namespace wordring::test;
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder(QCoreApplication::arguments().value(1, QDir::tempPath()) + "/store-bench");
    const QString none = folder.filePath("none");
    const QString many = folder.filePath("many");
    storeManyGames(none, 0);
    storeManyGames(many, storedGames);
    std::printf("%d games take %lld MB\n", storedGames, QFileInfo(wordring::databasePath(many)).size() / 1'000'000);
    compare(
        "The store's part of a launch: 0, 100,000 games", 51, [&] { return launchOnce(none); },
        [&] { return launchOnce(many); });
    compareRounds(many);
    QProcess games;
    games.setStandardOutputFile(folder.filePath("games.jsonl"));
    std::printf("wordring-cli games, into a file: %.0f ms\n", millisecondsFor([&] {
                    games.start(PROGRAMS_DIR "/wordring-cli", {"games", "--data-dir", many});
                    games.waitForFinished(-1);
                }));
    return games.exitCode();
}
