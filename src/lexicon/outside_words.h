#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wordring {

/// What a dictionary knows about the words that it doesn't accept, for a player's own list to use.
struct OutsideWords {
    /// Words, and patterns as WordPatterns reads them.
    std::vector<std::string> offensive;
    /// Words and patterns that only look offensive.
    std::vector<std::string> innocent;
    /// Offensive words, accepted or not, that also begin or end innocent ones, and so prove nothing about a longer
    /// word.
    std::vector<std::string> ambiguous;
    std::vector<std::string> sensitive;
    std::vector<std::string> unpleasant;
    /// Names that read as inflections: `everest`.
    std::vector<std::string> names;

    /// One line for each list, or nothing if all are empty.
    std::string toText() const;
    /// Any text may be read.
    static OutsideWords fromText(std::string_view text);

    bool operator==(const OutsideWords&) const = default;
};

} // namespace wordring
