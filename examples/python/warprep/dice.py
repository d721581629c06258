"""Where the rolls come from."""

import ctypes
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

from . import _host_dice
from ._convert import Seed, integer, integers, sized, wrong_type
from ._native import Handle, call
from ._tree import Tree, result
from .data import Data


@dataclass(frozen=True, kw_only=True)
class Roll(Data):
    """What a notation such as "2d6+1" came to."""

    sides: int
    dice: tuple[int, ...]
    modifier: int
    total: int


@dataclass(frozen=True, kw_only=True)
class DiceState(Data):
    """What some dice are. With the seed it foretells every roll, so keep it from the players."""

    kind: str
    seed_hex: str | None = None
    stream: int | None = None
    position: int | None = None
    left: tuple[int, ...] = ()
    commitment: str | None = None
    phrases: tuple[str | None, ...] = ()


class Dice(Handle):
    """A source of dice. A battle keeps its dice alive, so close the two in either order."""

    _struct = "wp_dice"
    _callback: object = None

    def __init__(self, seed: Seed | None = None, *, stream: int = 0) -> None:
        """Dice from a seed, or else from 32 bytes of the system's. Streams are independent."""
        if seed is not None:
            self._own(call("wp_dice_new_seeded", *sized("seed", seed), stream))
        elif stream == 0:
            self._own(call("wp_dice_new_system"))
        else:
            raise ValueError("a stream needs a seed")

    @classmethod
    def scripted(cls, faces: Iterable[int] = ()) -> Self:
        """Dice that show these faces in order, whatever die is rolled, and then run out."""
        array = integers("faces", faces)
        return cls._adopt(call("wp_dice_new_scripted", array, len(array)))

    @classmethod
    def host(cls, roll: Callable[[int], int]) -> Self:
        """Dice from `roll(sides)`, which gives 1 to `sides`.

        What it raises comes out of the call that was rolling, which changes nothing.
        """
        if not callable(roll):
            raise wrong_type("roll", "callable", roll)
        context = _host_dice.context_for(roll)
        dice = cls._adopt(call("wp_dice_new_host", _host_dice.CALLBACK, id(context)))
        dice._callback = context
        return dice

    @classmethod
    def physical(cls) -> Self:
        """Real dice, for a battle only: each handful is a prompt."""
        return cls._adopt(call("wp_dice_new_physical"))

    @classmethod
    def fair(cls, secret: bytes | None = None) -> Self:
        """Provably fair dice for one battle, from 32 secret bytes, or else the system's."""
        content = (None, 0) if secret is None else sized("secret", secret)
        return cls._adopt(call("wp_dice_new_fair", *content))

    @classmethod
    def from_state(cls, state: DiceState) -> Self:
        """Seeded, scripted or physical dice as they were, such as between two battles."""
        with Tree.of(state.to_dict()) as tree:
            return cls._adopt(call("wp_dice_from_data", tree))

    def copy(self) -> Self:
        """Seeded, scripted or physical dice that will show what these would, and share nothing."""
        return self._adopt(call("wp_dice_copy", self))

    @property
    def state(self) -> DiceState:
        """The kind, and the seed or the rest of the script."""
        return DiceState._from(result("wp_dice_data", self))

    def extend(self, faces: Iterable[int]) -> None:
        """Adds faces to the end of a script."""
        array = integers("faces", faces)
        call("wp_dice_append", self, array, len(array))

    def clear(self) -> None:
        """Drops the faces that a script has not yet shown."""
        call("wp_dice_clear", self)

    def roll(self, sides: int = 6) -> int:
        """Rolls one die."""
        face = ctypes.c_int32()
        call("wp_dice_roll", self, sides, face)
        return face.value

    def roll_many(self, sides: int, count: int) -> list[int]:
        """Rolls `count` dice: the same as one at a time, but all or none."""
        faces = (ctypes.c_int32 * integer("count", count, "size_t"))()
        call("wp_dice_roll_many", self, sides, faces, count)
        return faces[:]

    def roll_bytes(self, sides: int, count: int) -> bytes:
        """As roll_many(), for up to 255 sides, a byte each. This is the fastest way."""
        faces = (ctypes.c_uint8 * integer("count", count, "size_t"))()
        call("wp_dice_roll_bytes", self, sides, faces, count)
        return bytes(faces)

    def roll_notation(self, notation: str) -> Roll:
        """Rolls a notation such as "3d10", "2d6+1" or "2D+1"."""
        return Roll._from(result("wp_dice_roll_notation", self, notation))
