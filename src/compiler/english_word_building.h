#pragma once

#include "compiler/english.h"

namespace wordring::compiler {

/// Each word's senses, the main one first.
using SensesOfWords = std::unordered_map<std::string, std::vector<Sense>>;

/// Says how a word that nobody has defined is built from words and parts that have a meaning.
class WordBuilding {
public:
    WordBuilding(const Vocabulary& vocabulary, const SensesOfWords& known, const Path& wordParts);

    std::optional<DefinitionEntry> explain(const std::string& word, Familiarity familiarity) const;

private:
    struct Affix {
        bool isPrefix = false;
        std::string letters;
        /// For a suffix, the base's ending that it takes the place of.
        std::string replaced;
        /// A shorter base is too often there by chance.
        std::size_t minBaseLength = 0;
        PartOfSpeech basePart = PartOfSpeech::Other;
        /// With % for the base.
        Sense phrase;
    };

    struct CompoundCounts {
        int asFirst = 0;
        int asLast = 0;
    };

    using Cut = std::pair<std::string, std::string>;
    using Parts = std::unordered_map<std::string, std::string>;

    void readAffixes(const RuleFile& file);
    void countCompoundParts(const std::unordered_set<std::string>& shortParts);
    static std::vector<std::string> basesOf(const std::string& word, const Affix& affix);

    std::vector<std::string> otherSpellings(const std::string& word) const;
    std::optional<DefinitionEntry> built(const std::string& word, int steps) const;
    std::optional<DefinitionEntry> withAffix(const std::string& word) const;
    std::optional<DefinitionEntry> withAffixes(const std::string& word, int steps) const;
    std::optional<DefinitionEntry> fromCombiningForms(const std::string& word) const;
    std::optional<DefinitionEntry> withFirstForm(const std::string& form, const std::string& word) const;
    std::optional<DefinitionEntry> withLastForm(const std::string& start, const std::string& form) const;
    std::vector<Cut> cutsIntoWords(const std::string& word) const;
    std::optional<DefinitionEntry> asCompound(const std::string& word) const;

    /// `phrase` with the sense of `base` in that part of speech. A participle is an adjective with its verb's sense.
    std::optional<DefinitionEntry> onBase(Sense phrase, const std::string& base, PartOfSpeech part) const;
    const Sense* senseOf(const std::string& word, std::optional<PartOfSpeech> part = {}) const;
    /// Empty for any other word.
    std::string verbOfParticiple(const std::string& word) const;
    bool isLikelyBase(const std::string& word) const;
    bool joinsCompounds(const EnglishWord& entry) const;

    const Vocabulary& m_vocabulary;
    const SensesOfWords& m_known;
    /// The likeliest first.
    std::vector<Affix> m_affixes;
    std::vector<std::vector<std::string>> m_spellings;
    Parts m_firstForms;
    Parts m_lastForms;
    /// The words that can be half of a compound, and how many roots look as if they were.
    std::unordered_map<std::string, CompoundCounts> m_compoundParts;
    std::unordered_set<std::string> m_falseCompoundParts;
    std::unordered_set<std::string> m_lookAlikes;
};

} // namespace wordring::compiler
