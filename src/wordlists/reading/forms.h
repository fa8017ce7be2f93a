#pragma once

#include "wordlists/reading/collector.h"
#include "wordlists/reading/columns.h"

namespace wordring::lists {

/// Why a text is no list, as a translated sentence; empty if it was read.
using Refusal = std::optional<QString>;

/// Works out the form of a decoded file and hands its entries to `collector`.
Refusal readAnyForm(std::string_view text, const Lexicon& builtIn, Collector& collector);

/// The first lines that are neither filler nor comments, trimmed.
Row sampleLines(std::string_view text);

/// Counts the titles and preamble at the top of `text` as skipped, and returns the rest.
std::string_view skipTitles(std::string_view text, Collector& collector);

bool looksLikeJson(std::string_view text);
/// Reads JSON, or one JSON value a line.
Refusal readJson(std::string_view text, const Lexicon& builtIn, Collector& collector);

/// Reads cells that `delimiters` separate. False, with nothing collected, if the text isn't laid out that way.
bool readTable(std::string_view text, std::string_view delimiters, const Lexicon& builtIn, Collector& collector);

bool isSpellingDictionary(const Row& lines);
void readSpellingDictionary(std::string_view text, Collector& collector);
/// Whether most lines hold a single entry, once markers, counts and plainly marked remarks are gone.
bool hasOneEntryALine(const Row& lines);
void readOneEntryALine(std::string_view text, Collector& collector);

} // namespace wordring::lists
