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
/// Of all the words together. A compiled list can take eight bytes for each, and practice holds two such.
constexpr std::size_t maxListLetters = 40'000'000;

/// The translation context of all that the reader says.
class ListText {
    Q_DECLARE_TR_FUNCTIONS(ListText)
};

/// Hears how far the work has come, from 0 to 100, and returns false to abandon it.
using ListProgress = std::function<bool(int percent)>;

enum class SkipReason { NotLetters, TooLong, Repeated, Heading, Comment, NoEntry };
constexpr std::array skipReasons{SkipReason::NotLetters, SkipReason::TooLong, SkipReason::Repeated,
                                 SkipReason::Heading,    SkipReason::Comment, SkipReason::NoEntry};

/// How many there were of something, and the first few, cut short and safe to print.
struct Tally {
    qsizetype count = 0;
    QStringList examples;

    void add(std::string_view utf8);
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
    /// Counts only together with a separator.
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
        /// Never written all in lower case.
        bool capitalised = false;
        /// Where its line of `clueLines` starts.
        std::uint32_t clue = 0;
    };

    /// The file's name without its folder.
    QString name;
    /// Sorted and distinct. Their letters share one string, since there may be millions.
    std::vector<Word> words;
    std::string letters;
    /// The first line is empty, for the words that have no clue.
    std::string clueLines = "\n";
    /// The capitalised words if there are lower-case ones too; otherwise none.
    Tally capitalised;
    std::array<Tally, skipReasons.size()> skips;
    /// A translated sentence for each choice made between ways to read the file.
    QStringList guesses;

    std::string_view spell(Word word) const { return {letters.data() + word.offset, word.length}; }
    /// The file's own definition; empty if it gives none.
    std::string_view clueOf(Word word) const;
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
