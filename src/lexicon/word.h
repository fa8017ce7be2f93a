#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace wordring {

constexpr std::size_t maxWordLength = 64;

/// What one tile shows. Its value is the letter's code point, so it means the same in every language.
enum class Letter : char16_t {};

/// Lets the standard strings hold letters.
struct LetterTraits : std::char_traits<char16_t> {
    using char_type = Letter; // NOLINT(readability-identifier-naming)

    static constexpr void assign(Letter& target, Letter letter) { target = letter; }
    static constexpr bool eq(Letter one, Letter other) { return one == other; }
    static Letter* assign(Letter* to, std::size_t count, Letter letter)
    {
        return std::fill_n(to, count, letter) - count;
    }
    static Letter* copy(Letter* to, const Letter* from, std::size_t count) { return move(to, from, count); }
    static Letter* move(Letter* to, const Letter* from, std::size_t count)
    {
        return count == 0 ? to : static_cast<Letter*>(std::memmove(to, from, count * sizeof(Letter)));
    }
    static constexpr int compare(const Letter* one, const Letter* other, std::size_t count)
    {
        for (; count > 0; --count, ++one, ++other) {
            if (*one != *other)
                return *one < *other ? -1 : 1;
        }
        return 0;
    }
    static constexpr const Letter* find(const Letter* letters, std::size_t count, Letter wanted)
    {
        const Letter* const found = std::find(letters, letters + count, wanted);
        return found == letters + count ? nullptr : found;
    }
};

using WordView = std::basic_string_view<Letter, LetterTraits>;

/// The letters of a word, a rack or a chain, as the games judge them: `gross`, where people read `groß`. Nothing that
/// prints accepts one. For people to read, ask Lexicon::written(); for a record or a message, use utf8Of().
/// A word that a player typed may hold any characters, so that a refusal can quote it.
class Word : public std::basic_string<Letter, LetterTraits> {
public:
    using basic_string::basic_string;

    Word() = default;
    Word(basic_string letters) : basic_string(std::move(letters)) {}
    /// These take UTF-8 and fold nothing.
    explicit Word(std::string_view text);
    Word(const std::string& text) : Word(std::string_view(text)) {}
    Word(const char* text) : Word(std::string_view(text)) {}

    friend bool operator==(const Word& one, const Word& other) { return WordView(one) == WordView(other); }
};

/// The letters as text. Such texts sort in the same order as their words.
std::string utf8Of(WordView letters);

/// The text without the spaces around it, and with A to Z in lower case, whatever the locale.
std::string normalized(std::string_view typed);

/// Whether a character of UTF-8 text is one of a to z.
constexpr bool isLetter(char character)
{
    return character >= 'a' && character <= 'z';
}

constexpr bool isLetters(std::string_view text)
{
    return !text.empty() && std::all_of(text.begin(), text.end(), isLetter);
}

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
    /// Offensive only by its subject, which is hate, terror or sex, and so no shame to a player who uses it.
    bool sensitive = false;

    /// Whether a screen that others can see hides the word.
    bool masked() const { return offensive && !sensitive; }
    bool everyday() const { return familiarity >= Familiarity::Everyday; }
};

} // namespace wordring
