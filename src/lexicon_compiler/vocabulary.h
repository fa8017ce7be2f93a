#pragma once

#include "lexicon/lexicon.h"

#include <filesystem>
#include <unordered_map>

namespace wordring::compiler {

/// SCOWL's list sizes: smaller is more familiar.
enum class Tier : std::uint8_t { Size10, Size20, Size35, Size40, Size50, Size55, Size60, Size70, Size80, Unknown };

constexpr Tier everydayTier = Tier::Size35;

struct Word : WordEntry {
    Tier tier = Tier::Unknown;
};

/// The accepted words, whose facts each stage of the compiler fills in.
using Vocabulary = std::unordered_map<std::string, Word>;

/// SCOWL's common words up to size 80, with their accents folded and our corrections applied,
/// and the words of the additions.txt that lies beside the corrections.
Vocabulary readVocabulary(const std::filesystem::path& scowlDir, const std::filesystem::path& corrections);

/// Tier::Unknown for what is no word.
Tier tierOf(const Vocabulary& vocabulary, const std::string& word);

} // namespace wordring::compiler
