#include "ai/hint.h"

#include "ai/coach.h"
#include "rules/forger/rack_solver.h"

namespace wordring {
namespace {

/// Points are given up only for this much more in return.
constexpr int clearGain = 8;

/// The plainest of the high-scoring moves without a card.
const Prospect& obviousMove(const std::vector<Prospect>& moves)
{
    const Prospect* best = &moves.front();
    for (const Prospect& move : moves) {
        if (move.move.cards.empty() && move.points * move.ease > best->points * best->ease)
            best = &move;
    }
    // Among words that score the same, a much safer ending makes up for a less familiar word.
    const auto appeal = [](const Prospect& move) { return move.ease - 3 * move.risk; };
    for (const Prospect& move : moves) {
        if (move.move.cards.empty() && move.points == best->points && 2 * move.ease > best->ease &&
            appeal(move) > appeal(*best))
            best = &move;
    }
    return *best;
}

} // namespace

std::optional<WrestleHint> wrestleHint(const Lexicon& lexicon, const Wrestle& position)
{
    const std::vector<Prospect> moves = everydayMoves(lexicon, position);
    if (moves.empty())
        return std::nullopt;
    const Prospect& obvious = obviousMove(moves);
    WrestleHint hint{obvious.move};
    int bestGain = 0;
    for (const Prospect& move : moves) {
        const int gain = move.net() - obvious.net();
        if (gain * move.ease <= bestGain)
            continue;
        if (!move.move.cards.empty() && (move.points - move.cardPrice) * move.ease > obvious.points * obvious.ease &&
            move.points > obvious.points) {
            hint = {move.move};
            bestGain = gain * move.ease;
        } else if (obvious.reply && move.move.cards.empty() && move.points < obvious.points && gain >= clearGain &&
                   move.ease >= obvious.ease && leavesLessThan(lexicon, position, move.move, obvious.reply->points)) {
            hint = {move.move, HintGuard{{obvious.move, obvious.points}, *obvious.reply}};
            bestGain = gain * move.ease;
        }
    }
    // A hint must not be the word that the coach would then fault.
    const CoachedMove coached = coachMove(lexicon, position, hint.move);
    if (coached.lesson == Lesson::SaferEnding && coached.shown && coached.shown->points >= coached.played.points &&
        coached.shown->move.cards == hint.move.cards)
        hint.move = coached.shown->move;
    return hint;
}

std::optional<Word> forgerHint(const ForgerRound& round, const Lexicon& lexicon, const ForgerSettings& settings)
{
    if (lexicon.find(round.listWord) && !round.hasFound(round.listWord))
        return round.listWord;
    const bool blanks = settings.rules().hasBlanks;
    std::vector<RackWord> missed = blanks ? raisingWords(round, settings, lexicon) : missedWords(round, lexicon);
    if (blanks)
        std::ranges::stable_sort(missed, {}, &RackWord::points);
    return missed.empty() ? std::nullopt : std::optional(missed.front().word);
}

} // namespace wordring
