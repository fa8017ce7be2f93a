#pragma once

#include "ai/search/group_search.h"

namespace wordring::search {

/// Goes through every word of a group until one wins. The words are sorted by their endings, so those that one reply
/// refutes lie together in a run, which is skipped as a whole.
class Sweep {
public:
    explicit Sweep(GroupSearch& search);

    void run();

private:
    void replay(const SweepLog& earlier, SweepLog& log);
    void searchUpTo(RootId end);
    RootId refuteFirst(std::span<const RootId> words);
    void tryReserved(std::span<const RootId> run, Reservations::Mark mark);
    bool endAlike(RootId one, RootId other, int letters) const;

    GroupSearch& m_search;
    const WordIndex& m_index;
    const UsedWords& m_used;
    Reservations& m_reserved;
    std::span<const RootId> m_order;
    /// How many words of m_order are done.
    RootId m_done = 0;
    /// The used words that the sweep has skipped. They end up in Bound::denied, unless a later refutation would have
    /// covered them anyway.
    TurnMask m_uncovered = 0;
    std::optional<SweepLog> m_log;
};

} // namespace wordring::search
