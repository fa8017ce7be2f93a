#pragma once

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
    struct Rewording {
        std::string from;
        std::string to;
    };

    bool namesNoThing(std::string_view gloss) const;
    bool isMainlyNoun(const std::string& word) const;

    const WordNet& m_wordNet;
    /// Each replaces the whole of a gloss that has its words.
    std::vector<Rewording> m_glosses;
    std::vector<Rewording> m_phrases;
};

/// Where `phrase` stands in `text` as whole words. One that ends in * may stop inside a word.
std::size_t findPhrase(std::string_view text, std::string_view phrase, std::size_t from = 0);

inline bool hasPhrase(std::string_view text, std::string_view phrase)
{
    return findPhrase(text, phrase) != std::string_view::npos;
}

} // namespace wordring::compiler
