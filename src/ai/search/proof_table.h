#pragma once

#include "ai/search/proof.h"

#include <atomic>

namespace wordring::search {

/// How many words of each prefix a search tries.
using Width = std::uint16_t;
/// Tries every word, except those that an earlier refutation already covers. Only this width gives true bounds.
constexpr Width everyWord = 0xffff;
/// Works like everyWord, but reuses a proof even where a word that it reserves has been played. That seldom changes a
/// value, and saves most of the work.
constexpr Width everyWordLoosely = everyWord - 1;

/// The moves that start with one prefix, in a state whose cards have been played.
struct Group {
    const State& state;
    PrefixId prefix = emptyPrefix;
    /// A large group is cut into slices for the threads to share. Slices are numbered from 1, and 0 means the whole
    /// group.
    std::uint32_t slice = 0;
    /// The mover's cards before this turn.
    Cards unspent = 0;

    /// Packs everything that the group's value depends on, except the chain's letters and the used words.
    std::uint64_t key() const { return keyWith(state.kept()); }
    /// The key that the group would have if the mover had not spent Remove or Mirror this turn. Extra cards never hurt,
    /// so a loss stored under that key is a loss here too.
    std::uint64_t richerKey() const
    {
        return keyWith(state.turnsLeft > 2 ? state.mover | (unspent & ~bitOf(Card::Flip)) : 0);
    }

private:
    std::uint64_t keyWith(unsigned kept) const
    {
        const std::uint64_t turn = state.turnsLeft << 7 | kept << 4 | state.waiter << 1 | (state.polite ? 1 : 0);
        return std::uint64_t{slice} << 40 | turn << 24 | prefix;
    }
};

/// What the table knows about a group.
struct Recollection {
    /// A stored proof that answers the question in the current position, if there is one.
    std::optional<Proof> proof;
    /// Without a proof, these two give a hint from a similar position: the word that won there, or that the group lost.
    RootId likelyWitness = noRoot;
    bool likelyLoss = false;
};

/// The transposition table. Each proof is stored with its conditions and is returned only where they hold, so one entry
/// serves many chains and sets of used words. Entries never change once added, so threads share the table without
/// locks.
class ProofTable {
public:
    ProofTable(const WordIndex& index, std::size_t bytes);

    Recollection recall(const Group& group, int need, Width width, const UsedWords& used) const;
    /// Stores the proof, unless the table is full, the proof's conditions don't fit an entry, or it isn't worth
    /// keeping.
    void store(const Group& group, const Proof& proof, int need, Width width, const UsedWords& used);
    /// Copies the words into memory that lasts as long as the table. Returns nothing once that memory is full.
    std::optional<RootSet> keep(RootSet words);

private:
    /// Has no initialisers, so that memory is touched only as entries are added.
    struct Entry {
        std::uint64_t key;
        std::uint32_t older;
        std::int32_t value;
        /// The `need` of the question that this proof answered.
        std::int32_t need;
        RootId witness;
        RootId reservedWord;
        std::uint32_t reservedStart;
        std::uint32_t reservedCount;
        std::array<RootId, 3> denied;
        Width width;
        /// `letters` starts with the `tailCount` letters that come before the prefix, in reverse order. The chain's
        /// first `headCount` letters follow them.
        std::uint8_t tailCount;
        std::uint8_t headCount;
        std::array<Place, 16> letters;
    };

    Recollection recall(std::uint64_t key, const Group& group, int need, Width width, const UsedWords& used) const;
    std::size_t bucketOf(std::uint64_t key, const ChainView& chain, int headLetters) const;
    bool fitsChain(const Entry& entry, const Group& group) const;
    std::optional<Proof> proofOf(const Entry& entry, const Group& group, const UsedWords& used) const;

    const WordIndex& m_index;
    std::vector<std::atomic<std::uint32_t>> m_newest;
    std::size_t m_entryRoom;
    std::size_t m_wordRoom;
    std::unique_ptr<Entry[]> m_entries;
    std::unique_ptr<RootId[]> m_words;
    // The counters have their own cache line, so that adding an entry doesn't evict the members that other cores read
    // on every probe.
    alignas(64) std::atomic<std::size_t> m_entryCount = 1;
    std::atomic<std::size_t> m_wordCount = 0;
};

} // namespace wordring::search
