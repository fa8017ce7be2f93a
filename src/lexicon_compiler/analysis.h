#pragma once

#include "lexicon/inflection.h"
#include "lexicon_compiler/vocabulary.h"
#include "lexicon_compiler/word_net.h"

namespace wordring::compiler {

enum class FormKind { Plural, ThirdPerson, Past, Gerund, Comparison };

/// One way to read a word as a form of another.
struct Analysis {
    std::string base;
    FormKind kind;
    bool irregular = false;

    PartOfSpeech partOfSpeech() const;
};

/// Finds what a word could be a form of. Whether it also has a life of its own is another question.
class Analyser {
public:
    Analyser(const Vocabulary& vocabulary, const WordNet& wordNet);

    /// The reading that a person would name.
    std::optional<Analysis> analyse(const std::string& word) const;

private:
    void addRegular(const std::string& word, std::vector<Analysis>& found) const;
    void addListed(const std::string& word, std::vector<Analysis>& found) const;
    void addForeignPlurals(const std::string& word, std::vector<Analysis>& found) const;
    void addIrregularCompounds(const std::string& word, std::vector<Analysis>& found) const;
    bool takes(const std::string& base, Suffix suffix) const;

    const Vocabulary& m_vocabulary;
    const WordNet& m_wordNet;
    /// For each word, a bit for every Suffix that the vocabulary has it with. This stands in for a part of speech,
    /// which WordNet gives for only half of the roots.
    std::unordered_map<std::string, unsigned> m_suffixesTaken;
};

} // namespace wordring::compiler
