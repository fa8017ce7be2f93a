#pragma once

#include "lexicon/lexicon.h"

#include <filesystem>
#include <unordered_map>

namespace wordring::compiler {

/// The accepted words, whose facts each stage of the compiler fills in.
using Vocabulary = std::unordered_map<std::string, WordEntry>;

/// SCOWL's common words up to size 80, with their accents folded and our corrections applied.
Vocabulary readVocabulary(const std::filesystem::path& scowlDir, const std::filesystem::path& corrections);

/// Tier::Unknown for what is no word.
Tier tierOf(const Vocabulary& vocabulary, const std::string& word);

} // namespace wordring::compiler
