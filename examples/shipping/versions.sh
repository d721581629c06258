# shellcheck shell=bash
# Which version of each dependency is shipped, and its licence.

shipped_versions() {
    local name
    for name in "${SOURCE_PACKAGES[@]}"; do
        cat "$SOURCES/$name.version"
    done
}

# warn_of_missing_updates FOLDER
warn_of_missing_updates() {
    local lacking
    lacking=$(shipped_versions | sed -n '/lacks/s/^/    /p')
    [ "$lacking" ] || return 0
    cat >&2 <<END
Warning: $1 holds code that lacks Debian's security fixes:
$lacking
Do not let it read files from strangers. To fetch the sources again, delete $SOURCES.
END
}

# Writes into a folder the licence of everything that a shipped library holds.
copy_licences() {
    mkdir -p "$1"
    cp "$ROOT/COPYING" "$1/libwarprep.txt"
    cp "$SOURCES/libsodium/LICENSE" "$1/libsodium.txt"
    cp "$SOURCES/jansson/LICENSE" "$1/jansson.txt"
    cp "$SOURCES/expat/expat/COPYING" "$1/expat.txt"
    cp "$SOURCES/zlib/LICENSE" "$1/zlib.txt"
    cp "$SOURCES/zlib/contrib/minizip/MiniZip64_info.txt" "$1/minizip.txt"
    shipped_versions >"$1/versions.txt"
}
