#include "ai/search/placement.h"

#include "rules/wrestle/chain.h"

namespace wordring::search {
namespace {

template <typename... Order>
constexpr CardRun runOf(Order... order)
{
    return {static_cast<Cards>((0 | ... | bitOf(order))), {order...}};
}

using enum Card;

// Mirror commutes with the other two, which leaves ten orders.
constexpr std::array unflippedRuns{runOf(), runOf(Mirror), runOf(Remove), runOf(Remove, Mirror)};
constexpr std::array flippedRuns{runOf(Flip), runOf(Flip, Mirror), runOf(Flip, Remove), runOf(Flip, Remove, Mirror)};

constexpr std::array<CardRun, cardRunCount> allRuns(const std::array<CardRun, 4>& first,
                                                    const std::array<CardRun, 4>& second)
{
    std::array<CardRun, cardRunCount> runs;
    std::ranges::copy(second, std::ranges::copy(first, runs.begin()).out);
    runs[8] = runOf(Remove, Flip);
    runs[9] = runOf(Remove, Flip, Mirror);
    return runs;
}

constexpr auto flipsLast = allRuns(unflippedRuns, flippedRuns);
constexpr auto flipsFirst = allRuns(flippedRuns, unflippedRuns);

/// Estimates what a Flip would score, helped by any Remove or Mirror in `cards`.
int flipWorth(const State& state, Cards cards, const WordIndex& index, const UsedWords& used)
{
    int longest = 0;
    for (Twist twist = 0; twist < twistCount && state.head.readings != nullptr; ++twist) {
        if ((twist & ~twistOf(cards)) != 0)
            continue;
        const Twist both = (state.head.twist ^ (twist & mirrorTwist)) | (twist & removeTwist);
        const Prefix* words = &index.prefix(state.head.readings->twisted[both].prefix);
        while (words->length > 0 &&
               (words->allowed == 0 || (words->size() == 1 && !used.playable(words->begin, false))))
            words = &index.prefix(words->shorter);
        longest = std::max<int>(longest, words->length);
    }
    return overlapPoints(longest);
}

} // namespace

std::span<const CardRun> cardRunsFor(const State& state)
{
    if (!holds(state.mover, Flip))
        return unflippedRuns;
    // A result after a Flip doesn't depend on the chain's last letters, so Flip goes first, unless the opponent can
    // flip back.
    return holds(state.waiter, Flip) ? flipsLast : flipsFirst;
}

int promiseOf(const State& placed, const Prefix& words, const WordIndex& index, const UsedWords& used)
{
    constexpr int twistWorth = 2;
    int promise = overlapPoints(words.length);
    if (placed.turnsLeft > 1)
        promise -= overlapPoints(WordIndex::overlapOfDanger(words.leastDanger[twistOf(placed.waiter)]));
    if (placed.turnsLeft <= 2)
        return promise;
    if (holds(placed.waiter, Flip))
        promise -= flipWorth(placed, placed.waiter, index, used);
    else if (holds(placed.mover, Flip))
        promise += flipWorth(placed, placed.mover, index, used);
    return promise + twistWorth * std::popcount(twistOf(placed.mover));
}

std::optional<Bound> flipCeiling(const State& placed, const WordIndex& index, const UsedWords& used)
{
    if (!holds(placed.waiter, Flip))
        return std::nullopt;
    State flipped = placed;
    flipped.mover = placed.waiter;
    flipped.play(Flip);
    int longest = 0;
    Twist best = 0;
    for (Twist twist = 0; twist < twistCount; ++twist) {
        if ((twist & ~twistOf(placed.waiter)) != 0 || flipped.tail.readings == nullptr ||
            (twist & flipped.tail.twist & removeTwist) != 0)
            continue;
        const Reading reading = flipped.tail.readings->twisted[flipped.tail.twist ^ twist];
        const Prefix* words = &index.prefix(reading.prefix);
        while (words->length > longest && !used.outlasts(*words, !placed.polite, used.depth() + 1))
            words = &index.prefix(words->shorter);
        if (words->length > longest) {
            longest = words->length;
            best = twist;
        }
    }
    return Bound{-overlapPoints(longest), {.head = longest + static_cast<int>(best & removeTwist)}};
}

} // namespace wordring::search
