# shellcheck shell=bash
# What the project's scripts share. They all set errexit and pipefail. Sourcing it also brings need_packages.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # for the scripts that source this
JOBS=$(getconf _NPROCESSORS_ONLN)
# shellcheck disable=SC2034
RELEASE_1_0=e18db99373b932491afd14383aff0c7f34b8fdac
# shellcheck source=packages.sh
. "$ROOT/.ci/packages.sh"

# Runs a command, and shows its output only if it fails.
quietly() {
    local output status=0
    output=$("$@" 2>&1) || status=$?
    [ $status = 0 ] || printf '%s\nThis failed: %s\n' "$output" "$*" >&2
    return $status
}

# configure FOLDER OPTION...: sets up a Meson build of the project, unless it has those options.
configure() {
    local folder=$1 wanted="${CC:-} ${CXX:-} ${*:2}"
    [ "$(cat "$folder/.options" 2>/dev/null)" = "$wanted" ] && return
    rm -rf "$folder"
    quietly meson setup "$folder" "$ROOT" "${@:2}" || return
    echo "$wanted" >"$folder/.options"
}

# compile FOLDER TARGET...: builds, and shows nothing but every error.
compile() {
    ninja --quiet -k 0 -C "$@" | sed '/^ninja: Entering directory/d; /^ninja: no work/d' >&2
}

project_version() {
    sed -n "s/^  version: '\(.*\)',$/\1/p" "$ROOT/meson.build"
}

# The calls that the public header declares, sorted.
public_calls() {
    sed -n 's/^WP_API [^(]*\b\(wp_[a-z0-9_]*\)(.*/\1/p' "$ROOT/include/warprep.h" | LC_ALL=C sort
}

# Prints the comment at the top of the running script.
show_usage() {
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
}

# What an ELF shared library exports, sorted, less the names of its versions.
exported_symbols() {
    nm --dynamic --defined-only "$1" | awk '$2 != "A" { sub(/@.*/, "", $3); print $3 }' | LC_ALL=C sort
}
