#pragma once

#include "ai/levels.h"

// The moves that an ordinary player could have found, weighed as that player would: for the coach and for hints.

namespace wordring {

/// A word that the next player could easily answer with, using no card.
struct EasyReply {
    Word word;
    int points = 0;
};

struct Prospect {
    Move move;
    int points = 0;
    /// How readily the word comes to mind, in per cent.
    int ease = 0;
    /// Empty if the move leaves nothing worth a warning.
    std::optional<EasyReply> reply;
    /// What that reply is likely to cost the mover.
    int risk = 0;
    /// What its cards must bring to be worth showing.
    int cardPrice = 0;

    /// The points after the cards' price and the risk.
    int net() const { return points - cardPrice - risk; }
};

/// Whether the coach may put the word before a family: an everyday root that is neither offensive nor unpleasant.
bool isPresentable(WordFacts facts);

/// The plainest words for each good overlap, with cards only where they bring more. The fewest cards, the most points
/// and the plainest word come first. It reaches beyond presentable words only if none is left, and never to an
/// offensive one.
std::vector<Prospect> everydayMoves(const Lexicon& lexicon, const Wrestle& position);

/// Weighs any move of good form in the same way.
Prospect prospectOf(const Lexicon& lexicon, const Wrestle& position, const Move& move);

/// Whether no everyday word at all could answer `move` for as many as `points` without a card.
bool leavesLessThan(const Lexicon& lexicon, const Wrestle& position, const Move& move, int points);

} // namespace wordring
