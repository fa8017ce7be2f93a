#pragma once

#include "wordlists/dictionary.h"
#include "wordlists/word_list_contents.h"

#include <map>

/// Turns a player's words into a dictionary. They take their language, and what is known about each, from `builtIn`.
namespace wordring {

struct ImportedList {
    Dictionary dictionary;
    /// Translated lines on what was skipped and why, and on any guess about the file's form.
    QStringList notes;
};

/// Reads and compiles a file. It guesses how, keeps capitalised entries, and takes phrases for spelling. A list that
/// Wordring saved keeps its language, and its use unless one is given. Any other is by default the dictionary.
Outcome<ImportedList> importWordList(const QString& path, const Lexicon& builtIn, std::optional<ListUse> use = {});
constexpr auto savedListSuffix = "wordlist";
/// The file from which any Wordring imports the list as it is.
QByteArray savedListFile(const Dictionary& list);

/// A word of a list with its article, such as "der Hund".
QString entryText(WordView word, const Lexicon& lexicon);
/// What is played of an entry: "hund", or "icecream". It need not be all letters.
Word lettersOfEntry(const QString& entry, const Language& language);

/// What to do with the capitalised entries of a list that also has lower-case ones.
enum class Capitalised { Keep, LeaveOut };

/// Compiles what the reader found. Returns nothing only if `progress` cancels the work.
std::optional<Dictionary> compileWordList(const ListContents& contents, Capitalised capitalised, const Lexicon& builtIn,
                                          const ListProgress& progress = {});
/// Compiles entries as they are written, each with its clue.
Dictionary compileWordList(const std::map<QString, QString>& words, const QString& name, const Lexicon& builtIn);

/// Returns a line for each word, with its letters, a tab, and its spelling if that differs from the letters.
QByteArray writtenLines(const Lexicon& words);
/// Compiles lines in the format of writtenLines(), and skips any that holds no word. A line without a tab gets its
/// spelling from `builtIn`.
std::shared_ptr<const Lexicon> compileWordLines(const QByteArray& lines, const Lexicon& builtIn);

/// Prepares a compiled list for `use`. Unless it is the dictionary, the words of `builtIn` may be played too.
Dictionary putToUse(Dictionary list, ListUse use, const Lexicon& builtIn);

} // namespace wordring
