#pragma once

#include "lexicon/lexicon.h"
#include "rules/move.h"
#include "rules/wrestle/chain.h"

#include <set>

namespace wordring {

struct WrestleTurn {
    int seat = 0;
    Move move;
    int overlap = 0;

    int points() const { return overlapPoints(overlap); }
};

enum class WordRule {
    /// The authors' rules.
    Usual,
    /// A word must also add a letter, and must not be the chain's last word and an ending.
    Fresh,
};

/// The longest overlap with which a root of `length` letters may be played.
int longestOverlapOf(const Lexicon& lexicon, WordId id, std::size_t length, WordRule rule);

/// A position in Word Wrestle. Seat 0 starts.
class Wrestle {
public:
    Wrestle(const Word& start, int seats, int rounds, WordRule rule = WordRule::Usual);

    WordRule rule() const { return m_rule; }

    const Word& start() const { return m_start; }
    const Chain& chain() const { return m_chain; }
    const std::vector<WrestleTurn>& turns() const { return m_turns; }
    const std::vector<int>& scores() const { return m_scores; }
    Hand hand(int seat) const { return m_hands[seat]; }
    /// The start word and every word played.
    const std::set<Word>& usedWords() const { return m_used; }

    int seats() const { return static_cast<int>(m_scores.size()); }
    int rounds() const { return m_rounds; }
    int turnsPlayed() const { return static_cast<int>(m_turns.size()); }
    int turnsLeft() const { return m_rounds * seats() - turnsPlayed(); }
    int seatToMove() const { return turnsPlayed() % seats(); }
    /// Counted from 1; the last round once the game is over.
    int round() const { return std::min(turnsPlayed() / seats() + 1, m_rounds); }
    bool finished() const { return turnsLeft() == 0; }

    /// The chain after the mover's cards; empty if one of them is unavailable.
    std::optional<Chain> chainAfter(const CardOrder& cards) const;
    /// Whether any word can be played, with or without cards. If not, the mover passes.
    bool anyWordLeft(const Lexicon& lexicon) const;

    /// A pass without cards is always Ok: when one is allowed is up to the caller's clock.
    Judgement judge(const Move& move, const Lexicon& lexicon) const;
    /// The checks that need no language, for a move that some dictionary has already accepted.
    Verdict judgeForm(const Move& move) const;
    /// The game must be unfinished and the move's form Ok.
    const WrestleTurn& play(const Move& move);

private:
    Word m_start;
    int m_rounds;
    WordRule m_rule;
    Chain m_chain;
    std::vector<int> m_scores;
    std::vector<Hand> m_hands;
    std::vector<WrestleTurn> m_turns;
    std::set<Word> m_used;
};

} // namespace wordring
