#pragma once

#include "ui/widgets/page.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace wordring {

constexpr int samplesPerSecond = 44100;

/// A few soft notes, as mono samples. `volume` is 0 to 100.
std::vector<std::int16_t> soundOf(Cheer::Kind kind, int volume);

/// Plays off the window's thread. On Linux it uses the desktop's PulseAudio or PipeWire server: the library is loaded
/// for the first sound, and the connection lasts only as long as each. Without either, nothing happens.
class SoundPlayer {
public:
    void play(Cheer::Kind kind, int volume);

private:
    /// Each sound that is playing holds a share of this.
    std::shared_ptr<int> m_playing = std::make_shared<int>();
};

} // namespace wordring
