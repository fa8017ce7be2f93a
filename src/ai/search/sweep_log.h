#pragma once

#include "ai/search/proof_table.h"

#include <map>

namespace wordring::search {

/// How each run of a group's words was refuted. A proof about thousands of words nearly always rests on something
/// that the next position lacks, and this lets the next sweep redo only the runs at fault.
struct SweepLog {
    struct Run {
        /// Where it ends in the sweep's order. It starts where the one before ends.
        RootId end = 0;
        /// Beyond any need if the run was not refuted, or by a proof that rests on more than the fields below.
        int value = infinity;
        /// How many letters of SweepLog::head the proof rests on.
        int headReach = 0;
        Reserved reserved;
    };

    /// The chain's first letters.
    std::vector<Place> head;
    std::vector<Run> runs;

    void add(const Run& run);
};

/// One thread's logs.
class SweepLogs {
public:
    explicit SweepLogs(std::size_t bytes) : m_room(bytes) {}

    /// Forgets the logs of any other width.
    void startOn(Width width);
    std::shared_ptr<const SweepLog> find(const Group& group, int need) const;
    void keep(const Group& group, int need, SweepLog log);

private:
    void clear();

    std::map<std::pair<std::uint64_t, int>, std::shared_ptr<const SweepLog>> m_logs;
    std::size_t m_room;
    std::size_t m_bytes = 0;
    Width m_width = 0;
};

} // namespace wordring::search
