#pragma once

#include "wordlists/reading/grammar.h"

#include <map>

namespace wordring::lists {

/// Gathers the entries that a format's reader finds. It folds them to the language's alphabet, counts what it skips,
/// and reports progress.
class Collector {
public:
    Collector(const Lexicon& dictionary, ListProgress progress, bool takesPhrases = false)
        : m_grammar(dictionary, takesPhrases), m_progress(std::move(progress))
    {
    }

    const Grammar& grammar() const { return m_grammar; }
    /// Takes the entry's words that fold to the alphabet, and counts the rest as skipped. Their clue is in `clueCell`,
    /// or else in the `tail` that follows the entry.
    void add(std::string_view entry, std::string_view tail = {}, std::string_view clueCell = {});
    /// Takes one word or phrase, and its clue, as they stand.
    void addWord(std::string_view article, std::string_view text, std::string_view clue);
    void skip(SkipReason reason, std::string_view text);
    void guess(const QString& sentence);
    /// The reader of a form notes here how it read the file.
    ListLayout& layout() { return m_layout; }
    /// Says which alphabet the list is in, if entries in other alphabets far outnumber the `words` that were taken.
    std::optional<QString> otherAlphabet(std::size_t words) const;

    /// Call this before each entry. It returns false once the list is too long or the work is cancelled.
    bool proceed(std::size_t done, std::size_t total);
    bool overflowed() const { return std::max(m_contents.words.size(), m_skipped) > maxListWords; }
    bool hasTooManyLetters() const { return m_contents.letters.size() > maxListLetters; }
    bool abandoned() const { return m_abandoned; }

    /// Sorts the words and removes repeats. Nothing may be added afterwards.
    ListContents finish();

private:
    std::uint32_t keepNote(std::string_view note);

    Grammar m_grammar;
    ListProgress m_progress;
    ListLayout m_layout;
    std::map<QChar::Script, Tally> m_otherAlphabets;
    ListContents m_contents;
    std::size_t m_skipped = 0;
    std::size_t m_steps = 0;
    bool m_abandoned = false;
    bool m_toldOfGroups = false;
};

} // namespace wordring::lists
