#pragma once

#include "rules/forger/forger.h"

namespace wordring {

struct RackWord {
    std::string word;
    WordFacts facts;

    int points() const { return forgerPoints(word.size()); }
};

/// Every valid word, offensive ones included: best first, then alphabetically.
std::vector<RackWord> solveRack(std::string_view rack, const Lexicon& lexicon);

/// The inoffensive words, at most one for each submission, that score most; among equals, the more familiar.
std::vector<RackWord> bestWords(std::string_view rack, int submissions, const Lexicon& lexicon);

/// What bestWords() add up to.
int bestScore(std::string_view rack, int submissions, const Lexicon& lexicon);

/// The inoffensive words that the round didn't find: everyday ones first, and each group best first.
std::vector<RackWord> missedWords(const ForgerRound& round, const Lexicon& lexicon);

} // namespace wordring
