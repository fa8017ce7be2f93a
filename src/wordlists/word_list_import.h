#pragma once

#include "wordlists/dictionary.h"
#include "wordlists/word_list_contents.h"

namespace wordring {

struct ImportedList {
    Dictionary dictionary;
    /// Translated lines on what was skipped and why, and on any guess about the file's form.
    QStringList notes;
};

/// Reads a player's list, keeping capitalised entries. Its words inherit their facts from `builtIn`.
Outcome<ImportedList> importWordList(const QString& path, const Lexicon& builtIn);

/// What to do with the capitalised entries of a list that also has lower-case ones.
enum class Capitalised { Keep, LeaveOut };

/// The second half of an import, after readWordList(). Empty only if `progress` abandons the work.
std::optional<Dictionary> compileWordList(const ListContents& contents, Capitalised capitalised, const Lexicon& builtIn,
                                          const ListProgress& progress = {});

} // namespace wordring
