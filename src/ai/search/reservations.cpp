#include "ai/search/reservations.h"

namespace wordring::search {

RootSet Reservations::mergeSince(Mark mark)
{
    const auto parts = std::span(m_stack).subspan(mark);
    if (parts.empty())
        return {};
    // Many parts share a set, which sorting brings together.
    std::ranges::sort(parts, std::less{}, [](const Reserved& part) { return part.set.data(); });
    m_merged.clear();
    const auto merge = [&](RootId id) {
        if (id != noRoot && !m_isMerged[id]) {
            m_isMerged[id] = true;
            m_merged.push_back(id);
        }
    };
    const RootSet largest = std::ranges::max(parts, {}, [](const Reserved& part) { return part.set.size(); }).set;
    std::ranges::for_each(largest, merge);
    const RootId* previous = nullptr;
    for (const Reserved& part : parts) {
        merge(part.word);
        if (std::exchange(previous, part.set.data()) != part.set.data() && part.set.data() != largest.data())
            std::ranges::for_each(part.set, merge);
    }
    for (const RootId id : m_merged)
        m_isMerged[id] = false;
    if (m_merged.size() == largest.size())
        return largest;
    const auto added = m_merged.begin() + std::ssize(largest);
    std::sort(added, m_merged.end());
    std::inplace_merge(m_merged.begin(), added, m_merged.end());
    const auto kept = m_table.keep(m_merged);
    if (!kept)
        throw Interrupted{};
    return *kept;
}

} // namespace wordring::search
