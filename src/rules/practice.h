#pragma once

#include "base/random.h"
#include "lexicon/lexicon.h"
#include "rules/record.h"

namespace wordring {

/// A list of up to this many words is dealt in turn when it is the dictionary.
constexpr WordId maxShortListWords = 1000;
/// A rack grows to hide a word of up to this many letters.
constexpr int maxPracticeLetters = 12;

/// The list's words of `shortest` to `longest` letters, in the order in which a game deals them: first those of the
/// plan, and then as the seed has it. Masked words are left out, but a history class may well be set `slavery`.
std::vector<WordId> wordsInTurn(const Lexicon& list, std::size_t shortest, std::size_t longest, Seed seed,
                                std::span<const WordId> plan = {});

/// The word of that deal, counted from 0. After the last word the first comes again. Empty if no word fits.
std::optional<Word> wordInTurn(const Lexicon& list, std::span<const WordId> order, std::size_t deal);

/// How the people at this computer did with the words of a list. Each word is named once, in the order of the game.
struct ListResult {
    /// Played, whether or not it was the word that the rack was dealt for.
    std::vector<Word> found;
    /// Hidden in a rack, and never played.
    std::vector<Word> missed;
};

/// `lexicon` is the game's, in either use of the list.
ListResult listResultHere(const GameRecord& record, const Lexicon& lexicon);

/// The GameRecord::plan for a new set-up, from the games that `player` played earlier, in any order. Words that they
/// missed last time alternate with those that they have not met, and then come the ones that they met longest ago.
/// Only games of practice count, with any list. Empty if they hold no word of this one, or `lexicon` isn't for
/// practice.
std::vector<WordId> planPractice(const GameRecord& setup, const Lexicon& lexicon, std::span<const GameRecord> earlier,
                                 std::string_view player);

} // namespace wordring
