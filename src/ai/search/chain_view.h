#pragma once

#include "lexicon/language.h"
#include "rules/cards.h"

#include <span>

namespace wordring::search {

/// The search holds a letter as its place in the alphabet, in one byte, so that it can index tables and pack into keys.
using Place = std::uint8_t;
using Places = std::span<const Place>;
/// Maps each letter to the letter that the Mirror card turns it into.
using Mirrors = std::array<Place, maxAlphabetSize>;

/// A view of a chain's letters. Playing a card changes only the view, so nothing is copied.
class ChainView {
public:
    ChainView() = default;
    ChainView(Places letters, const Mirrors& mirrors)
        : m_mirrors(&mirrors), m_letters(letters.data()), m_last(static_cast<int>(letters.size()) - 1)
    {
    }

    int size() const { return (m_last - m_first) * m_step + 1; }
    Place fromStart(int index) const { return shown(m_letters[m_first + index * m_step]); }
    Place fromEnd(int index) const { return shown(m_letters[m_last - index * m_step]); }

    void apply(Card card)
    {
        switch (card) {
        case Card::Remove:
            m_last -= m_step;
            break;
        case Card::Flip:
            std::swap(m_first, m_last);
            m_step = -m_step;
            break;
        case Card::Mirror:
            m_mirrored = !m_mirrored;
            break;
        }
    }

    bool isOwnMirror(Place place) const { return (*m_mirrors)[place] == place; }

private:
    Place shown(Place place) const { return m_mirrored ? (*m_mirrors)[place] : place; }

    const Mirrors* m_mirrors = nullptr;
    const Place* m_letters = nullptr;
    int m_first = 0;
    int m_last = -1;
    int m_step = 1;
    bool m_mirrored = false;
};

/// `longer` says whether a word overlaps the chain by more than a given length. `reach` is how many of the chain's last
/// letters that answer depends on.
struct OverlapCheck {
    bool longer = false;
    int reach = 0;
};

inline OverlapCheck checkOverlap(const ChainView& chain, Places word, int overlap)
{
    OverlapCheck check;
    for (int length = static_cast<int>(word.size()); length > overlap; --length) {
        int matched = 0;
        while (matched < std::min(length, chain.size()) && chain.fromEnd(matched) == word[length - 1 - matched])
            ++matched;
        if (matched == length)
            return {true, length};
        check.reach = std::max(check.reach, matched + 1);
    }
    return check;
}

} // namespace wordring::search
