#include "ai/match.h"

#include <cmath>

namespace wordring {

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
