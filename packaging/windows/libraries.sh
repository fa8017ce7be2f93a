#!/usr/bin/env bash
# Builds Qt and Wordring's other libraries for Windows, from Debian's sources. It runs in the root that build.sh makes.
# A library is built again only when its function here changes, or the last attempt didn't finish.
set -euo pipefail

readonly sources=/opt/windows/sources work=/opt/windows/work prefix=/opt/windows/libraries
readonly toolchain=/opt/windows/mingw.cmake host=x86_64-w64-mingw32

compile() { "$host-gcc-posix" -O2 -ffunction-sections -fdata-sections -c "$@"; }
archive() { "$host-ar" rcs "$prefix/lib/lib$1.a" "${@:2}"; }

build_with_cmake() {
    cmake -S "$1" -B cross -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release --install-prefix "$prefix" "${@:2}"
    cmake --build cross --target install
}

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
    build_with_cmake . -DBUILD_{SHARED_LIBS,TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF \
        -DENABLE_{BZIP2,LZMA,ZSTD,GNUTLS,MBEDTLS,OPENSSL}=OFF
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
}

mkdir -p "$sources" "$work" "$prefix"/{include,lib,notices,recipes}
# Qt remembers where this file is, so it must outlive the checkout.
cp "$(dirname "${BASH_SOURCE[0]}")/mingw.cmake" "$toolchain"
# Only headers of Boost are used, and they are the same for every system.
ln -sfn /usr/include/boost "$prefix/include/boost"

(($# > 0)) || set -- sqlite3 qt6-base qt6-svg qt6-websockets libzstd libzip qr-code-generator icu
for package in "$@"; do
    recipe=$(declare -f "build_$package")
    [[ ! -f $prefix/recipes/$package || $(<"$prefix/recipes/$package") != "$recipe" ]] || continue
    echo "Building $package for Windows. The log is in $work/$package.log."
    (
        if [[ ! -d $work/$package ]]; then
            cd "$sources"
            rm -f "${package}_"*
            apt-get source --download-only --only-source "$package"
            dpkg-source --no-copy --extract "${package}_"*.dsc "$work/$package.new"
            mv "$work/$package.new" "$work/$package"
        fi
        cd "$work/$package"
        cp debian/copyright "$prefix/notices/$package.txt"
        "build_$package"
    ) >"$work/$package.log" 2>&1
    echo "$recipe" >"$prefix/recipes/$package"
    rm -rf "${work:?}/$package"
done
