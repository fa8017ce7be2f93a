#pragma once

#include "lexicon/lexicon.h"
#include "system/problem.h"
#include "wordlists/list_sheet.h"

namespace wordring {

/// A player's file, unpacked and decoded, to be read in as many ways as they care to try.
struct ListFile {
    /// For messages; empty for text that was typed.
    QString path;
    /// At least one.
    std::vector<ListSheet> sheets;
    /// A translated sentence for each guess that decoding took.
    QStringList guesses;
};

/// Abandoned work is a Problem, here and below.
Outcome<ListFile> openListFile(const QString& path, const ListProgress& progress = {});
/// The same for a file that is already in memory.
Outcome<ListFile> decodeListFile(QByteArray bytes, const QString& path, const ListProgress& progress = {});

struct ListReading {
    /// Also where that way of reading gave no words.
    ListLayout layout;
    Outcome<ListContents> contents;
};

/// Finds the words in a file of any form that docs/dev/list-reader.md describes; a file without any is a Problem.
/// `builtIn` only helps to tell a column of words from its neighbours.
ListReading readListFile(const ListFile& file, const ReadChoices& choices, const Lexicon& builtIn,
                         const ListProgress& progress = {});

/// Both steps, with every choice guessed.
Outcome<ListContents> readWordList(const QString& path, const Lexicon& builtIn, const ListProgress& progress = {});

} // namespace wordring
