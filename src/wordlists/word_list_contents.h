#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordring {

constexpr qint64 maxListBytes = 128 * 1024 * 1024;
constexpr std::size_t maxListWords = 5'000'000;
/// The letters of all the words together. This keeps an import under 1 GB: a compiled list can take eight bytes for
/// each letter, and practice holds two such lists.
constexpr std::size_t maxListLetters = 40'000'000;

/// The translation context of all that the reader says.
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

/// Is told how far the work has come, from 0 to 100, and returns false to abandon it.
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
    /// UTF-8.
    QByteArray text;
    /// What a document marks as headings, which the text leaves out.
    Tally headings;
};

/// Which cells of a table hold the words.
struct WordColumn {
    /// From 0.
    std::size_t index = 0;
    bool everyColumn = false;

    bool operator==(const WordColumn&) const = default;
};

/// How a player wants a file read. Whatever is left empty is guessed.
struct ReadChoices {
    std::optional<std::size_t> sheet;
    /// What parts the cells of a line; "" for one entry a line.
    std::optional<std::string> separator;
    /// Ignored unless a separator is chosen too.
    std::optional<WordColumn> column;
};

/// How a file was read, in the terms of ReadChoices.
struct ListLayout {
    std::size_t sheet = 0;
    /// Empty for a form that has no use for one, such as JSON.
    std::optional<std::string> separator;
    WordColumn column;
    /// The top cell of each column; none unless the file was read as a table.
    QStringList columns;
};

/// What a player's file holds, before any facts are attached to its words.
struct ListContents {
    struct Word {
        std::uint32_t offset = 0;
        std::uint8_t length = 0;
        /// The file never writes it all in lower case, so it may be a name.
        bool capitalised = false;
        /// It or its article starts with a capital.
        bool entryHasCapital = false;
        /// Where its spelling and its clue start in `notes`. Each is 0 if there is none.
        std::uint32_t written = 0;
        std::uint32_t clue = 0;
    };

    /// The file's name without its folder.
    QString name;
    /// Sorted and distinct. Their letters share one string, since there may be millions.
    std::vector<Word> words;
    std::string letters;
    /// The clues, and the spellings that differ from their words' letters, each on a line. The first line is empty.
    std::string notes = "\n";
    /// The capitalised words if there are lower-case ones too; otherwise none.
    Tally capitalised;
    std::array<Tally, skipReasons.size()> skips;
    /// A translated sentence for each choice made between ways to read the file.
    QStringList guesses;

    std::string_view spell(Word word) const { return {letters.data() + word.offset, word.length}; }
    std::string_view writtenOf(Word word) const { return word.written == 0 ? spell(word) : noteAt(word.written); }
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
