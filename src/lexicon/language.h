#pragma once

#include "lexicon/word.h"

#include <optional>
#include <string>

namespace wordring {

/// What the games need to know about a language, apart from its words. A lexicon carries one.
struct Language {
    /// Such as "en".
    std::string code;
    /// Those of the extraLetters that it has besides a to z, as stored.
    std::string ownLetters;
    /// Each letter about as often as the language uses it. The rare letters are left out.
    std::string letterBag;
    /// The letters that an easy rack is mostly made of.
    std::string easyLetters;
    /// The letters that only the harder racks get.
    std::string rareLetters;

    static const Language& english();

    bool isLetter(char character) const
    {
        return wordring::isLetter(character) || ownLetters.find(character) != std::string::npos;
    }
    /// One more than the highest place that a letter of this language has.
    std::uint32_t alphabetSize() const;
    /// Whether the text is one or more letters of this alphabet.
    bool isLetters(std::string_view text) const;

    /// One value a line, as a lexicon image holds it.
    std::string toText() const;
    /// Empty unless racks can be dealt from what the text describes.
    static std::optional<Language> fromText(std::string_view text);

    bool operator==(const Language&) const = default;
};

} // namespace wordring
