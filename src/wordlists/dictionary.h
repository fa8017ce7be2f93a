#pragma once

#include "rules/record.h"
#include "system/letters.h"
#include "system/problem.h"

namespace wordring {

constexpr qsizetype maxClueLength = 300;

/// A list's own definitions. They are kept in one string, since there may be millions.
class Clues {
public:
    Clues() = default;
    /// Restores the clues from the result of lines(). Damaged text is safe, and only loses clues.
    explicit Clues(QByteArray lines) : m_lines(std::move(lines)) {}

    /// Words must come in rising order. The clue is put on one line and cut to maxClueLength; an empty one is ignored.
    void add(std::string_view word, const QString& clue);
    /// Returns an empty string if the word has no clue.
    QString of(const Word& letters) const;
    qsizetype size() const { return m_lines.count('\n'); }
    /// Each line has a word, a tab and its clue, in UTF-8.
    const QByteArray& lines() const { return m_lines; }

private:
    QByteArray m_lines;
};

struct Dictionary {
    /// The words that may be played. When a list is used for practice, Lexicon::practiceList() has the list's own
    /// words.
    std::shared_ptr<const Lexicon> lexicon;
    DictionaryRef ref;
    Clues clues;

    /// The words of a player's own list, without those that practice adds.
    const Lexicon& listWords() const { return lexicon->practiceList() ? *lexicon->practiceList() : *lexicon; }
};

/// The folder of the dictionary, the definitions and the translations, found relative to the program.
QString programDataDir();

/// The words in order, each on a line, in UTF-8.
QByteArray wordLines(const Lexicon& lexicon);
/// The DictionaryRef::id of a list's words, from their wordLines(). It is the same in every release.
std::string wordListId(const QByteArray& lines);

/// Maps a file that holds a Lexicon::image().
Outcome<std::shared_ptr<const Lexicon>> openLexiconFile(const QString& path);

/// One of a language's installed files, by its suffix.
QString languageFile(const std::string& language, const QString& suffix);
/// The languages whose words are here, English first. It opens none of them.
std::vector<Language> installedLanguages();
/// Returns the language's name in that language, or its code if this release doesn't know it.
QString languageName(const std::string& language);
/// Says that a language is not installed, and how to get it.
QString missingLanguageText(const std::string& language);

Outcome<Dictionary> openBuiltInDictionary(const std::string& language = Language::english().code);
/// A dictionary of that alphabet without any word, to show a game whose language is not installed.
Dictionary wordlessDictionary(const std::string& language);
/// Whether the lexicon has any inoffensive word. Without one, the game can't tell a player what they missed.
bool hasWordsToOffer(const Lexicon& lexicon);

} // namespace wordring
