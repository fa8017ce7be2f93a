#pragma once

#include <cstdint>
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

} // namespace wordring
