#pragma once

#include "rules/forger.h"

namespace wordring {

constexpr int maxRounds = 99;
constexpr int maxSubmissions = 20;
constexpr int minSeats = 2;
constexpr int maxSeats = 8;
constexpr int maxClockSeconds = 600;
/// In Unicode code points.
constexpr int maxNameLength = 40;

enum class GameKind { Forger, Wrestle };
enum class SeatKind { Human, Easy, Medium, Hard, Expert };
enum class StartChoice { Random, Balanced, Typed };

struct Player {
    /// UTF-8, exactly as typed.
    std::string name;
    SeatKind kind = SeatKind::Human;
    /// A human who plays from another machine.
    bool remote = false;

    bool isHuman() const { return kind == SeatKind::Human; }
    bool isLocalHuman() const { return isHuman() && !remote; }
    bool operator==(const Player&) const = default;
};

struct ForgerSettings {
    LetterLevel level = LetterLevel::Medium;
    /// Empty for an endless game.
    std::optional<int> rounds = 5;
    int submissions = 3;

    bool operator==(const ForgerSettings&) const = default;
};

struct WrestleSettings {
    int rounds = 5;
    /// 0 for no turn clock.
    int clockSeconds = 0;
    StartChoice startChoice = StartChoice::Random;
    /// The start word: in a record always; before the deal, only for StartChoice::Typed.
    std::string start;

    bool operator==(const WrestleSettings&) const = default;
};

} // namespace wordring
