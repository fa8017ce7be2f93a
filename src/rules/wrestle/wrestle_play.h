#pragma once

#include "rules/move.h"

namespace wordring {

class GameRules;

enum class StartChoice { Random, Balanced, Typed };

constexpr const char* keyOf(StartChoice value)
{
    switch (value) {
    case StartChoice::Random:
        return "random";
    case StartChoice::Balanced:
        return "balanced";
    case StartChoice::Typed:
        return "typed";
    }
    return "";
}

struct WrestleSettings {
    int rounds = 5;
    /// 0 for no turn clock.
    int clockSeconds = 0;
    StartChoice startChoice = StartChoice::Random;
    /// The start word: in a record always; before the deal, only for StartChoice::Typed.
    Word start;
    /// The option Fresh words.
    bool fresh = false;

    bool operator==(const WrestleSettings&) const = default;
};

struct RecordedMove {
    Move move;
    /// Whether a dictionary has accepted it. False only in a record whose file gave no verdict.
    bool accepted = true;

    bool operator==(const RecordedMove&) const = default;
};

/// Word Wrestle's part of a record. The seats take turns, so a move's number gives its seat.
struct WrestlePlay {
    WrestleSettings settings;
    std::vector<RecordedMove> moves;

    static constexpr auto entries = &WrestlePlay::moves;
    static const GameRules& rules();
    bool operator==(const WrestlePlay&) const = default;
};

} // namespace wordring
