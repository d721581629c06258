# shellcheck shell=bash
# Builds the dependencies as static libraries for the platform that use_platform chose, into $PREFIX.
# Only libsodium uses its own build system, which finds its vector code and its entropy. The others
# are a few files each, and their build systems take minutes or fail under Emscripten.

# archive NAME VERSION FLAG... -- FILE...: compiles a library, and describes it to pkg-config.
archive() {
    local name=$1 version=$2 flags=()
    shift 2
    while [ "$1" != -- ]; do
        flags+=("$1")
        shift
    done
    shift
    mkdir "$WORK/$name"
    (cd "$WORK/$name" && printf '%s\0' "$@" | quietly xargs -0 -n 1 -P "$JOBS" \
        "$TARGET_CC" -c -O2 -fPIC -fvisibility=hidden -I"$PREFIX/include" "${flags[@]}")
    "$TARGET_AR" rcs "$PREFIX/lib/lib$name.a" "$WORK/$name"/*.o
    cat >"$PREFIX/lib/pkgconfig/$name.pc" <<END
Name: $name
Description: $name, built for libwarprep
Version: $version
Libs: -L$PREFIX/lib -l$name
Cflags: -I$PREFIX/include -I$PREFIX/include/minizip -DXML_STATIC
END
}

upstream_version() {
    sed -E 's/^[^ ]+ ([0-9]+:)?([0-9]+(\.[0-9]+)*).*/\2/' "$SOURCES/$1.version"
}

build_libsodium() {
    local options=(--prefix="$PREFIX" --disable-shared --with-pic --enable-minimal
        --disable-dependency-tracking CC="$TARGET_CC" AR="$TARGET_AR" RANLIB="$TARGET_AR s"
        CFLAGS=-O2)
    [ "$PLATFORM" = linux ] || options+=(--host="$TRIPLET")
    case $PLATFORM in
    wasm) options+=(--disable-asm --disable-pie --disable-ssp --without-pthreads) ;;
    # Either of these would make the DLL need one of MinGW's beside it.
    windows) options+=(--disable-ssp --without-pthreads) ;;
    esac
    mkdir "$WORK/libsodium"
    (
        cd "$WORK/libsodium" || exit
        quietly "$SOURCES/libsodium/configure" "${options[@]}"
        quietly make -j "$JOBS" -C src install
        quietly make install-pkgconfigDATA
    )
}

build_jansson() {
    local from=$SOURCES/jansson/src
    printf '#define %s 1\n' USE_URANDOM USE_WINDOWS_CRYPTOAPI HAVE_{STDINT,UNISTD,FCNTL}_H \
        HAVE_{OPEN,READ,CLOSE,ATOMIC_BUILTINS} >"$WORK/jansson_private_config.h"
    cp "$from/jansson.h" "$PREFIX/include"
    sed -e 's/@json_inline@/inline/' -e 's/@json_have_[a-z_]*@/1/' "$from/jansson_config.h.in" \
        >"$PREFIX/include/jansson_config.h"
    archive jansson "$(upstream_version jansson)" -DHAVE_CONFIG_H -I"$WORK" -- "$from"/*.c
}

build_expat() {
    local from=$SOURCES/expat/expat/lib entropy=dev_urandom files
    [ "$PLATFORM" != windows ] || entropy=rand_s
    # Debian 12's version has only the first three.
    mapfile -t files < <(printf '%s\n' "$from"/*.c |
        grep -E "/(xmlparse|xmlrole|xmltok|xcs|random_$entropy)\.c$")
    cp "$from/expat.h" "$from/expat_external.h" "$PREFIX/include"
    cat >"$WORK/expat_config.h" <<'END'
#define BYTEORDER __BYTE_ORDER__
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
#ifndef _WIN32
#define XML_DEV_URANDOM 1
#endif
END
    archive expat "$(upstream_version expat)" -DXML_STATIC -I"$WORK" -- "${files[@]}"
}

# libwarprep only unpacks, so zlib's and minizip's writers are left out.
build_zlib_and_minizip() {
    local from=$SOURCES/zlib
    mkdir -p "$PREFIX/include/minizip"
    cp "$from"/{zlib,zconf}.h "$PREFIX/include"
    cp "$from"/contrib/minizip/{unzip,ioapi}.h "$PREFIX/include/minizip"
    archive zlib "$(upstream_version zlib)" -- \
        "$from"/{adler32,crc32,inffast,inflate,inftrees,zutil}.c
    archive minizip "$(upstream_version zlib)" -- "$from"/contrib/minizip/{unzip,ioapi}.c
}

# Does nothing if $PREFIX was built from the same sources by this same file.
build_dependencies() {
    local recipe
    recipe=$(cat "$SOURCES"/*.version "${BASH_SOURCE[0]}" | cksum)
    [ "$(cat "$PREFIX/recipe" 2>/dev/null)" = "$recipe" ] && return
    echo "Building the dependencies for $PLATFORM, once"
    local WORK=$PREFIX/work
    rm -rf "$PREFIX"
    mkdir -p "$PREFIX/include" "$PREFIX/lib/pkgconfig" "$WORK"
    build_jansson
    build_expat
    build_zlib_and_minizip
    build_libsodium
    rm -rf "$WORK"
    echo "$recipe" >"$PREFIX/recipe"
}
