#pragma once

#include "base/random.h"
#include "rules/forger/forger.h"

namespace wordring {

/// Stands for a letter in ForgerRound::boxes.
constexpr Letter emptyBox{u'_'};

/// The rounds of a game whose players chose no number: the whole list, or an even part of a long one.
int usualSpellingRounds(const Lexicon& list);

/// The word's letters and three decoys, in an order that shows neither the word nor anything coarse.
Word spellingRack(const Word& word, const Lexicon& lexicon, Random& random);
/// What learners write in place of the word, the likeliest first.
std::vector<Word> usualMisspellings(const Word& word, const Language& language);

/// Whether it is a space, a hyphen or an apostrophe, which nobody has to enter.
bool standsReady(Letter letter);
/// An emptyBox for each of the letters, with the spaces, hyphens and apostrophes of the written word between them.
Word boxesOf(std::string_view written, const Word& letters);
/// A try without what stands ready in the answer: the article, and spaces, hyphens and apostrophes.
Word lettersTyped(const Word& typed, const ForgerRound& round);

/// How a whole table did with one round's word.
struct ClassResult {
    int found = 0;
    /// The people who were there. AIs don't count.
    int asked = 0;
    /// The wrong try that most of them made. It is empty unless so many made it that it points to nobody.
    Word misspelling;
    int madeBy = 0;
};

struct GameRecord;
/// A misspelling that holds an offensive or unpleasant word of `lexicon` is passed over.
ClassResult classResultOf(const GameRecord& record, std::size_t round, const Lexicon& lexicon);

} // namespace wordring
