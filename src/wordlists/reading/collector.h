#pragma once

#include "system/problem.h"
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
    void addWord(const Entry& entry, std::string_view clue);
    void skip(SkipReason reason, std::string_view text);
    /// Each sentence is said once, with its first examples.
    void guess(const QString& sentence, const QString& examples = {});
    /// The reader of a form notes here how it read the file.
    ListLayout& layout() { return m_layout; }

    /// Call this before each entry. It returns false once the list is too long or the work is cancelled.
    bool proceed(std::size_t done, std::size_t total);
    void stop(const QString& cause) { m_stop = cause; }
    /// Sorts the words and removes repeats, or says why the list can't be used. Nothing may be added afterwards.
    Outcome<ListContents> finish();

private:
    std::uint32_t keepNote(std::string_view note);
    void mergeRepeat(ListContents::Word& kept, ListContents::Word repeat);

    Grammar m_grammar;
    ListProgress m_progress;
    ListLayout m_layout;
    std::map<QChar::Script, Tally> m_otherAlphabets;
    /// The words that share an entry with an earlier one.
    Tally m_shared;
    ListContents m_contents;
    std::size_t m_skipped = 0;
    std::size_t m_steps = 0;
    QString m_stop;
    bool m_toldOfGroups = false;
};

} // namespace wordring::lists
