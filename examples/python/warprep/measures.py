"""Measuring the table of a battle or of a view."""

import ctypes
from dataclasses import dataclass

from ._native import Borrowed, Handle, call, lent
from ._tree import Tree, result
from .data import Data


@dataclass(frozen=True, kw_only=True)
class Measure(Data):
    """How one unit stands to another."""

    distance: float
    face: str
    in_front: bool
    sight: bool
    hidden_by: str | None


class _ViewTable(Handle):
    _struct = "wp_table"


class Measures:
    """From Battle.measures(), which follows the battle, or from View.measures()."""

    def __init__(self, owner: Handle) -> None:
        if isinstance(owner, Tree):
            owner = _ViewTable._adopt(call("wp_table_from_view", owner))
        self._owner = owner

    def _table(self) -> Handle | Borrowed | None:
        if isinstance(self._owner, _ViewTable):
            return self._owner
        return lent("wp_battle_table", self._owner)

    def distance(self, first: str, second: str) -> float:
        """The least inches between two units, pieces or markers."""
        inches = ctypes.c_double()
        with self._owner._reading():
            call("wp_table_distance", self._table(), first, second, inches)
        return inches.value

    def sight(self, unit: str, other: str) -> bool:
        """Whether one unit can see another, in any direction."""
        seen = ctypes.c_int32()
        with self._owner._reading():
            call("wp_table_sight", self._table(), unit, other, seen)
        return bool(seen.value)

    def between(self, unit: str, other: str) -> Measure:
        """The distance, the other's face, sight and the place of `contact`."""
        with self._owner._reading():
            return Measure._from(result("wp_table_measure", self._table(), unit, other))

    def at(self, x: float, y: float, *, unit: str | None = None, facing: int = 0) -> Data:
        """The `ground` at a point, and with a unit its `path` there and whether it may stand."""
        with self._owner._reading():
            return Data._from(result("wp_table_measure_at", self._table(), unit, x, y, facing))
