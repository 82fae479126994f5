# shellcheck shell=bash
# What the scripts that fetch the tests' programs share.

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    command -v apt-get > /dev/null || return 1
    [ "$(id -u)" -eq 0 ] || apt=(sudo -n "${apt[@]}")
    echo "Installing $* for the tests." >&2
    # Two steps may install at once, and apt would refuse the second.
    { flock 9 && "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "$@"; } \
        9< "${BASH_SOURCE[0]}" > /dev/null
}

# Says what is skipped, and why.
skip() {
    if [ -n "${CI:-}" ]; then
        echo "error: $2, and CI may not skip $1." >&2
        exit 1
    fi
    echo "SKIPPED: $1, since $2." >&2
}
