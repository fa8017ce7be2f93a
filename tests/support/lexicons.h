#pragma once

#include "lexicon/lexicon.h"

namespace wordring::test {

/// The dictionary that this build compiled.
std::shared_ptr<const Lexicon> fullLexicon();

/// Another language's. Null if this build lacked its sources.
std::shared_ptr<const Lexicon> lexiconIn(const std::string& language);

/// For a test that needs the words of German, French and Spanish.
#define WORDRING_NEEDS_LANGUAGES()                                                                                     \
    WORDRING_NEEDS(lexiconIn("de") && lexiconIn("fr") && lexiconIn("es"),                                              \
                   "This build lacks the sources of a word language. packaging/bootstrap.sh installs them.")

/// A dictionary of just these words, all of them everyday roots.
std::shared_ptr<const Lexicon> lexiconOf(const std::vector<std::string>& words);

} // namespace wordring::test
