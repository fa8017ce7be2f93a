#pragma once

namespace wordring {

constexpr int maxRounds = 99;
constexpr int maxClockSeconds = 600;

} // namespace wordring
