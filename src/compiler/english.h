#pragma once

#include "compiler/sources.h"
#include "compiler/word_net.h"

// The stages that compile English, in the order in which they run. `corrections` is the folder resources/words.
namespace wordring::compiler {

/// SCOWL's list sizes: smaller is more familiar.
enum class Tier : std::uint8_t { Size10, Size20, Size35, Size40, Size50, Size55, Size60, Size70, Size80, Unknown };

constexpr Tier everydayTier = Tier::Size35;

struct EnglishWord : WordEntry {
    Tier tier = Tier::Unknown;
};

/// The accepted words, whose facts each stage fills in.
using Vocabulary = std::unordered_map<std::string, EnglishWord>;

/// SCOWL's common words up to size 80, with our corrections and additions.
Vocabulary readVocabulary(const Path& scowlDir, const Path& corrections);
/// Fills in WordEntry::formOf, by rule and then by our corrections. What it names is always a root in the vocabulary.
void markInflections(Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections);
void gradeFamiliarity(Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections);
/// Marks the words that need care, and returns what a player's own list needs to know besides.
OutsideWords markManners(Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections);
/// Those of SCOWL's names that are spelled like inflections, sorted and in lower case.
std::vector<std::string> namesLikeInflections(const Path& scowlDir, const Vocabulary& vocabulary);
/// Defines the roots: from our own files, else from WordNet, else as another spelling or by how they are built.
/// Marks what is left as unexplained.
Definitions collectDefinitions(Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections);

/// Tier::Unknown for what is no word.
Tier tierOf(const Vocabulary& vocabulary, const std::string& word);
bool isOffensiveWord(const Vocabulary& vocabulary, const std::string& word);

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
