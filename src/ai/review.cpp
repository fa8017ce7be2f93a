#include "ai/review.h"

#include "ai/expert.h"

namespace wordring {
namespace {

/// Weighs moves by the next reply and the cards that they spend: the start of every review, and with several
/// opponents to come, all of it.
MoveReview glanceAt(const Lexicon& lexicon, const Wrestle& position, const Move& played, std::size_t breadth)
{
    const auto lessCards = [&](ScoredMove scored) {
        scored.value -= cardCost(position, scored.move.cards);
        return scored;
    };
    const auto bestOf = [&](Vocabulary vocabulary) {
        const auto ranked = rankByReply(lexicon, position, vocabulary, breadth, Seed{});
        return ranked.empty() ? std::nullopt : std::optional(lessCards(ranked.front()));
    };
    return {.played = lessCards(scoreByReply(lexicon, position, played)),
            .best = bestOf(inoffensiveWords).value_or(scoreByReply(lexicon, position, {})),
            .bestFamiliar = bestOf(familiarWords)};
}

/// Values from different stages can't be compared, so a stage counts only if all three moves get through it.
void deepen(MoveReview& review, search::Duel& duel)
{
    for (const search::Stage stage : stagesFor(duel)) {
        const auto best = duel.improve(review.best, stage);
        const auto played = best && best->complete ? duel.weigh(review.played, stage) : std::nullopt;
        if (!played)
            return;
        if (review.bestFamiliar) {
            const auto familiar = duel.improve(*review.bestFamiliar, stage, familiarWords);
            if (!familiar || !familiar->complete)
                return;
            review.bestFamiliar = familiar->best;
        }
        review.best = best->best;
        review.played = *played;
        review.proved = stage.width == search::everyWord;
    }
}

std::optional<ScoredMove> bestReply(const WrestleAi& ai, const Wrestle& after, std::chrono::milliseconds time,
                                    const std::stop_token& stop)
{
    if (after.finished())
        return std::nullopt;
    const AiChoice choice = ai.choose(after, {.level = Level::Expert, .time = time}, stop);
    return choice.move.isPass() ? std::nullopt : std::optional(ScoredMove{choice.move, choice.points, choice.value});
}

bool spendsMore(const Move& move, const Move& than)
{
    return std::ranges::any_of(move.cards, [&](Card card) { return std::ranges::count(than.cards, card) == 0; });
}

Shortfall shortfallOf(const MoveReview& review, const Lexicon& lexicon, const Wrestle& position)
{
    if (review.pointsLost == 0)
        return Shortfall::None;
    const int untaken = review.best.points - review.played.points;
    const int openAfterBest = review.best.points - scoreByReply(lexicon, position, review.best.move).value;
    const int leftOpen = review.reply ? review.reply->points - openAfterBest : 0;
    if (untaken > 0 && untaken >= leftOpen)
        return spendsMore(review.best.move, review.played.move) ? Shortfall::MissedCard : Shortfall::SmallerOverlap;
    if (leftOpen > 0)
        return Shortfall::LeftOpen;
    return spendsMore(review.played.move, review.best.move) ? Shortfall::SpentCard : Shortfall::LaterTurns;
}

} // namespace

MoveReview reviewMove(const WrestleAi& ai, const Wrestle& position, const Move& played, std::chrono::milliseconds time,
                      std::stop_token stop)
{
    const Lexicon& lexicon = ai.lexicon();
    const std::size_t breadth = isDuel(position) || stop.stop_requested() ? 2 : 60;
    MoveReview review = glanceAt(lexicon, position, played, breadth);
    if (const auto duel = isDuel(position) ? ai.startDuel(position, Seed{}, time * 3 / 4, stop) : nullptr)
        deepen(review, *duel);
    Wrestle after = position;
    after.play(played);
    review.reply = bestReply(ai, after, time / 4, stop);

    // Short of a proof, the move played or the familiar one may have been missed.
    const auto id = lexicon.find(played.word);
    const bool familiar = id && familiarWords.has(lexicon.facts(*id));
    if (familiar && (!review.bestFamiliar || review.played.value >= review.bestFamiliar->value))
        review.bestFamiliar = review.played;
    if (review.bestFamiliar && review.bestFamiliar->value >= review.best.value)
        review.best = *review.bestFamiliar;
    if (review.played.value >= review.best.value)
        review.best = review.played;
    review.pointsLost = review.best.value - review.played.value;
    review.shortfall = shortfallOf(review, lexicon, position);
    return review;
}

} // namespace wordring
