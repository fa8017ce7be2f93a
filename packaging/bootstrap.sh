#!/usr/bin/env bash
# Installs what is missing, builds Wordring, and runs, tests or packages it.
set -euo pipefail

# Each list is complete, even where one package happens to pull in another.
readonly -a build_packages=(g++ cmake ninja-build ccache libgl-dev qt6-base-dev qt6-base-dev-tools qt6-websockets-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libzip-dev libpulse-dev libboost-dev libqrcodegencpp-dev
    libhunspell-dev libicu-dev libzstd-dev zlib1g-dev)
# These, and those that each language's sources.txt names, are only unpacked. The last has the text of the Affero GPL.
readonly -a word_packages=(scowl wordnet-base libsoftware-license-perl)
# No linker asks for these: Qt loads them as the program runs.
readonly -a run_packages=(libqt6sql6-sqlite libqt6svg6 qt6-qpa-plugins qt6-wayland qt6-translations-l10n
    fonts-dejavu-core)
# Some systems have no such package as chromium-driver. There the tests of the browser page are skipped.
readonly -a test_packages=(chromium-driver zbar-tools)
readonly -a package_packages=(binutils dpkg-dev file)
# The sanitizers name the functions in a report only with llvm's symbolizer.
readonly -a lint_packages=(clang-22 clang-format-22 clang-tidy-22 eslint g++-mingw-w64-x86-64-posix git
    libclang-rt-22-dev llvm-22 node-js-yaml node-typescript shellcheck)
# The test with a screen reader's bus starts a display of its own.
readonly -a screen_reader_packages=(at-spi2-core dbus-daemon xdotool xvfb)
readonly -a portable_packages=(patchelf xz-utils)
# All else that Windows needs goes into a root of its own.
readonly -a windows_packages=(debian-archive-keyring debootstrap iproute2)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
readonly root build="$root/build/release" words="$root/build/word-sources" debian="$root/packaging/debian.sh"

say() { printf 'bootstrap.sh: %s\n' "$*" >&2; }

usage() {
    cat <<'END'
Usage: packaging/bootstrap.sh COMMAND

  run [ARGS]    Build Wordring and start it, passing ARGS on.
  test          Build everything and run every test. Needs no display.
  build         Build everything into build/release/.
  package       Make a .deb and a portable archive in build/release/.
  sources       The same, and an archive of the sources that must be offered with them.
  windows       Make a zip and an installer for Windows in build/windows/.
  test-windows  The same, then run the tests under Wine.
  tools         Only install what building and .ci/run need.
END
}

has_apt() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }

# Runs a command as root. Without the means, it fails and says what to run instead.
as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        say "There is no sudo. As root, run: $*"
        return 1
    fi
}

update_lists() {
    [[ -z ${lists_updated:-} ]] || return 0
    lists_updated=yes
    as_root apt-get update -qq >&2 || say "The package lists could not all be updated; trying with what there is."
}

