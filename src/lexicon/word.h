#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace wordring {

constexpr std::size_t maxWordLength = 64;
/// A letter is stored as 'a' plus its place in the alphabet, and packs into five bits.
constexpr std::uint32_t maxAlphabetSize = 31;

/// A word's alphabetical rank in its lexicon.
using WordId = std::uint32_t;

struct WordRange {
    WordId begin = 0;
    WordId end = 0;

    bool empty() const { return begin == end; }
};

/// How well known a word is, in grades from 0 to 31. Every grade between the named ones is valid too.
enum class Familiarity : std::uint8_t {
    /// Only in a player's own list.
    Unknown = 0,
    Obscure = 3,
    Rare = 6,
    Bookish = 10,
    Uncommon = 14,
    Known = 17,
    /// From here up, nearly every adult knows the word.
    Everyday = 20,
    Common = 24,
    Basic = 28,
    Highest = 31,
};

struct WordFacts {
    Familiarity familiarity = Familiarity::Unknown;
    bool root = true;
    /// Accepted from a player, but never dealt, hinted, revealed or played by an AI.
    bool offensive = false;
    /// Inoffensive, but too grim or coarse to open a game with.
    bool unpleasant = false;
    /// No meaning can be shown for it, so an AI avoids it. Never set for an offensive or unpleasant word.
    bool unexplained = false;

    bool everyday() const { return familiarity >= Familiarity::Everyday; }
};

/// Whether it is a letter from a to z, which every alphabet starts with.
constexpr bool isLetter(char character)
{
    return character >= 'a' && character <= 'z';
}

constexpr bool isLetters(std::string_view text)
{
    return !text.empty() && std::all_of(text.begin(), text.end(), isLetter);
}

/// The letters beyond z that a language may keep, in UTF-8. Each is stored as one byte, counting on from 'z', so a
/// stored word reads the same whichever languages are installed. Compiled dictionaries and game codes hold these
/// places.
constexpr std::array<std::string_view, 4> extraLetters{"ä", "ñ", "ö", "ü"};
constexpr char lastStoredLetter = 'z' + extraLetters.size();
static_assert(lastStoredLetter - 'a' < maxAlphabetSize);

/// Whether the text is one or more stored letters, of whatever language.
constexpr bool isAnyLetters(std::string_view text)
{
    return !text.empty() &&
           std::ranges::all_of(text, [](char character) { return character >= 'a' && character <= lastStoredLetter; });
}

} // namespace wordring
