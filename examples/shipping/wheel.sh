# shellcheck shell=bash
# Makes the Python wheel from dist/linux. Source it after .ci/common.sh.

# make_wheel LINUX_FOLDER OUT_FOLDER. The library needs glibc alone, so the wheel's tag is the
# newest version of that which it names.
make_wheel() {
    local source=$ROOT/build-platforms/python glibc
    rm -rf "$source" "$2" && mkdir -p "$source/warprep"
    cp "$ROOT"/examples/python/{pyproject.toml,setup.py} "$source"
    cp "$ROOT"/examples/python/warprep/{*.py,py.typed} "$source/warprep"
    cp -R "$1"/libwarprep.so.? "$1/licences" "$1/warprep.schema.json" "$source/warprep"
    glibc=$(objdump -p "$1/libwarprep.so" | sed -n 's/.* GLIBC_2\.\([0-9]*\).*/\1/p' | sort -n | tail -n 1)
    printf '[bdist_wheel]\nplat_name = manylinux_2_%s_%s\n' "$glibc" "$(uname -m)" >"$source/setup.cfg"
    quietly /usr/bin/python3 -m pip wheel --no-build-isolation --no-index --wheel-dir "$2" "$source"
}
