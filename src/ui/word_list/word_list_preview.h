#pragma once

#include "wordlists/word_list_import.h"

#include <QFuture>

namespace wordring {

/// A list as it would be played with.
struct ListChoice {
    Dictionary dictionary;
    qsizetype roots = 0;
    /// A few inoffensive words from across the alphabet.
    QStringList sample;
    bool dealsFairRacks = false;
};

/// All that the player sees before agreeing to a list.
struct ListPreview {
    /// Without its words, which the choices hold.
    ListContents contents;
    ListChoice whole;
    /// Only for a list that mixes capitalised and lower-case entries.
    std::optional<ListChoice> withoutCapitalised;
};

/// Works on the thread pool, reports progress from 0 to 100, and stops soon after it is cancelled.
QFuture<Outcome<ListPreview>> previewWordList(const QString& path, std::shared_ptr<const Lexicon> builtIn);

} // namespace wordring
