#pragma once

#include "lexicon_compiler/vocabulary.h"
#include "lexicon_compiler/word_net.h"

namespace wordring::compiler {

/// Marks the offensive and the unpleasant words, and returns what a player's own list needs to know besides.
/// Inflections must be known already, since they follow their roots.
OutsideWords markManners(Vocabulary& vocabulary, const WordNet& wordNet, const std::filesystem::path& corrections);

} // namespace wordring::compiler
