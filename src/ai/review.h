#pragma once

#include "ai/levels.h"
#include "ai/opponent.h"

namespace wordring {

/// The main reason that a move fell short of the best.
enum class Shortfall {
    None,
    /// More points were there to take.
    SmallerOverlap,
    /// A card would have paid.
    MissedCard,
    /// It let the next player play MoveReview::reply.
    LeftOpen,
    /// It used a card that was worth more later.
    SpentCard,
    /// The loss shows only several turns on.
    LaterTurns,
};

constexpr const char* keyOf(Shortfall value)
{
    switch (value) {
    case Shortfall::None:
        return "none";
    case Shortfall::SmallerOverlap:
        return "smaller-overlap";
    case Shortfall::MissedCard:
        return "missed-card";
    case Shortfall::LeftOpen:
        return "left-open";
    case Shortfall::SpentCard:
        return "spent-card";
    case Shortfall::LaterTurns:
        return "later-turns";
    }
    return "";
}

struct MoveReview {
    ScoredMove played;
    /// Never an offensive word, unless it is the move played.
    ScoredMove best;
    /// Empty if no familiar word is left.
    std::optional<ScoredMove> bestFamiliar;
    /// The next player's best inoffensive answer to the move played; empty after the last turn.
    std::optional<ScoredMove> reply;
    /// Never negative.
    int pointsLost = 0;
    Shortfall shortfall = Shortfall::None;
    bool proved = false;
};

/// Weighs `played`, a move whose form is Ok in `position`, though today's dictionary may lack its word.
MoveReview reviewMove(const WrestleAi& ai, const Wrestle& position, const Move& played, std::chrono::milliseconds time,
                      std::stop_token stop = {});

} // namespace wordring
