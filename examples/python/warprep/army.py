"""Armies and their units, read and set by the keys of the army format."""

import ctypes
import json
import numbers
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from ._convert import Source, Value, file_name, reading, words
from ._header import ArmyPart, ErrorStruct
from ._native import Handle, call, written
from ._tree import Tree, result
from .errors import ArmyWarning, InvalidValueError, warning_from
from .library import limit
from .rules import Rules

WHOLE_ARMY = ArmyPart.WHOLE_ARMY
_GROUPS = ("commander", "legion", "melee", "brigade", "profile")
_EXTRA = "extra."


class Army(Handle):
    """An army: a sequence of units, with values of its own such as `army["commander.iq"]`.

    A key that has no value reads as None, and setting None takes a value away.
    """

    _struct = "wp_army"
    _file: str | None = None

    def __init__(self, name: str, **values: Value) -> None:
        """An army with no units yet: `Army("Clans", home="hills", commander={"iq": 2})`."""
        self._own(call("wp_army_new", name))
        self._update(WHOLE_ARMY, values)

    @classmethod
    def read(cls, source: Source, *, name: str | None = None, book: "Army | None" = None) -> Self:
        """Reads a list in any format that the library knows, from its path or its bytes.

        Whatever was not understood is issued as an ArmyWarning, and kept in `warnings`. `name`
        picks one army of a sheet, and `book` has the profiles that a short list leaves out.
        """
        with reading(source, limit("input_bytes")) as content:
            army = cls._adopt(call("wp_army_read_with", *content, name, book))
        army._file = file_name(source)
        for warning in army.warnings:
            warnings.warn(warning, stacklevel=2)
        return army

    @classmethod
    def _from_bytes(cls, content: bytes) -> Self:
        return cls._adopt(call("wp_army_read", content, len(content)))

    def copy(self) -> Self:
        """An independent copy."""
        return self._adopt(call("wp_army_copy", self))

    @property
    def name(self) -> str:
        """The same as `army["name"]`."""
        return str(self["name"])

    @property
    def units(self) -> tuple["Unit", ...]:
        """The units, in order."""
        return tuple(Unit(self, unit_id) for unit_id in self._ids())

    @property
    def warnings(self) -> tuple[ArmyWarning, ...]:
        """What read() did not understand, or it or estimate() assumed."""
        return tuple(map(self._warning, range(call("wp_army_warning_count", self))))

    def unit(self, name: str) -> "Unit":
        """The first unit of that name. Raises KeyError if there is none."""
        for unit in self.to_dict()["units"]:
            if unit["name"] == name:
                return Unit(self, unit["id"])
        raise KeyError(name)

    def add_unit(self, name: str, **values: Value) -> "Unit":
        """Adds a unit: `army.add_unit("Spears", movement=4, melee={"companies": 6})`."""
        index = len(self)
        call("wp_army_add_unit", self, name, None)
        try:
            self._update(index, values)
        except BaseException:
            call("wp_army_remove_unit", self, index)
            raise
        return Unit(self, self._get(index, "id"))

    def remove_unit(self, unit: "Unit") -> None:
        """Removes a unit. The others keep their ids."""
        if unit.army is not self:
            raise ValueError("the unit is in another army")
        call("wp_army_remove_unit", self, unit.index)

    def strength(self, unit: "Unit | None" = None, *, rules: Rules | None = None) -> int:
        """Its Unit Strength, or one unit's, with what the rules assume where none is given."""
        if unit is not None and unit.army is not self:
            raise ValueError("the unit is in another army")
        total = ctypes.c_int32()
        call("wp_army_strength", self, WHOLE_ARMY if unit is None else unit.index, rules, total)
        return total.value

    def estimate(self) -> None:
        """Gives each unit the Movement and melee values that it lacks, with an ArmyWarning.

        Nothing is replaced, and `unit["estimated"]` names the values that are estimates.
        """
        known = len(self.warnings)
        call("wp_army_estimate", self)
        for warning in self.warnings[known:]:
            warnings.warn(warning, stacklevel=2)

    def to_dict(self) -> dict[str, Any]:
        """Every value, in the army format."""
        return dict(result("wp_army_data", self))

    def to_json(self) -> str:
        """The army as a file that reads back."""
        with Tree.made_by("wp_army_data", self) as tree:
            return tree.to_json()

    def to_csv(self) -> str:
        """The army as CSV that no spreadsheet runs as formulas."""
        return written("wp_army_write_csv", self)

    def __getitem__(self, key: str) -> Any:
        return self._get(WHOLE_ARMY, key)

    def __setitem__(self, key: str, value: Value) -> None:
        self._set(WHOLE_ARMY, key, value)

    def __len__(self) -> int:
        return int(call("wp_army_unit_count", self))

    def __iter__(self) -> Iterator["Unit"]:
        return iter(self.units)

    def __repr__(self) -> str:
        return "<Army, closed>" if self.closed else f"<Army {self.name!r} of {len(self)} units>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self)._from_bytes, (self.to_json().encode(),)

    def _ids(self) -> list[int]:
        return [self._get(index, "id") for index in range(len(self))]

    def _at(self, path: str) -> Any:
        with Tree.made_by("wp_army_data", self) as tree:
            return tree.at(path)

    def _get(self, index: int, key: str) -> Any:
        if key in _GROUPS:
            return self._at(key if index == WHOLE_ARMY else f"units[{index}].{key}")
        return result("wp_army_get", self, index, key)

    def _set(self, index: int, key: str, value: Value) -> None:
        if isinstance(value, Mapping):
            self.copy()._update(index, {key: value})  # a rehearsal, so that all are set or none
        self._update(index, {key: value})

    def _update(self, index: int, values: dict[str, Value]) -> None:
        for key, value in values.items():
            if key.startswith(_EXTRA) and isinstance(value, bool | list | tuple | Mapping):
                # Only JSON can say these, and the library takes that for the whole object alone.
                whole = {**(self._get(index, "extra") or {}), key.removeprefix(_EXTRA): value}
                call("wp_army_set_text", self, index, "extra", json.dumps(whole))
            elif isinstance(value, Mapping):
                self._update(index, {f"{key}.{name}": each for name, each in value.items()})
            elif isinstance(value, numbers.Real):
                call("wp_army_set_number", self, index, key, value)
            else:
                spelt = value if value is None or isinstance(value, str) else words(key, value)
                call("wp_army_set_text", self, index, key, spelt)

    def _warning(self, index: int) -> ArmyWarning:
        struct = ErrorStruct()
        call("wp_army_warning", self, index, struct)
        warning = warning_from(struct)
        warning.file = self._file
        return warning


