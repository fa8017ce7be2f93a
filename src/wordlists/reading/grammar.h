#pragma once

#include "wordlists/reading/entry.h"
#include "wordlists/word_list_contents.h"

#include <QSet>

namespace wordring::lists {

/// Stands between spellings that have the same letters, and so share an entry: `its / it's`.
constexpr std::string_view betweenSpellings = " / ";

/// The terms that a language's lists.txt has under a key. If `language` is empty, those of every language.
QSet<QString> termsOf(const QString& key, const std::string& language = {});
/// Whether the text is one of those terms, in any letter case.
bool isTerm(std::string_view text, const char* key, const std::string& language = {});
/// Removes the spaces, hyphens and apostrophes from a short phrase. Any other text is returned as it is.
std::string withoutMarks(std::string_view text);

/// A word or a phrase as it is written, and the article that goes before it.
struct Entry {
    std::string article;
    std::string word;
};

Entry splitArticle(std::string_view text, const Language& language);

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
    /// Removes a note such as "+ Akk.", and the marks that show where a word parts, as in `fern·sehen`.
    std::string withoutNotes(std::string_view text) const;
    /// The entry's first word, or its first phrase if those are taken, without the article. Failing that, all of it.
    std::string head(std::string_view entry) const;
    /// Returns the words that an entry stands for. `tail` is the text after it, which may start with an ending, an
    /// article or a note in brackets. Parts that aren't words are returned too, so that they can be counted as skipped.
    std::vector<Entry> wordsIn(std::string_view entry, std::string_view tail) const;

private:
    std::optional<std::string> withEnding(std::string_view word, std::string_view ending) const;
    void addPart(char separator, std::string_view text, std::vector<Entry>& words) const;

    const Lexicon& m_dictionary;
    bool m_takesPhrases;
};

} // namespace wordring::lists
