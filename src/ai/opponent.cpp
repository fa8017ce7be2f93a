#include "ai/opponent.h"

#include "ai/expert.h"
#include "ai/index_loader.h"
#include "ai/levels.h"
#include "ai/racer.h"
#include <cmath>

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

namespace {

struct MoveChooser {
    const WrestleAi& ai;
    const GameRecord& view;
    int seat;
    AiRequest request;
    const std::stop_token& stop;

    Move operator()(const WrestlePlay& /*play*/) const { return ai.choose(positionOf(view), request, stop).move; }

    Move operator()(const ForgerPlay& /*play*/) const { return racerMove(view, seat, request.seed, ai.lexicon()); }

    Move operator()(const auto& /*play*/) const { return {}; }
};

} // namespace

Opponent opponentUsing(std::shared_ptr<const WrestleAi> ai)
{
    return [ai = std::move(ai)](const GameRecord& view, int seat, Seed seed, const std::stop_token& stop) {
        const AiRequest request{view.players[seat].level.value_or(Level::Lowest), seed};
        return std::visit(MoveChooser{*ai, view, seat, request, stop}, view.play);
    };
}

Wrestle playGame(std::span<const Strategy> seats, const Word& start, int rounds, Seed seed, WordRule rule)
{
    Wrestle position(start, static_cast<int>(seats.size()), rounds, rule);
    while (!position.finished())
        position.play(seats[position.seatToMove()](position, seed));
    return position;
}

void MatchTally::playPair(const Strategy& first, const Strategy& second, const Word& start, int rounds, Seed seed,
                          WordRule rule)
{
    Random random(seed, pairs());
    std::array seats{first, second};
    int lead = 0;
    for (const int seat : {0, 1}) {
        const std::vector<int> scores = playGame(seats, start, rounds, Seed{random.next()}, rule).scores();
        points[0] += scores[seat];
        points[1] += scores[1 - seat];
        lead += scores[seat] - scores[1 - seat];
        firstMoverWins += scores[0] > scores[1] ? 1 : 0;
        drawnGames += scores[0] == scores[1] ? 1 : 0;
        std::swap(seats[0], seats[1]);
    }
    ++(lead > 0 ? won : lead < 0 ? lost : drawn);
}

std::array<double, 2> MatchTally::interval() const
{
    constexpr double z = 1.96;
    const double count = pairs();
    const double centre = share() + z * z / (2 * count);
    const double spread = z * std::sqrt(share() * (1 - share()) / count + z * z / (4 * count * count));
    const double scale = 1 + z * z / count;
    return {std::max((centre - spread) / scale, 0.0), std::min((centre + spread) / scale, 1.0)};
}

} // namespace wordring
