#pragma once

#include "wordlists/word_list_import.h"
#include "wordlists/word_list_reader.h"

#include <QFuture>

namespace wordring {

/// A list as it would be played with.
struct ListSummary {
    /// Without its words and clues, which the dictionary holds.
    ListContents contents;
    Dictionary dictionary;
    qsizetype roots = 0;
    /// Inoffensive words: all of a few, or some from across the alphabet.
    QStringList sample;
    bool dealsFairRacks = false;
    /// Of a short list, the words that Word Forger can't deal in each use.
    std::map<ListUse, Tally> tooLong;
    /// Of a short list, the words that the language's dictionary lacks.
    Tally unknown;
    /// The language that most of those words belong to, if they are much of the list.
    std::optional<std::string> otherLanguage;
};

struct PreviewRequest {
    /// A path, typed text in UTF-8, or the file of an earlier preview.
    std::variant<QString, QByteArray, std::shared_ptr<const ListFile>> source;
    ReadChoices choices;
    Capitalised capitalised = Capitalised::Keep;
    /// Unless the player has said what the list is for, a short one is read to be learned, and a long one is not.
    bool guessesUse = false;
};

/// All that the player sees before agreeing to a list.
struct ListPreview {
    /// Null if it could not be opened, so that no other way of reading it can help.
    std::shared_ptr<const ListFile> file;
    ListLayout layout;
    Outcome<ListSummary> summary;
    bool tookPhrases = false;
};

/// Works on the thread pool, reports progress from 0 to 100, and stops soon after it is cancelled.
QFuture<ListPreview> previewWordList(PreviewRequest request, std::shared_ptr<const Lexicon> builtIn);

} // namespace wordring
