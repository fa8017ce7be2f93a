#pragma once

namespace wordring {

constexpr int maxRounds = 99;
constexpr int maxClockSeconds = 600;
constexpr int maxListNameLength = 255;
/// No more fit in a game code.
constexpr int maxPlannedWords = 20;

} // namespace wordring
