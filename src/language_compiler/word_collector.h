#pragma once

#include "language_compiler/free_dict.h"
#include "language_compiler/word_table.h"

namespace wordring::compiler {

/// The language's words, without names and abbreviations, with what each source says of them.
WordTable collectWords(const LanguageFolder& language, const std::vector<Gloss>& glosses);

} // namespace wordring::compiler
