#pragma once

#include "rules/record.h"
#include "store/problem.h"

namespace wordring {

struct Dictionary {
    std::shared_ptr<const Lexicon> lexicon;
    DictionaryRef ref;
};

/// The folder of the dictionary, the definitions and the translations, found relative to the program.
QString programDataDir();

/// What DictionaryRef::id holds.
std::string dictionaryId(const Lexicon& lexicon);

/// Maps a file that holds a Lexicon::image().
Outcome<std::shared_ptr<const Lexicon>> openLexiconFile(const QString& path);

Outcome<Dictionary> openBuiltInDictionary();

} // namespace wordring
