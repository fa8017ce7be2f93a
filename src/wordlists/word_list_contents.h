#pragma once

#include "lexicon/lexicon.h"

#include <QCoreApplication>
#include <QStringList>

#include <array>

namespace wordring {

constexpr qint64 maxListBytes = 128 * 1024 * 1024;
constexpr std::size_t maxListWords = 5'000'000;
/// The most letters that a list's words may have in total. This keeps an import under 1 GB, since a compiled list can
/// take eight bytes for each letter, and practice holds two such lists.
constexpr std::size_t maxListLetters = 40'000'000;

/// The translation context for the list reader's messages.
class ListText {
    Q_DECLARE_TR_FUNCTIONS(ListText)
};

inline std::string_view viewOf(const QByteArray& utf8)
{
    return {utf8.constData(), static_cast<std::size_t>(utf8.size())};
}

inline QString textOf(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

/// A callback that receives the progress, from 0 to 100, and returns false to cancel the work.
using ListProgress = std::function<bool(int percent)>;

enum class SkipReason { NotLetters, TooLong, Repeated, Heading, Comment, NoEntry };
constexpr std::array skipReasons{SkipReason::NotLetters, SkipReason::TooLong, SkipReason::Repeated,
                                 SkipReason::Heading,    SkipReason::Comment, SkipReason::NoEntry};

/// Counts entries, and keeps the first few as examples that are short and safe to print.
struct Tally {
    qsizetype count = 0;
    QStringList examples;

    void add(std::string_view utf8);
};

/// One sheet of a workbook, or the whole of any other file, as text.
struct ListSheet {
    /// Only the sheets of a workbook have names.
    QString name;
    /// The text is in UTF-8.
    QByteArray text;
    /// The paragraphs that the document marks as headings. They are left out of `text`.
    Tally headings;
    /// The code page that the file was decoded with. It is empty if the file is plain ASCII or Unicode.
    QString codePage;
};

/// Which cells of a table hold the words.
struct WordColumn {
    /// Columns are counted from 0.
    std::size_t index = 0;
    bool everyColumn = false;

    bool operator==(const WordColumn&) const = default;
};

/// How a player wants a file read. Whatever is left empty is guessed.
struct ReadChoices {
    std::optional<std::size_t> sheet;
    /// The text that separates the cells of a line. An empty string means that each line is one entry.
    std::optional<std::string> separator;
    /// This is ignored unless a separator is chosen too.
    std::optional<WordColumn> column;
    /// Whether entries such as `ice cream`, `don't` and `well-known` are taken, as they are in a list to be learned.
    bool takesPhrases = false;
};

/// How a file was read, in the terms of ReadChoices.
struct ListLayout {
    std::size_t sheet = 0;
    /// This is empty for a format without separators, such as JSON.
    std::optional<std::string> separator;
    WordColumn column;
    /// The top cell of each column. It is empty unless the file was read as a table.
    QStringList columns;
};

/// What a player's file holds, before any facts are attached to its words.
struct ListContents {
    struct Word {
        std::uint32_t offset = 0;
        std::uint8_t length = 0;
        /// The file never writes it all in lower case, so it may be a name.
        bool capitalised = false;
        /// Whether the word, or the article in front of it, starts with a capital.
        bool entryHasCapital = false;
        /// Where its spelling, after any article and articleMark, and its clue start in `notes`, or else 0.
        std::uint32_t written = 0;
        std::uint32_t clue = 0;
    };

    /// The file's name without its folder and suffix.
    QString name;
    /// The words are sorted and distinct. Their letters are kept in the one string `letters`, since there may be
    /// millions.
    std::vector<Word> words;
    std::string letters;
    /// Holds the clues, and the spellings that differ from their words' letters, one on each line. The first line is
    /// empty, so that an offset of 0 can mean "none".
    std::string notes = "\n";
    /// Counts the capitalised words. It stays empty if all the words are capitalised.
    Tally capitalised;
    std::array<Tally, skipReasons.size()> skips;
    /// A translated sentence for each choice made between ways to read the file.
    QStringList guesses;
    /// Whether Wordring wrote the file, so that its capitals are all meant.
    bool isSaved = false;

    std::string_view spell(Word word) const { return {letters.data() + word.offset, word.length}; }
    std::string_view writtenOf(Word word) const { return word.written == 0 ? spell(word) : noteAt(word.written); }
    /// The spelling without its article.
    std::string_view bareOf(Word word) const { return writtenOf(word).substr(writtenOf(word).find(articleMark) + 1); }
    /// The file's own definition; empty if it gives none.
    std::string_view clueOf(Word word) const { return noteAt(word.clue); }
    std::string_view noteAt(std::uint32_t start) const { return {&notes[start], notes.find('\n', start) - start}; }
    Tally& skipped(SkipReason reason) { return skips.at(static_cast<std::size_t>(reason)); }
    const Tally& skipped(SkipReason reason) const { return skips.at(static_cast<std::size_t>(reason)); }
};

/// A short translated label, such as "Repeats".
QString describe(SkipReason reason);
/// The examples in quotation marks, with an ellipsis if there were more.
QString quoteExamples(const Tally& tally);
/// Text from a file, cut short and without control characters, for use in a message.
QString excerpt(std::string_view utf8);

} // namespace wordring
