#pragma once

#include "lexicon_compiler/glosses.h"
#include "lexicon_compiler/vocabulary.h"

namespace wordring::compiler {

/// Decides which of WordNet's meanings a word may show, and in what order.
class SenseChooser {
public:
    SenseChooser(const Vocabulary& vocabulary, const WordNet& wordNet, const std::filesystem::path& corrections);

    /// Every sense that `word` may show, the main one first.
    std::vector<Sense> senses(const Word& word) const;

private:
    /// For each word, phrases that each pick out a gloss.
    using Picks = std::unordered_map<std::string, std::vector<std::string>>;

    Picks readPicks(const RuleFile& file, const std::string& heading) const;
    std::vector<const Meaning*> ranked(const Word& word, const std::string& lemma) const;
    bool isDoubtful(const Meaning& meaning) const;

    const Vocabulary& m_vocabulary;
    const WordNet& m_wordNet;
    GlossEditor m_editor;
    PhraseSet m_minorWording;
    PhraseSet m_doubtfulWording;
    PhraseSet m_scornfulWording;
    std::vector<std::string> m_doubtfulKinds;
    Picks m_first;
    Picks m_hidden;
};

bool isOffensiveWord(const Vocabulary& vocabulary, const std::string& word);

} // namespace wordring::compiler
