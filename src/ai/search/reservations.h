#pragma once

#include "ai/search/proof_table.h"

namespace wordring::search {

/// Thrown to leave a search whose budget or memory has run out, or whose question another thread has answered.
struct Interrupted {};

/// A stack of the words that one thread's unfinished proofs reserve (see Reserved). Each proof's words lie above its
/// parent's.
class Reservations {
public:
    using Mark = std::size_t;

    Reservations(const WordIndex& index, ProofTable& table) : m_table(table), m_isMerged(index.size()) {}

    Mark mark() const { return m_stack.size(); }
    std::span<const Reserved> since(Mark mark) const { return std::span(m_stack).subspan(mark); }

    void add(const Reserved& words)
    {
        if (!words.empty())
            m_stack.push_back(words);
    }

    void dropSince(Mark mark) { m_stack.resize(mark); }
    void dropBetween(Mark from, Mark to) { m_stack.erase(m_stack.begin() + from, m_stack.begin() + to); }

    /// Merges all the words added since the mark into one set, which lasts as long as the table.
    RootSet mergeSince(Mark mark);

private:
    ProofTable& m_table;
    std::vector<Reserved> m_stack;
    std::vector<RootId> m_merged;
    std::vector<bool> m_isMerged;
};

} // namespace wordring::search
