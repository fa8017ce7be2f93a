#!/usr/bin/env bash
# Builds and tests Wordring for Windows inside a Debian 13 root, which it makes once and keeps outside the checkout.
# bootstrap.sh calls it once the words are compiled.
# Usage: build.sh package | test [CTEST OPTIONS] | shell [BASH OPTIONS] | sources FOLDER
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$(realpath "$here/../..")
# Only installing packages needs root. The rest runs as the checkout's owner, whose files it writes.
owner=$(stat --format %u:%g "$checkout")
readonly here checkout owner cache=${WORDRING_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wordring}
readonly root=$cache/windows-root scripts=/wordring/packaging/windows command=${1:?Name a command}
shift

# Runs a command in the root, where the checkout is /wordring. Its mounts and processes end with it.
enter() {
    local user=$1 network=$2
    local -a namespaces=(--mount --pid --fork --kill-child)
    [[ $network == online ]] || namespaces+=(--net)
    # shellcheck disable=SC2016
    unshare "${namespaces[@]}" sh -ec '
        [ "$1" = online ] || ip link set lo up
        mount -t proc proc "$2/proc"
        mount --rbind /dev "$2/dev"
        mount --bind "$3" "$2/wordring"
        shift 3
        exec "$@"' enter "$network" "$root" "$checkout" \
        chroot --userspec "$user" "$root" env -i -C /wordring PATH=/usr/bin:/usr/sbin HOME=/opt/windows LANG=C.UTF-8 \
        TERM="${TERM:-dumb}" DEBIAN_FRONTEND=noninteractive "${@:3}"
}

make_root() {
    if [[ ! -d $root ]]; then
        echo "Making a Debian 13 root in $root. The first build takes over half an hour on two cores."
        rm -rf "$root.new"
        mkdir "$root.new"
        # debootstrap fails on a path with a space.
        # shellcheck disable=SC2016
        unshare --mount sh -ec 'mount --bind "$0" /mnt; debootstrap --variant=minbase trixie /mnt' "$root.new" | sed '/^I: /d'
        sed -i 'p; s/^deb /deb-src /' "$root.new/etc/apt/sources.list"
        mv "$root.new" "$root"
    fi
    mkdir -p "$root/wordring" "$root/opt/windows"
    chown "$owner" "$root/opt/windows"
    cp --dereference --remove-destination /etc/resolv.conf "$root/etc"
    if ! cmp -s "$here/packages.txt" "$root/packages.txt"; then
        enter 0:0 online apt-get update -qq
        enter 0:0 online xargs -a "$scripts/packages.txt" apt-get install -qq --no-install-recommends
        cp "$here/packages.txt" "$root"
    fi
}

if [[ $command == sources ]]; then
    mkdir -p "$1"
    exec cp "$root"/opt/windows/sources/* "$1"
fi
mkdir -p "$cache"
((EUID == 0)) || exec sudo env WORDRING_CACHE="$cache" "$0" "$command" "$@"
make_root
enter "$owner" online "$scripts/libraries.sh"
# Wine gets no network but loopback, so that nothing it starts can reach another computer or be reached.
case $command in
package) enter "$owner" offline "$scripts/package.sh" ;;
test) enter "$owner" offline "$scripts/test.sh" "$@" ;;
shell) enter "$owner" offline bash "$@" ;;
*) echo "There is no command $command." >&2 && exit 2 ;;
esac
