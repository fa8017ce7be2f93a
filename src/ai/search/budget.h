#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>

namespace wordring::search {

using Clock = std::chrono::steady_clock;

/// A search ends at whichever of these comes first.
struct Budget {
    Clock::time_point deadline = Clock::time_point::max();
    /// The most positions to visit. With one thread and no deadline, this limit makes a search repeatable.
    std::uint64_t positions = std::numeric_limits<std::uint64_t>::max();
    std::stop_token stop;
    /// A value of 0 means one thread for each core.
    unsigned threads = 0;
};

} // namespace wordring::search
