#include "ai/hint.h"

#include "ai/levels.h"
#include "rules/rack_solver.h"

namespace wordring {

std::optional<WrestleMove> wrestleHint(const WrestleAi& ai, const Wrestle& position, std::stop_token stop)
{
    constexpr std::size_t breadth = 40;
    for (const Vocabulary vocabulary : {familiarWords, inoffensiveWords}) {
        const auto ranked =
            rankByReply(ai.lexicon(), position, vocabulary, stop.stop_requested() ? 1 : breadth, Seed{});
        if (!ranked.empty())
            return ranked.front().move;
    }
    return std::nullopt;
}

std::optional<std::string> forgerHint(const ForgerRound& round, const Lexicon& lexicon)
{
    const std::vector<RackWord> missed = missedWords(round, lexicon);
    return missed.empty() ? std::nullopt : std::optional(missed.front().word);
}

} // namespace wordring
