#pragma once

#include "rules/cards.h"

#include <algorithm>
#include <string>

namespace wordring {

enum class HintStep { None, Nudge, FirstLetters, Word };

/// A suggested move and how much of it the player has asked to see.
struct Hint {
    HintStep step = HintStep::None;
    Word word;
    CardOrder cards;
    int overlap = 0;

    /// A little more than the chain already gives away, but never the whole of a longer word.
    Word firstLetters() const
    {
        const auto wanted = static_cast<std::size_t>(std::max(overlap + 1, 2));
        return word.substr(0, std::clamp<std::size_t>(word.size() - 1, 1, wanted));
    }
};

} // namespace wordring
