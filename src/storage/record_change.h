#pragma once

#include "rules/record.h"

namespace wordring {

/// The data for one save: a game's record, without the earlier entries that the receiver already has.
class RecordChange {
public:
    RecordChange(const GameRecord& record, std::size_t firstChanged)
        : m_firstChanged(std::min(firstChanged, record.entryCount())), m_tail(record.from(m_firstChanged))
    {
    }

    const std::string& id() const { return m_tail.id; }
    std::size_t firstChanged() const { return m_firstChanged; }

    /// Whether `record` has the entries that this change leaves out.
    bool fits(const GameRecord& record) const
    {
        return m_firstChanged == 0 || (record.kind() == m_tail.kind() && record.entryCount() >= m_firstChanged);
    }

    /// Applies the change to a record for which fits() is true. The record keeps its own id.
    void applyTo(GameRecord& record) const
    {
        GameRecord tail = m_tail;
        tail.id = record.id;
        record.splice(m_firstChanged, std::move(tail));
    }

private:
    std::size_t m_firstChanged;
    GameRecord m_tail;
};

} // namespace wordring
