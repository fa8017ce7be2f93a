#include "rules/player.h"

#include "rules/keys.h"

#include <algorithm>

namespace wordring {

PlayerKind playerKindOf(std::optional<Level> level)
{
    if (!level)
        return PlayerKind::Human;
    using enum PlayerKind;
    return std::ranges::min({Easy, Medium, Hard, Expert}, {}, [wanted = static_cast<int>(*level)](PlayerKind kind) {
        return std::abs(static_cast<int>(levelOf(kind).value_or(Level::Lowest)) - wanted);
    });
}

std::optional<Level> levelOf(PlayerKind kind)
{
    switch (kind) {
    case PlayerKind::Human:
        return std::nullopt;
    case PlayerKind::Easy:
        return Level::Easy;
    case PlayerKind::Medium:
        return Level::Medium;
    case PlayerKind::Hard:
        return Level::Hard;
    case PlayerKind::Expert:
        return Level::Expert;
    }
    return std::nullopt;
}

bool isNamed(Level level)
{
    return levelOf(playerKindOf(level)) == level;
}

std::string levelKey(Level level)
{
    return isNamed(level) ? keyOf(playerKindOf(level)) : std::to_string(static_cast<int>(level));
}

std::optional<Level> levelFromKey(std::string_view key)
{
    for (int number = 1; number <= static_cast<int>(Level::Highest); ++number) {
        if (key == std::to_string(number) || key == levelKey(static_cast<Level>(number)))
            return static_cast<Level>(number);
    }
    return std::nullopt;
}

int placeOf(int seat, const std::vector<int>& scores)
{
    return 1 + static_cast<int>(std::ranges::count_if(scores, [&](int score) { return score > scores[seat]; }));
}

} // namespace wordring
