#include "support/suite.h"
#include "ui/celebration/sounds.h"
#include "ui/theme/system_scheme.h"
#include "ui/widgets/say_button.h"

#include <QSemaphore>
#include <QSettings>

#include <windows.h>

#include <mmsystem.h>

// The slots through which this program calls Windows.
extern "C" void* __imp_SystemParametersInfoW;
extern "C" void* __imp_waveOutOpen;
extern "C" void* __imp_waveOutPrepareHeader;
extern "C" void* __imp_waveOutWrite;

namespace wordring::test {

/// Colours, sound and speech.
class SystemSettingsTest : public QObject {
    Q_OBJECT

    /// Wine has no high contrast and no sound card, so a stand-in answers for as long as the result lives.
    template <typename Function>
    static auto standIn(void*& slot, Function* function)
    {
        DWORD before = 0;
        VirtualProtect(&slot, sizeof slot, PAGE_READWRITE, &before);
        return qScopeGuard([&slot, real = std::exchange(slot, reinterpret_cast<void*>(function))] { slot = real; });
    }

    static void announceChange(const QWidget& window, WPARAM setting, const wchar_t* area)
    {
        SendMessageW(reinterpret_cast<HWND>(window.winId()), WM_SETTINGCHANGE, setting, reinterpret_cast<LPARAM>(area));
    }

private slots:
    void theThemeFollowsDarkModeAndHighContrast()
    {
        const QWidget window;
        const auto setDark = [&](bool dark) {
            QSettings(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                      QSettings::NativeFormat)
                .setValue("AppsUseLightTheme", dark ? 0 : 1);
            announceChange(window, 0, L"ImmersiveColorSet");
        };
        setDark(true);
        const SystemScheme scheme(false);
        QCOMPARE(&scheme.theme(), &darkTheme());
        const Theme* shown = nullptr;
        connect(&scheme, &SystemScheme::changed, [&] { shown = &scheme.theme(); });
        setDark(false);
        QTRY_COMPARE(shown, &lightTheme());
        {
            const auto highContrast = standIn(
                __imp_SystemParametersInfoW, +[](UINT asked, UINT, void* answer, UINT) {
                    if (asked == SPI_GETHIGHCONTRAST)
                        static_cast<HIGHCONTRASTW*>(answer)->dwFlags = HCF_HIGHCONTRASTON;
                    return TRUE;
                });
            announceChange(window, SPI_SETHIGHCONTRAST, nullptr);
            QTRY_COMPARE(shown, &highContrastTheme());
        }
        announceChange(window, SPI_SETHIGHCONTRAST, nullptr);
        QTRY_COMPARE(shown, &lightTheme());
    }

    void soundsReachTheSoundCard()
    {
        static WAVEFORMATEX format;
        static std::vector<std::int16_t> played;
        static QSemaphore written;
        const auto open = standIn(
            __imp_waveOutOpen, +[](HWAVEOUT*, UINT, const WAVEFORMATEX* asked) {
                format = *asked;
                return MMSYSERR_NOERROR;
            });
        const auto prepare = standIn(__imp_waveOutPrepareHeader, +[] { return MMSYSERR_NOERROR; });
        const auto write = standIn(
            __imp_waveOutWrite, +[](HWAVEOUT, WAVEHDR* sound) {
                const auto* samples = reinterpret_cast<const std::int16_t*>(sound->lpData);
                played.assign(samples, samples + sound->dwBufferLength / sizeof *samples);
                sound->dwFlags |= WHDR_DONE;
                written.release();
                return MMSYSERR_NOERROR;
            });
        SoundPlayer().play(Cheer::Kind::Feat, 70);
        QVERIFY(written.tryAcquire(1, 10'000));
        QVERIFY(played == soundOf(Cheer::Kind::Feat, 70));
        QVERIFY(format.nSamplesPerSec == samplesPerSecond && format.nChannels == 1 && format.wBitsPerSample == 16);
    }

    void onlyALanguageThatHasAVoiceCanBeSaid()
    {
        QSettings voices(R"(HKEY_LOCAL_MACHINE\Software\Microsoft\Speech\Voices\Tokens)", QSettings::NativeFormat);
        // Austrian German, and then any German.
        voices.setValue("Test/Attributes/Language", "C07;7");
        voices.sync();
        const auto restore = qScopeGuard([&] { voices.remove("Test"); });
        QWidget window;
        SayButton button(&window);
        button.offer("chien", "dog", "fr");
        QVERIFY(button.isHidden());
        button.offer("Hund", "dog", "de");
        QVERIFY(!button.isHidden());
        // This voice has nothing behind it.
        button.click();
        QTRY_VERIFY(button.isHidden());
    }
};

WORDRING_TEST(SystemSettingsTest)

} // namespace wordring::test

#include "system_settings_test.moc"
