#pragma once

#include "ai/wrestle_ai.h"

namespace wordring {

/// A good move with a familiar, inoffensive word; empty if there is no word left. Takes a moment: call it off the
/// GUI thread.
std::optional<Move> wrestleHint(const WrestleAi& ai, const Wrestle& position, std::stop_token stop = {});

/// The best familiar, inoffensive word that the round has not found yet.
std::optional<std::string> forgerHint(const ForgerRound& round, const Lexicon& lexicon);

} // namespace wordring
