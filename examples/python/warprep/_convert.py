"""Python values as C values. Left to itself, ctypes wraps an integer and cuts a text at a NUL."""

import ctypes
import numbers
import operator
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

from .errors import Problem

Seed: TypeAlias = str | bytes
Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
Value: TypeAlias = "str | float | bool | None | Iterable[Value] | Mapping[str, Value]"

_RANGES = {
    "int32_t": range(-(2**31), 2**31),
    "int64_t": range(-(2**63), 2**63),
    "uint64_t": range(2**64),
    "size_t": range(ctypes.c_size_t(-1).value + 1),
}


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    """The error for an argument of the wrong type."""
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def integer(name: str, value: Any, kind: str = "int32_t") -> int:
    """A whole number that fits a C type."""
    try:
        whole = int(operator.index(value))
    except TypeError:
        raise wrong_type(name, "a whole number", value) from None
    fits = _RANGES[kind]
    if whole not in fits:
        raise OverflowError(f"{name} must be from {fits.start} to {fits.stop - 1}")
    return whole


def integers(name: str, values: Iterable[int]) -> "ctypes.Array[ctypes.c_int32]":
    """An array of int32_t."""
    checked = [integer(f"each of {name}", value) for value in values]
    return (ctypes.c_int32 * len(checked))(*checked)


def real(name: str, value: object) -> float:
    """A double."""
    if not isinstance(value, numbers.Real):
        raise wrong_type(name, "a number", value)
    return float(value)


def text(name: str, value: object) -> bytes | None:
    """UTF-8 that C reads to its end, or NULL."""
    if value is None:
        return None
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    if "\0" in value:
        raise ValueError(f"{name} must not hold a NUL character")
    return value.encode()


def sized(name: str, value: object) -> tuple[bytes, int]:
    """Bytes with their size, from bytes or from a text's UTF-8."""
    if isinstance(value, str):
        value = value.encode()
    if not isinstance(value, bytes | bytearray | memoryview):
        raise wrong_type(name, "a str or bytes", value)
    content = bytes(value)
    return content, len(content)


def words(name: str, value: Any) -> str:
    """A list of words as the library's setters take it, between commas."""
    if isinstance(value, bytes) or not isinstance(value, Iterable):
        raise wrong_type(name, "a str, a number or a list of words", value)
    each = list(value)
    if not all(isinstance(word, str) and "," not in word for word in each):
        raise ValueError(f"each of {name} must be a str with no comma")
    return ",".join(each)


def flattened(values: Mapping[str, Value], prefix: str = "") -> Iterator[tuple[str, Value]]:
    """Nested values by dotted key: {"melee": {"hand": 3}} gives ("melee.hand", 3)."""
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def file_name(source: Source) -> str | None:
    """The path of a source, or None if it is the content itself."""
    return None if isinstance(source, bytes | bytearray | memoryview) else os.fspath(source)


@contextmanager
def reading(source: Source, most: int) -> Iterator[tuple[bytes, int]]:
    """The bytes of a source with their size. A problem that is found in them names the file."""
    name = file_name(source)
    if name is None:
        yield sized("source", source)
        return
    with open(name, "rb") as file:
        content = file.read(most + 1)  # enough for the library to refuse, however large the file
    try:
        yield content, len(content)
    except Problem as problem:
        problem.file = problem.file or name
        raise
