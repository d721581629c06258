# shellcheck shell=bash
# Builds libwarprep for a platform, with dependencies of its own. Source it after .ci/common.sh.

# shellcheck source=sources.sh
. "$ROOT/examples/shipping/sources.sh"
# shellcheck source=dependencies.sh
. "$ROOT/examples/shipping/dependencies.sh"
# shellcheck source=versions.sh
. "$ROOT/examples/shipping/versions.sh"

# Debian's Emscripten needs Debian's Node modules, which another build of Node does not look for.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs

# Chooses the platform that the other functions work on, and builds its dependencies if need be.
use_platform() {
    PLATFORM=$1
    PREFIX=$WARPREP_CACHE/platforms/$PLATFORM
    SYSTEM=linux
    ENDIAN=little
    case $PLATFORM in
    linux) TRIPLET=$(gcc -dumpmachine) FAMILY=$(uname -m) ;;
    i686) TRIPLET=i686-linux-gnu FAMILY=x86 ;;
    aarch64) TRIPLET=aarch64-linux-gnu FAMILY=aarch64 ;;
    s390x) TRIPLET=s390x-linux-gnu FAMILY=s390x ENDIAN=big ;;
    windows) TRIPLET=x86_64-w64-mingw32 FAMILY=x86_64 SYSTEM=windows ;;
    wasm) TRIPLET=wasm32-unknown-none FAMILY=wasm32 SYSTEM=emscripten ;;
    esac
    TARGET_CC=$TRIPLET-gcc
    TARGET_AR=$TRIPLET-ar
    [ "$PLATFORM" != wasm ] || TARGET_CC=emcc TARGET_AR=emar

    # Several checkouts may share the cache.
    mkdir -p "$SOURCES" "$WARPREP_CACHE/platforms"
    { flock 9; fetch_sources; } 9>"$SOURCES.lock"
    { flock 9; build_dependencies; write_cross_file; } 9>"$PREFIX.lock"
}

write_cross_file() {
    [ -f "$PREFIX/cross.ini" ] && return
    cat >"$PREFIX/cross.ini" <<END
[binaries]
c = '$TARGET_CC'
ar = '$TARGET_AR'
pkgconfig = 'pkg-config'

[properties]
pkg_config_libdir = '$PREFIX/lib/pkgconfig'
needs_exe_wrapper = true

[host_machine]
system = '$SYSTEM'
cpu_family = '$FAMILY'
cpu = '$FAMILY'
endian = '$ENDIAN'
END
}

# build_library shared|static: leaves the library in $BUILD/lib.
build_library() {
    BUILD=$ROOT/build-platforms/$PLATFORM-$1
    configure "$BUILD" --cross-file "$PREFIX/cross.ini" --prefer-static --default-library "$1" \
        -Dbuildtype=release -Doptimization=2 -Dexamples=disabled -Dtests=disabled
    compile "$BUILD"
}

# link_statically OUTPUT ARGUMENT...: links with the static library in $BUILD and its dependencies.
link_statically() {
    quietly "$TARGET_CC" -O2 -I"$ROOT/include" -o "$@" "$BUILD/lib/libwarprep.a" \
        "$PREFIX"/lib/lib{sodium,jansson,expat,minizip,zlib}.a -lm
}
