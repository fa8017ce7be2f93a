#pragma once

#include "ai/search/state.h"

#include <utility>

namespace wordring::search {

/// This is larger than the value of any position.
constexpr int infinity = 1 << 24;
/// The most turns that a search looks ahead.
constexpr int maxHorizon = 30;

/// A set of the words played since the search began, with one bit for each turn.
using TurnMask = std::uint32_t;

/// A set of roots, sorted by id.
using RootSet = std::span<const RootId>;

/// The words that the winning side of a proof plans to play later, which the search calls "reserved". No word may be
/// played twice, so the proof doesn't hold in a position where one of them has been used.
struct Reserved {
    RootSet set;
    RootId word = noRoot;

    bool empty() const { return set.empty() && word == noRoot; }
    bool contains(RootId id) const { return id == word || std::ranges::binary_search(set, id); }
};

/// Answers "is the value at least `need`?". If it is, `value` is a lower bound of at least `need`. Otherwise it is an
/// upper bound below `need`.
struct Bound {
    int value = -infinity;
    Reach reach;
    /// The words that the losing side could not play because they had been used. The bound holds only in positions
    /// where they have all been used.
    TurnMask denied = 0;

    /// Extends an upper bound so that it also covers the moves of `other`.
    void cover(const Bound& other)
    {
        value = std::max(value, other.value);
        reach.widen(other.reach);
        denied |= other.denied;
    }
};

/// A bound on the value of the best word with some prefix, not counting the points for its overlap, together with the
/// conditions under which the bound holds.
struct Proof {
    Bound bound;
    Reserved reserved;
    /// For a lower bound, this is a word that achieves it. For an upper bound it is noRoot.
    RootId witness = noRoot;
};

/// The conditions under which a prefix is known to have a playable word.
struct SomeWord {
    Reserved reserved;
    /// How many of the chain's last letters the answer depends on.
    int reach = 0;
};

/// The words that can't be played: those used before the search, and those on the way to the current position.
class UsedWords {
public:
    UsedWords(const WordIndex& index, std::span<const RootId> usedBefore) : m_index(index), m_marks(index.size())
    {
        for (RootId id = 0; id < index.size(); ++id)
            m_marks[id] = index.facts(id).offensive ? offensive : 0;
        for (const RootId id : usedBefore)
            m_marks[id] |= gone;
    }

    /// Whether the side could play the word at the start of the search.
    bool offered(RootId id, bool polite) const { return (m_marks[id] & (polite ? gone | offensive : gone)) == 0; }
    /// Returns the bit of the turn in which the word was played, or 0 if it has not been played during the search.
    TurnMask turnOf(RootId id) const { return TurnMask{1} << (m_marks[id] & turnBits) >> 1; }
    bool playable(RootId id, bool polite) const { return offered(id, polite) && turnOf(id) == 0; }

    bool includeAnyOf(const Reserved& words) const
    {
        return !words.empty() &&
               std::ranges::any_of(m_path, [&](RootId id) { return id != noRoot && words.contains(id); });
    }

    /// The turns in which words of the prefix were played.
    TurnMask turnsIn(const Prefix& words) const
    {
        TurnMask turns = 0;
        for (const RootId id : m_path)
            turns |= id >= words.begin && id < words.end ? turnOf(id) : 0;
        return turns;
    }

    /// Whether the prefix is sure to have a playable word left, whichever words are played in the first `turns` turns
    /// and whatever letters come before it in the chain.
    bool outlasts(const Prefix& words, bool polite, int turns) const
    {
        if (std::cmp_less_equal(words.allowed, turns))
            return false;
        for (RootId id = words.begin; id < words.end && turns >= 0; ++id)
            turns -= offered(id, polite) && m_index.isAlwaysAllowed(id, words.length) ? 1 : 0;
        return turns < 0;
    }

    /// Looks for a playable word of the prefix, on a chain that ends with that prefix. If there is none, it returns
    /// nothing and adds to `denied` the turns in which the prefix's words were used.
    std::optional<SomeWord> anyWord(const Prefix& words, const ChainView& chain, bool polite, TurnMask& denied) const
    {
        if (words.allowed == 0)
            return std::nullopt;
        if (outlasts(words, polite, depth()))
            return SomeWord{{}, words.length};
        for (RootId id = words.begin; id < words.end; ++id) {
            if (!playable(id, polite))
                continue;
            if (const OverlapCheck check = checkOverlap(chain, m_index.places(id), m_index.longestOverlap(id));
                !check.longer)
                return SomeWord{{.word = id}, std::max<int>(words.length, check.reach)};
        }
        denied |= turnsIn(words);
        return std::nullopt;
    }

    /// The word played in each turn of the search so far, with noRoot for a pass.
    std::span<const RootId> path() const { return m_path; }
    int depth() const { return static_cast<int>(m_path.size()); }

    void push(RootId id)
    {
        m_path.push_back(id);
        if (id != noRoot)
            m_marks[id] |= static_cast<std::uint8_t>(m_path.size());
    }

    void pop()
    {
        if (m_path.back() != noRoot)
            m_marks[m_path.back()] &= gone | offensive;
        m_path.pop_back();
    }

private:
    static constexpr std::uint8_t gone = 0x80;
    static constexpr std::uint8_t offensive = 0x40;
    static constexpr std::uint8_t turnBits = 0x1f;
    static_assert(maxHorizon <= turnBits);

    const WordIndex& m_index;
    std::vector<std::uint8_t> m_marks;
    std::vector<RootId> m_path;
};

} // namespace wordring::search
