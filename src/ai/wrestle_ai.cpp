#include "ai/wrestle_ai.h"

#include "ai/expert.h"
#include "ai/index_loader.h"

namespace wordring {

using namespace std::chrono_literals;

WrestleAi::WrestleAi(std::shared_ptr<const Lexicon> lexicon)
    : m_lexicon(std::move(lexicon)), m_usualTables(std::make_unique<IndexLoader>(m_lexicon, WordRule::Usual)),
      m_freshTables(std::make_unique<IndexLoader>(m_lexicon, WordRule::Fresh))
{
}

WrestleAi::~WrestleAi() = default;

std::unique_ptr<search::Duel> WrestleAi::startDuel(const Wrestle& position, Seed seed, std::chrono::milliseconds time,
                                                   const std::stop_token& stop) const
{
    // A very short move is better late than blind, so it waits for the tables and still searches for a while.
    constexpr auto leastWait = 400ms;
    constexpr auto leastSearch = 40ms;
    constexpr auto windingUp = 40ms;
    const auto start = search::Clock::now();
    const auto usable = time - std::min<std::chrono::milliseconds>(time / 12, windingUp);
    IndexLoader& tables = position.rule() == WordRule::Fresh ? *m_freshTables : *m_usualTables;
    const search::WordIndex* const index =
        tables.wait(start + std::max<std::chrono::milliseconds>(usable - 2 * leastSearch, leastWait), stop);
    if (index == nullptr || stop.stop_requested())
        return nullptr;
    const auto deadline =
        std::max(start + usable, search::Clock::now() + std::min<std::chrono::milliseconds>(usable / 2, leastSearch));
    return std::make_unique<search::Duel>(*index, position, seed, search::Budget{.deadline = deadline, .stop = stop},
                                          search::Tuning::within(*index));
}

AiChoice WrestleAi::choose(const Wrestle& position, const AiRequest& request, std::stop_token stop) const
{
    const LevelRow& level = rowOf(request.level);
    if (level.depth == Depth::Search) {
        if (!isDuel(position))
            return playOutTable(*m_lexicon, position, request.seed,
                                {.deadline = search::Clock::now() + request.time * 11 / 12, .stop = stop});
        if (const auto duel = startDuel(position, request.seed, request.time, stop))
            return searchDuel(*duel, *m_lexicon, position, request.seed);
    }
    const ScoredMove scored = scoreByReply(*m_lexicon, position, levelMove(level, *m_lexicon, position, request.seed));
    return {scored.move, scored.points, scored.value};
}

} // namespace wordring
