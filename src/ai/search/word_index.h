#pragma once

#include "ai/search/chain_view.h"
#include "rules/wrestle/wrestle.h"

#include <bit>
#include <stop_token>

namespace wordring::search {

/// A root's alphabetical rank among the roots.
using RootId = std::uint32_t;
constexpr RootId noRoot = ~RootId{0};

using PrefixId = std::uint32_t;
constexpr PrefixId emptyPrefix = 0;

/// A set of the cards Remove and Mirror, as bits. It describes either the cards played on one end of the chain or the
/// cards that a player holds.
using Twist = unsigned;
constexpr Twist removeTwist = 1;
constexpr Twist mirrorTwist = 2;
constexpr std::size_t twistCount = 4;

inline ChainView twisted(ChainView chain, Twist twist)
{
    if ((twist & removeTwist) != 0)
        chain.apply(Card::Remove);
    if ((twist & mirrorTwist) != 0)
        chain.apply(Card::Mirror);
    return chain;
}

/// The words that start with the same letters: a node of an Aho-Corasick automaton.
struct Prefix {
    std::uint32_t nextLetters = 0;
    PrefixId firstChild = 0;
    /// The longest proper suffix of these letters that also starts a word. This is the automaton's failure link.
    PrefixId shorter = emptyPrefix;
    RootId begin : 24 = 0;
    int length : 8 = 0;
    RootId end = 0;
    /// How many of its words may be played with an overlap of `length` letters.
    RootId allowed = 0;
    /// For each Twist that the opponent may hold, the least WordIndex::danger() among the allowed words.
    std::array<std::uint8_t, twistCount> leastDanger{0xff, 0xff, 0xff, 0xff};

    RootId size() const { return end - begin; }
};

/// The overlaps that one end of the chain offers. `prefix` is the longest, and Prefix::shorter leads to the others.
struct Reading {
    PrefixId prefix : 24 = emptyPrefix;
    /// How many letters at that end decide the reading, whatever comes before them. It is 0 if the reading is not
    /// known.
    int reach : 8 = 0;
};

/// The readings of one end of the chain under each Twist. They stay valid while the `span` letters at that end are
/// unchanged.
struct EndReadings {
    std::array<Reading, twistCount> twisted;
    int span = 0;
};

/// A lexicon's roots, arranged for the search. It never changes once built.
class WordIndex {
public:
    /// How many last letters ending() holds.
    static constexpr int endingLength = 12;
    /// The longest prefix whose words byEnding() sorts.
    static constexpr int sortedLength = 4;

    /// Returns null if it is stopped, or if the tables would be too large.
    static std::unique_ptr<const WordIndex> build(const Lexicon& lexicon, const std::stop_token& stop,
                                                  WordRule rule = WordRule::Usual);

    RootId size() const { return static_cast<RootId>(m_facts.size()); }
    std::size_t bytes() const;
    std::vector<Place> placesOf(WordView word) const;
    const Mirrors& mirrors() const { return m_mirrors; }
    std::optional<RootId> find(WordView letters) const;
    Word word(RootId id) const;
    Places places(RootId id) const { return {&m_text[m_starts[id]], m_starts[id + 1] - m_starts[id]}; }
    WordFacts facts(RootId id) const { return m_facts[id]; }
    /// The longest overlap that the rules allow the word.
    int longestOverlap(RootId id) const { return m_limits[id].longest; }
    /// Whether the rules allow the word on every chain that ends with its first `letters` letters. A short overlap is
    /// not always enough: if the word repeats those letters, such a chain may also have a longer overlap that is
    /// refused.
    bool isAlwaysAllowed(RootId id, int letters) const
    {
        return letters <= m_limits[id].longest && letters >= m_limits[id].safeFrom;
    }
    /// Whether the rules refuse any word for its overlap.
    bool hasLimits() const { return m_hasLimits; }
    const Prefix& prefix(PrefixId id) const { return m_prefixes[id]; }

