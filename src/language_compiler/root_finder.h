#pragma once

#include "language_compiler/language_folder.h"
#include "language_compiler/word_table.h"

namespace wordring::compiler {

/// Gives each form the root that it belongs to. A form of something that is no word, such as a name, is removed.
void findRoots(WordTable& table, const LanguageFolder& language);

} // namespace wordring::compiler
