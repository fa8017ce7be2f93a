#!/usr/bin/env bash
# Makes BUILD/wordring-VERSION-sources.tar: what whoever hands out the packages in BUILD must offer with them.
# Usage: sources.sh BUILD. `bootstrap.sh sources` makes the packages first, from the versions that Debian has now.
set -euo pipefail
shopt -s nullglob inherit_errexit
umask 022

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt")
readonly root version build=$1 name=wordring-$version-sources
readonly words=$root/build/word-sources downloads=$root/build/debian-sources stage=$build/$name
readonly -a portable=("$build/wordring-$version"-linux-*.tar.xz) windows=("$root/build/windows/wordring-$version"-*.zip)
trap 'rm -rf "$stage" "$stage.new"' EXIT

fail() {
    printf 'sources.sh: %s\n' "$*" >&2
    exit 1
}

check_origins() {
    local origin
    while read -r origin; do
        [[ $(realpath "$origin")/ == "$(realpath "$words")"/* ]] ||
            fail "The words were made from $origin, whose source is unknown." \
                "Delete $build/CMakeCache.txt, so that they are made from the unpacked packages."
    done <"$build/word_origins.txt"
    ((${#portable[@]} == 1)) || fail "$build must have one portable archive."
    [[ ${#windows[@]} == 0 || ${windows[0]} -nt $words/unpacked ]] ||
        fail "The Windows zip is older than the sources of its words. Run \"packaging/bootstrap.sh windows\" again."
}

# Each line is a binary package and its SOURCE=VERSION.
list_packages() {
    tar --extract --to-stdout --file "${portable[0]}" --wildcards '*/share/doc/wordring/libraries/README' |
        grep -E '^[^ ]+: [^ ]+=[^ ]+$'
    # That one gives only the text of a licence.
    sed '/^libsoftware-license-perl=/d; s/=[^ ]*/:/' "$words/unpacked"
}

add_debian_sources() {
    local missing source
    local -a sources
    list_packages | sort >"$stage/packages.txt"
    mapfile -t sources < <(cut -d ' ' -f 2 "$stage/packages.txt" | sort -u)
    echo "Fetching ${#sources[@]} source packages into $downloads"
    missing=$("$root/packaging/debian.sh" source "$downloads" "${sources[@]}")
    [[ -z $missing ]] || printf '%s\n\n%s\n' "These sources could not be fetched whole:" "$missing" >"$stage/MISSING.txt"
    mkdir "$stage/debian"
    for source in "${sources[@]}"; do
        ln -s "$downloads/${source//[=:]/_}" "$stage/debian"
    done
}

# The files as they are now, committed or not, since that is what was compiled.
add_own_source() {
    local file
    mkdir "$stage/wordring"
    if [[ -e $root/.git ]]; then
        git -C "$root" ls-files -z --cached --others --exclude-standard
    else
        find "$root" -path "$root/build" -prune -o -type f -printf '%P\0'
    fi | while read -rd '' file; do
        [[ ! -f $root/$file ]] || printf '%s\0' "$file"
    done | tar --create --directory "$root" --null --files-from - | tar --extract --directory "$stage/wordring"
}

add_readme() {
    local -a made=("$build"/wordring{,-??}_"$version"_*.deb "${portable[@]}" "${windows[@]}")
    ((${#windows[@]} == 0)) || made+=("$root/build/windows/wordring-$version"-*-setup.exe)
    cat <<END
The sources of Wordring $version, and of the words and libraries that go out with it.

wordring/     Wordring's own source, which also compiles the words. Its README says how to build it.
debian/       The source packages of the words, and of the libraries in the portable archive.
              "dpkg-source -x FILE.dsc" unpacks one, and packages.txt says which gave what.
END
    ((${#windows[@]} == 0)) || echo "windows/      The source packages of the libraries in the Windows zip and installer."
    printf '\nThey belong to the files with these SHA-256 sums:\n\n'
    sha256sum "${made[@]}" | sed 's|  .*/|  |'
}

rm -rf "$stage" "$stage.tar" "$stage-incomplete.tar"
check_origins
mkdir "$stage"
add_debian_sources
add_own_source
if ((${#windows[@]} > 0)); then
    mkdir "$stage/windows"
    "$root/packaging/windows/build.sh" sources "$stage/windows"
fi
add_readme >"$stage/README"
# Nearly all of it is compressed already.
tar --create --dereference --directory "$build" --owner 0 --group 0 --numeric-owner --sort name --file "$stage.new" "$name"
if [[ -f $stage/MISSING.txt ]]; then
    mv "$stage.new" "$stage-incomplete.tar"
    fail "$(xargs <"$stage/MISSING.txt"). The rest is in $stage-incomplete.tar, which is not enough to offer." \
        "Try again later, or put the files that apt names above into their folders in $downloads."
fi
mv "$stage.new" "$stage.tar"
echo "Made $stage.tar"
