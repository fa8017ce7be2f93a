#pragma once

#include "lexicon/lexicon.h"

namespace wordring {

enum class PartOfSpeech : std::uint8_t { Noun, Verb, Adjective, Adverb, Other };

struct Sense {
    PartOfSpeech partOfSpeech = PartOfSpeech::Other;
    std::string text;
};

struct Definition {
    /// The word that the senses belong to: an inflection's root, or another spelling.
    std::string headword;
    /// The commonest first; never empty.
    std::vector<Sense> senses;
};

/// The offline definitions. Their file is opened at the first look-up.
class Glossary {
public:
    std::optional<Definition> define(std::string_view word, const Lexicon& lexicon);
};

} // namespace wordring
