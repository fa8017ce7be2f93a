#pragma once

#include "rules/forger/forger.h"

namespace wordring {

struct RackWord {
    Word word;
    WordFacts facts;

    int points() const { return forgerPoints(word.size()); }
};

/// Every valid word, offensive ones included: best first, then alphabetically.
std::vector<RackWord> solveRack(const Word& rack, const Lexicon& lexicon);

/// The inoffensive words, at most one for each submission, that score most; among equals, the more familiar.
std::vector<RackWord> bestWords(const Word& rack, int submissions, const Lexicon& lexicon);

/// The same, of everyday words only.
std::vector<RackWord> targetWords(const Word& rack, int submissions, const Lexicon& lexicon);
int pointsOf(const std::vector<RackWord>& words);
/// A round on that rack, with its best score and its target.
ForgerRound freshRound(const Word& rack, int submissions, const Lexicon& lexicon);

/// The inoffensive words that the round didn't find: everyday ones first, and each group best first.
std::vector<RackWord> missedWords(const ForgerRound& round, const Lexicon& lexicon);

/// Those of them that are everyday, and would each have raised the round's score.
std::vector<RackWord> raisingWords(const ForgerRound& round, int submissions, const Lexicon& lexicon);

} // namespace wordring
