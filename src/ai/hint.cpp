#include "ai/hint.h"

#include "ai/expert.h"
#include "rules/forger/rack_solver.h"

namespace wordring {

std::optional<Move> wrestleHint(const WrestleAi& ai, const Wrestle& position, std::stop_token stop)
{
    constexpr std::size_t breadth = 12;
    constexpr std::chrono::milliseconds time{150};
    constexpr search::Width widest = 8;
    // A player's own list may have no familiar word.
    for (const Vocabulary vocabulary : {familiarWords, inoffensiveWords}) {
        const auto ranked = rankByReply(ai.lexicon(), position, vocabulary, breadth, Seed{});
        if (ranked.empty())
            continue;
        ScoredMove best = ranked.front();
        if (const auto duel = isDuel(position) ? ai.startDuel(position, Seed{}, time, stop) : nullptr) {
            for (const search::Stage stage : stagesFor(*duel)) {
                const auto found = stage.width <= widest ? duel->improve(best, stage, vocabulary) : std::nullopt;
                if (!found)
                    break;
                best = found->best;
            }
        }
        return best.move;
    }
    return std::nullopt;
}

std::optional<std::string> forgerHint(const ForgerRound& round, const Lexicon& lexicon)
{
    const std::vector<RackWord> missed = missedWords(round, lexicon);
    return missed.empty() ? std::nullopt : std::optional(missed.front().word);
}

} // namespace wordring
