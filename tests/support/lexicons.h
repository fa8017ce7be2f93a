#pragma once

#include "lexicon/lexicon.h"

namespace wordring::test {

/// The dictionary that this build compiled.
std::shared_ptr<const Lexicon> fullLexicon();

/// A dictionary of just these words, all of them everyday roots.
std::shared_ptr<const Lexicon> lexiconOf(const std::vector<std::string>& words);

} // namespace wordring::test
