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

/// The first of Expert's vocabularies that has a word left.
Vocabulary vocabularyLeft(const Lexicon& lexicon, const Wrestle& position)
{
    for (const Vocabulary vocabulary : vocabulariesOf(rowOf(Level::Expert), lexicon)) {
        if (firstGuess(lexicon, position, vocabulary, Seed{}))
            return vocabulary;
    }
    return inoffensiveWords;
}

/// Deepens one duel, keeping its first move to a vocabulary.
struct Deepening {
    Duel& duel;
    const Lexicon& lexicon;
    const Wrestle& position;
    Vocabulary vocabulary;
    Seed seed;
    ScoredMove best = firstGuess(lexicon, position, vocabulary, seed).value_or(ScoredMove{});
    bool proved = false;

    /// False once the budget has run out.
    bool run(Stage stage)
    {
        const Move before = best.move;
        if (!(stage.width == everyWord ? prove(stage) : take(duel.improve(best, stage, vocabulary))))
            return false;
        if (stage.width == everyWord || best.move != before)
            preferFamiliar(stage);
        return true;
    }

    bool take(const std::optional<Finding>& found)
    {
        if (found)
            best = found->best;
        return found && found->complete;
    }

    /// A proof has to cover every inoffensive word, and the best of those is usually in the vocabulary.
    bool prove(Stage stage)
    {
        const auto ofAll = duel.improve(best, stage);
        if (!ofAll)
            return false;
        const bool known = vocabulary.has(factsOfWord(lexicon, ofAll->best.move.word));
        const bool complete = take(known ? ofAll : duel.improve(best, stage, vocabulary)) && ofAll->complete;
        proved = complete && best.value == ofAll->best.value;
        return complete;
    }

    /// Changes to ever more familiar words while they do as well.
    void preferFamiliar(Stage stage)
    {
        for (Vocabulary plainer = vocabulary;;) {
            plainer.least = Familiarity(static_cast<int>(factsOfWord(lexicon, best.move.word).familiarity) + 1);
            const auto guess = firstGuess(lexicon, position, plainer, seed);
            const auto found = guess ? duel.improve(*guess, stage, plainer) : std::nullopt;
            if (!found || found->best.value < best.value)
                return;
            best = found->best;
        }
    }
};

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

AiChoice searchDuel(Duel& duel, const Lexicon& lexicon, const Wrestle& position, Seed seed)
{
    Deepening deepening{duel, lexicon, position, vocabularyLeft(lexicon, position), seed};
    for (const Stage stage : stagesFor(duel)) {
        if (!deepening.run(stage))
            break;
    }
    return {deepening.best.move, deepening.best.points, deepening.best.value, deepening.proved};
}

AiChoice playOutTable(const Lexicon& lexicon, const Wrestle& position, Seed seed, const Budget& budget)
{
    std::vector<ScoredMove> moves =
        rankByReply(lexicon, position, vocabularyLeft(lexicon, position), rowOf(Level::Expert).breadth, seed);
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
