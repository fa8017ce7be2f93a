#include "ai/wrestle_ai.h"

#include "ai/levels.h"

namespace wordring {

WrestleAi::WrestleAi(std::shared_ptr<const Lexicon> lexicon) : m_lexicon(std::move(lexicon)) {}

WrestleAi::~WrestleAi() = default;

AiChoice WrestleAi::choose(const Wrestle& position, const AiRequest& request, std::stop_token) const
{
    if (request.level == SeatKind::Expert) {
        const auto ranked = rankByReply(*m_lexicon, position, inoffensiveWords, 40, request.seed);
        return ranked.empty() ? AiChoice{} : AiChoice{ranked[0].move, ranked[0].points, ranked[0].value};
    }
    const auto level = request.level == SeatKind::Easy     ? easyMove
                       : request.level == SeatKind::Medium ? mediumMove
                                                           : hardMove;
    const ScoredMove scored = scoreByReply(*m_lexicon, position, level(*m_lexicon, position, request.seed));
    return {scored.move, scored.points, scored.value};
}

} // namespace wordring
