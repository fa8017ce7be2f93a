#pragma once

#include "rules/record.h"
#include "system/problem.h"

namespace wordring {

struct Dictionary {
    std::shared_ptr<const Lexicon> lexicon;
    DictionaryRef ref;
};

/// The folder of the dictionary, the definitions and the translations, found relative to the program.
QString programDataDir();

/// The words in order, each on a line.
QByteArray wordLines(const Lexicon& lexicon);
/// The DictionaryRef::id of a player's own list. It depends on the words alone, so it outlasts any release.
std::string wordListId(const Lexicon& lexicon);

/// Maps a file that holds a Lexicon::image().
Outcome<std::shared_ptr<const Lexicon>> openLexiconFile(const QString& path);

Outcome<Dictionary> openBuiltInDictionary();

} // namespace wordring
