#pragma once

#include "lexicon/lexicon.h"
#include "wordlists/word_list_contents.h"

namespace wordring {

/// Compiles a player's own words, which inherit their facts and their language from `builtIn`. The entries must be
/// sorted, and hold nothing but their words. Null only if `progress` abandons the work.
std::shared_ptr<const Lexicon> buildOwnLexicon(std::vector<WordEntry> entries, const Lexicon& builtIn,
                                               const ListProgress& progress = {});

} // namespace wordring
