#!/usr/bin/env bash
# Builds the tests and runs them under Wine, passing any arguments to CTest. It runs in the root that build.sh makes.
set -euo pipefail

readonly build=/wordring/build/windows
# Each run starts with a new Windows, since some tests change its settings.
WINEPREFIX=$(mktemp -d)
trap '/usr/lib/wine/wineserver --kill; /usr/lib/wine/wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
export WINEPREFIX WINEDEBUG=-all WINEPATH=Z:/opt/windows/libraries/bin
# Without these two, Wine doesn't offer to fetch .NET and a browser.
export WINEDLLOVERRIDES="mscoree,mshtml="
# Wine passes a QT_* variable only under such a name. Off screen, Qt reads no fonts but this folder's. Without a
# console, it would send the tests' reports to a debugger.
export WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu WINEQT_FORCE_STDERR_LOGGING=1

cmake --build "$build" --parallel "$(nproc)"
# With this driver, real windows open without a display.
/usr/lib/wine/wine64 reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null >/dev/null 2>&1
/usr/lib/wine/wineserver --wait
# To Wine's programs, this folder is \\school\home.
mkdir -p "$WINEPREFIX/dosdevices/unc/school/home"
# This spares each test the start of Wine's own services.
/usr/lib/wine/wineserver --persistent
/usr/lib/wine/wine64 wineboot >/dev/null 2>&1
ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)" "$@"
