#pragma once

#include "lexicon/word.h"
#include "rules/player.h"

#include <array>

namespace wordring {

/// How a level chooses among the words that it knows.
enum class Style {
    /// Aims for a modest overlap, and uses no cards.
    Modest,
    /// Takes the most points that it notices, with a card where that pays.
    Eager,
    /// Also weighs the next player's best reply.
    Wary,
    /// Searches the game to its end, as far as the time allows.
    Searching,
};

/// One AI level.
struct LevelRow {
    Level level = Level::Easy;
    Style style = Style::Modest;
    /// The least familiar words that it knows.
    Familiarity knows = Familiarity::Unknown;
    /// How often it overlooks the best that it could play.
    int oversightPercent = 0;
    /// How many words it weighs for each overlap.
    std::size_t breadth = 1;
};

/// Calibrated by self-play: docs/performance.md has the results.
inline constexpr std::array ladder{
    LevelRow{Level::Easy, Style::Modest, Familiarity::Common, 70},
    LevelRow{Level::Medium, Style::Eager, Familiarity::Everyday, 25},
    LevelRow{Level::Hard, Style::Wary, Familiarity::Bookish, 0, 10},
    LevelRow{Level::Expert, Style::Searching},
};

/// The level's own row, or the nearest.
inline const LevelRow& rowOf(Level level)
{
    return *std::ranges::min_element(ladder, {}, [level](const LevelRow& row) {
        return std::abs(static_cast<int>(row.level) - static_cast<int>(level));
    });
}

} // namespace wordring
