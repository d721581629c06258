# shellcheck shell=bash
# Source this, then call `need_packages GROUP...` to install whatever those groups lack.
#
#   build      the library and the warprep command
#   test       tests/run
#   bindings   the Lua and C# examples, and the Dask study
#   browser    the web page's tests
#   debian     examples/ship debian
#   install    tests/install/run
#   abi        tests/abi/run
#   all        tests/run --all
#   lint       .ci/lint
#   sources    examples/ship linux
#   windows    examples/ship windows
#   wasm       examples/ship wasm web
#   ship       all of examples/ship
#   platforms  tests/platforms/run
#   bench      the benchmarks' baselines

WARPREP_CACHE=${WARPREP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/warprep}

# A group's Debian 12 packages.
packages_of() {
    local group
    for group; do
        case $group in
        build)
            echo gcc libc6-dev meson ninja-build pkgconf
            echo libsodium-dev libjansson-dev libexpat1-dev libminizip-dev zlib1g-dev
            ;;
        test) packages_of build && echo check g++ git libgeos-dev locales python3 python3-jsonschema ;;
        bindings) echo luajit mono-mcs mono-runtime python3-distributed python3-pip \
            python3-setuptools python3-venv python3-wheel libgl1-mesa-dri love xauth xvfb ;;
        browser) echo chromium chromium-driver firefox-esr fonts-dejavu-core ;;
        debian) packages_of build && echo dpkg-dev ;;
        install) packages_of test debian && echo clang cmake xz-utils ;;
        abi) echo abigail-tools gcc libc6-dev python3 ;;
        all)
            packages_of test bindings browser wasm install abi
            echo clang libclang-rt-14-dev llvm
            ;;
        lint) packages_of test && echo clang-format clang-tidy doxygen mypy shellcheck ;;
        sources) echo autoconf automake bzip2 dpkg-dev gcc libc6-dev libtool make meson \
            ninja-build pkgconf ;;
        wasm) packages_of sources && echo emscripten nodejs ;;
        windows) packages_of sources && echo gcc-mingw-w64-x86-64 ;;
        ship) packages_of wasm windows debian ;;
        platforms)
            packages_of build ship
            echo clang python3 qemu-user wine wine64
            echo gcc-i686-linux-gnu libc6-dev-i386-cross
            echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross
            echo gcc-s390x-linux-gnu libc6-dev-s390x-cross
            ;;
        coverage) packages_of test && echo gcovr ;;
        bench) packages_of test && echo python3-numpy ;;
        *)
            echo "need_packages: there is no group \"$group\"." >&2
            return 2
            ;;
        esac
    done
}

missing_packages() {
    local installed package
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')
    for package; do
        grep -qxF "installed $package" <<<"$installed" || echo "$package"
    done
}

# Runs apt, again and again for up to ten minutes while another holds a lock. Apt's own
# DPkg::Lock::Timeout does not cover the locks on its lists and its downloads.
when_unlocked() {
    local output status deadline=$((SECONDS + 600)) told=
    while :; do
        status=0
        output=$("$@" 2>&1) || status=$?
        [[ $status != 0 && $output == *"Could not get lock"* && $SECONDS -lt $deadline ]] || break
        [ "$told" ] || echo "Waiting for another apt to finish"
        told=yes
        sleep 2
    done
    [ -z "$output" ] || echo "$output"
    return $status
}

install_packages() {
    local as_root=()
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || return 1
        as_root=(sudo)
    fi
    # One broken third-party source fails the update, though Debian's own lists have arrived.
    when_unlocked "${as_root[@]}" env LC_ALL=C apt-get update -qq || true
    when_unlocked "${as_root[@]}" env LC_ALL=C DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "$@"
}

is_debian_12() {
    grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release
}

# Debian 12 has no ruff. This puts one on the PATH.
need_ruff() {
    local home=$WARPREP_CACHE/ruff
    command -v ruff >/dev/null && return
    if [ ! -x "$home/bin/ruff" ] && command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --prefix "$home" --channel conda-forge ruff >&2 ||
            rm -rf "$home"
    fi
    if [ ! -x "$home/bin/ruff" ]; then
        need_named_packages python3-venv
        if ! { python3 -m venv "$home" && "$home/bin/pip" install --quiet ruff; } >&2; then
            rm -rf "$home"
            echo "Neither micromamba nor pip could install ruff. Please put it on the PATH." >&2
            return 1
        fi
    fi
    PATH=$PATH:$home/bin
}

# As need_packages, for packages by their Debian 12 names.
need_named_packages() {
    local missing
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. If the next step fails," \
            "install your system's equivalents of: $*" >&2
        return 0
    fi
    mapfile -t missing < <(missing_packages "$@")
    [ ${#missing[@]} = 0 ] && return 0
    if ! is_debian_12; then
        echo "This is not Debian 12, so nothing is installed for you. If the next step fails," \
            "install your system's equivalents of: ${missing[*]}" >&2
        return 0
    fi
    echo "Installing ${missing[*]}" >&2
    install_packages "${missing[@]}" >&2 && return 0
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    return 1
}

need_packages() {
    local packages
    packages=$(packages_of "$@") || return
    # shellcheck disable=SC2046 # each word is a package
    need_named_packages $(tr ' ' '\n' <<<"$packages" | sort -u) || return
    if [[ " $* " == *" lint "* ]]; then
        need_ruff
    fi
}