@dataclass(frozen=True, repr=False)
class Unit:
    """A unit in an army, read and set as `unit["melee.hand"]`. It follows the unit by its id."""

    army: Army
    id: int

    @property
    def index(self) -> int:
        """Its place in the army. Raises LookupError once it has been removed."""
        index = ctypes.c_int32()
        try:
            call("wp_army_find_unit", self.army, self.id, index)
        except InvalidValueError:
            raise LookupError(f"unit {self.id} is no longer in its army") from None
        return index.value

    @property
    def name(self) -> str:
        """The same as `unit["name"]`."""
        return str(self["name"])

    @property
    def traits(self) -> frozenset[str]:
        """Its traits, such as "fly"."""
        return frozenset(self["traits"] or ())

    def set_trait(self, trait: str, present: bool = True) -> None:
        """Gives it one trait, or takes it away."""
        call("wp_army_set_trait", self.army, self.index, trait, bool(present))

    def to_dict(self) -> dict[str, Any]:
        """Every value, in the army format."""
        return dict(self.army._at(f"units[{self.index}]"))

    def __getitem__(self, key: str) -> Any:
        return self.army._get(self.index, key)

    def __setitem__(self, key: str, value: Value) -> None:
        self.army._set(self.index, key, value)

    def __iter__(self) -> Iterator[str]:
        return iter(self.to_dict())

    def __repr__(self) -> str:
        gone = self.army.closed or self.id not in self.army._ids()
        return f"<Unit {self.id}, gone>" if gone else f"<Unit {self.id} {self.name!r}>"
