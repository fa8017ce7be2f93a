#!/usr/bin/env bash
# Makes BUILD/NAME.tar.xz: an installation with Qt and every other library that it loads, which runs from any folder.
# Usage: portable.sh BUILD NAME QT_PLUGINS QT_TRANSLATIONS. The build's target "portable" fills these in.
set -euo pipefail
shopt -s nullglob inherit_errexit
umask 022

readonly build=$1 name=$2 qt_plugins=$3 qt_translations=$4
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
here=$(dirname "${BASH_SOURCE[0]}")
readonly here prefix=$stage/$name newer=$stage/newer
readonly libraries=$prefix/lib/wordring notices=$prefix/share/doc/wordring/libraries

# Wordring draws without OpenGL and talks without TLS, so those plugins stay out.
readonly -a plugins=(iconengines/libqsvgicon.so imageformats/libqsvg.so sqldrivers/libqsqlite.so
    printsupport/libcupsprintersupport.so
    platforms/libqxcb.so platforms/libqoffscreen.so 'platforms/libqwayland@(|-generic).so'
    'platforminputcontexts/lib@(compose|ibus)platforminputcontextplugin.so'
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so)
# Every system has these, and they must match its loader.
readonly from_system='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so\..*)$'

fail() {
    printf 'portable.sh: %s\n' "$*" >&2
    exit 1
}

# Where each of the system's files goes, and the package that it is from.
declare -A places owners
declare -a packages

list_plugins() {
    local pattern found file
    for pattern in "${plugins[@]}"; do
        found=$(shopt -s extglob && cd "$qt_plugins" && compgen -G "$pattern") || fail "$qt_plugins lacks $pattern"
        for file in $found; do
            places[$qt_plugins/$file]=$libraries/plugins/$file
        done
    done
}

# Qt's own texts, such as those of the file dialog, in each language that the window speaks.
list_translations() {
    local ours qt
    for ours in "$prefix"/share/wordring/translations/wordring_*.qm; do
        qt=qtbase_${ours##*/wordring_}
        [[ ! -f $qt_translations/$qt ]] || places[$qt_translations/$qt]=$prefix/share/wordring/translations/$qt
    done
}

# The name and the path of each library that these files load, and that not every system has.
loaded_by() {
    ldd "$@" | awk -v skipped="${from_system//\\/\\\\}" '$2 == "=>" && $1 !~ skipped { print $1, $3 }' | sort -u
}

list_libraries() {
    local needed library path file
    local -a loaders=("$prefix"/bin/*)
    for file in "${!places[@]}"; do
        [[ $file != *.so ]] || loaders+=("$file")
    done
    needed=$(loaded_by "${loaders[@]}")
    while read -r library path; do
        [[ -f $path ]] || fail "$library is needed and is not installed"
        places[$path]=$libraries/$library
    done <<<"$needed"
}

find_owners() {
    local file real found
    local -a names=()
    # Where /lib is a link to /usr/lib, dpkg knows a file by only one of its two names.
    for file in "${!places[@]}"; do
        real=$(realpath "$file")
        names+=("$real" "${real#/usr}")
    done
    found=$(dpkg-query --search "${names[@]}" 2>/dev/null | grep -v '^diversion' || true)
    for file in "${!places[@]}"; do
        real=$(realpath "$file")
        owners[$file]=$(awk -F ': ' -v name="${real#/usr}" '$2 == name || $2 == "/usr" name { sub(/[:,].*/, "", $1); print $1 }' <<<"$found")
        [[ -n ${owners[$file]} ]] || fail "no package owns $file, so its licence is unknown"
    done
    mapfile -t packages < <(printf '%s\n' "${owners[@]}" | sort -u)
}

