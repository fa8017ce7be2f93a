#pragma once

#include "language_compiler/language_folder.h"
#include "language_compiler/word_table.h"

namespace wordring::compiler {

/// Grades each root by how often it and its forms are used, and each form by its root.
void gradeWords(WordTable& table, const LanguageFolder& language);

} // namespace wordring::compiler
