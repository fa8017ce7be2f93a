#pragma once

#include "ai/search/proof.h"
#include "rules/wrestle/options.h"

#include <unordered_map>

namespace wordring::search {

/// Orders the words of a prefix for the search, starting with those that offer the opponent least.
class WordRanking {
public:
    /// The salt breaks ties.
    WordRanking(const WordIndex& index, const UsedWords& used, std::uint32_t salt)
        : m_index(index), m_used(used), m_salt(salt)
    {
    }

    /// Fills `ranked` with the prefix's words, safest first. A prefix with hundreds of words gets only its safest ones.
    void rank(const Prefix& words, const State& state, const std::optional<Vocabulary>& vocabulary,
              std::vector<RootId>& ranked);
    /// Returns what rank() gives when no vocabulary limits the words. The result is cached.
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
