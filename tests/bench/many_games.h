#pragma once

#include "storage/database/database_file.h"
#include "storage/database/game_table.h"
#include "support/sample_games.h"

#include <QElapsedTimer>
#include <QUuid>

namespace wordring::test {

/// A five-round game of either kind with varied settings, names, scores and times. One in ten doesn't rank.
inline GameRecord variedGame(Random& random, int index)
{
    const std::string id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    const std::array<std::string, 6> words{"a", "tin", "rain", "stain", "retina", "retains"};
    GameRecord game;
    if (random.percent(50)) {
        game = finishedForger(id, {}, "a");
        game.play = ForgerPlay{{.level = static_cast<LetterLevel>(random.below(3))}};
        while (game.entryCount() < 5)
            game.as<ForgerPlay>().played.push_back(validRound({words[random.below(3)], words[3 + random.below(3)]}));
    } else {
        game = finishedWrestle(id, levelOf(static_cast<PlayerKind>(random.below(5))));
        game.play = WrestlePlay{{.start = "hologram"}};
        for (char last = 'a'; game.entryCount() < 10; ++last)
            game.as<WrestlePlay>().moves.push_back({{.word = std::string(random.below(5), 'm') + last + "nmmmm"}});
    }
    game.players[0].name = "Player " + std::to_string(random.below(50));
    game.endedAt = sampleTime(index * 4);
    if (random.percent(10))
        game.unranked = {UnrankedReason::Hint};
    return game;
}

/// Stores them as the app does, but in one transaction.
inline void storeManyGames(const QString& dataDir, int count, GameRecord (*makeGame)(Random&, int) = variedGame)
{
    const OpenedDatabase opened = openForWriting(databasePath(dataDir), dataDir, std::chrono::seconds(1));
    if (!opened)
        qFatal("The database can't be made");
    SqlConnection& database = **opened;
    SqlTransaction transaction(database, SqlTransaction::Mode::Write);
    Random random(Seed{1});
    for (int index = 0; index < count; ++index)
        writeGame(database, std::nullopt, makeGame(random, index), 0, {});
    if (!transaction.commit())
        qFatal("The games can't be stored");
}

template <typename Action>
double millisecondsFor(Action action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double medianOf(std::vector<double> samples)
{
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

} // namespace wordring::test