    /// Finds the overlaps at the chain's end. The result's reach exceeds the chain's size if a longer chain with the
    /// same ending could offer more.
    Reading read(const ChainView& chain) const;
    /// Reads a chain that ends with the word `last`. It returns the word's precomputed readings, or fills and returns
    /// `scratch` if the letters before the word may matter.
    const EndReadings& read(const ChainView& chain, RootId last, EndReadings& scratch) const;
    /// The longest overlap that the word offers the next player, ignoring any letters before the word.
    PrefixId readAlone(RootId id, Twist twist) const { return m_readings[id].twisted[twist].prefix; }
    /// Rates how much the word offers to a next player who holds `held`, where lower is safer. The high four bits are
    /// the longest overlap that it offers.
    std::uint8_t danger(RootId id, Twist held) const { return m_danger[held][id]; }
    static constexpr int overlapOfDanger(int danger) { return danger >> 4; }

    /// Packs the word's last letters into five bits each, with the final letter in the highest bits.
    std::uint64_t ending(RootId id) const { return m_endings[id]; }
    static constexpr bool shareEnding(std::uint64_t one, std::uint64_t other, int letters)
    {
        return (one ^ other) >> 5 * (endingLength - letters) == 0;
    }
    /// Returns the prefix's words sorted by ending(). The prefix must be no longer than sortedLength.
    std::span<const RootId> byEnding(const Prefix& words) const
    {
        return std::span(m_byEnding[words.length]).subspan(words.begin, words.size());
    }

private:
    friend class IndexBuilder;

    /// The longest run of letters that m_inner records, and the shortest.
    static constexpr int longestInner = 8;
    static constexpr int shortestInner = 3;

    /// std::popcount() is a library call unless the build is for a newer processor than all that we support.
    static constexpr std::uint32_t countBits(std::uint32_t bits)
    {
        bits -= bits >> 1 & 0x55555555;
        bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
        return ((bits + (bits >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
    }

    /// Returns `parent` extended by the letter, or the empty prefix if no word starts that way.
    PrefixId child(PrefixId parent, Place letter) const
    {
        const std::uint32_t bit = 1U << letter;
        const Prefix& at = m_prefixes[parent];
        return (at.nextLetters & bit) != 0 ? at.firstChild + countBits(at.nextLetters & (bit - 1)) : emptyPrefix;
    }

    /// Appends the letter to `from`, and returns the longest suffix of the result that starts a word.
    PrefixId follow(PrefixId from, Place letter) const
    {
        for (;; from = m_prefixes[from].shorter) {
            if (const PrefixId next = child(from, letter); next != emptyPrefix || from == emptyPrefix)
                return next;
        }
    }

    Reading readBeyond(const ChainView& chain, int letters, PrefixId longestWithin) const;

    static constexpr std::uint64_t code(Place letter) { return letter + 1; }
    std::size_t innerBit(std::uint64_t letters) const { return letters * 0x9e3779b97f4a7c15 >> m_innerShift; }
    /// Whether these letters may occur in some word after its first letter. They are packed five bits each, with the
    /// last one lowest. The test uses a hash, so only a false answer is certain.
    bool mayBeInner(std::uint64_t letters) const
    {
        const std::size_t bit = innerBit(letters);
        return (m_inner[bit / 64] >> bit % 64 & 1) != 0;
    }

    Word m_alphabet;
    Mirrors m_mirrors{};
    std::vector<Place> m_text;
    std::vector<std::uint32_t> m_starts;
    std::vector<WordFacts> m_facts;
    /// `longest` is the word's longest allowed overlap. A chain that ends with its first `safeFrom` to `longest`
    /// letters can't also have a longer, refused overlap.
    struct Limit {
        std::uint8_t longest = 0;
        std::uint8_t safeFrom = 0;
    };
    std::vector<Limit> m_limits;
    bool m_hasLimits = false;
    int m_longest = 0;
    /// Prefixes are stored shortest first, so that the children of each lie together.
    std::vector<Prefix> m_prefixes;
    std::vector<std::uint64_t> m_inner;
    int m_innerShift = 0;
    /// The readings of each word on its own. A reach of 0 means that letters before the word may give a longer overlap.
    std::vector<EndReadings> m_readings;
    std::array<std::vector<std::uint8_t>, twistCount> m_danger;
    std::vector<std::uint64_t> m_endings;
    std::array<std::vector<RootId>, sortedLength + 1> m_byEnding;
};

} // namespace wordring::search
