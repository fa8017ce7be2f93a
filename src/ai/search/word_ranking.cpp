#include "ai/search/word_ranking.h"

namespace wordring::search {
namespace {

constexpr std::size_t mostListed = 256;

} // namespace

/// Estimates the opponent's best net gain after the word: the points for a reply, minus the least that this reply
/// offers us in turn. Unlike danger(), it notices when a high-scoring reply would give more away.
int WordRanking::netReply(RootId id, Twist theirs, Twist mine) const
{
    int most = -infinity;
    for (Twist twist = 0; twist < twistCount; ++twist) {
        if ((twist & ~theirs) != 0)
            continue;
        for (PrefixId at = m_index.readAlone(id, twist); at != emptyPrefix; at = m_index.prefix(at).shorter) {
            const Prefix& words = m_index.prefix(at);
            if (overlapPoints(words.length) <= most)
                break;
            if (words.allowed > 0 && (words.size() > 1 || words.begin != id))
                most = std::max(most, overlapPoints(words.length) -
                                          overlapPoints(WordIndex::overlapOfDanger(words.leastDanger[mine])));
        }
    }
    return most;
}

void WordRanking::rank(const Prefix& words, const State& state, const std::optional<Vocabulary>& vocabulary,
                       std::vector<RootId>& ranked)
{
    const Twist theirs = twistOf(state.waiter);
    const auto known = [&](RootId id) {
        return m_used.offered(id, false) && m_index.longestOverlap(id) >= words.length &&
               (!vocabulary || vocabulary->has(m_index.facts(id)));
    };
    int worstDanger = 0xff;
    if (words.size() > mostListed) {
        std::array<std::size_t, 0x100> counts{};
        for (RootId id = words.begin; id < words.end; ++id)
            counts[m_index.danger(id, theirs)] += known(id) ? 1 : 0;
        worstDanger = 0;
        for (std::size_t listed = counts[0]; listed < mostListed && worstDanger < 0xff;)
            listed += counts[++worstDanger];
    }
    // The keys sort by net reply, then by danger, and then by the salted word id.
    m_keys.clear();
    for (RootId id = words.begin; id < words.end; ++id) {
        const std::uint64_t danger = m_index.danger(id, theirs);
        if (danger > static_cast<std::uint64_t>(worstDanger) || !known(id))
            continue;
        const int net =
            state.turnsLeft > 2 && words.size() > 1 ? std::max(netReply(id, theirs, twistOf(state.mover)), -1) : 0;
        m_keys.push_back(static_cast<std::uint64_t>(net + 1) << 40 | danger << 32 | (id ^ m_salt));
    }
    std::ranges::sort(m_keys);
    ranked.resize(std::min(m_keys.size(), mostListed));
    for (std::size_t index = 0; index < ranked.size(); ++index)
        ranked[index] = static_cast<RootId>(m_keys[index]) ^ m_salt;
}

std::span<const RootId> WordRanking::safest(PrefixId prefix, const State& state)
{
    const std::size_t mine = state.turnsLeft > 2 ? twistOf(state.mover) : twistCount;
    const auto [found, isNew] =
        m_safest.try_emplace((prefix * twistCount + twistOf(state.waiter)) * (twistCount + 1) + mine);
    if (isNew)
        rank(m_index.prefix(prefix), state, std::nullopt, found->second);
    return found->second;
}

} // namespace wordring::search
