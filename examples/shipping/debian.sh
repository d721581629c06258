# shellcheck shell=bash
# Debian packages of the library, its development files and the command. They use the system's own
# dependencies, so those get its security updates.

# debian_package NAME SECTION DEPENDS SUMMARY PATH...: moves those paths out of "all", and packs them.
debian_package() {
    local name=$1 needs=$3 path programs
    for path in "${@:5}"; do
        mkdir -p "$name/$(dirname "$path")"
        # shellcheck disable=SC2086 # the path may be a pattern
        mv all/$path "$name/$(dirname "$path")"
    done
    install -D -m 644 "$ROOT/COPYING" "$name/usr/share/doc/$name/copyright"
    mkdir -p "$name/DEBIAN"
    mapfile -t programs < <(find "$name" -type f \( -name '*.so.*' -o -path '*/bin/*' \))
    if [ ${#programs[@]} != 0 ]; then
        strip --strip-unneeded "${programs[@]}"
        needs+=${needs:+, }$(dpkg-shlibdeps -O --ignore-missing-info -xlibwarprep1 \
            -l"libwarprep1/$LIBDIR" "${programs[@]}" 2>/dev/null | sed 's/^shlibs:Depends=//')
    fi
    cat >"$name/DEBIAN/control" <<END
Package: $name
Source: libwarprep
Version: $(project_version)
Architecture: $(dpkg --print-architecture)
Maintainer: The libwarprep authors
Installed-Size: $(du -sk "$name/usr" | cut -f1)
Depends: $needs
Section: $2
Priority: optional
Description: referee for tabletop battles - $4
 Scouting, terrain, deployment, tactics, melee and a whole battle, for game programs.
END
    dpkg-deb --root-owner-group --build "$name" "$PACKAGES" >/dev/null
}

# make_debian_packages BUILD FOLDER: from a Meson build, whose prefix this sets. Both are absolute.
make_debian_packages() (
    PACKAGES=$2 LIBDIR=usr/lib/$(dpkg-architecture --query DEB_HOST_MULTIARCH)
    local version same scratch
    version=$(project_version)
    same="libwarprep1 (= $version)"
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    umask 022
    quietly meson configure "$1" --prefix /usr --libdir "${LIBDIR#usr/}"
    DESTDIR=$scratch/all quietly meson install -C "$1"
    mkdir -p "$PACKAGES"
    cd "$scratch" || exit
    mkdir -p debian libwarprep1/DEBIAN
    touch debian/control # dpkg-shlibdeps will not run without one
    echo "libwarprep 1 libwarprep1 (>= ${version%.*})" >libwarprep1/DEBIAN/shlibs
    echo "activate-noawait ldconfig" >libwarprep1/DEBIAN/triggers
    gzip -9n all/usr/share/man/man1/warprep.1

    debian_package libwarprep1 libs "" "the shared library" "$LIBDIR/libwarprep.so.*"
    debian_package warprep games "$same" "the command" usr/bin usr/share/man
    debian_package libwarprep-dev libdevel \
        "$same, libsodium-dev, libjansson-dev, libexpat1-dev, libminizip-dev, zlib1g-dev" \
        "development files" usr/include "$LIBDIR" usr/share
)
