#pragma once

#include "lexicon/word.h"

#include <optional>
#include <vector>

namespace wordring {

/// A letter's place in its alphabet packs into five bits, with one value to spare.
constexpr std::uint32_t maxAlphabetSize = 31;

/// What the games know of a language apart from its words. It is read from a profile.txt, whose keys
/// docs/dev/word-languages.md explains. The profiles in resources/languages are built in, and a lexicon carries its
/// own.
struct Language {
    struct Replacement {
        Word from;
        Word to;
    };
    struct Overlap {
        Word start;
        Word word;
    };
    /// For "How to play".
    struct Examples {
        Word rack;
        Word shortWord;
        Word bonusWord;
        Word root;
        Word form;
        Overlap overlap;
        Overlap remove;
        Overlap flip;
        Overlap mirror;
    };

    /// The text that the rest was read from.
    std::string profile;
    /// Such as "de".
    std::string code;
    /// In the language itself.
    std::string name;
    /// In the order of their code points.
    Word alphabet;
    /// Set for a language whose alphabet this release doesn't know.
    bool takesAnyLetter = false;
    /// Characters that fold otherwise than by losing their case and accents, such as the Greek ς to σ.
    std::vector<Replacement> folds;
    /// What people type for a letter that their keyboard lacks, such as ae for ä.
    std::vector<Replacement> standIns;
    /// The rows of its usual keyboard. There are none for a language that every keyboard can type.
    std::vector<Word> keyboard;
    bool capitalisesNouns = false;
    /// Endings that make a form of a word, for the words of an own list that the dictionary lacks.
    std::vector<std::string> endings;

    /// Each letter about as often as the language uses it. The rare letters are left out.
    Word letterBag;
    /// The letters that an easy rack is mostly made of.
    Word easyLetters;
    /// The letters that only the harder racks get.
    Word rareLetters;
    Examples examples;

    /// Empty unless both games can be played with what the profile describes.
    static std::optional<Language> fromProfile(std::string_view text);
    /// The built-in languages, whether or not their words are installed. English comes first.
    static const std::vector<Language>& all();
    static const Language& english() { return all().front(); }
    /// A language that isn't built in has no name here, and takes the letters of any script.
    static const Language& of(std::string_view code);

    bool isEnglish() const { return code == "en"; }
    bool isLetter(Letter letter) const;
    /// Whether it is one or more letters of this language.
    bool isLetters(WordView word) const;
    /// The letter must be in the alphabet.
    std::uint32_t placeOf(Letter letter) const { return static_cast<std::uint32_t>(alphabet.find(letter)); }
    /// The other words that `typed` could stand for: `schön` for `schoen`.
    std::vector<Word> readingsOf(const Word& typed) const;
};

/// The letter that the Mirror card turns this one into. An alphabet has both letters of a pair, or neither.
constexpr Letter mirrored(Letter letter)
{
    constexpr std::u16string_view pairs = u"unmwdb";
    const std::size_t place = pairs.find(static_cast<char16_t>(letter));
    return place == std::u16string_view::npos ? letter : Letter{pairs[place ^ 1]};
}

} // namespace wordring
