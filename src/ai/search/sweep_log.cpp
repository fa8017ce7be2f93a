#include "ai/search/sweep_log.h"

#include <utility>

namespace wordring::search {
namespace {

std::size_t bytesOf(const SweepLog& log)
{
    constexpr std::size_t overhead = 192;
    return overhead + std::span(log.runs).size_bytes();
}

} // namespace

void SweepLog::add(const Run& run)
{
    const auto proofOf = [](const Run& of) {
        return std::tuple(of.value, of.headReach, of.reserved.word, of.reserved.set.data());
    };
    if (!runs.empty() && proofOf(runs.back()) == proofOf(run))
        runs.back().end = run.end;
    else
        runs.push_back(run);
}

void SweepLogs::clear()
{
    m_logs.clear();
    m_bytes = 0;
}

void SweepLogs::startOn(Width width)
{
    if (std::exchange(m_width, width) != width)
        clear();
}

std::shared_ptr<const SweepLog> SweepLogs::find(const Group& group, int need) const
{
    for (const std::uint64_t key : {group.key(), group.richerKey()}) {
        if (const auto found = m_logs.find({key, need}); found != m_logs.end())
            return found->second;
    }
    return nullptr;
}

void SweepLogs::keep(const Group& group, int need, SweepLog log)
{
    log.runs.shrink_to_fit();
    if (m_bytes + bytesOf(log) > m_room)
        clear();
    std::shared_ptr<const SweepLog>& kept = m_logs[{group.key(), need}];
    m_bytes += bytesOf(log) - (kept ? bytesOf(*kept) : 0);
    kept = std::make_shared<const SweepLog>(std::move(log));
}

} // namespace wordring::search
