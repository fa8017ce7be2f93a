#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace wordring {

/// A set of words and of patterns, in which a * at either end stands for any letters or none.
class WordPatterns {
public:
    /// A pattern needs this many letters, and one with fewer matches nothing.
    static constexpr std::size_t shortestPattern = 3;

    explicit WordPatterns(std::span<const std::string> items);

    static bool isPattern(std::string_view item) { return item.starts_with('*') || item.ends_with('*'); }

    bool matches(const std::string& word) const { return m_words.contains(word) || matchesPattern(word); }
    bool matchesPattern(std::string_view word) const;

private:
    struct Pattern {
        std::string letters;
        bool openStart = false;
        bool openEnd = false;
    };

    std::unordered_set<std::string> m_words;
    /// Sorted by their letters.
    std::vector<Pattern> m_patterns;
    /// By a pattern's first letters; spares nearly every search.
    std::vector<bool> m_starts;
};

} // namespace wordring
