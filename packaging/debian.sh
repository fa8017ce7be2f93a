#!/usr/bin/env bash
# Fetches Debian's packages and their sources into the build folder. It needs no root and installs nothing, and apt
# works on lists of its own in build/apt, so the system's packages, lists and configuration stay as they are.
#
#   debian.sh update                     Brings those lists up to date.
#   debian.sh offered PACKAGE...         Prints PACKAGE=VERSION for each that the lists have.
#   debian.sh unpack FOLDER PACKAGE...   Unpacks them, without what they depend on. FOLDER/unpacked gets a line for
#                                        each: PACKAGE=VERSION, and SOURCE=VERSION of what it was built from.
#   debian.sh source FOLDER SOURCE=VERSION...
#                                        Downloads each into FOLDER/SOURCE_VERSION, and prints those that it couldn't.
set -euo pipefail
shopt -s nullglob inherit_errexit

state=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/build/apt
readonly state

own_apt() {
    LC_ALL=C "$1" --config-file "$state/apt.conf" "${@:2}"
}

# The system's repositories, each with its sources too.
copy_repositories() {
    local list parts file
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    rm -rf "$state/repositories"
    mkdir -p "$state/repositories"
    for file in "$list" "$parts"/*.list "$parts"/*.sources; do
        [[ -r $file ]] || continue
        sed -E '/^\s*deb-src\s/d; /^\s*deb\s/ { p; s/deb/deb-src/ }; s/^Types:\s*deb\s*$/Types: deb deb-src/I' "$file" \
            >"$state/repositories/${file##*/}"
    done
}

update() {
    mkdir -p "$state/lists/partial"
    copy_repositories
    # The hooks would tell the system's own tools that its lists have changed.
    cat >"$state/apt.conf" <<END
Dir::Etc::SourceList "/dev/null";
Dir::Etc::SourceParts "$state/repositories";
Dir::State::Lists "$state/lists";
Dir::Cache "$state";
Dir::Cache::pkgcache "pkgcache.bin";
Acquire::Languages "none";
APT::Sandbox::User "$(id --user --name)";
#clear APT::Update;
END
    # Another vendor's repository may be down or have no sources. What matters is checked as it is fetched.
    own_apt apt-get update -qq 2>"$state/update.log" || true
    if [[ -z $(own_apt apt-cache madison base-files) ]]; then
        cat "$state/update.log" >&2
        return 1
    fi
}

offered() {
    own_apt apt-cache policy "$@" | awk '/^[^ ]/ { name = $1; sub(/:$/, "", name) } /Candidate: [0-9]/ { print name "=" $2 }'
}

unpack() {
    local folder=$1 deb
    shift
    downloads=$(mktemp -d)
    trap 'rm -rf "$downloads"' EXIT
    (cd "$downloads" && own_apt apt-get download -qq "$@")
    mkdir -p "$folder"
    for deb in "$downloads"/*.deb; do
        # With the package's own dates, a build wouldn't notice that a file has changed.
        dpkg-deb --fsys-tarfile "$deb" | tar --extract --touch --no-same-owner --directory "$folder"
        touch "$folder/unpacked"
        sed -i "/^$(dpkg-deb --field "$deb" Package)=/d" "$folder/unpacked"
        # shellcheck disable=SC2016
        dpkg-deb --show --showformat '${Package}=${Version} ${source:Package}=${source:Version}\n' "$deb" >>"$folder/unpacked"
    done
}

# apt checks each file against the signed lists, and keeps one that is there already and is right.
download_sources() {
    local folder=$1 source place
    shift
    for source in "$@"; do
        place=$folder/${source//[=:]/_}
        mkdir -p "$place"
        (cd "$place" && own_apt apt-get source -qq --download-only --only-source "$source" >/dev/null) || echo "$source"
    done
}

case ${1:-} in
update | offered | unpack) "$@" ;;
source) download_sources "${@:2}" ;;
*) exit 2 ;;
esac
