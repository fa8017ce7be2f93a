#pragma once

#include "wordlists/word_list_contents.h"

#include <map>

namespace wordring::lists {

/// Counts the entries that are written in other alphabets than the Latin one.
class OtherAlphabets {
public:
    void note(const QString& entry);
    /// Why the list can't be played, if its `words` in Latin letters are mere strays among those.
    std::optional<QString> refusal(std::size_t words) const;

private:
    std::map<QChar::Script, Tally> m_entries;
};

} // namespace wordring::lists
