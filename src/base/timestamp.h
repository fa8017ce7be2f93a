#pragma once

#include <chrono>

namespace wordring {

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;

} // namespace wordring
