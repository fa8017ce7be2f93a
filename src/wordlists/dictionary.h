#pragma once

#include "rules/record.h"
#include "system/problem.h"
#include "wordlists/clues.h"

namespace wordring {

struct Dictionary {
    /// The words that count. In practice, Lexicon::practiceList() has the list's.
    std::shared_ptr<const Lexicon> lexicon;
    DictionaryRef ref;
    Clues clues;

    /// For a player's own list in either use: just its words.
    const Lexicon& listWords() const { return lexicon->practiceList() ? *lexicon->practiceList() : *lexicon; }
};

/// The folder of the dictionary, the definitions and the translations, found relative to the program.
QString programDataDir();

/// The words in order, each on a line.
QByteArray wordLines(const Lexicon& lexicon);
/// The DictionaryRef::id of a player's own list, from its wordLines(). The words alone outlast any release.
std::string wordListId(const QByteArray& lines);

/// Maps a file that holds a Lexicon::image().
Outcome<std::shared_ptr<const Lexicon>> openLexiconFile(const QString& path);

Outcome<Dictionary> openBuiltInDictionary();

} // namespace wordring
