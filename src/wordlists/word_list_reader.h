#pragma once

#include "lexicon/lexicon.h"
#include "system/problem.h"
#include "wordlists/word_list_contents.h"

namespace wordring {

/// A player's file, unpacked and decoded, to be read in as many ways as they care to try.
struct ListFile {
    /// For messages; empty for text that was typed.
    QString path;
    /// At least one.
    std::vector<ListSheet> sheets;
    /// The code page that its accents were read in. Empty if it has none, or is in Unicode.
    QString codePage;
};

/// Every function here gives a Problem if `progress` abandons the work.
Outcome<ListFile> openListFile(const QString& path, const ListProgress& progress = {});
/// The same for a file that is already in memory.
Outcome<ListFile> decodeListFile(QByteArray bytes, const QString& path, const ListProgress& progress = {});

struct ListReading {
    /// This is filled in even if no words were found, so that the player can choose another way.
    ListLayout layout;
    Outcome<ListContents> contents;
};

/// Finds the words in a file of any form that docs/dev/list-reader.md describes; a file without any is a Problem.
/// `builtIn` only helps to tell a column of words from its neighbours.
ListReading readListFile(const ListFile& file, const ReadChoices& choices, const Lexicon& builtIn,
                         const ListProgress& progress = {});

/// Opens and reads a file, with every choice guessed.
Outcome<ListContents> readWordList(const QString& path, const Lexicon& builtIn, const ListProgress& progress = {});

} // namespace wordring
