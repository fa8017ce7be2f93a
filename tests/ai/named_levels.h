#pragma once

#include "ai/levels.h"

namespace wordring::test {

template <Level level>
Move moveAt(const Lexicon& lexicon, const Wrestle& position, Seed seed)
{
    return levelMove(rowOf(level), lexicon, position, seed);
}

constexpr auto easyMove = moveAt<Level::Easy>;
constexpr auto mediumMove = moveAt<Level::Medium>;
constexpr auto hardMove = moveAt<Level::Hard>;

} // namespace wordring::test
