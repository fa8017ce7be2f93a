#pragma once

#include "lexicon_compiler/vocabulary.h"
#include "lexicon_compiler/word_net.h"

namespace wordring::compiler {

/// Grades how well each word is known. Inflections must be marked first.
void gradeFamiliarity(Vocabulary& vocabulary, const WordNet& wordNet, const std::filesystem::path& correctionsDir);

} // namespace wordring::compiler
