#pragma once

#include "wordlists/reading/table.h"

/// Text files, and the forms in which they hold their cells.
namespace wordring::lists {

/// Recognises other kinds of file by their first bytes, and says why it can't be read. Empty if it may be a list.
QString causeBySignature(const QByteArray& bytes);
/// Decodes and tidies a file. If it is not text, the problem says what kind of file it is.
Outcome<ListSheet> decodeText(const QByteArray& bytes);
/// Ends every line in LF, turns special spaces and quotes into ASCII, and removes invisible characters.
void tidy(QByteArray& utf8);
/// Removes HTML and Markdown's emphasis, and joins accents to their letters, if the start of the text has any. A line
/// break inside a cell becomes a dash, so that what follows is read as a remark.
void removeMarkup(QByteArray& utf8);

/// The value of a line such as "#separator:tab" near the top of the text. Empty if there is none.
std::string_view settingIn(std::string_view text, const std::string& key);
/// Works out the form of a decoded file, as far as `choices` leave it open, and reads its cells.
void readAnyForm(std::string_view text, const ReadChoices& choices, Collector& collector);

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
/// Does the same for lines of words with a numbered label, such as "Week 1: cat dog owl".
bool readLabelledRuns(std::string_view text, const Row& lines, Collector& collector);
/// Whether most lines hold a single entry, once markers, counts and plainly marked remarks are gone.
bool hasOneEntryALine(const Row& lines, const Grammar& grammar);
void readOneEntryALine(std::string_view text, Collector& collector);

} // namespace wordring::lists
