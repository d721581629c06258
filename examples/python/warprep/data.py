"""The base of every result, prompt, event and view."""

import copy
import dataclasses
import functools
import json
import types
import typing
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Self

from ._tree import Tree, result


@dataclass(frozen=True, kw_only=True)
class Data:
    """A snapshot that needs no handle, and can be compared and pickled.

    The usual fields are typed attributes, None or empty where they do not apply. Every field that
    the library gave, one from a later release too, is there as JSON values by `data["key"]`.
    """

    _raw: Mapping[str, Any] = dataclasses.field(default_factory=dict, repr=False, hash=False)

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """Builds one from its JSON values, such as those that came over the wire."""
        return cls._from(copy.deepcopy(dict(fields)))

    @classmethod
    def from_json(cls, content: str | bytes) -> Self:
        """Builds one from its JSON."""
        return cls._from(json.loads(content))

    @classmethod
    def _from(cls, raw: Mapping[str, Any]) -> Self:
        if not isinstance(raw, Mapping):
            raise ValueError(f"not a valid {cls.__name__}: it must be a JSON object")
        try:
            kind = cls._kind_for(raw)
            known = {
                name: decode(raw[key]) for name, key, decode in _attributes(kind) if key in raw
            }
            return typing.cast(Self, kind(_raw=raw, **known))
        except TypeError as fault:
            raise ValueError(f"not a valid {cls.__name__}: {fault}") from None

    @classmethod
    def _kind_for(cls, raw: Mapping[str, Any]) -> Any:
        return cls

    def to_dict(self) -> dict[str, Any]:
        """Every field, as JSON values."""
        return copy.deepcopy(dict(self._raw))

    def to_json(self, *, indent: int | None = None) -> str:
        """Every field, as JSON."""
        return json.dumps(self._raw, indent=indent, ensure_ascii=False)

    def __getitem__(self, key: str) -> Any:
        return copy.deepcopy(self._raw[key])

    def __contains__(self, key: object) -> bool:
        return key in self._raw

    def __iter__(self) -> Iterator[str]:
        return iter(self._raw)


@dataclass(frozen=True, kw_only=True)
class Counts(Data):
    """The outcomes of a range of trials. Those of different ranges add up, by `+` or `sum`."""

    trials: int

    def __add__(self, other: Self) -> Self:
        if type(other) is not type(self):
            return NotImplemented
        return self._from(result("wp_counts_add", Tree.of(self._raw), Tree.of(other._raw)))

    def __radd__(self, zero: int) -> Self:
        if zero != 0:
            return NotImplemented
        return self


@functools.cache
def _attributes(kind: Any) -> list[tuple[str, str, Callable[[Any], Any]]]:
    """Each attribute's name, key and decoder. A Python keyword gains an underscore."""
    hints = typing.get_type_hints(kind)
    names = (field.name for field in dataclasses.fields(kind) if field.name != "_raw")
    return [(name, name.removesuffix("_"), _decoder(hints[name])) for name in names]


@functools.cache
def needed_keys(kind: Any) -> set[str]:
    """The keys of the attributes that have no default."""
    return {
        field.name.removesuffix("_")
        for field in dataclasses.fields(kind)
        if field.default is field.default_factory is dataclasses.MISSING
    }


def _member(kind: type[Enum], value: Any) -> Any:
    """The member that a word names. A word from a later release stays a str."""
    return kind.__members__.get(value.upper(), value) if isinstance(value, str) else value


# A whole float has no point in JSON, and an int that may pass 2^53 is a text.
_NUMBERS: dict[type, Callable[[Any], Any]] = {int: int, float: float}


def _decoder(hint: Any) -> Callable[[Any], Any]:
    """What turns a JSON value into the type. For a union, that is its first."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        first = _decoder(arguments[0])
        return lambda value: None if value is None else first(value)
    if origin is tuple:
        each = _decoder(arguments[0])
        return lambda values: tuple(map(each, values))
    if hint is Any or origin is dict:
        return copy.deepcopy
    if issubclass(hint, Data):
        return lambda value: hint._from(value)
    if issubclass(hint, Enum):
        return functools.partial(_member, hint)
    return _NUMBERS.get(hint, lambda value: value)
