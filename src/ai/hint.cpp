#include "ai/hint.h"

#include "rules/forger/rack_solver.h"

namespace wordring {

std::optional<WrestleHint> wrestleHint(const Lexicon& lexicon, const Wrestle& position)
{
    // Points are given up only for this much more in return.
    constexpr int clearGain = 5;
    const std::vector<Prospect> moves = everydayMoves(lexicon, position);
    if (moves.empty())
        return std::nullopt;
    const auto appeal = [](const Prospect& move) { return (move.points - move.cardPrice) * move.ease; };
    const Prospect& obvious = *std::ranges::max_element(moves, {}, appeal);

    // Among words that score as much, the ending decides.
    const Prospect* best = &obvious;
    for (const Prospect& move : moves) {
        if (move.points >= best->points && 3 * move.ease >= 2 * obvious.ease && move.net() > best->net() &&
            move.move.cards == obvious.move.cards)
            best = &move;
    }
    WrestleHint hint{best->move};
    int toBeat = best->net() + clearGain - 1;
    for (const Prospect& move : moves) {
        if (best->reply && move.points < best->points && move.ease >= best->ease && move.net() > toBeat &&
            leavesLessThan(lexicon, position, move.move, best->reply->points)) {
            hint = {move.move, HintGuard{{best->move, best->points}, *best->reply}};
            toBeat = move.net();
        }
    }
    return hint;
}

std::optional<std::string> forgerHint(const ForgerRound& round, const Lexicon& lexicon)
{
    const std::vector<RackWord> missed = missedWords(round, lexicon);
    return missed.empty() ? std::nullopt : std::optional(missed.front().word);
}

} // namespace wordring
