#include "ai/review.h"

namespace wordring {

MoveReview reviewMove(const WrestleAi& ai, const Wrestle& position, const WrestleMove& played,
                      std::chrono::milliseconds, std::stop_token)
{
    const auto bestOf = [&](const Wrestle& at, Vocabulary vocabulary) {
        const auto ranked = rankByReply(ai.lexicon(), at, vocabulary, 40, Seed{});
        return ranked.empty() ? std::nullopt : std::optional(ranked.front());
    };
    MoveReview review{.played = scoreByReply(ai.lexicon(), position, played)};
    review.best = bestOf(position, inoffensiveWords).value_or(review.played);
    if (review.best.value <= review.played.value)
        review.best = review.played;
    review.bestFamiliar = bestOf(position, familiarWords);
    Wrestle after = position;
    after.play(played);
    if (!after.finished())
        review.reply = bestOf(after, inoffensiveWords);
    review.pointsLost = review.best.value - review.played.value;
    if (review.pointsLost > 0) {
        const bool fewerPoints = review.best.points > review.played.points;
        review.shortfall = fewerPoints || !review.reply ? Shortfall::SmallerOverlap : Shortfall::LeftOpen;
    }
    return review;
}

} // namespace wordring
