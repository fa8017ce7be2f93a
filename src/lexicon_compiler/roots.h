#pragma once

#include "lexicon_compiler/vocabulary.h"
#include "lexicon_compiler/word_net.h"

namespace wordring::compiler {

/// Fills in WordEntry::formOf, by rule and then by our corrections. What it names is always a root in the vocabulary.
void markInflections(Vocabulary& vocabulary, const WordNet& wordNet, const std::filesystem::path& corrections);

} // namespace wordring::compiler
