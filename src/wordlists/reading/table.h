#pragma once

#include "wordlists/reading/collector.h"

/// Every list is a table. This step finds its header, chooses the columns of the words and the clues, and hands each
/// entry to the collector.
namespace wordring::lists {

/// A file's layout is guessed from a sample of at most this size.
constexpr std::size_t sampleBytes = 1 << 20;
constexpr std::size_t sampleRows = 1000;
constexpr std::size_t sampleColumns = 64;

using Row = std::vector<std::string_view>;

/// What a format knows about its table before the cells are looked at.
enum class Known {
    Nothing,
    /// The text is known to be a table with the given delimiters.
    Table,
    /// Its first row is a header, but it may have no column of words.
    Header,
    /// It is a table with no header and one entry in each row.
    Cards,
};

/// The cells that a format's reader yields. They stay in one string, since there may be millions.
struct Table {
    std::string_view text;
    /// Any of these characters ends a cell. If the first is a space, a run of delimiters counts as one and quotes
    /// aren't special.
    std::string_view delimiters;
    Known known = Known::Nothing;
    /// The player's choice, if they have made one.
    std::optional<WordColumn> column;

    bool isSpaced() const { return delimiters.starts_with(' '); }
};

/// Collects the table's words. If the text isn't laid out as `table` describes, it collects nothing and returns false.
bool readTable(const Table& table, Collector& collector);
/// Whether the lines are runs of words, such as "anvil, cafe, ice cream", rather than records.
bool hasRunsOfWords(const Table& table, const Grammar& grammar);

/// Walks a table cell by cell, so that one line of millions of words needs no more memory than many lines.
/// Quoted cells may hold delimiters and line ends, as in CSV; a quote that never closes is an ordinary character.
class RowCursor {
public:
    explicit RowCursor(const Table& table) : m_rest(table.text), m_table(table) {}

    /// Moves to the next row that isn't filler, and returns its first line.
    std::optional<std::string_view> nextRow();
    std::optional<std::string_view> nextCell();
    /// The row's remaining cells, up to that many.
    Row cells(std::size_t limit);
    /// Leaves the row without looking for quotes in it.
    void skipLine();
    std::size_t done() const { return m_table.text.size() - m_rest.size(); }

private:
    bool endsCell(char each) const { return each == '\n' || std::ranges::count(m_table.delimiters, each) > 0; }
    std::size_t quotedLength() const;

    std::string_view m_rest;
    const Table& m_table;
    bool m_inRow = false;
};

/// The position of the header among the first rows. Any rows above it are titles.
std::optional<std::size_t> findHeader(std::span<const Row> rows);
/// Chooses the column that holds the words of the grammar's language. If no column is mostly words, it returns nothing,
/// unless `mustChoose` is set. The header may be empty.
std::optional<WordColumn> findWords(const Row& header, std::span<const Row> rows, const Grammar& grammar,
                                    bool mustChoose);
/// Chooses the column of definitions that goes with that of the `words`.
std::optional<std::size_t> findClues(const Row& header, std::span<const Row> rows, std::size_t words);
/// Finds a column that holds the articles of the words beside it, in any language.
std::optional<std::size_t> findArticles(std::span<const Row> rows);
bool areRunsOfWords(std::span<const Row> rows, const Grammar& grammar);

/// The cells of a column that aren't empty.
Row columnOf(std::span<const Row> rows, std::size_t column);
std::size_t filledCells(const Row& row);
/// The case that most of the texts start in, or None.
LetterCase usualCase(std::span<const std::string_view> texts);
bool isAlphabetical(std::span<const std::string_view> texts);

} // namespace wordring::lists
