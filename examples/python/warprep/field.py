"""Battlefields: the table, the host's own terrain and the referee's limits."""

import json
from typing import Any, Self

from ._convert import Source, reading
from ._native import Handle, call
from ._tree import Tree, result
from .library import limit


class Field(Handle):
    """A battlefield. Lengths are inches from the south-west corner, and a position is a centre.

    An area is a side and one of "left", "centre", "right" and "reserve", as that side sees it.
    """

    _struct = "wp_field"

    def __init__(self, width: float = 0, depth: float = 0, *, south: int | None = None) -> None:
        """An empty table, by default of the rule set's size, with side `south` on that edge."""
        self._own(call("wp_field_new", width, depth))
        if south is not None:
            call("wp_field_set_south", self, south)

    @classmethod
    def read(cls, source: Source) -> Self:
        """Reads a field's JSON from its path or its bytes."""
        with reading(source, limit("input_bytes")) as content:
            return cls._adopt(call("wp_field_read", *content))

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        """From the values of a scenario's `field`, such as its `layout`, `zones` and `markers`."""
        return cls._adopt(call("wp_field_from_data", Tree.of(values)))

    def add_piece(
        self, kind: str, x: float, y: float, *, width: float = 0, depth: float = 0, facing: int = 0
    ) -> None:
        """Adds a piece of terrain, by default of its kind's size. Ids run "T1", "T2" and so on."""
        call("wp_field_add_piece", self, kind, x, y, width, depth, facing)

    def set_area(self, side: int, area: str, kind: str | None) -> None:
        """Fixes an area's kind, which may be "open". None frees it again."""
        call("wp_field_set_area", self, side, area, kind)

    def block_retreat(self, side: int, area: str, blocked: bool = True) -> None:
        """Says whether retreat from an area is blocked, whatever its kind."""
        call("wp_field_block_retreat", self, side, area, bool(blocked))

    def allow(self, kind: str, most: int = 8) -> None:
        """Allows a kind in at most so many areas. Kinds that are not named are then forbidden."""
        call("wp_field_allow", self, kind, most)

    def to_dict(self) -> dict[str, Any]:
        """Every value, as a scenario's `field` holds it."""
        return dict(result("wp_field_data", self))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).read, (json.dumps(self.to_dict()).encode(),)
