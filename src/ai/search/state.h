#pragma once

#include "ai/search/word_index.h"

namespace wordring::search {

/// A set of cards, with one bit for each Card.
using Cards = std::uint8_t;

constexpr Cards bitOf(Card card)
{
    return static_cast<Cards>(1U << static_cast<unsigned>(card));
}

constexpr bool holds(Cards cards, Card card)
{
    return (cards & bitOf(card)) != 0;
}

constexpr Twist twistOf(Cards cards)
{
    return (holds(cards, Card::Remove) ? removeTwist : 0) | (holds(cards, Card::Mirror) ? mirrorTwist : 0);
}

/// One end of the chain. `readings` is null unless that end's overlaps have been worked out, and `twist` has the cards
/// played on it since then.
struct End {
    const EndReadings* readings = nullptr;
    Twist twist = 0;
};

/// A two-player position, without the set of used words (see UsedWords).
struct State {
    ChainView chain;
    End tail;
    End head;
    Cards mover = 0;
    Cards waiter = 0;
    int turnsLeft = 0;
    /// Whether the mover is the side that plays no offensive word.
    bool polite = true;

    void play(Card card)
    {
        chain.apply(card);
        mover &= static_cast<Cards>(~bitOf(card));
        switch (card) {
        case Card::Remove:
            tail = (tail.twist & removeTwist) != 0 ? End{} : End{tail.readings, tail.twist | removeTwist};
            if (head.readings != nullptr && chain.size() < head.readings->span)
                head = {};
            break;
        case Card::Flip:
            std::swap(tail, head);
            break;
        case Card::Mirror:
            tail.twist ^= mirrorTwist;
            head.twist ^= mirrorTwist;
            break;
        }
    }

    Reading read(const WordIndex& index) const
    {
        const bool known = tail.readings != nullptr && tail.readings->twisted[tail.twist].reach != 0;
        return known ? tail.readings->twisted[tail.twist] : index.read(chain);
    }

    /// The cards that the mover keeps after this turn. They count as none if it has no later turn to play them in.
    Cards kept() const { return turnsLeft > 2 ? mover : Cards{0}; }
};

/// How many letters at each end of the chain a result depends on. The result holds for every chain that starts and ends
/// with those same letters.
struct Reach {
    /// This is longer than any chain, and means that the result holds for this exact chain only.
    static constexpr int whole = 1 << 20;

    int tail = 0;
    int head = 0;

    void widen(Reach other)
    {
        tail = std::max(tail, other.tail);
        head = std::max(head, other.head);
    }

    /// Converts a reach on the chain after `cards` were played into a reach on the chain before them.
    Reach before(std::span<const Card> cards) const
    {
        Reach reach = *this;
        for (; !cards.empty(); cards = cards.first(cards.size() - 1)) {
            if (cards.back() == Card::Flip)
                std::swap(reach.tail, reach.head);
            if (cards.back() == Card::Remove) {
                // The chain must be long enough to allow the card and still have the head's letters.
                reach.tail = std::max(reach.tail, 1) + 1;
                reach.head += reach.head >= reach.tail ? 1 : 0;
            }
        }
        return reach;
    }

    Reach within(const ChainView& chain) const
    {
        return tail > chain.size() || head > chain.size() ? Reach{whole, whole} : *this;
    }
};

} // namespace wordring::search
