#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordring {

/// In Unicode code points.
constexpr int maxNameLength = 40;

/// A rung of the ladder of AIs, counted from 1. Four rungs have names.
enum class Level : std::uint8_t { Lowest = 1, Easy = 2, Medium = 7, Hard = 9, Expert = 12, Highest = Expert };

/// 0 for no level.
constexpr int numberOf(std::optional<Level> level)
{
    return level ? static_cast<int>(*level) : 0;
}

/// Tells the people in this computer's saved games apart, whatever they are called.
enum class PlayerId : std::uint64_t { None };

/// Whoever takes a seat: a person, or an AI of some level.
struct Player {
    /// UTF-8, exactly as typed.
    std::string name;
    /// Empty for a person.
    std::optional<Level> level;
    /// A person who plays from another machine.
    bool remote = false;
    /// The entry from which a latecomer to a race plays; 0 for everyone else.
    int firstEntry = 0;
    /// This means nothing elsewhere, so it is no part of a record file, a message or a comparison.
    PlayerId id = PlayerId::None;

    bool isHuman() const { return !level; }
    bool isLocalHuman() const { return isHuman() && !remote; }
    bool operator==(const Player& other) const
    {
        return name == other.name && level == other.level && remote == other.remote && firstEntry == other.firstEntry;
    }
};

/// The names that version 1 of each format knows players by. An unnamed level goes by the nearest name.
enum class PlayerKind { Human, Easy, Medium, Hard, Expert };

constexpr const char* keyOf(PlayerKind value)
{
    switch (value) {
    case PlayerKind::Human:
        return "human";
    case PlayerKind::Easy:
        return "easy";
    case PlayerKind::Medium:
        return "medium";
    case PlayerKind::Hard:
        return "hard";
    case PlayerKind::Expert:
        return "expert";
    }
    return "";
}

PlayerKind playerKindOf(std::optional<Level> level);
std::optional<Level> levelOf(PlayerKind kind);
bool isNamed(Level level);

/// Its name, such as "easy", or else its number.
std::string levelKey(Level level);
/// Takes a name or a number.
std::optional<Level> levelFromKey(std::string_view key);

/// Counted from 1. Equal scores share a place.
int placeOf(int seat, const std::vector<int>& scores);

} // namespace wordring
