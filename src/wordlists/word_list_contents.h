#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace wordring {

constexpr qint64 maxListBytes = 128 * 1024 * 1024;
constexpr std::size_t maxListWords = 5'000'000;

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

/// What a player's file holds, before any facts are attached to its words.
struct ListContents {
    struct Word {
        std::uint32_t offset = 0;
        std::uint8_t length = 0;
        /// Never written all in lower case.
        bool capitalised = false;
    };

    /// The file's name without its folder.
    QString name;
    /// Sorted and distinct. Their letters share one string, since there may be millions.
    std::vector<Word> words;
    std::string letters;
    /// The capitalised words if there are lower-case ones too; otherwise none.
    Tally capitalised;
    std::array<Tally, skipReasons.size()> skips;
    /// A translated sentence for each choice made between ways to read the file.
    QStringList guesses;

    std::string_view spell(Word word) const { return {letters.data() + word.offset, word.length}; }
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
