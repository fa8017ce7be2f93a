#pragma once

#include "ai/levels.h"
#include "ai/search/searcher.h"

namespace wordring::search {

/// One pass of iterative deepening.
struct Stage {
    int horizon = 1;
    Width width = everyWord;
};

struct Finding {
    ScoredMove best;
    /// This is false if the budget ran out, in which case `best` is only the best move found so far.
    bool complete = false;
};

/// Searches a position as a two-player game between its mover, who plays no offensive word, and the next player, who
/// may. All stages of width everyWord must have the same horizon, because their proofs depend on how many turns have
/// been played since the search began.
class Duel {
public:
    Duel(const WordIndex& index, const Wrestle& position, Seed seed, const Budget& budget, const Tuning& tuning = {});

    /// The number of turns in which a word may still be played.
    int turnsLeft() const { return m_turnsLeft; }
    bool bothCanFlip() const { return m_position.hand(0).has(Card::Flip) && m_position.hand(1).has(Card::Flip); }
    std::uint64_t positions() const { return m_workshop.positions; }

    /// Finds the value of a legal move, starting from the estimate in `guess`. Returns nothing if the budget ran out.
    std::optional<ScoredMove> weigh(const ScoredMove& guess, Stage stage);
    /// Returns the best move, which is `candidate` unless another beats it. The candidate's value is only an estimate.
    /// Returns nothing if the budget ran out before the candidate was weighed.
    std::optional<Finding> improve(const ScoredMove& candidate, Stage stage, std::optional<Vocabulary> vocabulary = {});

private:
    std::optional<Answer> ask(Question& question);

    const Wrestle& m_position;
    int m_turnsLeft;
    Workshop m_workshop;
    std::vector<std::unique_ptr<Searcher>> m_searchers;
};

} // namespace wordring::search
