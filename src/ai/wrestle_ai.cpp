#include "ai/wrestle_ai.h"

#include "ai/expert.h"
#include "ai/index_loader.h"

namespace wordring {

using namespace std::chrono_literals;

WrestleAi::WrestleAi(std::shared_ptr<const Lexicon> lexicon)
    : m_lexicon(std::move(lexicon)), m_loader(std::make_unique<IndexLoader>(m_lexicon))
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
    const search::WordIndex* const index =
        m_loader->wait(start + std::max<std::chrono::milliseconds>(usable - 2 * leastSearch, leastWait), stop);
    if (index == nullptr || stop.stop_requested())
        return nullptr;
    const auto deadline =
        std::max(start + usable, search::Clock::now() + std::min<std::chrono::milliseconds>(usable / 2, leastSearch));
    return std::make_unique<search::Duel>(*index, position, seed, search::Budget{.deadline = deadline, .stop = stop},
                                          search::Tuning::within(*index));
}

std::unique_ptr<search::Duel> WrestleAi::startCountedDuel(const Wrestle& position, Seed seed,
                                                          const std::stop_token& stop) const
{
    // Only the tables of a huge list take this long.
    constexpr auto longestWait = 800ms;
    constexpr std::uint64_t positions = 30'000;
    constexpr std::size_t bytes = 6 << 20;
    const search::WordIndex* const index = m_loader->wait(search::Clock::now() + longestWait, stop);
    if (index == nullptr)
        return nullptr;
    return std::make_unique<search::Duel>(*index, position, seed,
                                          search::Budget{.positions = positions, .stop = stop, .threads = 1},
                                          search::Tuning{.bytes = bytes});
}

AiChoice WrestleAi::choose(const Wrestle& position, const AiRequest& request, std::stop_token stop) const
{
    const LevelRow& level = rowOf(request.level);
    const bool byTheClock = level.depth == toTheEnd;
    if (level.searches() && isDuel(position)) {
        if (const auto duel = byTheClock ? startDuel(position, request.seed, request.time, stop)
                                         : startCountedDuel(position, request.seed, stop))
            return searchDuel(*duel, level, *m_lexicon, position, request.seed);
    } else if (byTheClock) {
        return playOutTable(*m_lexicon, position, request.seed,
                            {.deadline = search::Clock::now() + request.time * 11 / 12, .stop = stop});
    }
    const ScoredMove scored = scoreByReply(*m_lexicon, position, levelMove(level, *m_lexicon, position, request.seed));
    return {scored.move, scored.points, scored.value};
}

} // namespace wordring
