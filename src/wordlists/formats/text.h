#pragma once

#include "system/problem.h"
#include "wordlists/reading/table.h"

/// Text files, and the forms in which they hold their cells.
namespace wordring::lists {

struct DecodedText {
    QByteArray utf8;
    /// The name of the code page that was used to decode the file. It is empty if the file is plain ASCII or Unicode.
    QString codePage;
};

/// Decodes and tidies a file. If it is not text, the problem says what kind of file it is.
Outcome<DecodedText> decodeText(const QByteArray& bytes);
/// Ends every line in LF, turns special spaces and quotes into ASCII, and removes invisible characters.
void tidy(QByteArray& utf8);
/// Removes the HTML that flash cards are formatted with, if the start of the text has any. A line break inside a cell
/// becomes a dash, so that what follows is read as a remark.
void removeMarkup(QByteArray& utf8);

/// Works out the form of a decoded file, as far as `choices` leave it open, and reads its cells.
Outcome<void> readAnyForm(std::string_view text, const ReadChoices& choices, Collector& collector);

bool looksLikeJson(std::string_view text);
/// Reads JSON, or one JSON value a line.
Outcome<void> readJson(std::string_view text, const ReadChoices& choices, Collector& collector);

/// The first lines that are neither filler nor comments, trimmed.
Row sampleLines(std::string_view text);
/// Counts the titles and preamble at the top of `text` as skipped, and returns the rest.
std::string_view skipTitles(std::string_view text, Collector& collector);
/// Reads a spelling dictionary, whose lines are stems with affix flags such as `anvil/MS`. For any other text it
/// collects nothing and returns false.
bool readSpellingDictionary(std::string_view text, const Row& lines, Collector& collector);
/// Whether most lines hold a single entry, once markers, counts and plainly marked remarks are gone.
bool hasOneEntryALine(const Row& lines, const Grammar& grammar);
void readOneEntryALine(std::string_view text, Collector& collector);

} // namespace wordring::lists
