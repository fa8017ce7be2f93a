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
    /// False if the budget ran out when this was the best so far.
    bool complete = false;
};

/// Searches one position as a game between its mover, who plays no offensive word, and the next player, who may.
/// Stages of the width everyWord must all have one horizon, since their proofs count the turns from the start.
class Duel {
public:
    Duel(const WordIndex& index, const Wrestle& position, Seed seed, const Budget& budget, const Tuning& tuning = {});

    /// The turns in which a word may still be played.
    int turnsLeft() const { return m_turnsLeft; }
    bool bothCanFlip() const { return m_position.hand(0).has(Card::Flip) && m_position.hand(1).has(Card::Flip); }
    std::uint64_t positions() const { return m_workshop.positions; }

    /// The value of a move of good form, found from `guess`; empty if the budget ran out.
    std::optional<ScoredMove> weigh(const ScoredMove& guess, Stage stage);
    /// The best move, if any beats `candidate`, whose value is a guess; empty if the budget ran out before any was
    /// weighed.
    std::optional<Finding> improve(const ScoredMove& candidate, Stage stage, std::optional<Vocabulary> vocabulary = {});

private:
    std::optional<Answer> ask(Question& question);

    const Wrestle& m_position;
    int m_turnsLeft;
    Workshop m_workshop;
    std::vector<std::unique_ptr<Searcher>> m_searchers;
};

} // namespace wordring::search
