"""The one way into C: handles that own an address, and a call that checks its arguments."""

import ctypes
from typing import Any, ClassVar, Self

from . import _convert, _host_dice
from ._declarations import PROTOTYPES, Declaration
from ._header import ErrorStruct
from ._loader import function
from ._turns import Guard, Turn
from .enums import Status
from .errors import ClosedError, error_from


class Handle:
    """Owns something in the library, and frees it when closed or collected."""

    _struct: ClassVar[str]
    _address: int | None = None

    def _own(self, address: int) -> Self:
        self._guard = Guard()
        # Bound now, since modules may be gone when the interpreter's exit collects the object.
        self._free = function(f"{self._struct}_free")
        self._address = address
        return self

    @classmethod
    def _adopt(cls, address: int) -> Self:
        return cls.__new__(cls)._own(address)

    def _reading(self) -> Turn:
        """Keeps the handle unchanged, and so what it lends alive, over several calls."""
        return Turn({self._guard: False})

    def _release(self) -> None:
        address, self._address = self._address, None
        if address is not None:
            self._free(address)

    @property
    def closed(self) -> bool:
        """Whether it has been freed."""
        return self._address is None

    def close(self) -> None:
        """Frees it now. Closing again does nothing, and any other use raises ClosedError."""
        with Turn({self._guard: True}):
            self._release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        self._release()

    def __reduce__(self) -> tuple[Any, ...]:
        # The default would copy the address, and two objects would free it.
        raise TypeError(f"cannot pickle or copy a {type(self).__name__}")


class Borrowed(ctypes.c_void_p):
    """An address that the library lent, told apart from a user's number."""


def _address(parameter: Declaration, value: object) -> Any:
    struct = parameter.type.removeprefix("const ").removesuffix(" *")
    if value is None or isinstance(value, Borrowed):
        return value
    if not isinstance(value, Handle) or value._struct != struct:
        wanted = f"a warprep.{struct.removeprefix('wp_').title()}"
        raise _convert.wrong_type(parameter.name, wanted, value)
    if value.closed:
        raise ClosedError(f"the {type(value).__name__} is closed")
    return value._address


def _argument(parameter: Declaration, value: object) -> Any:
    if parameter.type in ("int32_t", "int64_t", "uint64_t", "size_t"):
        return _convert.integer(parameter.name, value, parameter.type)
    if parameter.type == "double":
        return _convert.real(parameter.name, value)
    if parameter.type == "const char *":
        return _convert.text(parameter.name, value)
    if "wp_" in parameter.type and parameter.ctype is ctypes.c_void_p:
        return _address(parameter, value)
    return value


def _guards(given: list[tuple[Declaration, object]]) -> dict[Guard, bool]:
    wanted: dict[Guard, bool] = {}
    for parameter, value in given:
        if isinstance(value, Handle):
            writing = not parameter.type.startswith("const ")
            wanted[value._guard] = writing or wanted.get(value._guard, False)
    return wanted


def _checked(name: str, arguments: list[Any], makes_something: bool) -> int | None:
    made, error = ctypes.c_void_p(), ErrorStruct()
    try:
        status = function(name)(*arguments, *([made] if makes_something else []), error)
    finally:
        raised, _host_dice.raised.exception = _host_dice.raised.exception, None
    if raised is not None:
        raise raised
    if status != Status.OK:
        raise error_from(error)
    return made.value


def call(name: str, *values: object) -> Any:
    """Calls the library with Python values, but without a last `T **` or the `wp_error *`.

    A call that returns a status raises if it fails, and gives the address that it made, if any.
    """
    prototype = PROTOTYPES[name]
    fallible = prototype.function.type == "wp_status"
    makes_something = fallible and prototype.parameters[-2].type.endswith("**")
    inputs = prototype.parameters[: len(prototype.parameters) - fallible - makes_something]
    given = list(zip(inputs, values, strict=True))
    with Turn(_guards(given)):
        arguments = [_argument(parameter, value) for parameter, value in given]
        if fallible:
            return _checked(name, arguments, makes_something)
        return function(name)(*arguments)


def lent(name: str, *values: object) -> Borrowed | None:
    """What a call lends, or None. Use it only while its owner is held by `_reading`."""
    address = call(name, *values)
    return None if address is None else Borrowed(address)


def written(name: str, *values: object) -> str:
    """The text that a call writes."""
    address = call(name, *values)
    try:
        return ctypes.string_at(address).decode()
    finally:
        call("wp_text_free", address)
