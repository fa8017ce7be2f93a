#pragma once

#include "system/problem.h"
#include "wordlists/word_list_contents.h"

/// Turns the bytes of a text file into the plain UTF-8 that the rest of the reader expects.
namespace wordring::lists {

struct DecodedText {
    QByteArray utf8;
    /// The name of the code page that the file's accents were read in. Empty if it has none, or is in Unicode.
    QString codePage;
};

/// Decodes and tidies a file. The problem says what the file is instead of text.
Outcome<DecodedText> decodeText(const QByteArray& bytes);

/// Ends every line in LF, turns special spaces and quotes into ASCII, and removes invisible characters.
void tidy(QByteArray& utf8);

/// Removes the HTML that flash cards are formatted with, if the start of the text has any. A line break inside a cell
/// becomes a dash, so that what follows is read as a remark.
void removeMarkup(QByteArray& utf8);

} // namespace wordring::lists
