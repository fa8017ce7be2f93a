// Measures how often the coach's mark and the exact analysis disagree. docs/dev/opponents.md has the method.

#include "ai/coach.h"
#include "ai/opponent.h"
#include "ai/review.h"
#include "ai/search/duel.h"
#include "bench/model_players.h"
#include "rules/wrestle/start_word.h"
#include "support/lexicons.h"

#include <cstdio>
#include <map>

using namespace wordring;

namespace {

constexpr int disagreement = 25;

/// Each model player meets the levels in turn, from both seats and under both sets of rules.
Wrestle modelGame(const Lexicon& lexicon, const std::vector<test::WordNorm>& norms, int number)
{
    const test::ModelPlayer& player = test::modelPlayers[number / 4 % test::modelPlayers.size()];
    const auto level = static_cast<Level>(2 + number % 9);
    std::array<Strategy, 2> seats{
        [&](const Wrestle& position, Seed seed) { return player.move(lexicon, norms, position, seed); },
        [&](const Wrestle& position, Seed seed) { return levelMove(rowOf(level), lexicon, position, seed); }};
    if (number % 2 == 1)
        std::swap(seats[0], seats[1]);
    return playGame(seats, dealStartWord(lexicon, Seed{1}, number), 5, Seed{Random(Seed{1}, number).next()},
                    number / 2 % 2 == 0 ? WordRule::Usual : WordRule::Fresh);
}

struct Tally {
    int moves = 0;
    /// The mark finds no fault, though the exact analysis finds a large one.
    int tooKind = 0;
    /// The mark finds a fault that is much larger than the exact analysis does.
    int tooHarsh = 0;

    void add(const CoachedMove& coached, int lost)
    {
        const bool faulted = !coached.isPraised() && coached.mark != Mark::Fine;
        const int named = coached.mark == Mark::LeftOpen && coached.reply
                              ? coached.reply->points - coached.played.points
                          : coached.hardToFind ? coached.hardToFind->points - coached.played.points
                                               : coached.missed;
        ++moves;
        tooKind += !faulted && lost >= disagreement ? 1 : 0;
        tooHarsh += faulted && named >= lost + disagreement && lost < disagreement ? 1 : 0;
    }

    void print(const char* name) const
    {
        std::printf("%-10s %5d moves, %3d too kind, %3d too harsh: %.1f%%\n", name, moves, tooKind, tooHarsh,
                    100.0 * (tooKind + tooHarsh) / moves);
    }
};

} // namespace

int main(int argc, char** argv)
{
    const Lexicon& lexicon = *test::fullLexicon();
    const auto norms = argc == 5 ? test::readWordNorms(lexicon, argv[1]) : std::vector<test::WordNorm>();
    if (norms.empty()) {
        std::puts("usage: coach_bench NORMS FIRST-GAME GAMES MILLISECONDS-A-MOVE");
        return 2;
    }
    const WrestleAi ai(test::fullLexicon());
    const int first = std::stoi(argv[2]);
    const std::chrono::milliseconds time(std::stoi(argv[4]));
    // The first search builds the tables, which must not come out of a move's time.
    for (const WordRule rule : {WordRule::Usual, WordRule::Fresh})
        ai.startDuel(Wrestle("hologram", 2, 5, rule), Seed{}, std::chrono::minutes(1), {});
    Tally all;
    std::map<Mark, Tally> byMark;
    int proved = 0;
    for (int number = first; number < first + std::stoi(argv[3]); ++number) {
        const Wrestle end = modelGame(lexicon, norms, number);
        Wrestle position(end.start(), end.seats(), end.rounds(), end.rule());
        for (std::span turns = end.turns(); !turns.empty(); turns = turns.subspan(1)) {
            if (const Move& move = turns[0].move; turns[0].seat == number % 2) {
                const CoachedMove coached =
                    coachMove(lexicon, position, move, turns.size() > 1 ? std::optional(turns[1].move) : std::nullopt);
                const MoveReview exact = reviewMove(ai, position, move, time);
                all.add(coached, exact.pointsLost);
                byMark[coached.mark].add(coached, exact.pointsLost);
                proved += exact.proved ? 1 : 0;
                std::fprintf(stderr, "game %d, round %d: %s for %d is %s, loss %d, exact %d%s\n", number,
                             position.round(), utf8Of(move.word).c_str(), coached.played.points, keyOf(coached.mark),
                             coached.loss, exact.pointsLost, exact.proved ? ", proved" : "");
            }
            position.play(turns[0].move);
        }
    }
    for (const auto& [mark, tally] : byMark)
        tally.print(keyOf(mark));
    all.print("all");
    std::printf("The exact analysis was proved for %d moves.\n", proved);
}
