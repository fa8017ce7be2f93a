#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace wordring::compiler {

/// Where `phrase` stands in `text` as whole words. One that ends in * may stop inside a word.
std::size_t findPhrase(std::string_view text, std::string_view phrase, std::size_t from = 0);

inline bool hasPhrase(std::string_view text, std::string_view phrase)
{
    return findPhrase(text, phrase) != std::string_view::npos;
}

/// Looks for many phrases in one pass over a text.
class PhraseSet {
public:
    PhraseSet() = default;
    explicit PhraseSet(std::vector<std::string> phrases);

    /// The places in the list of those that `text` has, in order.
    std::vector<std::size_t> foundIn(std::string_view text) const;
    bool anyIn(std::string_view text) const { return !foundIn(text).empty(); }
    const std::string& operator[](std::size_t index) const { return m_phrases[index]; }

private:
    std::vector<std::string> m_phrases;
    /// By a phrase's first few characters.
    std::unordered_map<std::string, std::vector<std::size_t>> m_byOpening;
};

} // namespace wordring::compiler
