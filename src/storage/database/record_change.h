#pragma once

#include "rules/record.h"

namespace wordring {

/// What one save carries to the store's thread: a record without the entries that are known there already.
class RecordChange {
public:
    RecordChange(const GameRecord& record, std::size_t firstChanged);

    const std::string& id() const { return m_tail.id; }
    std::size_t firstChanged() const { return m_firstChanged; }

    /// Whether `record` has the entries that this change leaves out.
    bool fits(const GameRecord& record) const;
    /// The record must fit. It keeps its own id.
    void applyTo(GameRecord& record) const;

private:
    std::size_t m_firstChanged;
    GameRecord m_tail;
};

} // namespace wordring
