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

/// Reads and compiles a file, with every choice guessed and with its capitalised entries.
Outcome<ImportedList> importWordList(const QString& path, const Lexicon& builtIn, ListUse use = ListUse::AsDictionary);

/// What to do with the capitalised entries of a list that also has lower-case ones.
enum class Capitalised { Keep, LeaveOut };

/// Compiles what the reader found. Empty only if `progress` abandons the work.
std::optional<Dictionary> compileWordList(const ListContents& contents, Capitalised capitalised, const Lexicon& builtIn,
                                          const ListProgress& progress = {});
/// Compiles words as they are written, each with its clue.
Dictionary compileWordList(const std::map<QString, QString>& words, const QString& name, const Lexicon& builtIn);

/// A line for each word: its letters, a tab, and how it is written if that differs.
QByteArray writtenLines(const Lexicon& words);
/// Compiles such lines, and leaves out any that holds no word. Where a line has no tab, the dictionary spells the word.
std::shared_ptr<const Lexicon> compileWordLines(const QByteArray& lines, const Lexicon& builtIn);

/// Makes a compiled list ready for a use. For practice, the words of `builtIn` count beside the list's.
Dictionary putToUse(Dictionary list, ListUse use, const Lexicon& builtIn);

} // namespace wordring
