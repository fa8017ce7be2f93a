#pragma once

#include "language_compiler/language_folder.h"
#include "language_compiler/word_table.h"

namespace wordring::compiler {

/// Grades each root by how often it and its forms are used, and each form by its root.
void gradeWords(WordTable& table, const LanguageFolder& language);

/// With the letter bag, and the easy and rare letters, that its everyday words give.
Language lettersOf(const WordTable& table, const LanguageProfile& profile);

} // namespace wordring::compiler
