#pragma once

#include "base/result.h"
#include "lexicon/word.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wordring {

struct WordEntry {
    std::string word;
    Tier tier = Tier::Unknown;
    bool offensive = false;
    /// The word that this is a form of; empty for a root.
    std::string formOf;
};

enum class LexiconFault { NotALexicon, OtherVersion, Damaged };

/// An immutable set of a–z words with facts about each, safe to share between threads.
class Lexicon {
public:
    /// The entries may come in any order, and may repeat.
    static std::shared_ptr<const Lexicon> build(std::vector<WordEntry> entries);
    /// Uses a compiled image in place; `owner` keeps its memory alive.
    static Result<std::shared_ptr<const Lexicon>, LexiconFault> open(std::span<const std::byte> image,
                                                                     std::shared_ptr<const void> owner);

    std::span<const std::byte> image() const;
    /// Equal for lexicons with the same words and facts.
    std::uint64_t fingerprint() const;

    WordId size() const;
    /// Any text may be looked up.
    std::optional<WordId> find(std::string_view word) const;
    WordRange withPrefix(std::string_view prefix) const;
    std::string spell(WordId id) const;
    WordFacts facts(WordId id) const;
    /// The word itself, for a root.
    std::string rootOf(WordId id) const;
    /// In alphabetical order, and far quicker than spelling each.
    void forEach(WordRange range, const std::function<void(WordId, std::string_view)>& visit) const;
};

} // namespace wordring
