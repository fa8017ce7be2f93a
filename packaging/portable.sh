#!/usr/bin/env bash
# Makes BUILD/NAME.tar.xz: an installation with Qt and every other library that it loads, which runs from any folder.
# Usage: portable.sh BUILD NAME QT_PLUGINS QT_TRANSLATIONS. The build's target "portable" fills these in.
set -euo pipefail
shopt -s nullglob inherit_errexit
umask 022

readonly build=$1 name=$2 qt_plugins=$3 qt_translations=$4
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
readonly prefix=$stage/$name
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

bundled=()
bundle() {
    install -D -m 644 "$1" "$2"
    bundled+=("$1")
}

add_plugins() {
    local pattern found file
    for pattern in "${plugins[@]}"; do
        found=$(shopt -s extglob && cd "$qt_plugins" && compgen -G "$pattern") || fail "$qt_plugins lacks $pattern"
        for file in $found; do
            bundle "$qt_plugins/$file" "$libraries/plugins/$file"
        done
    done
}

# Qt's own texts, such as those of the file dialog, in each language that the window speaks.
add_translations() {
    local ours qt
    for ours in "$prefix"/share/wordring/translations/wordring_*.qm; do
        qt=qtbase_${ours##*/wordring_}
        [[ ! -f $qt_translations/$qt ]] || bundle "$qt_translations/$qt" "$prefix/share/wordring/translations/$qt"
    done
}

add_libraries() {
    local needed library path file
    # shellcheck disable=SC2016
    local own='$ORIGIN/../lib/wordring' last=
    needed=$(ldd "$prefix"/bin/* "$libraries"/plugins/*/*.so | awk '$2 == "=>" { print $1, $3 }' | sort -u)
    while read -r library path; do
        [[ -f $path ]] || fail "$library is needed and is not installed"
        if [[ $library =~ $from_system ]]; then
            continue
        elif [[ $(objdump --private-headers "$path") == *GLIBC_2.36* ]]; then
            # On Debian 12 this is only Expat. Ubuntu 22.04 couldn't load it, so the system's own comes first.
            bundle "$path" "$libraries/fallback/$library"
            last=:$(dirname "$(realpath "$path")"):$own/fallback
        else
            bundle "$path" "$libraries/$library"
        fi
    done <<<"$needed"
    # A program's RPATH, unlike a RUNPATH, also serves all that it loads, unless that has a path of its own.
    for file in "$libraries"/*.so* "$libraries"/plugins/*/*.so; do
        [[ -z $(patchelf --print-rpath "$file") ]] || patchelf --remove-rpath "$file"
    done
    patchelf --force-rpath --set-rpath "$own$last" "$prefix"/bin/*
}

add_notices() {
    local file owners package
    local -a names=()
    # Where /lib is a link to /usr/lib, dpkg knows a file by only one of its two names.
    for file in "${bundled[@]}"; do
        file=$(realpath "$file")
        names+=("$file" "${file#/usr}")
    done
    owners=$(dpkg-query --search "${names[@]}" 2>/dev/null || true)
    for file in "${bundled[@]}"; do
        file=$(realpath "$file")
        grep -qF "${file#/usr}" <<<"$owners" || fail "no package owns $file, so its licence is unknown"
    done
    mkdir -p "$notices"
    cp -rL /usr/share/common-licenses "$notices"
    {
        echo "The libraries in lib/wordring come from these packages, and you may replace them with builds of your own."
        echo "Each package's licence is in this folder. \"apt-get source NAME=VERSION\" fetches its source on"
        sed -n 's/^PRETTY_NAME="\(.*\)"/\1.\n/p' /etc/os-release
        grep -v '^diversion' <<<"$owners" | sed 's/: .*//' | sort -u | while read -r package; do
            cp -L "/usr/share/doc/${package%:*}/copyright" "$notices/${package%:*}.copyright"
            dpkg-query --show --showformat '${Package}: ${source:Package}=${source:Version}\n' "$package"
        done
    } >"$notices/README"
}

cmake --install "$build" --prefix "$prefix" --strip >/dev/null
add_plugins
add_translations
add_libraries
add_notices
printf '%s\n' '[Paths]' 'Prefix=..' 'Plugins=lib/wordring/plugins' 'Translations=share/wordring/translations' \
    >"$prefix/bin/qt.conf"
tar --create --directory "$stage" --owner 0 --group 0 --numeric-owner --sort name "$name" |
    xz --threads 0 >"$stage/archive"
mv "$stage/archive" "$build/$name.tar.xz"
echo "Made $build/$name.tar.xz"
