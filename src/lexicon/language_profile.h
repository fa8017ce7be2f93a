#pragma once

#include "lexicon/word.h"

#include <string>
#include <vector>

namespace wordring {

/// What the program knows of a language even where its words are not installed: the profile.txt of its folder in
/// resources/languages, which is built in. Words and letters are as stored.
struct LanguageProfile {
    struct Overlap {
        std::string start;
        std::string word;
    };

    /// Such as "de".
    std::string code;
    /// In the language itself, in UTF-8.
    std::string name;
    std::string ownLetters;
    /// The rows of its usual keyboard. None for a language that is typed on every keyboard.
    std::vector<std::string> keyboard;
    bool capitalisesNouns = false;
    /// Endings that make a form of a word, for the words of an own list that the dictionary lacks.
    std::vector<std::string> endings;

    // The examples of "How to play".
    std::string rack;
    std::string shortWord;
    std::string bonusWord;
    std::string root;
    std::string form;
    Overlap overlap;
    Overlap remove;
    Overlap flip;
    Overlap mirror;

    /// English comes first.
    static const std::vector<LanguageProfile>& all();
    /// A language of a later release gets its code for a name, every letter, and the English examples.
    static LanguageProfile of(std::string_view code);

    bool isEnglish() const { return code == "en"; }
    /// Whether the text is one or more letters of its alphabet.
    bool isLetters(std::string_view text) const;
};

} // namespace wordring
