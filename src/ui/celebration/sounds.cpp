#include "ui/celebration/sounds.h"

#include "win32/desktop.h"

#include <QLibrary>

#include <cmath>
#include <numbers>
#include <thread>

#ifdef Q_OS_LINUX
#include <pulse/simple.h>
#endif

namespace wordring {
namespace {

struct Tune {
    /// Semitones from the A above middle C.
    std::vector<int> notes;
    double secondsApart = 0;
    double secondsEach = 0;
    double loudness = 0;
};

Tune tuneOf(Cheer::Kind kind)
{
    switch (kind) {
    case Cheer::Kind::Word:
        return {{7}, 0, 0.16, 0.16};
    case Cheer::Kind::Slip:
        return {{-9, -12}, 0.08, 0.16, 0.16};
    case Cheer::Kind::YourTurn:
        return {{-2, 3}, 0.09, 0.2, 0.12};
    case Cheer::Kind::Feat:
        return {{7, 10, 15}, 0.07, 0.3, 0.17};
    case Cheer::Kind::LongWord:
        // A note for each of the seven tiles.
        return {{3, 5, 7, 8, 10, 12, 15}, 0.075, 0.3, 0.15};
    case Cheer::Kind::Triumph:
        return {{3, 7, 10, 15, 19}, 0.095, 0.55, 0.17};
    }
    return {};
}

void playToTheEnd([[maybe_unused]] const std::vector<std::int16_t>& samples)
{
#ifdef Q_OS_WIN
    win32::playSamples(samples, samplesPerSecond);
#elif defined(Q_OS_LINUX)
    const auto resolve = [](const char* name) { return QLibrary::resolve("pulse-simple", 0, name); };
    static const auto open = reinterpret_cast<decltype(&pa_simple_new)>(resolve("pa_simple_new"));
    static const auto write = reinterpret_cast<decltype(&pa_simple_write)>(resolve("pa_simple_write"));
    static const auto drain = reinterpret_cast<decltype(&pa_simple_drain)>(resolve("pa_simple_drain"));
    static const auto close = reinterpret_cast<decltype(&pa_simple_free)>(resolve("pa_simple_free"));
    if (!open || !write || !drain || !close)
        return;
    const pa_sample_spec format{PA_SAMPLE_S16NE, samplesPerSecond, 1};
    // The server's usual buffer is two seconds long, and a sound could wait that long behind it.
    constexpr std::uint32_t usual = -1U;
    constexpr std::uint32_t shortBuffer = samplesPerSecond / 20 * sizeof(std::int16_t);
    const pa_buffer_attr buffer{usual, shortBuffer, usual, usual, usual};
    pa_simple* stream =
        open(nullptr, "Wordring", PA_STREAM_PLAYBACK, nullptr, "Wordring", &format, nullptr, &buffer, nullptr);
    if (!stream)
        return;
    if (write(stream, samples.data(), samples.size() * sizeof(std::int16_t), nullptr) == 0)
        drain(stream, nullptr);
    close(stream);
#endif
}

} // namespace

std::vector<std::int16_t> soundOf(Cheer::Kind kind, int volume)
{
    const Tune tune = tuneOf(kind);
    const auto apart = static_cast<std::size_t>(tune.secondsApart * samplesPerSecond);
    const auto each = static_cast<std::size_t>(tune.secondsEach * samplesPerSecond);
    // Ears hear ratios, so the slider's lower half gets the finer steps.
    const double gain = tune.loudness * std::pow(volume / 100.0, 1.5) * std::numeric_limits<std::int16_t>::max();
    std::vector<std::int16_t> samples(apart * (tune.notes.size() - 1) + each);
    for (std::size_t note = 0; note < tune.notes.size(); ++note) {
        const double radiansPerSecond = 2 * std::numbers::pi * 440 * std::exp2(tune.notes[note] / 12.0);
        for (std::size_t index = 0; index < each; ++index) {
            const double time = static_cast<double>(index) / samplesPerSecond;
            // A struck wooden bar: it starts without a click, its overtone fades first, and it ends at nothing.
            const double envelope = std::min(1.0, time / 0.004) * std::pow(1 - time / tune.secondsEach, 3);
            const double wave =
                std::sin(radiansPerSecond * time) + 0.25 * envelope * std::sin(4 * radiansPerSecond * time);
            std::int16_t& sample = samples[note * apart + index];
            sample = static_cast<std::int16_t>(sample + gain * envelope * wave);
        }
    }
    return samples;
}

void SoundPlayer::play(Cheer::Kind kind, int volume)
{
    // A sound that would have to wait its turn would come too late to mean anything.
    constexpr int mostAtOnce = 2;
    if (m_playing.use_count() > mostAtOnce)
        return;
    // Nobody waits for this thread, not even at exit: a server that never answers holds it for half a minute.
    std::thread([kind, volume, playing = m_playing] { playToTheEnd(soundOf(kind, volume)); }).detach();
}

} // namespace wordring
