#pragma once

#include "ai/everyday_moves.h"
#include "rules/forger/forger.h"

namespace wordring {

/// Why a hint passes over more points.
struct HintGuard {
    /// The move without a card that scores more now.
    ScoredMove tempting;
    /// What that move would leave.
    EasyReply reply;
};

struct WrestleHint {
    Move move;
    std::optional<HintGuard> guard;
};

/// A good everyday move, found at once; empty if no inoffensive word is left.
std::optional<WrestleHint> wrestleHint(const Lexicon& lexicon, const Wrestle& position);

/// The list's word that the rack hides, or else the best familiar, inoffensive word that the round has not found yet.
/// With blanks it is the easiest of those that are empty, so that the long word is kept for last.
std::optional<Word> forgerHint(const ForgerRound& round, const Lexicon& lexicon, const ForgerSettings& settings = {});

} // namespace wordring
