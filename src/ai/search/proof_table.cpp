#include "ai/search/proof_table.h"

namespace wordring::search {
namespace {

/// An entry's hash includes some of the chain's first letters. Their number is the largest of these that doesn't exceed
/// the number that the proof depends on.
constexpr std::array filedHeads{0, 2, 5};
/// A probe looks at this many of a bucket's newest entries. An older proof is missed, proved again and added on top.
constexpr int probeDepth = 24;
/// A proof that reserves more words than this is not reused for an easier question, which may have a proof that
/// reserves fewer.
constexpr std::uint32_t fewReserved = 8;
/// For a group with fewer words than this, searching it is quicker than a second probe under Group::richerKey().
constexpr RootId fewestForRicherProbe = 8;

} // namespace

ProofTable::ProofTable(const WordIndex& index, std::size_t bytes)
    : m_index(index), m_newest(std::bit_floor(bytes / 64)), m_entryRoom(bytes * 5 / 8 / sizeof(Entry)),
      m_wordRoom(bytes * 5 / 16 / sizeof(RootId)), m_entries(new Entry[m_entryRoom]), m_words(new RootId[m_wordRoom])
{
}

std::size_t ProofTable::bucketOf(std::uint64_t key, const ChainView& chain, int headLetters) const
{
    std::uint64_t head = 0;
    for (int index = 0; index < headLetters; ++index)
        head = head << 8 | ('a' + chain.fromStart(index));
    return (key * 0x9e3779b97f4a7c15 + head * 0xbf58476d1ce4e5b9) >> (64 - std::countr_zero(m_newest.size()));
}

bool ProofTable::fitsChain(const Entry& entry, const Group& group) const
{
    const ChainView& chain = group.state.chain;
    if (entry.headCount > chain.size())
        return false;
    for (int index = 0; index < entry.headCount; ++index) {
        if (chain.fromStart(index) != entry.letters[entry.tailCount + index])
            return false;
    }
    const int overlap = m_index.prefix(group.prefix).length;
    for (int index = 0; index < entry.tailCount; ++index) {
        if (overlap + index >= chain.size() || chain.fromEnd(overlap + index) != entry.letters[index])
            return false;
    }
    return true;
}

std::optional<Proof> ProofTable::proofOf(const Entry& entry, const Group& group, const UsedWords& used) const
{
    Proof proof{{entry.value, {m_index.prefix(group.prefix).length + entry.tailCount, entry.headCount}},
                {{m_words.get() + entry.reservedStart, entry.reservedCount}, entry.reservedWord},
                entry.witness};
    for (const RootId id : entry.denied) {
        if (id == noRoot)
            break;
        if (used.turnOf(id) == 0)
            return std::nullopt;
        proof.bound.denied |= used.turnOf(id);
    }
    return used.includeAnyOf(proof.reserved) ? std::nullopt : std::optional(proof);
}

Recollection ProofTable::recall(const Group& group, int need, Width width, const UsedWords& used) const
{
    const Recollection known = recall(group.key(), group, need, width, used);
    if (known.proof || group.richerKey() == group.key() || m_index.prefix(group.prefix).size() < fewestForRicherProbe)
        return known;
    const Recollection richer = recall(group.richerKey(), group, need, width, used);
    return richer.proof && richer.proof->witness == noRoot ? richer : known;
}

Recollection ProofTable::recall(std::uint64_t key, const Group& group, int need, Width width,
                                const UsedWords& used) const
{
    Recollection found;
    const State& state = group.state;
    const int headInPlay = holds(state.kept() | state.waiter, Card::Flip) ? state.chain.size() : 0;
    for (const int headLetters : filedHeads) {
        if (headLetters > headInPlay)
            break;
        std::uint32_t at = m_newest[bucketOf(key, state.chain, headLetters)].load(std::memory_order_acquire);
        for (int depth = 0; at != 0 && depth < probeDepth; at = m_entries[at].older, ++depth) {
            const Entry& entry = m_entries[at];
            const bool wins = entry.witness != noRoot;
            if (entry.key != key || wins != (entry.value >= need))
                continue;
            const bool easier = wins ? need < entry.need : need > entry.need;
            const bool worthUsing = !easier || entry.reservedCount <= fewReserved;
            if (entry.width >= width && worthUsing && fitsChain(entry, group)) {
                found.proof = proofOf(entry, group, used);
                if (found.proof)
                    return found;
            }
            if (found.likelyWitness == noRoot && !found.likelyLoss) {
                found.likelyWitness = entry.witness;
                found.likelyLoss = !wins;
            }
        }
    }
    return found;
}

void ProofTable::store(const Group& group, const Proof& proof, int need, Width width, const UsedWords& used)
{
    const ChainView& chain = group.state.chain;
    const int overlap = m_index.prefix(group.prefix).length;
    const int tailCount = proof.bound.reach.tail - overlap;
    const int headCount = proof.bound.reach.head;
    // Late wins that depend on many of the chain's first letters are quick to find again, and seldom fit another chain.
    if (group.state.turnsLeft == 2 && proof.witness != noRoot && headCount >= filedHeads.back())
        return;
    Entry entry{.key = group.key(), .value = proof.bound.value, .need = need, .witness = proof.witness, .width = width};
    if (tailCount + headCount > std::ssize(entry.letters) ||
        std::popcount(proof.bound.denied) > std::ssize(entry.denied))
        return;
    entry.tailCount = static_cast<std::uint8_t>(tailCount);
    entry.headCount = static_cast<std::uint8_t>(headCount);
    for (int index = 0; index < tailCount; ++index)
        entry.letters[index] = chain.fromEnd(overlap + index);
    for (int index = 0; index < headCount; ++index)
        entry.letters[tailCount + index] = chain.fromStart(index);
    entry.denied.fill(noRoot);
    std::size_t deniedCount = 0;
    for (TurnMask turns = proof.bound.denied; turns != 0; turns &= turns - 1)
        entry.denied[deniedCount++] = used.path()[std::countr_zero(turns)];
    entry.reservedWord = proof.reserved.word;
    entry.reservedCount = static_cast<std::uint32_t>(proof.reserved.set.size());
    entry.reservedStart =
        entry.reservedCount > 0 ? static_cast<std::uint32_t>(proof.reserved.set.data() - m_words.get()) : 0;

    const std::size_t at = m_entryCount.fetch_add(1, std::memory_order_relaxed);
    if (at >= m_entryRoom)
        return;
    m_entries[at] = entry;
    auto& newest = m_newest[bucketOf(entry.key, chain, *std::prev(std::ranges::upper_bound(filedHeads, headCount)))];
    while (!newest.compare_exchange_weak(m_entries[at].older, static_cast<std::uint32_t>(at))) {
    }
}

std::optional<RootSet> ProofTable::keep(RootSet words)
{
    const std::size_t at = m_wordCount.fetch_add(words.size(), std::memory_order_relaxed);
    if (at + words.size() > m_wordRoom)
        return std::nullopt;
    std::ranges::copy(words, m_words.get() + at);
    return RootSet(m_words.get() + at, words.size());
}

} // namespace wordring::search
