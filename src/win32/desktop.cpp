#include "win32/desktop.h"

#include <windows.h>

#include <mmsystem.h>

namespace wordring::win32 {

bool isHighContrast()
{
    HIGHCONTRASTW contrast{.cbSize = sizeof contrast};
    return SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0) &&
           (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0;
}

bool isSettingChange(const void* message)
{
    return static_cast<const MSG*>(message)->message == WM_SETTINGCHANGE;
}

void playSamples(std::span<const std::int16_t> samples, int perSecond)
{
    constexpr WORD sampleBytes = sizeof(std::int16_t);
    const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                              .nChannels = 1,
                              .nSamplesPerSec = static_cast<DWORD>(perSecond),
                              .nAvgBytesPerSec = static_cast<DWORD>(perSecond) * sampleBytes,
                              .nBlockAlign = sampleBytes,
                              .wBitsPerSample = 8 * sampleBytes};
    HWAVEOUT card = nullptr;
    if (waveOutOpen(&card, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR)
        return;
    // Windows only reads the samples.
    WAVEHDR sound{.lpData = reinterpret_cast<char*>(const_cast<std::int16_t*>(samples.data())),
                  .dwBufferLength = static_cast<DWORD>(samples.size_bytes())};
    if (waveOutPrepareHeader(card, &sound, sizeof sound) == MMSYSERR_NOERROR)
        waveOutWrite(card, &sound, sizeof sound);
    while (waveOutUnprepareHeader(card, &sound, sizeof sound) == WAVERR_STILLPLAYING)
        Sleep(50);
    waveOutClose(card);
}

} // namespace wordring::win32
