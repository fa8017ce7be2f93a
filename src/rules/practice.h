#pragma once

#include "base/random.h"
#include "lexicon/lexicon.h"
#include "rules/record.h"

namespace wordring {

/// A list of up to this many words is dealt in turn when it is the dictionary.
constexpr WordId maxShortListWords = 1000;
/// A rack grows to hide a word of up to this many letters.
constexpr int maxPracticeLetters = 12;
constexpr int maxSpellingLetters = 20;

/// The longest word of a list that Word Forger can deal in that use.
constexpr int longestDealt(ListUse use)
{
    return use == ListUse::Spelling ? maxSpellingLetters : use == ListUse::Practice ? maxPracticeLetters : rackSize;
}

/// The list's words of `shortest` to `longest` letters, in the order in which a game deals them: first those of the
/// plan, and then as the seed has it. Masked words are left out, but a history class may well be set `slavery`.
std::vector<WordId> wordsInTurn(const Lexicon& list, std::size_t shortest, std::size_t longest, Seed seed,
                                std::span<const WordId> plan = {});

/// The word of that deal, counted from 0. After the last word the first comes again. Empty if no word fits.
std::optional<Word> wordInTurn(const Lexicon& list, std::span<const WordId> order, std::size_t deal);

/// How one seat did with the list word of one round of Word Forger.
struct Attempt {
    /// The seat's guest wasn't there, or had yet to join.
    bool away = false;
    /// Counted from 1; 0 if the word wasn't found.
    int foundAt = 0;
    /// The tries that didn't count, in order.
    std::vector<Word> wrong;
};

Attempt attemptOf(const GameRecord& record, std::size_t round, int seat);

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

/// The same for a race, from the earlier races with that list. The words that no race has asked for come first, and
/// then those that most people missed last time.
std::vector<WordId> planRace(const GameRecord& setup, const Lexicon& lexicon, std::span<const GameRecord> earlier);

} // namespace wordring
