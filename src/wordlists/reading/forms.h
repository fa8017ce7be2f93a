#pragma once

#include "wordlists/reading/collector.h"
#include "wordlists/reading/columns.h"

namespace wordring::lists {

/// Why a text is no list, as a translated sentence; empty if it was read.
using Refusal = std::optional<QString>;

/// Works out the form of a decoded file, as far as `choices` leave it open, and hands its entries to `collector`.
Refusal readAnyForm(std::string_view text, const ReadChoices& choices, const Lexicon& builtIn, Collector& collector);

/// The first lines that are neither filler nor comments, trimmed.
Row sampleLines(std::string_view text);

/// Counts the titles and preamble at the top of `text` as skipped, and returns the rest.
std::string_view skipTitles(std::string_view text, Collector& collector);

bool looksLikeJson(std::string_view text);
/// Reads JSON, or one JSON value a line.
Refusal readJson(std::string_view text, const Lexicon& builtIn, Collector& collector);

/// What is known of a text before its cells are looked at.
enum class Known {
    Nothing,
    /// It is a table with these delimiters.
    Table,
    /// It is such a table, with no header and one entry in each row.
    Cards,
};

struct TableHints {
    std::string_view delimiters;
    Known known = Known::Nothing;
    std::optional<WordColumn> column;
};

/// Reads delimited cells. False, with nothing collected, if the text isn't laid out that way.
bool readTable(std::string_view text, const TableHints& hints, const Lexicon& builtIn, Collector& collector);
/// Whether the lines are runs such as "anvil, cafe, ice cream".
bool hasRunsOfWords(std::string_view text, std::string_view delimiter, const Lexicon& builtIn);

/// Reads the notes that Anki exports. False, with nothing collected, if the text lacks their header or the player has
/// chosen another separator.
bool readFlashCards(std::string_view text, const ReadChoices& choices, const Lexicon& builtIn, Collector& collector);

bool isSpellingDictionary(const Row& lines);
void readSpellingDictionary(std::string_view text, Collector& collector);
/// Whether most lines hold a single entry, once markers, counts and plainly marked remarks are gone.
bool hasOneEntryALine(const Row& lines);
void readOneEntryALine(std::string_view text, Collector& collector);

} // namespace wordring::lists
