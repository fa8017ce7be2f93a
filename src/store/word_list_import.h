#pragma once

#include "store/dictionary.h"

#include <QStringList>

namespace wordring {

struct ImportedList {
    Dictionary dictionary;
    /// Translated lines on what was skipped and why, and on any guess about the file's form.
    QStringList notes;
};

/// Reads a player's list, keeping capitalised entries. Its words inherit their facts from `builtIn`.
Outcome<ImportedList> importWordList(const QString& path, const Lexicon& builtIn);

} // namespace wordring
