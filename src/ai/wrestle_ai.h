#pragma once

#include "rules/wrestle/wrestle_rules.h"

#include <stop_token>

namespace wordring {
namespace search {
class Duel;
}
class IndexLoader;

struct AiRequest {
    Level level = Level::Easy;
    /// The game's seed. With the position, it fixes the move of every level but Expert.
    Seed seed{};
    std::chrono::milliseconds time{1000};
};

struct AiChoice {
    Move move;
    int points = 0;
    /// The mover's points minus the best opponent's from here to the end, this move included.
    int value = 0;
    /// Whether `value` is exact, given that the AI itself plays no offensive word.
    bool proved = false;
};

/// Plays Word Wrestle with one dictionary. Creating one is instant: it builds its tables when it first thinks.
/// It may be used from several threads at once.
class WrestleAi {
public:
    explicit WrestleAi(std::shared_ptr<const Lexicon> lexicon);
    ~WrestleAi();

    /// A legal move in an unfinished game, or a pass if no inoffensive word is left. Returns at once when stopped.
    AiChoice choose(const Wrestle& position, const AiRequest& request, std::stop_token stop = {}) const;

    const Lexicon& lexicon() const { return *m_lexicon; }

    /// A search of a position that isDuel(), to end within `time`. Null if stopped, or if there are no tables yet.
    std::unique_ptr<search::Duel> startDuel(const Wrestle& position, Seed seed, std::chrono::milliseconds time,
                                            const std::stop_token& stop) const;

private:
    std::shared_ptr<const Lexicon> m_lexicon;
    std::unique_ptr<IndexLoader> m_usualTables;
    std::unique_ptr<IndexLoader> m_freshTables;
};

} // namespace wordring
