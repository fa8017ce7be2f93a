#pragma once

#include "lexicon/word.h"
#include "rules/player.h"

#include <array>

namespace wordring {

/// A depth that only the clock limits.
constexpr int toTheEnd = 1000;

/// One AI level. The defaults overlook nothing.
struct LevelRow {
    Level level = Level::Easy;
    /// The least familiar words that it knows.
    Familiarity knows = Familiarity::Unknown;
    /// The chance that one such word comes to mind. Familiar words come more readily, and an overlap is spotted if any
    /// of its words comes, so long overlaps with one rare word are missed most.
    int spotPercent = 100;
    /// The chance that it thinks of its cards on a turn.
    int cardPercent = 100;
    /// The most cards that it tries together.
    std::size_t cardsAtOnce = 3;
    /// The turns that it looks ahead after its own.
    int depth = 1;
    /// How many words it weighs for each overlap.
    std::size_t breadth = 1;
    int rating = 0;

    /// Beyond the next reply it needs the search and its tables.
    constexpr bool searches() const { return depth > 1; }
};

// clang-format off
inline constexpr std::array ladder{
    //       level      knows            spots cards at once depth breadth rating
    LevelRow{Level{1},  Familiarity{24},   2,    0,  0,  0,         1,   300},
    LevelRow{Level{2},  Familiarity{24},   5,    0,  0,  0,         1,   440},
    LevelRow{Level{3},  Familiarity{23},  10,   10,  1,  0,         1,   580},
    LevelRow{Level{4},  Familiarity{22},  15,   20,  1,  0,         1,   720},
    LevelRow{Level{5},  Familiarity{21},  25,   40,  1,  0,         1,   860},
    LevelRow{Level{6},  Familiarity{20},  40,   60,  2,  0,         1,  1000},
    LevelRow{Level{7},  Familiarity{20},  80,   90,  3,  0,         1,  1140},
    LevelRow{Level{8},  Familiarity{20},  90,  100,  3,  1,         2,  1400},
    LevelRow{Level{9},  Familiarity{13}, 100,  100,  3,  1,        10,  1650},
    LevelRow{Level{10}, Familiarity{6},  100,  100,  3,  1,        40,  1900},
    LevelRow{Level{11}, Familiarity{0},  100,  100,  3,  3,        60,  2150},
    LevelRow{Level{12}, Familiarity{0},  100,  100,  3,  toTheEnd, 60,  2400},
};
// clang-format on

/// The level's own row, or the nearest.
constexpr const LevelRow& rowOf(Level level)
{
    return ladder[static_cast<std::size_t>(std::clamp(level, Level::Lowest, Level::Highest)) - 1];
}

} // namespace wordring
