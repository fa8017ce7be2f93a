#pragma once

#include "rules/wrestle/options.h"

namespace wordring::test {

/// A stated model of a casual player, not a measured one. It knows the commonest words, never plays a card and never
/// thinks about the reply. It spots an overlap of 2 letters three times in four, of 3 half the time, of 4 a quarter of
/// the time and of more one time in ten, and plays any word with the longest that it has spotted.
inline Move casualMove(const Lexicon& lexicon, const Wrestle& position, Seed seed)
{
    constexpr std::array spottingPercent{100, 100, 75, 50, 25, 10};
    Random random(seed, position.turnsPlayed());
    const Options options(lexicon, position, {Familiarity::Common});
    const std::string& chain = options.plays().front().chain;
    for (int overlap = options.longestOverlap(chain); overlap >= 0; --overlap) {
        const auto words = options.sample(chain, overlap, 1, random);
        if (!words.empty() &&
            random.percent(spottingPercent[std::min<std::size_t>(overlap, spottingPercent.size() - 1)]))
            return {{}, words.front()};
    }
    return {};
}

} // namespace wordring::test