# Debian drops a version's source when it has a later one. So where it has, the later one is bundled.
unpack_newer_packages() {
    local installed
    local -a later
    mkdir "$newer"
    touch "$newer/unpacked"
    if ! "$here/debian.sh" update; then
        echo "Debian's lists can't be fetched, so the libraries are bundled as they are installed."
        return
    fi
    installed=$(dpkg-query --show --showformat '${Package}=${Version}\n' "${packages[@]}")
    mapfile -t later < <("$here/debian.sh" offered "${packages[@]}" | grep -vxF "$installed")
    ((${#later[@]} == 0)) || "$here/debian.sh" unpack "$newer" "${later[@]}"
}

is_newer() { grep -q "^$1=" "$newer/unpacked"; }

copy_files() {
    local file source
    for file in "${!places[@]}"; do
        source=$file
        if is_newer "${owners[$file]}"; then
            source=$newer${file#/usr}
            [[ -f $source ]] || source=$newer/usr${file#/usr}
        fi
        install -D -m 644 "$source" "${places[$file]}"
    done
}

set_library_paths() {
    local file place strays
    # shellcheck disable=SC2016
    local own='$ORIGIN/../lib/wordring' last=
    # A program's RPATH, unlike a RUNPATH, also serves all that it loads, unless that has a path of its own.
    for file in "$libraries"/*.so* "$libraries"/plugins/*/*.so; do
        [[ -z $(patchelf --print-rpath "$file") ]] || patchelf --remove-rpath "$file"
    done
    strays=$(LD_LIBRARY_PATH=$libraries loaded_by "$prefix"/bin/* "$libraries"/plugins/*/*.so | grep -vF " $libraries/" || true)
    [[ -z $strays ]] || fail "Debian's latest libraries need more than the installed ones, so upgrade those first: $strays"
    for file in "${!places[@]}"; do
        place=${places[$file]}
        if [[ $place == *.so.* && $(objdump --private-headers "$place") == *GLIBC_2.36* ]]; then
            # On Debian 12 these are Expat and CUPS. Ubuntu 22.04 couldn't load them, so the system's own comes first.
            mkdir -p "$libraries/fallback"
            mv "$place" "$libraries/fallback"
            last=:$(dirname "$(realpath "$file")"):$own/fallback
        fi
    done
    patchelf --force-rpath --set-rpath "$own$last" "$prefix"/bin/*
}

# sources.sh reads the list at the end of the README.
add_notices() {
    local package notice
    cp "$here/licences.txt" "$prefix/LICENCES.txt"
    mkdir -p "$notices"
    cp -rL /usr/share/common-licenses "$notices"
    package=$(dpkg-query --search /usr/include/boost/beast.hpp)
    cp -L "/usr/share/doc/${package%%:*}/copyright" "$notices/boost.copyright"
    {
        echo "The libraries in lib/wordring come from the packages below, and you may replace them with builds of your own."
        echo "Each package's notice is in this folder, and the licences that it names are in common-licenses. Qt is used"
        echo "under the GNU LGPL, version 3. Whoever gives you this archive must also offer you the sources: they are in the"
        echo "archive that \"packaging/bootstrap.sh sources\" makes."
        echo "Boost is compiled into the programs, and sound uses the system's own PulseAudio."
        sed -n 's/^PRETTY_NAME="\(.*\)"/\nPackages of \1, each with its source:\n/p' /etc/os-release
        for package in "${packages[@]}"; do
            notice=/usr/share/doc/$package/copyright
            [[ ! -f $newer$notice ]] || notice=$newer$notice
            cp -L "$notice" "$notices/$package.copyright"
            if is_newer "$package"; then
                sed -n "s/^$package=[^ ]*/$package:/p" "$newer/unpacked"
            else
                dpkg-query --show --showformat '${Package}: ${source:Package}=${source:Version}\n' "$package" | sort -u
            fi
        done
    } >"$notices/README"
}

cmake --install "$build" --prefix "$prefix" --strip >/dev/null
list_plugins
list_translations
list_libraries
find_owners
unpack_newer_packages
copy_files
set_library_paths
add_notices
printf '%s\n' '[Paths]' 'Prefix=..' 'Plugins=lib/wordring/plugins' 'Translations=share/wordring/translations' \
    >"$prefix/bin/qt.conf"
tar --create --directory "$stage" --owner 0 --group 0 --numeric-owner --sort name "$name" |
    xz --threads 0 >"$stage/archive"
mv "$stage/archive" "$build/$name.tar.xz"
echo "Made $build/$name.tar.xz"
