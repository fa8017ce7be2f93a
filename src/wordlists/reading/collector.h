#pragma once

#include "lexicon/language.h"
#include "wordlists/word_list_contents.h"

#include <map>

namespace wordring::lists {

/// Counts the entries that are written in other alphabets than the Latin one.
class OtherAlphabets {
public:
    void note(const QString& entry);
    /// Says which alphabet the list is in, if such entries far outnumber the `words` that were taken.
    std::optional<QString> refusal(std::size_t words) const;

private:
    std::map<QChar::Script, Tally> m_entries;
};

/// Gathers the entries that the reader of one form finds: folds them, counts what it skips, and reports progress.
class Collector {
public:
    Collector(Language language, ListProgress progress)
        : m_language(std::move(language)), m_progress(std::move(progress))
    {
    }

    /// Takes the entry if it folds to the alphabet, and otherwise counts it as skipped. `remark` is the text that goes
    /// with it.
    void add(std::string_view entry, std::string_view remark = {});
    void skip(SkipReason reason, std::string_view text);
    void guess(const QString& sentence);
    /// The reader of a form notes here how it read the file.
    ListLayout& layout() { return m_layout; }
    const OtherAlphabets& otherAlphabets() const { return m_otherAlphabets; }

    /// To be asked before each entry. False once the list is too long or the work is abandoned.
    bool proceed(std::size_t done, std::size_t total);
    bool overflowed() const { return std::max(m_contents.words.size(), m_skipped) > maxListWords; }
    bool hasTooManyLetters() const { return m_contents.letters.size() > maxListLetters; }
    bool abandoned() const { return m_abandoned; }

    /// Sorts the words and removes repeats. Nothing may be added afterwards.
    ListContents finish();

private:
    std::uint32_t keepNote(std::string_view note);
    std::uint32_t keepClue(std::string_view word, std::string_view remark);

    Language m_language;
    ListProgress m_progress;
    ListLayout m_layout;
    OtherAlphabets m_otherAlphabets;
    ListContents m_contents;
    std::size_t m_skipped = 0;
    std::size_t m_steps = 0;
    bool m_abandoned = false;
    bool m_toldOfSpellings = false;
};

} // namespace wordring::lists
