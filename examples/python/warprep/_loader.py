"""Finds libwarprep and binds its calls, each when it is first needed."""

import ctypes
import ctypes.util
import functools
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ._declarations import PROTOTYPES
from ._header import VERSION_MAJOR
from .errors import LibraryError

VARIABLE = "WARPREP_LIBRARY"

_FILE_NAMES = {
    "win32": ("warprep.dll", f"libwarprep-{VERSION_MAJOR}.dll", f"warprep-{VERSION_MAJOR}.dll"),
    "darwin": (f"libwarprep.{VERSION_MAJOR}.dylib", "libwarprep.dylib"),
}.get(sys.platform, (f"libwarprep.so.{VERSION_MAJOR}", "libwarprep.so"))


def _candidates() -> Iterator[str]:
    # A library that the user chose is never quietly replaced by another.
    if chosen := os.environ.get(VARIABLE):
        yield os.path.abspath(chosen) if os.path.exists(chosen) else chosen
        return
    beside = (Path(__file__).with_name(name) for name in _FILE_NAMES)
    yield from (str(path) for path in beside if path.exists())
    yield from _FILE_NAMES
    if found := ctypes.util.find_library("warprep"):
        yield found


def _open(path: str) -> ctypes.CDLL:
    opened = ctypes.CDLL(path)
    if not hasattr(opened, "wp_version"):
        raise OSError(f"{path} is not libwarprep")
    opened.wp_version.restype = ctypes.c_char_p
    version = opened.wp_version().decode()
    if version.split(".")[0] != str(VERSION_MAJOR):
        raise OSError(f"{path} is version {version}, and this package needs {VERSION_MAJOR}.x")
    return opened


@functools.cache
def library() -> ctypes.CDLL:
    """The loaded library."""
    failures = []
    for path in _candidates():
        try:
            return _open(path)
        except OSError as failure:
            failures.append(f"\n  {failure}")
    raise LibraryError(
        f"cannot load libwarprep. Install it, copy it into {Path(__file__).parent}, "
        f"or set {VARIABLE} to its path.{''.join(failures)}"
    )


@functools.cache
def function(name: str) -> Any:
    """A call of the library, with the types of its prototype."""
    prototype = PROTOTYPES[name]
    try:
        bound = library()[name]
    except AttributeError:
        raise LibraryError(f"this libwarprep is too old: it has no {name}") from None
    bound.restype = prototype.function.ctype
    bound.argtypes = [parameter.ctype for parameter in prototype.parameters]
    return bound
