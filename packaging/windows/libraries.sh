#!/usr/bin/env bash
# Builds Qt and Wordring's other libraries for Windows, from Debian's sources. It runs in the root that build.sh makes.
# A library is built again only when its function here changes, or the last attempt didn't finish.
set -euo pipefail

readonly sources=/opt/windows/sources work=/opt/windows/work prefix=/opt/windows/libraries
readonly toolchain=/opt/windows/mingw.cmake host=x86_64-w64-mingw32

compile() { "$host-gcc-posix" -O2 -ffunction-sections -fdata-sections -c "$@"; }
archive() { "$host-ar" rcs "$prefix/lib/lib$1.a" "${@:2}"; }

build_sqlite3() {
    ./configure --disable-tcl
    make sqlite3.c
    compile -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
    archive sqlite3 sqlite3.o
    cp sqlite3.h "$prefix/include"
}

# Debian's source lacks SQLite and the headers for pen tablets. Leaving out all of Direct2D would break Qt GUI.
build_qt6-base() {
    mkdir -p cross
    cd cross
    ../configure -prefix "$prefix" -xplatform win32-g++ -qt-host-path /usr -release -shared -optimize-size -unity-build \
        -nomake examples -nomake tests -no-sbom -system-sqlite -qt-zlib -qt-pcre -qt-libpng -qt-freetype -qt-harfbuzz \
        -no-opengl -no-dbus -no-openssl -no-schannel -no-icu -no-zstd -no-libjpeg -no-gif -no-sql-odbc \
        -no-feature-vulkan -no-feature-tabletevent -no-feature-direct2d1_1 -no-feature-xml -- \
        -G Ninja -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake"
    cmake --build . --parallel "$(nproc)"
    cmake --install .
}

build_qt_module() {
    "$prefix/bin/qt-cmake" -S . -B cross -G Ninja -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF
    cmake --build cross --target install
}
build_qt6-svg() { build_qt_module; }
build_qt6-websockets() { build_qt_module; }

build_libzstd() {
    compile -DZSTD_DISABLE_ASM lib/{common,compress,decompress}/*.c
    archive zstd ./*.o
    cp lib/zstd.h lib/zstd_errors.h "$prefix/include"
}

build_libzip() {
    cmake -S . -B cross -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release --install-prefix "$prefix" \
        -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,ZSTD,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
    cmake --build cross --target install
}

build_qr-code-generator() {
    compile cpp/qrcodegen.cpp
    archive qrcodegencpp qrcodegen.o
    install -D -t "$prefix/include/qrcodegen" cpp/qrcodegen.hpp
}

# Wordring uses ICU only to tell a file's encoding and to decode it. All of ICU's data is 30 MB, so only the tables of
# the encodings that it can tell go in.
build_icu() {
    cd source
    local data=(data/in/icudt*l.dat) name
    name=$(basename "${data[0]}" .dat)
    mkdir -p tables common/objects i18n/objects
    grep -ohE '"(ISO-|windows-|EUC-|Shift_|Big5|GB1|KOI8)[^"]*"' i18n/csr*.cpp | tr -d '"' | sort -u |
        xargs -I '{}' uconv --list-code '{}' | awk '{ print $1 ".cnv" }' | sort -u >wanted
    { echo cnvalias.icu && icupkg --list "${data[0]}" | grep -xFf wanted; } >tables.txt
    icupkg --extract tables.txt --destdir tables "${data[0]}"
    icupkg --type l --add tables.txt --sourcedir tables --ignore-deps new "$name.dat"
    genccode --assembly gcc-mingw64 --entrypoint "${name%l}" "$name.dat"
    compile -o data.o "${name}_dat.S"
    local -a flags=(-std=c++17 -I "$PWD/common" -DU_STATIC_IMPLEMENTATION -DUCONFIG_NO_FILE_IO=1 -DU_ENABLE_DYLOAD=0)
    (cd common/objects && compile "${flags[@]}" -Os -DU_COMMON_IMPLEMENTATION ../*.cpp)
    (cd i18n/objects && compile "${flags[@]}" -DU_I18N_IMPLEMENTATION ../{cs*,inputext,ucsdet,ucln_in}.cpp)
    archive icuuc common/objects/*.o data.o
    archive icuin i18n/objects/*.o
    install -D -t "$prefix/include/unicode" {common,i18n}/unicode/*.h
    sed -i '1i #define U_STATIC_IMPLEMENTATION' "$prefix/include/unicode/uconfig.h"
}

# These come ready-made from Debian. Their sources are fetched now, while Debian still has the same versions.
take_ready_made() {
    local package dll
    local -a fetch
    for dll in libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1; do
        cp "$("$host-g++-posix" -print-file-name="$dll.dll")" "$prefix/bin"
    done
    install -D -m 644 -t "$prefix/translations" /usr/share/qt6/translations/qtbase_*.qm
    # Only Boost's headers are used, and they are the same for every system.
    ln -sfn /usr/include/boost "$prefix/include/boost"
    cp "/usr/share/doc/$(dpkg-query --search /usr/include/boost/version.hpp | cut -d: -f1)/copyright" "$prefix/notices/boost.txt"
    cd "$sources"
    for package in gcc-mingw-w64-x86-64-posix-runtime mingw-w64-x86-64-dev libz-mingw-w64 qt6-translations-l10n; do
        cp "/usr/share/doc/$package/copyright" "$prefix/notices/$package.txt"
        read -ra fetch <<<"$(dpkg-query --show --showformat '${source:Package}=${source:Version} ${Built-Using}' "$package" |
            sed 's/ (= /=/g; s/[),]//g')"
        apt-get source -qq --download-only --only-source "${fetch[@]}"
    done
}

unpack_and_build() {
    if [[ ! -d $work/$1 ]]; then
        cd "$sources"
        rm -f "$1"_*
        apt-get source --download-only --only-source "$1"
        dpkg-source --no-copy --extract "$1"_*.dsc "$work/$1.new"
        mv "$work/$1.new" "$work/$1"
    fi
    cd "$work/$1"
    cp debian/copyright "$prefix/notices/$1.txt"
    "build_$1"
    rm -rf "${work:?}/$1"
}

# Runs a command, unless the function RECIPE was the same when it last succeeded.
once() {
    local name=$1 recipe
    recipe=$(declare -f "$2")
    [[ ! -f $prefix/recipes/$name || $(<"$prefix/recipes/$name") != "$recipe" ]] || return 0
    echo "Preparing $name for Windows."
    (
        trap '(($? == 0)) || tail -n 30 "$work/$name.log" >&3' EXIT
        "${@:3}"
    ) 3>&2 >"$work/$name.log" 2>&1
    echo "$recipe" >"$prefix/recipes/$name"
}

mkdir -p "$sources" "$work" "$prefix"/{bin,include,lib,notices,recipes}
# Qt remembers where this file is, so it must outlive the checkout.
ours=$(dirname "${BASH_SOURCE[0]}")/mingw.cmake
cmp -s "$ours" "$toolchain" || cp "$ours" "$toolchain"

once runtime take_ready_made take_ready_made
for library in sqlite3 qt6-base qt6-svg qt6-websockets libzstd libzip qr-code-generator icu; do
    once "$library" "build_$library" unpack_and_build "$library"
done
