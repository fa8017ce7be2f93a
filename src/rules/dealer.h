#pragma once

#include "base/random.h"
#include "rules/setup.h"

namespace wordring {

/// Whether the rack spells 8 everyday words of two letters or more, one of which earns the bonus, and a word for each
/// submission. Offensive words don't count. Every dealt rack is fair unless the list is too poor.
bool isFairRack(std::string_view rack, int submissions, const Lexicon& lexicon);

/// The rack of one round, counted from 0. It depends on nothing else, so a resumed game deals as it would have.
std::string dealRack(const Lexicon& lexicon, const ForgerSettings& settings, Seed seed, std::size_t round);

/// Whether this is an everyday root of 5–9 letters that is neither offensive nor unpleasant.
bool isGoodStartWord(std::string_view word, WordFacts facts);

/// A good start word, or the nearest that a small list has; never an offensive one. A game starts with number 0.
std::string dealStartWord(const Lexicon& lexicon, Seed seed, std::size_t number = 0);

} // namespace wordring
