// Measures the AI levels. docs/dev/performance.md describes the parts.

#include "ai/hint.h"
#include "ai/named_levels.h"
#include "ai/opponent.h"
#include "ai/proof_check.h"
#include "rules/forger/rack_dealer.h"
#include "rules/wrestle/start_word.h"
#include "support/lexicons.h"

#include <cstdio>
#include <ctime>
#include <future>
#include <map>

using namespace wordring;
using namespace std::chrono_literals;
using search::Clock;

namespace {

const Lexicon& lexicon()
{
    return *test::fullLexicon();
}

double millisecondsSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

struct Hands {
    const char* name;
    CardOrder spent;
};

const std::array<Hands, 3> handsToTry{
    {{"all six cards", {}}, {"Flips spent", {Card::Flip}}, {"no cards", {Card::Flip, Card::Remove, Card::Mirror}}}};

/// A dealt start word and two or three of Easy's words, with the cards spent on the first two.
Wrestle positionWith(int turnsLeft, const Hands& hands, std::uint64_t number)
{
    const Seed seed{number * 100 + turnsLeft};
    Wrestle position(dealStartWord(lexicon(), seed), 2, (turnsLeft + 3) / 2);
    while (position.turnsLeft() > turnsLeft) {
        Move move = test::easyMove(lexicon(), position, seed);
        move.cards = position.turnsPlayed() < 2 ? hands.spent : CardOrder{};
        position.play(move);
    }
    return position;
}

/// One thread and no clock: a change that only speeds the search up leaves every count as it is.
void runFixed(int count)
{
    const auto start = Clock::now();
    const auto index = search::WordIndex::build(lexicon(), {});
    std::printf("tables: %u roots, %.1f MB, built in %.0f ms\n", index->size(), index->bytes() / 1e6,
                millisecondsSince(start));
    std::uint64_t allPositions = 0;
    const std::clock_t before = std::clock();
    for (const auto& [hands, turnsLeft] : {std::pair{0, 3}, {0, 4}, {0, 5}, {1, 6}, {2, 8}}) {
        std::uint64_t positions = 0;
        int proved = 0;
        int values = 0;
        for (int number = 0; number < count; ++number) {
            const Wrestle position = positionWith(turnsLeft, handsToTry[hands], number);
            search::Duel duel(*index, position, Seed{}, {.positions = 1'000'000, .threads = 1});
            const AiChoice choice = searchDuel(duel, lexicon(), position, Seed{});
            positions += duel.positions();
            proved += choice.proved ? 1 : 0;
            values += choice.value;
        }
        std::printf("%d turns, %s: %d of %d proved, values add up to %d, %s positions\n", turnsLeft,
                    handsToTry[hands].name, proved, count, values, std::to_string(positions).c_str());
        allPositions += positions;
    }
    const double seconds = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    std::printf("%s positions, %.0f a second of processor time\n", std::to_string(allPositions).c_str(),
                static_cast<double>(allPositions) / seconds);
}

/// Each move builds its own tables and has what `wordring-cli move` leaves it of one second.
void runHorizon(int count)
{
    for (const Hands& hands : handsToTry) {
        for (int turnsLeft = 3, proved = count; turnsLeft <= 10 && proved > 0; ++turnsLeft) {
            proved = 0;
            double slowest = 0;
            for (int number = 0; number < count; ++number) {
                const Wrestle position = positionWith(turnsLeft, hands, number);
                const auto start = Clock::now();
                proved +=
                    WrestleAi(test::fullLexicon()).choose(position, {Level::Expert, Seed{}, 940ms}).proved ? 1 : 0;
                slowest = std::max(slowest, millisecondsSince(start));
            }
            std::printf("%s, %d turns left: %d of %d proved, slowest %.0f ms\n", hands.name, turnsLeft, proved, count,
                        slowest);
            std::fflush(stdout);
        }
    }
}

void runMinimax(int count)
{
    for (const auto& [turnsLeft, mostWords] : {std::pair{2, 150}, {3, 40}, {4, 16}, {5, 10}, {6, 7}, {9, 5}}) {
        int agreed = 0;
        for (int number = 0; number < count; ++number)
            agreed += test::agreesWithMinimax(turnsLeft * 10'000'000 + number, 2, turnsLeft, mostWords) ? 1 : 0;
        std::printf("%d turns, up to %d words: %d of %d agree\n", turnsLeft, mostWords, agreed, count);
        std::fflush(stdout);
    }
}

Strategy strategyOf(const WrestleAi& ai, Level level)
{
    return [&ai, level](const Wrestle& position, Seed seed) { return ai.choose(position, {level, seed, 60ms}).move; };
}

void runTables(int count)
{
    const WrestleAi ai(test::fullLexicon());
    for (const int seats : {3, 5, 8}) {
        int won = 0;
        for (int game = 0; game < count; ++game) {
            std::vector<Strategy> table(seats, strategyOf(ai, Level::Hard));
            table[game % seats] = strategyOf(ai, Level::Expert);
            const Seed seed{static_cast<std::uint64_t>(game)};
            won +=
                placeOf(game % seats, playGame(table, dealStartWord(lexicon(), seed), 5, seed).scores()) == 1 ? 1 : 0;
        }
        std::printf("Expert and %d Hard: Expert first in %d of %d games\n", seats - 1, won, count);
    }
}

void runLatency(int count)
{
    double slowestHint = 0;
    double slowestStop = 0;
    for (int number = 0; number < count; ++number) {
        const Wrestle position = positionWith(8, handsToTry[0], number);
        auto start = Clock::now();
        wrestleHint(lexicon(), position);
        slowestHint = std::max(slowestHint, millisecondsSince(start));

        const WrestleAi ai(test::fullLexicon());
        std::stop_source source;
        auto thinking =
            std::async(std::launch::async, [&] { return ai.choose(position, {Level::Expert}, source.get_token()); });
        thinking.wait_for(1ms * (1 << number % 10));
        start = Clock::now();
        source.request_stop();
        thinking.get();
        slowestStop = std::max(slowestStop, millisecondsSince(start));
    }
    std::printf("slowest of %d: a first hint %.0f ms, a stop %.1f ms\n", count, slowestHint, slowestStop);
}

} // namespace

int main(int argc, char** argv)
{
    const std::map<std::string_view, void (*)(int)> parts{{"fixed", runFixed},
                                                          {"horizon", runHorizon},
                                                          {"minimax", runMinimax},
                                                          {"tables", runTables},
                                                          {"latency", runLatency}};
    const auto part = argc == 3 ? parts.find(argv[1]) : parts.end();
    const long count = part == parts.end() ? 0 : std::strtol(argv[2], nullptr, 10);
    if (count < 1) {
        std::fprintf(stderr, "usage: opponents_bench fixed|horizon|minimax|tables|latency COUNT\n");
        return 2;
    }
    part->second(static_cast<int>(count));
    return 0;
}
