# shellcheck shell=bash
# Fetches the dependencies' source packages from Debian into the cache. It gives apt lists of its
# own, so the system's are left as they are and root is not needed.

SOURCES=$WARPREP_CACHE/sources
SOURCE_PACKAGES=(libsodium jansson expat zlib)
RELEASE=bookworm

private_apt() {
    local home=$SOURCES/apt/$RELEASE
    "$1" -o Dir::Etc::SourceList="$home/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$home/lists" -o Dir::Cache="$home/cache" "${@:2}"
}

# Each of the machine's own Debian archives, as a line for the sources of $RELEASE.
list_archives() {
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' | grep -E ' bookworm(-security|-updates)? main$' |
        sed "s/ bookworm/ $RELEASE/" | sort -u
}

update_lists() {
    local home=$SOURCES/apt/$RELEASE
    mkdir -p "$home/lists/partial" "$home/cache"
    if ! list_archives >"$home/sources.list"; then
        echo "The dependencies come from Debian 12 (bookworm), which is not among apt's sources." >&2
        return 1
    fi
    quietly private_apt apt-get update
}

newest_version() {
    private_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -V | tail -n 1
}

# download_source NAME[=VERSION|/RELEASE]
download_source() {
    rm -rf "$SOURCES/download" && mkdir -p "$SOURCES/download"
    (cd "$SOURCES/download" && private_apt apt-get source --download-only "$1")
}

download_newest() {
    download_source "$1=$(newest_version "$1")" >/dev/null 2>&1
}

download_from_debian_13() {
    local RELEASE=trixie
    [[ $1 =~ ^(expat|zlib)$ ]] && update_lists 2>/dev/null && download_newest "$1"
}

# A mirror may list a security update before it holds the source. Debian 13's newest expat and zlib
# will do as well. Otherwise the point release's version serves, and NAME.version says what it lacks.
fetch_source() {
    local name=$1 download=$SOURCES/download version wanted=
    if ! download_newest "$name" && ! download_from_debian_13 "$name"; then
        quietly download_source "$name/$RELEASE"
        wanted=$(newest_version "$name")
    fi
    version=$(sed -n 's/^Version: //p' "$download"/*.dsc | head -n 1)
    [ "${wanted:-$version}" = "$version" ] ||
        version+=" (the mirror lacks the source of Debian's update $wanted)"
    echo "$name $version" >"$SOURCES/$name.version"
    quietly dpkg-source --extract "$download"/*.dsc "$download/$name"
    if [ "$name" = libsodium ]; then
        quietly autoreconf --force --install "$download/$name"
    fi
    mv "$download/$name" "$SOURCES/$name"
    rm -rf "$download"
}

fetch_sources() {
    local name updated=
    for name in "${SOURCE_PACKAGES[@]}"; do
        [ -d "$SOURCES/$name" ] && continue
        echo "Fetching the source of $name"
        [ "$updated" ] || update_lists
        updated=yes
        fetch_source "$name"
    done
}
