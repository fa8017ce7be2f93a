#pragma once

#include "rules/record.h"

namespace wordring {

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
