#pragma once

#include "lexicon/word.h"
#include "rules/player.h"

#include <array>

namespace wordring {

/// How far a level looks beyond its own move.
enum class Depth {
    None,
    /// The next player's best reply.
    Reply,
    /// To the end of the game, as far as the time allows.
    Search,
};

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
    Depth depth = Depth::Reply;
    /// The chance that it weighs the reply on a turn. Otherwise it takes the most points that it sees.
    int lookPercent = 100;
    /// How many words it weighs for each overlap.
    std::size_t breadth = 1;
    /// The chance that it looks out for the two tricks on a turn, and avoids a word that would feed them.
    int guardPercent = 0;
    int rating = 0;
};

// `ladder_bench` measures these rows and prints the ratings. docs/dev/opponents.md has the results.
// - Up to Medium, each level spots more words than the one below, and keeps to everyday ones.
// - From level 5 up they guard against the two tricks, as a person learns to after a few games.
// - Above Medium the gain is in defence. A level that never forgot the reply would take every pair from the one below,
//   so the lapses thin out by steps.
// - Up to Hard, a long overlap is taken only with a word that people really use.
// - One reply with the whole dictionary comes near enough to Expert, so no other level needs tables or a clock.
// clang-format off
inline constexpr std::array ladder{
    //       level      knows           spots cards at once  depth   looks breadth guards rating
    LevelRow{Level{1},  Familiarity{24},   1,    0,  0, Depth::None,     0,   1,     0,   200},
    LevelRow{Level{2},  Familiarity{24},   3,    0,  0, Depth::None,     0,   1,     0,   400},
    LevelRow{Level{3},  Familiarity{23},   5,   10,  1, Depth::None,     0,   1,     0,   580},
    LevelRow{Level{4},  Familiarity{22},   8,   15,  1, Depth::None,     0,   1,     0,   740},
    LevelRow{Level{5},  Familiarity{21},  11,   30,  1, Depth::None,     0,   1,    45,   880},
    LevelRow{Level{6},  Familiarity{20},  19,   45,  2, Depth::None,     0,   1,    80,  1020},
    LevelRow{Level{7},  Familiarity{20},  37,   65,  3, Depth::None,     0,   1,    85,  1170},
    LevelRow{Level{8},  Familiarity{14},  50,   85,  3, Depth::Reply,   42,   4,    90,  1310},
    LevelRow{Level{9},  Familiarity{13},  76,   95,  3, Depth::Reply,   95,   8,   100,  1440},
    LevelRow{Level{10}, Familiarity{4},   45,  100,  3, Depth::Reply,   80,   6,   100,  1640},
    LevelRow{Level{11}, Familiarity{1},   70,  100,  3, Depth::Reply,   96,  25,   100,  1820},
    LevelRow{Level{12}, Familiarity{0},  100,  100,  3, Depth::Search, 100,  60,   100,  1970},
};
// clang-format on

/// The level's own row, or the nearest.
constexpr const LevelRow& rowOf(Level level)
{
    return ladder[static_cast<std::size_t>(std::clamp(level, Level::Lowest, Level::Highest)) - 1];
}

} // namespace wordring
