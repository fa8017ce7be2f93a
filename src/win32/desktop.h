#pragma once

#include <cstdint>
#include <span>

namespace wordring::win32 {

bool isHighContrast();
/// Whether a window's message, a MSG, says that one of the system's settings has changed.
bool isSettingChange(const void* message);

/// Plays mono samples, and returns when they have ended. Without a sound card it does nothing.
void playSamples(std::span<const std::int16_t> samples, int perSecond);

} // namespace wordring::win32
