#pragma once

#include "compiler/sources.h"

#include <array>
#include <unordered_map>

namespace wordring::compiler {

/// One meaning of one word.
struct Meaning {
    /// Without WordNet's examples.
    Sense sense;
    /// How often WordNet's tagged corpus uses the word in this meaning.
    int uses = 0;
    /// The word has a capital letter in this meaning.
    bool capitalised = false;
    /// One person, place or event.
    bool instance = false;
    /// Filed as a slur, an obscenity or a term of abuse, or described as one.
    bool coarse = false;
    /// An animal, a plant, a food, a substance or something made.
    bool concrete = false;
    /// What it is a kind of: `fruit tree`. Adjectives and adverbs have none.
    std::string kind;
    /// If it is a kind of person, all the words for it.
    std::vector<std::string> namesOfPerson;
    /// Tells this meaning from those of all words.
    std::uint64_t id = 0;
    /// The ids of the meanings that it is made from, or that are made from it: one of `teach` for `teacher`.
    std::vector<std::uint64_t> relatives;
};

struct IrregularBase {
    std::string base;
    PartOfSpeech partOfSpeech;
};

/// What the compiler needs from WordNet's database files.
class WordNet {
public:
    explicit WordNet(const Path& folder);

    /// By part of speech, each in WordNet's order, which has the commonest first. A phrase is written with _ or -.
    std::span<const Meaning> meanings(const std::string& word) const;
    /// The phrase that reads `word` without its hyphens or spaces, if any.
    std::string phraseJoinedAs(const std::string& word) const;
    /// From the exception lists. A word that is its own base there only looks like an inflection.
    std::span<const IrregularBase> irregularBases(const std::string& word) const;

    /// These three leave out capitalised meanings, and can keep to one part of speech.
    int meaningCount(const std::string& word, std::optional<PartOfSpeech> partOfSpeech = {}) const;
    bool has(const std::string& word, std::optional<PartOfSpeech> partOfSpeech = {}) const;
    int uses(const std::string& word, std::optional<PartOfSpeech> partOfSpeech = {}) const;
    /// How often the definitions and their examples have just this form of a word, in lower case.
    int usesInGlosses(const std::string& form) const;

private:
    using UseCounts = std::unordered_map<std::string, int>;

    void readMeanings(const Path& folder, PartOfSpeech partOfSpeech, const UseCounts& counts);
    void readExceptions(const Path& folder, PartOfSpeech partOfSpeech);

    /// Usage domains are nouns, which are read first.
    std::vector<std::string> m_coarseOffsets;
    std::unordered_map<std::string, std::vector<Meaning>> m_meanings;
    UseCounts m_usesInGlosses;
    std::unordered_map<std::string, std::string> m_joinedPhrases;
    std::unordered_map<std::string, std::vector<IrregularBase>> m_irregularBases;
};

} // namespace wordring::compiler
