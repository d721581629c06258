"""Puts the library and the schema into the wheel. The rest of the package is in pyproject.toml.

The wheel carries a library that was copied into the package, or else one that Meson builds from
the checkout. With neither, it is pure Python, and loads the system's.
"""

import functools
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

try:
    from setuptools.command.bdist_wheel import bdist_wheel
except ImportError:  # before setuptools 70.1
    from wheel.bdist_wheel import bdist_wheel

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent
SCHEMA = CHECKOUT / "docs" / "warprep.schema.json"
BUILD = tempfile.TemporaryDirectory()
OPTIONS = ["-Ddefault_library=shared", "-Dbuildtype=release", "-Doptimization=2"]
OPTIONS += ["-Dexamples=disabled", "-Dtests=disabled"]


def library_in(folder: Path) -> Path | None:
    patterns = ("libwarprep.so", "libwarprep.so.?", "libwarprep*.dylib", "*warprep*.dll")
    return next((path for pattern in patterns for path in sorted(folder.glob(pattern))), None)


@functools.cache
def library() -> Path | None:
    """The library to carry."""
    copied = library_in(HERE / "warprep")
    if copied or not (CHECKOUT / "include" / "warprep.h").exists():
        return copied
    try:
        subprocess.run(["meson", "setup", BUILD.name, str(CHECKOUT), *OPTIONS], check=True)
        subprocess.run(["meson", "compile", "-C", BUILD.name], check=True)
    except (OSError, subprocess.CalledProcessError) as failure:
        print(f"libwarprep was not built, so it must be installed: {failure}", file=sys.stderr)
        return None
    return library_in(Path(BUILD.name) / "lib")


class Package(Distribution):  # type: ignore[misc]
    def has_ext_modules(self) -> bool:
        return library() is not None


class BuildWithLibrary(build_py):  # type: ignore[misc]
    def run(self) -> None:
        # A library that an earlier build left must not be carried in place of this one.
        shutil.rmtree(Path(self.build_lib) / "warprep", ignore_errors=True)
        super().run()
        if (found := library()) and not self.editable_mode:
            shutil.copy(found, Path(self.build_lib) / "warprep")
        if SCHEMA.exists() and not self.editable_mode:
            shutil.copy(SCHEMA, Path(self.build_lib) / "warprep")


class WheelForAnyPython(bdist_wheel):  # type: ignore[misc]
    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


setup(distclass=Package, cmdclass={"build_py": BuildWithLibrary, "bdist_wheel": WheelForAnyPython})
