"""The header's calls, with their types for ctypes."""

import ctypes
import functools
import re
from dataclasses import dataclass
from typing import Any

from ._header import CALLBACKS, CALLS, ErrorStruct

_NUMBERS: dict[str, Any] = {
    "uint8_t": ctypes.c_uint8,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "uint64_t": ctypes.c_uint64,
    "size_t": ctypes.c_size_t,
    "double": ctypes.c_double,
}
_CTYPES: dict[str, Any] = {
    "void": None,
    "wp_status": ctypes.c_int32,
    "const char *": ctypes.c_char_p,
    "wp_error *": ctypes.POINTER(ErrorStruct),
    **_NUMBERS,
    **{f"{name} *": ctypes.POINTER(kind) for name, kind in _NUMBERS.items()},
    **{f"const {name} *": ctypes.POINTER(kind) for name, kind in _NUMBERS.items()},
    **CALLBACKS,
}


@dataclass(frozen=True)
class Declaration:
    """A name with its C type."""

    name: str
    type: str

    @functools.cached_property
    def ctype(self) -> Any:
        """The type for ctypes. Handles, and texts that we must free, cross as bare addresses."""
        if self.type.endswith("**"):
            return ctypes.POINTER(ctypes.c_void_p)
        if self.type.endswith("*"):
            return _CTYPES.get(self.type, ctypes.c_void_p)
        return _CTYPES[self.type]


@dataclass(frozen=True)
class Prototype:
    """A call's name and result, and its parameters."""

    function: Declaration
    parameters: tuple[Declaration, ...]


def _declaration(text: str) -> Declaration:
    kind, name, _ = re.split(r"(\w+)$", text.strip())
    return Declaration(name, kind.strip())


def _prototype(function: str, parameters: str) -> Prototype:
    each = [] if parameters == "void" else parameters.split(",")
    return Prototype(_declaration(function), tuple(map(_declaration, each)))


PROTOTYPES = {
    prototype.function.name: prototype
    for prototype in (_prototype(*parts) for parts in re.findall(r"(.+)\(([^)]+)\);", CALLS))
}
