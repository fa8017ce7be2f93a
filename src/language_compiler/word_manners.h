#pragma once

#include "language_compiler/free_dict.h"
#include "language_compiler/word_table.h"

namespace wordring::compiler {

/// Whether the dictionary marks it as vulgar or insulting, or its English has an offensive word.
bool isCoarse(const Gloss& gloss, const Lexicon& english);

/// Marks the offensive and the unpleasant words, and returns what own lists need to know beyond them.
OutsideWords markWordManners(WordTable& table, const LanguageFolder& language, const std::vector<Gloss>& glosses,
                             const Lexicon& english);

} // namespace wordring::compiler
