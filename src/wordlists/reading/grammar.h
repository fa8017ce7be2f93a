#pragma once

#include "lexicon/lexicon.h"
#include "wordlists/word_list_contents.h"

namespace wordring::lists {

/// Whether a language's lists.txt has the text under that key, in any letter case. If `language` is empty, every
/// language is searched.
bool isTerm(std::string_view text, const char* key, const std::string& language = {});
std::string_view withoutArticles(std::string_view text, const Language& language);
/// Removes the spaces, hyphens and apostrophes from a short phrase. Any other text is returned as it is.
std::string withoutMarks(std::string_view text);

/// Reads an entry as the word lists of one language write it: `der Hund, -e`, `(to) sweep`, `redondo/a`, `auf/stehen`
/// or `reden, sprechen`.
class Grammar {
public:
    Grammar(const Lexicon& dictionary, bool takesPhrases) : m_dictionary(dictionary), m_takesPhrases(takesPhrases) {}

    const Language& language() const { return m_dictionary.language(); }
    bool takesPhrases() const { return m_takesPhrases; }
    /// Whether the text is one word, or a phrase that may be taken.
    bool isEntry(std::string_view text) const;
    /// Whether the dictionary has the word, or each word of a phrase that may be taken. Accents are not folded away in
    /// English, where they suggest that the word is a translation.
    bool knows(std::string_view word) const;
    /// The entry's first word, or its first phrase if those are taken, without the article. Failing that, all of it.
    std::string_view head(std::string_view entry) const;
    /// Returns the words that an entry stands for, as they are written. `tail` is the text after the entry, which may
    /// start with an optional ending. Parts that aren't words are returned too, so that they can be counted as skipped.
    std::vector<std::string> wordsIn(std::string_view entry, std::string_view tail) const;

private:
    std::optional<std::string> withEnding(std::string_view word, std::string_view ending) const;
    void addPart(char separator, std::string_view text, std::vector<std::string>& words) const;

    const Lexicon& m_dictionary;
    bool m_takesPhrases;
};

} // namespace wordring::lists
