# What the scripts share: installing packages and building. Source it from bash.
# Everything here talks on standard error, so that a program's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# packages [MARK]: the names in packages.txt that have no mark, or this one.
packages() {
    awk -v mark=" ${1:-} " '/^[a-z0-9]/ && (NF == 1 || index($0 " ", mark)) { print $1 }' \
        "$root/scripts/packages.txt"
}

explain_packages() {
    echo "Install these Debian 12 packages, or your system's equivalents, and try again:"
    echo "  $*"
} >&2

# install_packages [MARK]: installs what is missing. Without apt it can only hope that all is there.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local installed missing as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
    missing=$(packages "$@" | grep -vxF -f <(echo "$installed")) || return 0
    missing=${missing//$'\n'/ }
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing $missing"
    # $missing is split into names on purpose.
    if ! { "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $missing; }; then
        explain_packages "$missing"
        return 1
    fi
} >&2 </dev/null

# configure PRESET: only the first time; after that Ninja reconfigures when it must.
configure() {
    [[ -f $root/build/$1/build.ninja ]] && return
    if ! cmake -S "$root" --preset "$1"; then
        command -v apt-get >/dev/null || explain_packages $(packages)
        return 1
    fi
} >&2

# build PRESET [TARGET]: prints nothing if there is nothing to do.
build() {
    install_packages
    configure "$1"
    cmake --build "$root/build/$1" --target "${2:-all}" --parallel "$(getconf _NPROCESSORS_ONLN)" |
        awk '!/no work to do|Re-checking globbed/ { print; fflush() }'
} >&2 </dev/null
