#include "ai/expert.h"

namespace wordring {
namespace {

using namespace search;

constexpr Width narrowest = 3;
/// A default game. Longer ones are searched this deep at every width before any deeper.
constexpr int usualHorizon = 10;
/// Up to here the exact search is about as quick as a loose one.
constexpr int exactAtOnce = 4;
/// While both sides hold a Flip, every word can become the head, and sweeps beyond this many turns take too long.
constexpr int sweptWithFlips = 6;

constexpr std::size_t tableCandidates = 10;
constexpr std::size_t candidateBreadth = 60;
constexpr std::size_t playOutBreadth = 3;
constexpr int playOutRounds = 2;
constexpr int mostPlayOuts = 24;

/// The first mover's points less the best opponent's over the next rounds; empty if the budget ran out.
std::optional<int> playOut(const Lexicon& lexicon, const Wrestle& start, const Move& move, Seed seed,
                           const Budget& budget)
{
    Wrestle position = start;
    position.play(move);
    for (int turn = 1; turn < playOutRounds * start.seats() && !position.finished(); ++turn) {
        if (budget.stop.stop_requested() || Clock::now() >= budget.deadline)
            return std::nullopt;
        const auto ranked = rankByReply(lexicon, position, inoffensiveWords, playOutBreadth, seed);
        position.play(ranked.empty() ? Move{} : ranked.front().move);
    }
    const auto gain = [&](int seat) {
        return position.scores()[seat] - start.scores()[seat] + handWorth(position, seat) - handWorth(start, seat);
    };
    int bestOpponent = -infinity;
    for (int seat = 0; seat < start.seats(); ++seat)
        bestOpponent = seat == start.seatToMove() ? bestOpponent : std::max(bestOpponent, gain(seat));
    return gain(start.seatToMove()) - bestOpponent;
}

} // namespace

bool isDuel(const Wrestle& position)
{
    return position.seats() == 2 || position.turnsLeft() <= 2;
}

std::vector<Stage> stagesFor(const Duel& duel)
{
    // Horizons go up by two, so that the same side always has the last word.
    const int turns = duel.turnsLeft();
    const int parity = turns % 2;
    const int usual = std::min(turns, usualHorizon - parity);
    std::vector<Stage> stages;
    for (int horizon = std::min(turns, 2 + parity); horizon <= usual; horizon += 2)
        stages.push_back({horizon, narrowest});
    if (turns > exactAtOnce) {
        const bool slowSweeps = duel.bothCanFlip() && turns > sweptWithFlips;
        const Width widest = slowSweeps ? 8 * narrowest : 4 * narrowest;
        for (Width width = slowSweeps ? 2 * narrowest : widest; width <= widest; width *= 2)
            stages.push_back({usual, width});
        if (turns > sweptWithFlips || !duel.bothCanFlip()) {
            for (int horizon = usual; horizon <= std::min(turns, maxHorizon); horizon += 2)
                stages.push_back({horizon, everyWordLoosely});
        }
    }
    if (turns <= maxHorizon)
        stages.push_back({turns, everyWord});
    return stages;
}

std::optional<ScoredMove> firstGuess(const Lexicon& lexicon, const Wrestle& position, Vocabulary vocabulary, Seed seed)
{
    const auto ranked = rankByReply(lexicon, position, vocabulary, 2, seed);
    return ranked.empty() ? std::nullopt : std::optional(ranked.front());
}

AiChoice searchDuel(Duel& duel, const ScoredMove& guess)
{
    Finding found{guess};
    bool proved = false;
    for (const Stage stage : stagesFor(duel)) {
        const auto next = duel.improve(found.best, stage);
        found = next.value_or(Finding{found.best});
        if (!found.complete)
            break;
        proved = stage.width == everyWord;
    }
    return {found.best.move, found.best.points, found.best.value, proved};
}

AiChoice playOutTable(const Lexicon& lexicon, const Wrestle& position, Seed seed, const Budget& budget)
{
    std::vector<ScoredMove> moves = rankByReply(lexicon, position, inoffensiveWords, candidateBreadth, seed);
    if (moves.empty())
        return {};
    moves.resize(std::min(moves.size(), tableCandidates));
    std::vector<int> totals(moves.size());
    AiChoice choice{moves.front().move, moves.front().points, moves.front().value};
    for (int count = 1; count <= mostPlayOuts; ++count) {
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const auto margin = playOut(lexicon, position, moves[index].move, Seed{Random(seed, count).next()}, budget);
            if (!margin)
                return choice;
            totals[index] += *margin;
        }
        const auto best = std::ranges::max_element(totals) - totals.begin();
        choice = {moves[best].move, moves[best].points, totals[best] / count};
    }
    return choice;
}

} // namespace wordring
