#pragma once

#include "base/random.h"
#include "rules/forger/forger.h"

namespace wordring {

/// Whether the rack spells 8 everyday words of two letters or more, one of which earns the bonus, and a word for each
/// submission. Offensive words don't count. Every dealt rack is fair unless the list is too poor.
bool isFairRack(const Word& rack, int submissions, const Lexicon& lexicon);

/// The round of that number, counted from 0. It depends on nothing else, so a resumed game deals as it would have.
/// A list for practice, and a short one as the dictionary, have their words dealt in turn. Any other rack of
/// All words spells an everyday seven-letter word, and has as near to 12–40 blanks as the dictionary allows.
ForgerRound dealRound(const Lexicon& lexicon, const ForgerSettings& settings, Seed seed, std::size_t round,
                      std::span<const WordId> plan = {});
/// Just its rack.
Word dealRack(const Lexicon& lexicon, const ForgerSettings& settings, Seed seed, std::size_t round);

/// The seed of a day's challenge. With Hidden word, five rounds a day from these seeds repeat no rack within a year.
Seed dailyRackSeed(std::int64_t julianDay);

} // namespace wordring
