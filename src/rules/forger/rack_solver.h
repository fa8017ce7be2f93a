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
std::vector<RackWord> bestWords(const Word& rack, const ForgerSettings& settings, const Lexicon& lexicon);

/// The same, of everyday words only. In All words they are the blanks, which an own list adds to: see isBlank().
std::vector<RackWord> targetWords(const Word& rack, const ForgerSettings& settings, const Lexicon& lexicon,
                                  const Word& listWord = {});
/// Whether an inoffensive word that is long enough gets a blank. It does if it is everyday, or on a list that is there
/// to be learnt.
bool isBlank(WordView word, WordFacts facts, const Lexicon& lexicon);
int pointsOf(const std::vector<RackWord>& words);
/// A round on that rack, with its best score, its target and its answers.
ForgerRound freshRound(const Word& rack, const ForgerSettings& settings, const Lexicon& lexicon,
                       const Word& listWord = {});

/// The inoffensive words that the round didn't find: everyday ones first, and each group best first.
std::vector<RackWord> missedWords(const ForgerRound& round, const Lexicon& lexicon, const ModeRules& mode = {});

/// Those of them that are everyday and would each have raised the round's score, or else the blanks left empty.
std::vector<RackWord> raisingWords(const ForgerRound& round, const ForgerSettings& settings, const Lexicon& lexicon);

} // namespace wordring
