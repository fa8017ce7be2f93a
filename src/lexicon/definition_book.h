#pragma once

#include "lexicon/lexicon.h"
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace wordring {

enum class PartOfSpeech : std::uint8_t { Noun, Verb, Adjective, Adverb, Other };

struct Sense {
    PartOfSpeech partOfSpeech = PartOfSpeech::Other;
    std::string text;

    bool operator==(const Sense&) const = default;
};

struct Definition {
    /// The word that the senses belong to: an inflection's root, or another spelling.
    std::string headword;
    /// The commonest first; never empty.
    std::vector<Sense> senses;
};

/// A word has senses of its own, or is another spelling of `base` and has none, or is derived from `base` and has two:
/// a phrase in which % stands for the base, and the sense of the base that is meant.
struct DefinitionEntry {
    std::vector<Sense> senses;
    std::string base;
};

/// Compiled definitions, used in place. A look-up touches only its own few pages, and checks every offset it follows.
class DefinitionBook {
public:
    /// The words must be ones that a Lexicon of that language can hold.
    static std::vector<std::byte> compile(const std::map<std::string, DefinitionEntry>& entries,
                                          const Language& language = Language::english());
    /// `owner` keeps the image's memory alive.
    static Result<DefinitionBook, LexiconFault> open(std::span<const std::byte> image,
                                                     std::shared_ptr<const void> owner);

    /// An inflection in `lexicon` gets its root's definition.
    std::optional<Definition> define(std::string_view word, const Lexicon& lexicon) const;

private:
    std::optional<Definition> lookUp(std::string_view word) const;
    std::vector<Sense> sensesOf(WordId id) const;

    std::shared_ptr<const void> m_owner;
    /// Each has its DefinitionEntry::base as its root.
    std::shared_ptr<const Lexicon> m_words;
    /// 32-bit numbers: for each word, and one more, where its run of m_senseOffsets starts.
    std::span<const std::byte> m_firstSenses;
    /// 32-bit offsets into m_text, where a sense is a PartOfSpeech and a line of text.
    std::span<const std::byte> m_senseOffsets;
    std::string_view m_text;
};

} // namespace wordring
