#pragma once

#include "wordlists/dictionary.h"
#include "wordlists/word_list_contents.h"

#include <map>

namespace wordring {

struct ImportedList {
    Dictionary dictionary;
    /// Translated lines on what was skipped and why, and on any guess about the file's form.
    QStringList notes;
};

/// Reads a player's list, keeping capitalised entries. Its words inherit their facts from `builtIn`.
Outcome<ImportedList> importWordList(const QString& path, const Lexicon& builtIn, ListUse use = ListUse::AsDictionary);

/// A list that is the dictionary, made ready for that use.
Dictionary putToUse(Dictionary list, ListUse use, const Lexicon& builtIn);

/// What to do with the capitalised entries of a list that also has lower-case ones.
enum class Capitalised { Keep, LeaveOut };

/// The second half of an import, after readWordList(). Empty only if `progress` abandons the work.
std::optional<Dictionary> compileWordList(const ListContents& contents, Capitalised capitalised, const Lexicon& builtIn,
                                          const ListProgress& progress = {});

/// A list of these words, each of 1 to maxWordLength letters, with their clues.
Dictionary compileWordList(const std::map<std::string, QString>& words, const QString& name, const Lexicon& builtIn);

} // namespace wordring
