#include "ai/search/sweep.h"

namespace wordring::search {
namespace {

constexpr int loggedHeadLetters = 15;

} // namespace

Sweep::Sweep(GroupSearch& search)
    : m_search(search), m_index(search.m_index), m_used(search.m_used), m_reserved(search.m_reserved)
{
}

void Sweep::run()
{
    const Prefix& words = m_search.m_words;
    const Group& group = m_search.m_group;
    m_search.m_losses = {.reach = {words.length}};
    m_reserved.dropSince(m_search.m_start);
    if (words.length > WordIndex::sortedLength) {
        for (RootId id = words.begin; id < words.end; ++id)
            m_search.tryOrDeny(id, Searcher::Aim::Likely);
        return;
    }
    m_order = m_index.byEnding(words);
    if (group.slice > 0) {
        const RootId sliceSize = m_search.m_tuning.sliceSize;
        m_order = m_order.subspan((group.slice - 1) * sliceSize);
        m_order = m_order.first(std::min<std::size_t>(m_order.size(), sliceSize));
    }
    SweepLogs& logs = m_search.m_searcher.m_logs;
    if (m_order.size() >= m_search.m_tuning.fewestLogged && !m_search.m_vocabulary) {
        m_log.emplace();
        for (int index = 0; index < std::min(group.state.chain.size(), loggedHeadLetters); ++index)
            m_log->head.push_back(group.state.chain.fromStart(index));
        if (const auto earlier = logs.find(group, m_search.m_need))
            replay(*earlier, *m_log);
    }
    searchUpTo(static_cast<RootId>(m_order.size()));
    m_search.m_losses.denied |= m_uncovered;
    if (m_log)
        logs.keep(group, m_search.m_need, std::move(*m_log));
}

/// Reuses the runs of an earlier sweep whose proofs still hold, and searches the gaps between them.
void Sweep::replay(const SweepLog& earlier, SweepLog& log)
{
    const auto sameHead = std::ranges::mismatch(earlier.head, log.head).in1 - earlier.head.begin();
    log.runs.reserve(earlier.runs.size());
    RootId start = 0;
    for (const SweepLog::Run& run : earlier.runs) {
        if (run.value < m_search.m_need && run.headReach <= sameHead && !m_used.includeAnyOf(run.reserved)) {
            searchUpTo(start);
            log.add(run);
            m_done = run.end;
            if (!m_search.m_win) {
                m_search.m_losses.cover({run.value, {.head = run.headReach}});
                m_reserved.add(run.reserved);
            }
        }
        start = run.end;
    }
}

void Sweep::searchUpTo(RootId end)
{
    Bound& losses = m_search.m_losses;
    while (m_done < end && !m_search.m_win) {
        const Bound before = std::exchange(losses, Bound{});
        const Reservations::Mark mark = m_reserved.mark();
        const TurnMask uncovered = m_uncovered;
        m_done += refuteFirst(m_order.subspan(m_done, end - m_done));
        if (m_log) {
            const bool lasting = !m_search.m_win && losses.reach.tail <= m_search.m_words.length &&
                                 losses.denied == 0 && (m_uncovered & ~uncovered) == 0;
            const auto reserved = [&] {
                return m_reserved.mark() == mark + 1 ? m_reserved.since(mark)[0]
                                                     : Reserved{m_reserved.mergeSince(mark)};
            };
            m_log->add(lasting ? SweepLog::Run{m_done, losses.value, losses.reach.head, reserved()}
                               : SweepLog::Run{m_done});
        }
        losses.cover(before);
    }
    if (m_log && m_done < end)
        m_log->add({end});
}

bool Sweep::endAlike(RootId one, RootId other, int letters) const
{
    return WordIndex::shareEnding(m_index.ending(one), m_index.ending(other), letters);
}

/// Tries the first of `words`, and returns how many of them are settled by that, counting from the front.
RootId Sweep::refuteFirst(std::span<const RootId> words)
{
    const RootId id = words.front();
    if (!m_search.offered(id))
        return 1;
    if (m_used.turnOf(id) != 0) {
        m_uncovered |= m_used.turnOf(id);
        return 1;
    }
    const Reservations::Mark mark = m_reserved.mark();
    const auto letters = m_search.tryWord(id, Searcher::Aim::General);
    if (!letters)
        return 1;
    const auto alike = [&](RootId other) { return endAlike(id, other, *letters); };
    for (TurnMask turns = m_uncovered; turns != 0; turns &= turns - 1) {
        const RootId repeat = m_used.path()[std::countr_zero(turns)];
        const auto reserves = [&](const Reserved& reserved) { return reserved.contains(repeat); };
        if (alike(repeat) && std::ranges::none_of(m_reserved.since(mark), reserves))
            m_uncovered &= ~m_used.turnOf(repeat);
    }
    // Finds the end of the run with steps that double, because most runs are short.
    std::size_t leap = 1;
    while (leap < words.size() && alike(words[leap]))
        leap *= 2;
    const auto unsure = words.first(std::min(leap, words.size())).subspan(leap / 2);
    const auto run = words.first(leap / 2 + (std::ranges::partition_point(unsure, alike) - unsure.begin()));
    if (run.size() > 1)
        tryReserved(run, mark);
    return static_cast<RootId>(run.size());
}

/// A refutation can't answer a word that it plans to play itself, so each such word in the run is searched separately.
void Sweep::tryReserved(std::span<const RootId> run, Reservations::Mark mark)
{
    const Prefix& words = m_search.m_words;
    std::vector<RootId>& exceptions = m_search.m_frame.words;
    exceptions.clear();
    const auto inRun = [&](RootId id) {
        return id >= words.begin && id < words.end && m_index.ending(id) >= m_index.ending(run.front()) &&
               m_index.ending(id) <= m_index.ending(run.back());
    };
    for (const Reserved& reserved : m_reserved.since(mark)) {
        if (inRun(reserved.word))
            exceptions.push_back(reserved.word);
        const auto first = std::ranges::lower_bound(reserved.set, words.begin);
        const RootSet inGroup(first, std::lower_bound(first, reserved.set.end(), words.end));
        if (inGroup.size() < 8 * run.size())
            std::ranges::copy_if(inGroup, std::back_inserter(exceptions), inRun);
        else
            std::ranges::copy_if(run, std::back_inserter(exceptions),
                                 [&](RootId id) { return std::ranges::binary_search(inGroup, id); });
    }
    for (const RootId id : exceptions)
        m_search.tryOrDeny(id, Searcher::Aim::General);
}

} // namespace wordring::search
