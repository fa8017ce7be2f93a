#pragma once

#include "ai/search/proof_table.h"

#include <map>

namespace wordring::search {

/// Records how a Sweep refuted each run of a group's words. A proof about thousands of words nearly always has some
/// condition that fails in the next position. With the log, the next sweep redoes only the runs whose conditions fail.
struct SweepLog {
    struct Run {
        /// The run ends at this index in the sweep's order, and starts where the previous run ends.
        RootId end = 0;
        /// An upper bound for the run's words. It is infinity if the run was not refuted, or if its proof has
        /// conditions that the fields below can't express.
        int value = infinity;
        /// How many letters of SweepLog::head the proof depends on.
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
