#pragma once

#include "ai/search/state.h"

#include <utility>

namespace wordring::search {

/// Beyond any value.
constexpr int infinity = 1 << 24;
/// The most turns that a search looks ahead.
constexpr int maxHorizon = 30;

/// A bit for each turn since the search began, standing for the word played in it.
using TurnMask = std::uint32_t;

/// Sorted.
using RootSet = std::span<const RootId>;

/// Words that the winning side of a proof means to play: the proof fails if one of them has been used.
struct Reserved {
    RootSet set;
    RootId word = noRoot;

    bool empty() const { return set.empty() && word == noRoot; }
    bool contains(RootId id) const { return id == word || std::ranges::binary_search(set, id); }
};

/// The answer to "is the value at least `need`?": a lower bound that is, or an upper bound that isn't.
struct Bound {
    int value = -infinity;
    Reach reach;
    /// The words that the losing side was denied as repeats: the proof fails unless they have been used.
    TurnMask denied = 0;

    /// Adds one more move to an upper bound.
    void cover(const Bound& other)
    {
        value = std::max(value, other.value);
        reach.widen(other.reach);
        denied |= other.denied;
    }
};

/// A bound on the best word with some prefix, its points aside, with all that the bound rests on.
struct Proof {
    Bound bound;
    Reserved reserved;
    /// For a lower bound, a word that reaches it.
    RootId witness = noRoot;
};

/// What it takes for a prefix to have a playable word.
struct SomeWord {
    Reserved reserved;
    /// How many of the chain's last letters that rests on.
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
    /// The turn of the search in which the word was played; 0 if in none.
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

    /// Whether the prefix keeps a playable word, whichever are played in the first `turns` turns.
    bool outlasts(const Prefix& words, bool polite, int turns) const
    {
        if (std::cmp_less_equal(words.allowed, turns))
            return false;
        for (RootId id = words.begin; id < words.end && turns >= 0; ++id)
            turns -= offered(id, polite) && m_index.isAlwaysAllowed(id, words.length) ? 1 : 0;
        return turns < 0;
    }

    /// For a chain that ends with the prefix. Empty if none of its words can be played there, and then `denied` gains
    /// the turns that used them up.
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

    /// One for each turn; noRoot for a pass.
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
