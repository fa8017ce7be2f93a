#include "lexicon/word_patterns.h"

#include <algorithm>

namespace wordring {
namespace {

std::size_t patternKey(std::string_view text)
{
    return (text[0] & 31) << 10 | (text[1] & 31) << 5 | (text[2] & 31);
}

} // namespace

WordPatterns::WordPatterns(std::span<const std::string> items) : m_starts(1 << 5 * shortestPattern)
{
    for (const std::string& item : items) {
        if (!isPattern(item)) {
            m_words.insert(item);
            continue;
        }
        Pattern pattern{item, item.starts_with('*'), item.ends_with('*')};
        std::erase(pattern.letters, '*');
        if (pattern.letters.size() >= shortestPattern) {
            m_starts[patternKey(pattern.letters)] = true;
            m_patterns.push_back(std::move(pattern));
        }
    }
    std::ranges::sort(m_patterns, {}, &Pattern::letters);
}

bool WordPatterns::matchesPattern(std::string_view word) const
{
    for (std::string_view rest = word; rest.size() >= shortestPattern; rest.remove_prefix(1)) {
        if (!m_starts[patternKey(rest)])
            continue;
        const std::string_view start = rest.substr(0, shortestPattern);
        for (auto pattern = std::ranges::lower_bound(m_patterns, start, std::less{}, &Pattern::letters);
             pattern != m_patterns.end() && pattern->letters.starts_with(start); ++pattern) {
            if ((pattern->openStart || rest.size() == word.size()) &&
                (pattern->openEnd ? rest.starts_with(pattern->letters) : rest == pattern->letters))
                return true;
        }
    }
    return false;
}

} // namespace wordring
