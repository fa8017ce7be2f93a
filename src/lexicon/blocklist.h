#pragma once

#include "lexicon/inflection.h"
#include "lexicon/lexicon.h"
#include "lexicon/word_patterns.h"

namespace wordring {

/// Extends a dictionary's manners to the words that it doesn't have.
class Blocklist {
public:
    /// `outside` is what the dictionary carries. The dictionary must outlive this.
    Blocklist(const Lexicon& dictionary, const OutsideWords& outside);

    /// Whether it is a listed word, or a form, respelling, derivative or compound of one.
    bool offends(const std::string& word, std::span<const RegularBase> analyses) const;

private:
    void add(const std::string& word);
    bool mayStartOffence(std::string_view text) const;
    bool isListed(std::string_view word) const;
    /// Listed, and no part of an innocent word.
    bool isTelling(std::string_view word) const;
    bool isRespelling(std::string_view word) const;
    bool isBuiltOnOffence(std::string_view word) const;
    bool offendsAsSpelled(std::string_view word) const;

    const Lexicon& m_dictionary;
    WordPatterns m_patterns;
    WordPatterns m_innocent;
    std::unordered_set<std::string> m_listed;
    std::unordered_set<std::string> m_ambiguous;
    /// By a listed word's first letters; spares nearly every look-up.
    std::vector<bool> m_starts;
};

} // namespace wordring
