// Measures the ladder and the ratings. docs/dev/opponents.md describes the parts.

#include "ai/opponent.h"
#include "ai/rating.h"
#include "bench/model_players.h"
#include "rules/wrestle/start_word.h"
#include "support/lexicons.h"

#include <cmath>
#include <cstdio>
#include <map>

using namespace wordring;
using namespace std::chrono_literals;

namespace {

constexpr int rounds = 5;

struct Bench {
    const Lexicon& lexicon = *test::fullLexicon();
    WrestleAi ai{test::fullLexicon()};
    std::vector<test::WordNorm> norms;
    int count = 0;
    WordRule rule = WordRule::Usual;
    std::chrono::milliseconds expertTime = 60ms;

    Strategy strategyOf(Level level) const
    {
        return [this, level](const Wrestle& position, Seed seed) {
            return ai.choose(position, {level, seed, expertTime}).move;
        };
    }

    Strategy strategyOf(const test::ModelPlayer& player) const
    {
        return
            [this, player](const Wrestle& position, Seed seed) { return player.move(lexicon, norms, position, seed); };
    }

    /// The first's and the second's score in a game that the first starts if `number` is even.
    std::array<int, 2> scoresOf(const Strategy& first, const Strategy& second, int number) const
    {
        const int seat = number % 2;
        const std::array seats{seat == 0 ? first : second, seat == 0 ? second : first};
        const Word start = dealStartWord(lexicon, Seed{1}, number / 2);
        const auto scores = playGame(seats, start, rounds, Seed{Random(Seed{1}, number).next()}, rule).scores();
        return {scores[seat], scores[1 - seat]};
    }

    /// Percentages for the first player, a draw counting half, and each player's mean score.
    struct Result {
        double pairs = 0;
        double games = 0;
        std::array<double, 2> scores{};
    };

    Result match(const Strategy& first, const Strategy& second) const
    {
        const auto percentFor = [](int lead) { return lead > 0 ? 100.0 : lead == 0 ? 50.0 : 0.0; };
        Result result;
        for (int pair = 0; pair < count; ++pair) {
            int lead = 0;
            for (const int game : {2 * pair, 2 * pair + 1}) {
                const auto [own, other] = scoresOf(first, second, game);
                lead += own - other;
                result.games += percentFor(own - other) / (2 * count);
                result.scores[0] += own / (2.0 * count);
                result.scores[1] += other / (2.0 * count);
            }
            result.pairs += percentFor(lead) / count;
        }
        return result;
    }

    /// Prints the level's match with the one below, and returns the rating points between them.
    double rung(Level level) const
    {
        int listed = 0;
        int known = 0;
        int bigWords = 0;
        int unsaid = 0;
        int lateMoves = 0;
        int proved = 0;
        const Strategy watched = [&](const Wrestle& position, Seed seed) {
            const AiChoice choice = ai.choose(position, {level, seed, expertTime});
            const test::WordNorm norm = norms[lexicon.find(choice.move.word).value_or(0)];
            listed += norm.listed ? 1 : 0;
            known += norm.listed && norm.known >= 0.75 ? 1 : 0;
            bigWords += norm.listed && choice.points >= 25 ? 1 : 0;
            unsaid += norm.listed && choice.points >= 25 && norm.zipf < 2 ? 1 : 0;
            lateMoves += position.turnsLeft() <= 3 ? 1 : 0;
            proved += position.turnsLeft() <= 3 && choice.proved ? 1 : 0;
            return choice.move;
        };
        const Result result = match(watched, strategyOf(Level(static_cast<int>(level) - 1)));
        const double step = 400 * std::log10(result.games / (100 - result.games));
        std::printf("level %2d: %.0f%% of pairs, %.0f%% of games, scores %.0f and %.0f, %+.0f rating points, "
                    "%.1f%% of %d listed words known, %d of %d that scored 25 seldom said, %d of %d moves in the last "
                    "three turns proved\n",
                    static_cast<int>(level), result.pairs, result.games, result.scores[0], result.scores[1], step,
                    100.0 * known / listed, listed, unsaid, bigWords, proved, lateMoves);
        return step;
    }

    void rungs()
    {
        double rating = ratingOf(Level::Lowest);
        for (const LevelRow& row : std::span(ladder).subspan(1, ladder.size() - 2)) {
            rating += rung(row.level);
            std::printf("          rated %d, measured %.0f\n", row.rating, rating);
        }
    }

    void expert() { rung(Level::Expert); }

    void slowExpert()
    {
        expertTime = 1s;
        expert();
    }

    /// How many of `count` newcomers who follow the suggestions are sent to each level after five games.
    std::map<Level, int> placings(const test::ModelPlayer& player) const
    {
        constexpr int gamesToPlace = 5;
        std::map<Level, int> placed;
        for (int newcomer = 0; newcomer < count; ++newcomer) {
            std::vector<RatedGame> games;
            for (int game = 0; game < gamesToPlace; ++game) {
                const Level level = suggestedLevel(games);
                const int number = 2 * (newcomer * gamesToPlace + game) + game % 2;
                const auto [own, other] = scoresOf(strategyOf(player), strategyOf(level), number);
                games.push_back({level, own, other});
            }
            ++placed[suggestedLevel(games)];
        }
        return placed;
    }

    void players()
    {
        for (const test::ModelPlayer& player : test::modelPlayers) {
            std::printf("%s wins, against each level:", player.name);
            for (const LevelRow& row : std::span(ladder).first(static_cast<std::size_t>(Level::Hard)))
                std::printf(" %.0f%%", match(strategyOf(player), strategyOf(row.level)).games);
            std::printf("\n  after five games:");
            for (const auto& [level, newcomers] : placings(player))
                std::printf(" %.0f%% at level %d", 100.0 * newcomers / count, static_cast<int>(level));
            std::printf("\n");
        }
    }
};

} // namespace

int main(int argc, char** argv)
{
    const std::map<std::string_view, void (Bench::*)()> parts{{"rungs", &Bench::rungs},
                                                              {"expert", &Bench::expert},
                                                              {"slow-expert", &Bench::slowExpert},
                                                              {"players", &Bench::players}};
    const bool fresh = argc == 5 && std::string_view(argv[4]) == "fresh";
    const auto part = argc == 4 || fresh ? parts.find(argv[1]) : parts.end();
    Bench bench;
    bench.rule = fresh ? WordRule::Fresh : WordRule::Usual;
    if (part != parts.end()) {
        bench.count = static_cast<int>(std::strtol(argv[2], nullptr, 10));
        bench.norms = test::readWordNorms(bench.lexicon, argv[3]);
    }
    if (bench.count < 1 || bench.norms.empty()) {
        std::fprintf(stderr, "usage: ladder_bench rungs|expert|slow-expert|players COUNT NORMS [fresh]\n");
        return 2;
    }
    (bench.*part->second)();
    return 0;
}
