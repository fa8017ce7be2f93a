#pragma once

#include "wordlists/word_list_contents.h"

namespace wordring {

/// One sheet of a workbook, or the whole of any other file, as text.
struct ListSheet {
    /// Empty unless it is a workbook's.
    QString name;
    /// UTF-8.
    QByteArray text;
    /// What a document marks as headings, which the text leaves out.
    Tally headings;
};

} // namespace wordring
