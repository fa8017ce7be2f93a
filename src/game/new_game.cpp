#include "game/new_game.h"

#include "rules/game_rules.h"
#include "storage/identity.h"
#include "system/timestamps.h"

#include <QRandomGenerator>

namespace wordring {
namespace {

void makeNew(GameRecord& record)
{
    record.id = newGameId();
    record.ending = Ending::None;
    record.startedAt = currentTimestamp();
    record.endedAt.reset();
    record.clockLeft.reset();
    record.firstHelp.reset();
}

} // namespace

Seed randomSeed()
{
    return Seed{QRandomGenerator::global()->bounded(1U << 25)};
}

GameRecord dailySetup(GameKind kind, QDate date)
{
    GameRecord setup = rulesOf(kind).dailySetup(date.toJulianDay());
    setup.daily = date.toString(Qt::ISODate).toStdString();
    return setup;
}

GameRecord rematchSetup(const GameRecord& previous, Seed seed)
{
    GameRecord setup{.seed = seed,
                     .players = previous.players,
                     .play = previous.rules().chosenSettings(previous.play),
                     .dictionary = previous.dictionary};
    std::rotate(setup.players.begin(), setup.players.begin() + 1, setup.players.end());
    return setup;
}

std::optional<Level> soleOpponent(const std::vector<Player>& players)
{
    if (players.size() != 2 || std::ranges::count_if(players, &Player::isLocalHuman) != 1)
        return std::nullopt;
    return std::max(players[0].level, players[1].level);
}

void seatAgainst(std::vector<Player>& players, Level level)
{
    const auto person = std::ranges::find_if(players, &Player::isLocalHuman);
    const bool aiStarts = soleOpponent(players) && person != players.begin();
    players = {std::ranges::count_if(players, &Player::isLocalHuman) == 1 ? *person : Player(), {.level = level}};
    if (aiStarts)
        std::swap(players[0], players[1]);
}

std::string storedAiName(Level level)
{
    if (!isNamed(level))
        return "Level " + levelKey(level) + " AI";
    std::string name = levelKey(level);
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name + " AI";
}

void nameSeats(std::vector<Player>& players, const Player& own)
{
    const auto taken = [&](const std::string& name) {
        return std::ranges::find(players, name, &Player::name) != players.end();
    };
    for (Player& player : players) {
        if (player.id != PlayerId::None)
            player.name = shownName(QString::fromStdString(player.name)).toStdString();
    }
    const auto free =
        std::ranges::find_if(players, [](const Player& seat) { return seat.isLocalHuman() && seat.name.empty(); });
    if (free != players.end() && !taken(own.name))
        *free = own;

    int humans = 0;
    for (Player& player : players) {
        const std::optional<Level> level = player.level;
        humans += level ? 0 : 1;
        for (int number = level ? 1 : humans; player.name.empty(); ++number) {
            const std::string name = !level ? unnamedPlayer(number).toStdString()
                                            : storedAiName(*level) + (number > 1 ? ' ' + std::to_string(number) : "");
            if (!taken(name))
                player.name = name;
        }
    }
}

GameRecord dealGame(GameRecord setup, const Dictionary& dictionary)
{
    makeNew(setup);
    setup.dictionary = dictionary.ref;
    if (!dictionary.ref.isPractice())
        setup.plan.clear();
    setup.rules().fitToWords(setup, *dictionary.lexicon);
    setup.play = setup.rules().chosenSettings(setup.play);
    setup.rules().deal(setup, *dictionary.lexicon);
    return setup;
}

GameRecord retryFrom(GameRecord record, std::size_t entry)
{
    makeNew(record);
    record.daily.clear();
    record.unranked = {UnrankedReason::Retry};
    // Only one person at a window can race.
    for (Player& player : record.players) {
        if (player.remote && record.isRace())
            player.level = Level::Easy;
        player = {.name = player.name, .level = player.level, .id = player.remote ? PlayerId::None : player.id};
    }
    record.rules().rewind(record, entry);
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
    record.rules().stop(record);
    markFinished(record);
}

bool hasBegun(const GameRecord& record)
{
    // AIs that sit before the first person move without being asked.
    const auto first =
        static_cast<int>(std::ranges::find_if(record.players, &Player::isHuman) - record.players.begin());
    return first < record.seats() && record.rules().turn(record, first) > (record.isRace() ? 0 : first);
}

bool isWorthKeeping(const GameRecord& record)
{
    return hasBegun(record) || std::ranges::any_of(record.players, &Player::remote) ||
           std::ranges::none_of(record.players, &Player::isHuman) || record.unranked.contains(UnrankedReason::Hint) ||
           record.unranked.contains(UnrankedReason::TakeBack) || record.unranked.contains(UnrankedReason::Imported);
}

} // namespace wordring
