#pragma once

#include "ai/search/proof.h"

#include <atomic>

namespace wordring::search {

/// How many words of each prefix a search tries.
using Width = std::uint16_t;
/// All of them, but for those that a proof covers. Only this width gives true bounds.
constexpr Width everyWord = 0xffff;
/// The same, but it uses a proof even where a word that the proof counts on has been played. That seldom changes a
/// value, and saves most of the work.
constexpr Width everyWordLoosely = everyWord - 1;

/// The moves that start with one prefix, in a state whose cards have been played.
struct Group {
    const State& state;
    PrefixId prefix = emptyPrefix;
    /// From 1, for one part of a large prefix that threads share out; 0 for all of it.
    std::uint32_t slice = 0;
    /// The mover's cards before this turn.
    Cards unspent = 0;

    /// All that the value depends on but the chain's letters and the used words.
    std::uint64_t key() const { return keyWith(state.kept()); }
    /// The key had the mover kept its Remove and Mirror. It would do no worse, so its losses there are losses here.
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
    /// One that settles the question in the current position.
    std::optional<Proof> proof;
    /// Otherwise, how it came out in a position like it: with this word as the winner, or as a loss.
    RootId likelyWitness = noRoot;
    bool likelyLoss = false;
};

/// The transposition table. A proof is stored with all that it rests on, and is given out only where that holds, so
/// it serves many chains and sets of used words. Entries never change once added, which lets threads share it unlocked.
class ProofTable {
public:
    ProofTable(const WordIndex& index, std::size_t bytes);

    Recollection recall(const Group& group, int need, Width width, const UsedWords& used) const;
    /// May leave it out.
    void store(const Group& group, const Proof& proof, int need, Width width, const UsedWords& used);
    /// A copy that lasts as long as the table; empty once there is no room.
    std::optional<RootSet> keep(RootSet words);

private:
    /// Has no initialisers, so that memory is touched only as entries are added.
    struct Entry {
        std::uint64_t key;
        std::uint32_t older;
        std::int32_t value;
        /// What was asked when it was proved.
        std::int32_t need;
        RootId witness;
        RootId reservedWord;
        std::uint32_t reservedStart;
        std::uint32_t reservedCount;
        std::array<RootId, 3> denied;
        Width width;
        /// `letters` has those before the prefix, backwards, and then the chain's first.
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
    // Apart from what every probe reads, so that adding an entry doesn't take that from other cores' caches.
    alignas(64) std::atomic<std::size_t> m_entryCount = 1;
    std::atomic<std::size_t> m_wordCount = 0;
};

} // namespace wordring::search
