#pragma once

#include "lexicon/lexicon.h"
#include "wordlists/reading/entry.h"

namespace wordring::lists {

/// A file's form is judged by this much of it.
constexpr std::size_t sampleBytes = 1 << 20;
constexpr std::size_t sampleRows = 1000;
constexpr std::size_t sampleColumns = 64;

using Row = std::vector<std::string_view>;

/// Where the words of a table are.
struct Columns {
    std::size_t words = 0;
    /// The cells beside that column are words of the list too.
    bool everyCell = false;
    /// Something other than numbers stands beside that column.
    bool hasOtherText = false;
};

/// Chooses the column of words. Empty if no column is mostly words.
std::optional<Columns> findWords(std::span<const Row> rows, const Lexicon& builtIn);
/// The column with the most words, even if most of its entries are phrases.
std::size_t likeliestColumn(std::span<const Row> rows, const Lexicon& builtIn);
/// Whether the rows are runs of words with phrases among them, rather than records.
bool areRunsOfWords(std::span<const Row> rows, const Lexicon& builtIn);
/// The column of definitions that goes with that of the `words`. The header may be empty.
std::optional<std::size_t> findClues(const Row& header, std::span<const Row> rows, std::size_t words);
/// The column that a header such as "word" announces, if it does hold words.
std::optional<std::size_t> namedColumn(const Row& header, std::span<const Row> rows);
/// The position of the header among the first rows. Any rows above it are titles.
std::optional<std::size_t> findHeader(std::span<const Row> rows);

Row columnOf(std::span<const Row> rows, std::size_t column);
std::size_t filledCells(const Row& row);
/// The case that most of the texts start in, or None.
LetterCase usualCase(std::span<const std::string_view> texts);
bool isAlphabetical(std::span<const std::string_view> texts);

/// Whether more than half of `items` satisfy `test`.
template <typename Items, typename Test>
bool most(const Items& items, Test test)
{
    return 2 * std::ranges::count_if(items, test) > std::ranges::ssize(items);
}

} // namespace wordring::lists
