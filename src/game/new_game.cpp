#include "game/new_game.h"

#include "ai/balanced_start.h"
#include "rules/dealer.h"
#include "rules/keys.h"
#include "rules/rack_solver.h"
#include "system/timestamps.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QUuid>

namespace wordring {
namespace {

void makeNew(GameRecord& record)
{
    record.id = newGameId();
    record.ending = Ending::None;
    record.startedAt = currentTimestamp();
    record.endedAt.reset();
}

} // namespace

Seed randomSeed()
{
    return Seed{QRandomGenerator::global()->bounded(1U << 25)};
}

std::string newGameId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

GameRecord setupFromPreferences(GameKind kind, const Preferences& preferences, Seed seed)
{
    if (kind == GameKind::Forger) {
        return {.seed = seed,
                .players = {Player{}},
                .play = ForgerPlay{preferences.forger},
                .dictionary = preferences.forgerWords};
    }
    return {.seed = seed,
            .players = preferences.seats,
            .play = WrestlePlay{preferences.wrestle},
            .dictionary = preferences.wrestleWords};
}

GameRecord dailySetup(GameKind kind, QDate date)
{
    // Spelled out, so that a change of defaults can't give two releases different challenges.
    const Preferences fixed{.forger = {.level = LetterLevel::Medium, .rounds = 5, .submissions = 3},
                            .wrestle = {.rounds = 5},
                            .seats = {{}, {.kind = SeatKind::Medium}}};
    const Seed seed{Random(Seed(date.toJulianDay()), static_cast<std::uint64_t>(kind)).next() >> 39};
    GameRecord setup = setupFromPreferences(kind, fixed, seed);
    setup.daily = date.toString(Qt::ISODate).toStdString();
    return setup;
}

GameRecord rematchSetup(const GameRecord& previous, Seed seed)
{
    GameRecord setup{.seed = seed, .players = previous.players, .dictionary = previous.dictionary};
    if (previous.kind() == GameKind::Forger)
        setup.play = ForgerPlay{previous.forger().settings};
    else
        setup.play = WrestlePlay{previous.wrestle().settings};
    std::rotate(setup.players.begin(), setup.players.begin() + 1, setup.players.end());
    return setup;
}

std::string storedAiName(SeatKind level)
{
    std::string name = keyOf(level);
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name + " AI";
}

void nameSeats(std::vector<Player>& players, const QString& ownName)
{
    const auto taken = [&](const std::string& name) {
        return std::ranges::find(players, name, &Player::name) != players.end();
    };
    const auto first = std::ranges::find_if(players, &Player::isLocalHuman);
    if (first != players.end() && first->name.empty() && !taken(ownName.toStdString()))
        first->name = ownName.toStdString();

    int humans = 0;
    for (Player& player : players) {
        humans += player.isHuman() ? 1 : 0;
        for (int number = player.isHuman() ? humans : 1; player.name.empty(); ++number) {
            const std::string name = player.isHuman()
                                         ? QCoreApplication::translate("Seats", "Player %1").arg(number).toStdString()
                                         : storedAiName(player.kind) + (number > 1 ? ' ' + std::to_string(number) : "");
            if (!taken(name))
                player.name = name;
        }
    }
}

GameRecord dealGame(GameRecord setup, const Dictionary& dictionary)
{
    makeNew(setup);
    setup.dictionary = dictionary.ref;
    if (setup.kind() == GameKind::Forger) {
        dealNextRound(setup, *dictionary.lexicon);
        return setup;
    }
    WrestleSettings& settings = setup.wrestle().settings;
    if (settings.startChoice == StartChoice::Typed && !isLetters(settings.start))
        settings.startChoice = StartChoice::Random;
    if (settings.startChoice == StartChoice::Balanced)
        settings.start = dealBalancedStartWord(*dictionary.lexicon, setup.seed);
    else if (settings.startChoice == StartChoice::Random)
        settings.start = dealStartWord(*dictionary.lexicon, setup.seed);
    return setup;
}

void dealNextRound(GameRecord& record, const Lexicon& lexicon)
{
    auto& [settings, played] = record.forger();
    const std::string rack = dealRack(lexicon, settings, record.seed, played.size());
    played.push_back({.rack = rack, .best = bestScore(rack, settings.submissions, lexicon)});
}

GameRecord retryFrom(GameRecord record, std::size_t entry)
{
    makeNew(record);
    record.daily.clear();
    record.unranked = {UnrankedReason::Retry};
    for (Player& player : record.players)
        player.remote = false;
    if (record.kind() == GameKind::Forger) {
        record.forger().played.resize(entry + 1);
        record.forger().played.back().submissions.clear();
    } else {
        record.wrestle().moves.resize(entry);
        record.wrestle().clockLeft.reset();
    }
    return record;
}

void markFinished(GameRecord& record)
{
    if (record.ending == Ending::None)
        record.ending = Ending::Finished;
    record.endedAt = currentTimestamp();
}

void markQuit(GameRecord& record)
{
    const bool endless = record.kind() == GameKind::Forger && !record.forger().settings.rounds;
    record.ending = endless ? Ending::Finished : Ending::Quit;
    markFinished(record);
}

} // namespace wordring
