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

/// Returns the card orders worth trying, including some whose cards the mover doesn't hold. Orders whose results depend
/// on fewer of the chain's last letters come first, because those results can be reused most often.
std::span<const CardRun> cardRunsFor(const State& state);

/// A state with some of the mover's cards played.
struct Placement {
    State state;
    std::span<const Card> cards;
    Reading reading;

    /// Plays the cards of `run` on a copy of `before`. Returns false if the mover can't play them.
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

    /// The letters of the chain, as it was before the cards, that decide which overlaps this placement offers.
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

/// Estimates the value of playing a word that has this prefix. The estimate is used to order moves.
int promiseOf(const State& placed, const Prefix& words, const WordIndex& index, const UsedWords& used);

/// With two turns left, an opponent who holds Flip can score on the chain's start whichever word the mover plays.
/// Returns the upper bound that this puts on all the mover's words, or nothing if the opponent has no Flip.
std::optional<Bound> flipCeiling(const State& placed, const WordIndex& index, const UsedWords& used);

} // namespace wordring::search
