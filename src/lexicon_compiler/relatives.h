#pragma once

#include "lexicon/definition.h"

#include <string_view>

namespace wordring::compiler {

/// The ways that `word` might be spelled on the other side of the Atlantic, or by another dictionary.
std::vector<std::string> otherSpellings(const std::string& word);

/// A guess that a word is made from `base`, if that is a word of the kind `basePart`.
struct Derivation {
    std::string base;
    PartOfSpeech basePart;
};

/// The likeliest first.
std::vector<Derivation> derivations(const std::string& word);

} // namespace wordring::compiler
