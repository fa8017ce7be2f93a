#pragma once

#include "wordlists/office/archive.h"

namespace wordring::lists {

/// The visible sheets of an .xlsx or .ods file that aren't empty, or the text of a .docx or .odt file as one sheet.
/// Empty for any other archive. Ask the archive for a fault afterwards.
std::optional<std::vector<ListSheet>> readOfficeFile(Archive& archive);

} // namespace wordring::lists
