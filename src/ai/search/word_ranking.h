#pragma once

#include "ai/search/proof.h"
#include "rules/wrestle/options.h"

#include <unordered_map>

namespace wordring::search {

/// Lists the words of a prefix that the mover of a state should try first, the safest at the top.
class WordRanking {
public:
    /// The salt breaks ties.
    WordRanking(const WordIndex& index, const UsedWords& used, std::uint32_t salt)
        : m_index(index), m_used(used), m_salt(salt)
    {
    }

    /// Lists them all, unless there are hundreds.
    void rank(const Prefix& words, const State& state, const std::optional<Vocabulary>& vocabulary,
              std::vector<RootId>& ranked);
    /// The same for the whole vocabulary, remembered.
    std::span<const RootId> safest(PrefixId prefix, const State& state);

private:
    int netReply(RootId id, Twist theirs, Twist mine) const;

    const WordIndex& m_index;
    const UsedWords& m_used;
    std::uint32_t m_salt;
    std::vector<std::uint64_t> m_keys;
    std::unordered_map<std::size_t, std::vector<RootId>> m_safest;
};

} // namespace wordring::search
