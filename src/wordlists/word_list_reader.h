#pragma once

#include "lexicon/lexicon.h"
#include "system/problem.h"
#include "wordlists/word_list_contents.h"

namespace wordring {

/// Finds the words in a file of any form that docs/word-lists.md describes; a file without any is a Problem, and so
/// is abandoned work. `builtIn` only helps to tell a column of words from its neighbours.
Outcome<ListContents> readWordList(const QString& path, const Lexicon& builtIn, const ListProgress& progress = {});

/// The same for a file that is already in memory.
Outcome<ListContents> parseWordList(QByteArray bytes, const QString& path, const Lexicon& builtIn,
                                    const ListProgress& progress = {});

} // namespace wordring
