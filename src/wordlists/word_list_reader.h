#pragma once

#include "rules/record.h"
#include "system/problem.h"
#include "wordlists/word_list_contents.h"

namespace wordring {

/// A player's file, unpacked and decoded once, so that it can be read again with different ReadChoices.
struct ListFile {
    /// The path is only used in messages. It is empty for text that was typed.
    QString path;
    /// There is always at least one sheet.
    std::vector<ListSheet> sheets;
    /// The name, language and use of a list that Wordring saved. Its one sheet has an entry and a clue on each line.
    std::optional<DictionaryRef> saved;
};

/// How a list that Wordring saved starts. Lines such as "#language:de" follow.
constexpr auto savedListMark = "#wordring-list:";
/// Reads only the start, and nothing of a pipe.
bool isSavedList(const QString& path);

/// Every function here gives a Problem if `progress` abandons the work.
Outcome<ListFile> openListFile(const QString& path, const ListProgress& progress = {});
/// Works like openListFile(), for a file that is already in memory.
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

} // namespace wordring
