#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace wordring {

constexpr std::size_t maxWordLength = 64;
constexpr std::uint32_t alphabetSize = 26;

/// A word's alphabetical rank in its lexicon.
using WordId = std::uint32_t;

struct WordRange {
    WordId begin = 0;
    WordId end = 0;

    bool empty() const { return begin == end; }
};

/// How well known a word is, named after SCOWL's list sizes: smaller is more familiar.
enum class Tier : std::uint8_t { Size10, Size20, Size35, Size40, Size50, Size55, Size60, Size70, Size80, Unknown };

constexpr Tier everydayTier = Tier::Size35;

struct WordFacts {
    Tier tier = Tier::Unknown;
    bool root = true;
    /// Accepted from a player, but never dealt, hinted, revealed or played by an AI.
    bool offensive = false;
    /// Inoffensive, but too grim or coarse to open a game with.
    bool unpleasant = false;

    bool everyday() const { return tier <= everydayTier; }
};

constexpr bool isLetter(char character)
{
    return character >= 'a' && character <= 'z';
}

constexpr bool isLetters(std::string_view text)
{
    return !text.empty() && std::all_of(text.begin(), text.end(), isLetter);
}

} // namespace wordring
