#pragma once

namespace wordring {

constexpr int maxRounds = 99;
constexpr int maxClockSeconds = 600;
/// A record may start from any run of letters, but every position holds a copy of it.
constexpr int maxStartLength = 10'000;
constexpr int maxListNameLength = 255;
constexpr int maxPlannedWords = maxRounds;

} // namespace wordring
