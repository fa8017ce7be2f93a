#pragma once

#include "lexicon_compiler/phrases.h"
#include "lexicon_compiler/rule_file.h"
#include "lexicon_compiler/word_net.h"

namespace wordring::compiler {

/// Makes WordNet's glosses fit to be read aloud on their own.
class GlossEditor {
public:
    GlossEditor(const WordNet& wordNet, const std::filesystem::path& rewordings);

    /// The meaning in current words, led by its kind of thing if the gloss doesn't name one.
    Sense edited(const Meaning& meaning) const;

private:
    struct Rewordings {
        PhraseSet from;
        std::vector<std::string> to;
    };

    static Rewordings readRewordings(const RuleFile& file, const std::string& heading);

    std::string missingOpening(const Meaning& meaning) const;
    bool canNameThing(const std::string& word) const;

    const WordNet& m_wordNet;
    /// Each replaces the whole of a gloss that has its words.
    Rewordings m_glosses;
    Rewordings m_phrases;
};

} // namespace wordring::compiler
