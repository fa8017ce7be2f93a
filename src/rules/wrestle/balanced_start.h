#pragma once

#include "base/random.h"
#include "lexicon/lexicon.h"

namespace wordring {

/// Like dealStartWord(), from the words that give the first mover no advantage. Quick enough for the GUI thread.
Word dealBalancedStartWord(const Lexicon& lexicon, Seed seed, std::size_t number = 0);

} // namespace wordring
