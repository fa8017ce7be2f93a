#pragma once

#include "ai/search/proof.h"

namespace wordring::search {

struct CardRun {
    Cards cards = 0;
    std::array<Card, 3> order{};

    std::span<const Card> played() const
    {
        return std::span(order).first((cards & 1) + (cards >> 1 & 1) + (cards >> 2));
    }
};

constexpr std::size_t cardRunCount = 10;

/// The card orders worth trying for the mover, though it may not hold them all. Those come first whose success would
/// rest on the fewest letters of the chain's tail.
std::span<const CardRun> cardRunsFor(const State& state);

/// A state with some of the mover's cards played.
struct Placement {
    State state;
    std::span<const Card> cards;
    Reading reading;

    /// False if the mover can't play those cards.
    bool make(const State& before, const CardRun& run, const WordIndex& index)
    {
        if ((run.cards & ~before.mover) != 0 || (holds(run.cards, Card::Remove) && before.chain.size() == 1))
            return false;
        state = before;
        cards = run.played();
        for (const Card card : cards)
            state.play(card);
        reading = state.read(index);
        return true;
    }

    /// What it rests on that there is no other overlap to be had.
    Reach reach() const { return Reach{reading.reach}.before(cards); }
};

/// The prefixes that end a chain and that the rules allow as some word's overlap, shortest first.
class Overlaps {
public:
    Overlaps(const WordIndex& index, PrefixId longest)
    {
        for (PrefixId at = longest; at != emptyPrefix; at = index.prefix(at).shorter) {
            if (index.prefix(at).allowed > 0)
                m_prefixes[--m_first] = at;
        }
        m_prefixes[--m_first] = emptyPrefix;
    }

    auto begin() const { return m_prefixes.begin() + m_first; }
    auto end() const { return m_prefixes.end(); }

private:
    std::array<PrefixId, maxWordLength + 1> m_prefixes;
    int m_first = maxWordLength + 1;
};

/// A guess at the value of playing a word of the prefix, for ordering moves.
int promiseOf(const State& placed, const Prefix& words, const WordIndex& index, const UsedWords& used);

/// With two turns left: a bound on all the mover's words, from what the opponent's Flip scores after any of them.
std::optional<Bound> flipCeiling(const State& placed, const WordIndex& index, const UsedWords& used);

} // namespace wordring::search
