#!/usr/bin/env bash
# Builds the programs, and makes the zip and the installer in build/windows. It runs in the root that build.sh makes.
set -euo pipefail
shopt -s inherit_errexit

readonly build=/wordring/build/windows libraries=/opt/windows/libraries host=x86_64-w64-mingw32
readonly -a plugins=(platforms/qwindows platforms/qoffscreen iconengines/qsvgicon imageformats/qsvg sqldrivers/qsqlite)

# Copies the DLLs that these files load, and those that they load in turn. Any that we don't have is Windows's own.
add_dlls() {
    local dll
    for dll in $("$host-objdump" --private-headers "$@" | sed -n 's/^\tDLL Name: //p' | sort -u); do
        if [[ -f $libraries/bin/$dll && ! -f $stage/$dll ]]; then
            cp "$libraries/bin/$dll" "$stage"
            add_dlls "$stage/$dll"
        fi
    done
}

add_qt() {
    local plugin ours qt
    for plugin in "${plugins[@]}"; do
        install -D "$libraries/plugins/$plugin.dll" "$stage/plugins/$plugin.dll"
    done
    # Qt's own texts, such as those of its buttons, in each language that the window speaks.
    for ours in "$stage"/share/wordring/translations/wordring_*.qm; do
        qt=$libraries/translations/qtbase_${ours##*/wordring_}
        cp "$qt" "$stage/share/wordring/translations"
    done
    printf '%s\r\n' '[Paths]' 'Translations=share/wordring/translations' >"$stage/qt.conf"
}

add_notices() {
    local notices=$stage/share/doc/wordring/libraries licence
    cp /wordring/packaging/licences.txt "$stage/LICENCES.txt"
    # Each language's notice is beside its words already.
    rm -rf "$stage"/share/doc/wordring-*
    cp -r "$libraries/notices" "$notices"
    mkdir "$notices/common-licenses"
    for licence in /usr/share/common-licenses/*; do
        [[ -L $licence ]] || cp "$licence" "$notices/common-licenses/${licence##*/}.txt"
    done
    {
        echo "Wordring for Windows uses the libraries below, built from these source packages of Debian 13. Each one's"
        echo "notice is in this folder. Qt is used under the GNU LGPL, version 3, and you may replace its DLLs with builds"
        echo "of your own."
        echo
        basename --suffix .dsc /opt/windows/sources/*.dsc
    } >"$notices/README.txt"
}

# The uninstaller deletes only what was installed, since the player may have put other files in the same folder.
list_for_uninstaller() {
    # shellcheck disable=SC2016
    find "$stage" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' | tr / "\\\\"
}

[[ -f $build/build.ninja ]] ||
    "$libraries/bin/qt-cmake" -S /wordring -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_INSTALL_BINDIR=. \
        -DCMAKE_CROSSCOMPILING_EMULATOR=/wordring/packaging/windows/wine.sh \
        -DWORDRING_DICTIONARY_FROM=/wordring/build/release/share/wordring
cmake --build "$build" --parallel "$(nproc)" --target wordring wordring-cli

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
readonly version name=wordring-$version-windows-x86_64
readonly stage=$build/stage/$name
rm -rf "$build/stage" "$build"/wordring-*-windows-*
cmake --install "$build" --prefix "$stage" --strip >/dev/null
add_qt
add_dlls "$stage"/*.exe "$stage"/plugins/*/*.dll
"$host-strip" "$stage"/*.dll "$stage"/plugins/*/*.dll
add_notices

cd "$build/stage"
cmake -E tar cf "$build/$name.zip" --format=zip "$name"
list_for_uninstaller >installed.nsh
makensis -V2 -WX -INPUTCHARSET UTF8 -NOCD -DVERSION="$version" -DFILES="$name" -DICON="$build/packaging/wordring.ico" \
    -DKILOBYTES="$(du -sk "$name" | cut -f1)" -DOUTPUT="$build/$name-setup.exe" /wordring/packaging/windows/installer.nsi
printf 'Made build/windows/%s\n' "$name.zip" "$name-setup.exe"
