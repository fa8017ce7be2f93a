#include "storage/database/record_change.h"

namespace wordring {
namespace {

template <typename Entry>
std::vector<Entry> entriesFrom(const std::vector<Entry>& entries, std::size_t first)
{
    return {entries.begin() + static_cast<std::ptrdiff_t>(first), entries.end()};
}

/// Puts the first `count` of `earlier` in front of `tail`, without copying them.
template <typename Entry>
void prependKept(std::vector<Entry>& tail, std::vector<Entry>& earlier, std::size_t count)
{
    earlier.resize(count);
    earlier.insert(earlier.end(), tail.begin(), tail.end());
    tail = std::move(earlier);
}

GameRecord tailOf(const GameRecord& record, std::size_t first)
{
    // Naming every member makes this fail to compile, rather than lose data, when the record gains one.
    const auto& [id, seed, players, play, dictionary, ending, unranked, daily, startedAt, endedAt] = record;
    GameRecord tail{id, seed, players, {}, dictionary, ending, unranked, daily, startedAt, endedAt};
    if (record.kind() == GameKind::Forger) {
        const auto& [settings, played] = record.forger();
        tail.play = ForgerPlay{settings, entriesFrom(played, first)};
    } else {
        const auto& [settings, moves, clockLeft] = record.wrestle();
        tail.play = WrestlePlay{settings, entriesFrom(moves, first), clockLeft};
    }
    return tail;
}

} // namespace

RecordChange::RecordChange(const GameRecord& record, std::size_t firstChanged)
    : m_firstChanged(std::min(firstChanged, record.entryCount())), m_tail(tailOf(record, m_firstChanged))
{
}

bool RecordChange::fits(const GameRecord& record) const
{
    return m_firstChanged == 0 || (record.kind() == m_tail.kind() && record.entryCount() >= m_firstChanged);
}

void RecordChange::applyTo(GameRecord& record) const
{
    GameRecord changed = m_tail;
    changed.id = record.id;
    if (m_firstChanged > 0 && record.kind() == GameKind::Forger)
        prependKept(changed.forger().played, record.forger().played, m_firstChanged);
    else if (m_firstChanged > 0)
        prependKept(changed.wrestle().moves, record.wrestle().moves, m_firstChanged);
    record = std::move(changed);
}

} // namespace wordring
