#pragma once

#include "rules/record.h"
#include "system/letters.h"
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

/// The words in order, each on a line, in UTF-8.
QByteArray wordLines(const Lexicon& lexicon);
/// The DictionaryRef::id of a player's own list, from its wordLines(). The words alone outlast any release.
std::string wordListId(const QByteArray& lines);

/// Maps a file that holds a Lexicon::image().
Outcome<std::shared_ptr<const Lexicon>> openLexiconFile(const QString& path);

/// One of a language's installed files, by its suffix.
QString languageFile(const std::string& language, const QString& suffix);
/// The languages whose words are here, English first. It opens none of them.
std::vector<Language> installedLanguages();
/// In the language itself. One that this release doesn't know goes by its code.
QString languageName(const std::string& language);
/// Says that a language is not installed, and how to get it.
QString missingLanguageText(const std::string& language);

Outcome<Dictionary> openBuiltInDictionary(const std::string& language = Language::english().code);
/// A dictionary of that alphabet without any word, to show a game whose language is not installed.
Dictionary wordlessDictionary(const std::string& language);
/// Whether it has any inoffensive word, without which nothing can be said about what a player missed.
bool hasWordsToOffer(const Lexicon& lexicon);

} // namespace wordring