# Sets `version` to that of the installed package, or else of the one on offer, or else to nothing.
find_version() {
    version=$(dpkg-query --show --showformat '${db:Status-Status} ${Version}' "$1" 2>/dev/null | sed -n 's/^installed //p') || true
    [[ -z $version ]] || return 0
    update_lists
    version=$(LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
}

# Installs Qt, the rest of what building and playing need, and any packages that are named.
install_with_qt() {
    local version
    local -a plugins=()
    if has_apt; then
        find_version qt6-base-dev
        if dpkg --compare-versions "${version:-0}" lt 6.4; then
            say "Wordring needs Qt 6.4 or later, and this system offers ${version:-no Qt 6}." \
                "To play here, unpack the portable archive, wordring-*.tar.xz, which has its own Qt." \
                "\"packaging/bootstrap.sh package\" makes it on Debian 12."
            exit 1
        fi
        if dpkg --compare-versions "$version" ge 6.7; then
            plugins=(qt6-svg-plugins)
        fi
    fi
    install_packages "${build_packages[@]}" "${run_packages[@]}" "${plugins[@]}" "$@"
    unpack_words
}

# Each release of LLVM formats and lints a little differently, so another than 22 serves only for the sanitizers.
install_tools() {
    local version=22
    install_with_qt "${screen_reader_packages[@]}" "${test_packages[@]}"
    if has_apt; then
        find_version clang-22
    fi
    if [[ -n $version ]]; then
        install_packages "${lint_packages[@]}"
    else
        install_packages "${lint_packages[@]/-22/}"
    fi
    # A Node from elsewhere brings its own npm, and conflicts with Debian's.
    command -v npm >/dev/null || install_packages npm
}

install_packages() {
    if ! has_apt; then
        if [[ ! -f $build/build.ninja ]]; then
            say "This isn't Debian or Ubuntu, so nothing is installed for you. You need a C++20 compiler, CMake 3.22," \
                "Ninja, SCOWL, WordNet 3, Hunspell, libzip, zstd, ICU, libpulse, Boost, QR Code generator," \
                "and Qt 6.4 or later with Widgets, Print Support, SQL (SQLite), SVG, WebSockets and the" \
                "Linguist tools. Debian calls them: $* scowl wordnet-base"
        fi
        return
    fi
    local -a missing=()
    local installed package
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    say "Installing ${missing[*]}"
    update_lists
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# Unpacks what is only a source of words, once, or again if asked for the "latest". The build goes on without a language
# whose packages can't be had.
unpack_words() {
    has_apt || return 0
    local wanted package complete=yes
    local -a packages
    wanted=$(sed -n 's/^\[packages\] //p' "$root"/resources/languages/*/sources.txt | xargs -n 1 | sort -u | xargs)
    read -ra packages <<<"${word_packages[*]} $wanted"
    [[ ${1:-} != latest && -f $words/wanted && $(<"$words/wanted") == "${packages[*]}" ]] && return
    if ! "$debian" update; then
        say "The sources of words can't be fetched now; going on with those that are here."
        return
    fi
    for package in $("$debian" offered "${packages[@]}"); do
        ! grep -qsF "$package " "$words/unpacked" || continue
        say "Unpacking ${package%=*} into build/word-sources"
        "$debian" unpack "$words" "$package" >&2 || complete=
    done
    mkdir -p "$words"
    [[ -z $complete ]] || echo "${packages[*]}" >"$words/wanted"
}

# With no arguments, everything.
build_targets() {
    if (($# > 0)); then
        install_with_qt
    else
        install_with_qt "${screen_reader_packages[@]}"
    fi
    [[ -f $build/build.ninja ]] || cmake -S "$root" --preset release >&2
    cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" >&2
}

# Debian keeps the sources of only its latest versions, so those are what a package is made from.
make_packages() {
    install_with_qt "${package_packages[@]}" "${portable_packages[@]}"
    unpack_words latest
    build_targets wordring wordring-cli
    (cd "$build" && cpack)
    build_targets portable
}

# The words are compiled here, so that Windows deals the same letters as this system.
make_windows_packages() {
    install_packages "${windows_packages[@]}"
    unpack_words latest
    build_targets dictionary
    "$root/packaging/windows/build.sh" package
}

require_display() {
    [[ $(uname) == Darwin || -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${QT_QPA_PLATFORM:-} ]] && return
    [[ " $* " =~ \ (-h|--help|-v|--version|-platform)\  ]] && return
    say "There is no display, so the window can't open. Run this in a desktop session or over ssh -X." \
        "Without a display, \"packaging/bootstrap.sh build\" gives you build/release/bin/wordring-cli."
    exit 1
}

case ${1:-} in
run)
    shift
    require_display "$@"
    build_targets wordring
    exec "$build/bin/wordring" "$@"
    ;;
test)
    build_targets
    for package in "${test_packages[@]}"; do
        if apt-cache show "$package" 2>/dev/null | grep -q '^Package'; then install_packages "$package"; fi
    done
    ctest --test-dir "$build" --output-on-failure --parallel "$(getconf _NPROCESSORS_ONLN)"
    ;;
build)
    build_targets
    ;;
package)
    make_packages
    ;;
sources)
    install_packages git
    make_packages
    "$root/packaging/sources.sh" "$build"
    ;;
windows)
    make_windows_packages
    ;;
test-windows)
    make_windows_packages
    "$root/packaging/windows/build.sh" test
    ;;
tools)
    install_tools
    ;;
-h | --help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
