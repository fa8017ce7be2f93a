#pragma once

#include "ui/widgets/cheer.h"

#include <QThreadPool>

#include <cstdint>
#include <vector>

namespace wordring {

constexpr int samplesPerSecond = 44100;

/// A few soft notes, as mono samples. `volume` is 0 to 100.
std::vector<std::int16_t> soundOf(Cheer::Kind kind, int volume);

/// Plays through the desktop's PulseAudio or PipeWire server, off the window's thread. The library is loaded for the
/// first sound, and the connection lasts only as long as each. Without either, nothing happens.
class SoundPlayer {
public:
    SoundPlayer();
    void play(Cheer::Kind kind, int volume);

private:
    QThreadPool m_pool;
};

} // namespace wordring
