# shellcheck shell=bash
# Which version of each dependency is shipped for the platform that use_platform chose.

lacks_update() {
    grep -q 'lacks' "$SOURCES/$1.version"
}

# Debian builds a static expat for this machine, so Linux can have an update without its source.
take_debians_expat() {
    local package=$PREFIX/expat
    [ "$PLATFORM" = linux ] && lacks_update expat && [ ! -f "$PREFIX/expat.version" ] || return 0
    rm -rf "$package" && mkdir "$package"
    if update_lists deb && (cd "$package" && quietly private_apt apt-get download libexpat1-dev); then
        dpkg-deb --extract "$package"/*.deb "$package"
        cp "$package/usr/lib/$TRIPLET/libexpat.a" "$PREFIX/lib"
        echo "expat $(dpkg-deb --field "$package"/*.deb Version)" >"$PREFIX/expat.version"
    fi
    rm -rf "$package"
}

shipped_versions() {
    local name
    for name in "${SOURCE_PACKAGES[@]}"; do
        cat "$PREFIX/$name.version" 2>/dev/null || cat "$SOURCES/$name.version"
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
