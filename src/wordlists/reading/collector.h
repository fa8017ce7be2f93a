#pragma once

#include "wordlists/word_list_contents.h"

namespace wordring::lists {

/// Gathers the entries that the reader of one form finds: folds them, counts what it skips, and reports progress.
class Collector {
public:
    explicit Collector(ListProgress progress) : m_progress(std::move(progress)) {}

    /// Takes the entry if it folds to a–z, and otherwise counts it as skipped.
    void add(std::string_view entry);
    void skip(SkipReason reason, std::string_view text);
    void guess(const QString& sentence);

    /// To be asked before each entry. False once the list is too long or the work is abandoned.
    bool proceed(std::size_t done, std::size_t total);
    bool overflowed() const { return std::max(m_contents.words.size(), m_skipped) > maxListWords; }
    bool abandoned() const { return m_abandoned; }

    ListContents finish() &&;

private:
    ListProgress m_progress;
    ListContents m_contents;
    std::size_t m_skipped = 0;
    std::size_t m_steps = 0;
    bool m_abandoned = false;
};

} // namespace wordring::lists
