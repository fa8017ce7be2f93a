#pragma once

#include "rules/forger/forger.h"
#include "rules/wrestle/wrestle_play.h"

#include <variant>

namespace wordring {

/// Registers the games: each is the part of a record that is its own. Add to the end, since game codes hold the index.
using Play = std::variant<ForgerPlay, WrestlePlay>;

/// An index into Play.
enum class GameKind : int {};

inline GameKind kindOf(const Play& play)
{
    return static_cast<GameKind>(play.index());
}

template <typename GamePlay, std::size_t index = 0>
constexpr GameKind kindOfGame()
{
    if constexpr (std::is_same_v<GamePlay, std::variant_alternative_t<index, Play>>)
        return GameKind{index};
    else
        return kindOfGame<GamePlay, index + 1>();
}

/// Such as "forger".
const char* keyOf(GameKind kind);
const GameRules& rulesOf(GameKind kind);

} // namespace wordring
