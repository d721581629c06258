"""Scenarios: all that a battle starts from."""

import numbers
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from ._convert import Seed, Source, Value, file_name, flattened, reading, sized
from ._native import Handle, call, lent
from ._tree import Tree, result
from .army import Army
from .data import Counts
from .enums import ChargeFlag
from .field import Field
from .library import limit
from .rules import Rules


@dataclass(frozen=True, kw_only=True)
class ScenarioCounts(Counts):
    """Counts of battles, by side, grade or number of pieces; `held` to `soldiers_lost` are sums."""

    leader: tuple[int, int]
    no_leader: int
    grades: tuple[int, ...]
    pieces: tuple[int, ...]
    south: tuple[int, int]
    first_turn: tuple[int, int]
    held: tuple[int, int]
    trailing: tuple[int, int]
    wins: tuple[int, int]
    destroyed: tuple[int, int]
    companies_lost: tuple[int, int]
    soldiers_lost: tuple[int, int]
    victories: tuple[int, int] = (0, 0)
    draws: int = 0


class Scenario(Handle):
    """Two armies, a field, rules, and options such as `scenario["methods.terrain"]`.

    It copies what it is given, and gives back copies: to change an army, set it again.
    """

    _struct = "wp_scenario"

    def __init__(
        self,
        armies: Iterable[Army | Source] = (),
        *,
        field: Field | None = None,
        rules: Rules | None = None,
        **options: Value,
    ) -> None:
        """For example `Scenario([dwarfs, "goblins.ros"], preset="kings-of-war", hex="hills")`."""
        if isinstance(armies, str | bytes | Army):
            raise TypeError("armies must be a pair. To read a file, use Scenario.read()")
        self._own(call("wp_scenario_new"))
        for side, army in enumerate(armies):
            self.set_army(side, army)
        if field is not None:
            self.set_field(field)
        if rules is not None:
            self.set_rules(rules)
        for key, value in flattened(options):
            self[key] = value

    @classmethod
    def read(cls, source: Source, *, load_armies: bool | None = None) -> Self:
        """Reads a scenario from its path or its bytes.

        Armies that a file gives as paths are loaded, relative to it. Those in bytes, which may be a
        stranger's, are not: see army_path(). `load_armies` overrides either.
        """
        name = file_name(source)
        with reading(source, limit("input_bytes")) as content:
            scenario = cls._adopt(call("wp_scenario_read", *content))
            if name is not None if load_armies is None else load_armies:
                scenario._load_armies(os.path.dirname(name or ""))
        return scenario

    def _load_armies(self, folder: str) -> None:
        for side in (0, 1):
            if (path := self.army_path(side)) is not None:
                self.set_army(side, os.path.join(folder, path))

    def army_path(self, side: int) -> str | None:
        """The path that the file gave for an army that is not yet set."""
        path: bytes | None = call("wp_scenario_army_path", self, side)
        return None if path is None else path.decode()

    def army(self, side: int) -> Army | None:
        """A copy of a side's army, if it is set."""
        with self._reading():
            army = lent("wp_scenario_army", self, side)
            return None if army is None else Army._adopt(call("wp_army_copy", army))

    def set_army(self, side: int, army: Army | Source) -> None:
        """Sets a side's army, or reads it from a path or bytes."""
        call(
            "wp_scenario_set_army", self, side, army if isinstance(army, Army) else Army.read(army)
        )

    def set_field(self, field: Field) -> None:
        """Sets the battlefield."""
        call("wp_scenario_set_field", self, field)

    def rules(self) -> Rules:
        """A copy of the rules."""
        with self._reading():
            return Rules._adopt(call("wp_rules_copy", lent("wp_scenario_rules", self)))

    def set_rules(self, rules: Rules | None) -> None:
        """Sets the rules, in place of any that the file gave."""
        call("wp_scenario_set_rules", self, rules)

    def add_melee(
        self, charger: str, target: str, *, turns: int = 0, retreat_blocked: bool = False
    ) -> None:
        """Lists a melee between units such as "A3" and "B1", for some turns or to its end."""
        flags = ChargeFlag.RETREAT_BLOCKED if retreat_blocked else 0
        call("wp_scenario_add_melee", self, charger, target, turns, flags)

    def simulate(
        self,
        seed: Seed,
        trials: int,
        *,
        first: int = 0,
        players: Sequence[Mapping[str, Any]] | None = None,
    ) -> ScenarioCounts:
        """Plays automatic battles, trial k on stream k, so that ranges add up exactly.

        `players` has each side's options, as Battle.adviser() takes them.
        """
        which = (*sized("seed", seed), first, trials)
        if players is None:
            counts = result("wp_scenario_simulate", self, *which)
        else:
            counts = result("wp_scenario_simulate_with", self, Tree.of(list(players)), *which)
        return ScenarioCounts._from(counts)

    def to_dict(self) -> dict[str, Any]:
        """Every value, in the scenario format, with the armies in place."""
        return dict(result("wp_scenario_data", self))

    def to_json(self) -> str:
        """The scenario as one file that reads back."""
        with Tree.made_by("wp_scenario_data", self) as tree:
            return tree.to_json()

    def __getitem__(self, key: str) -> Any:
        with Tree.made_by("wp_scenario_data", self) as tree:
            return tree.at(key)

    def __setitem__(self, key: str, value: Value) -> None:
        spelt = str(value).lower() if isinstance(value, numbers.Real) else value
        call("wp_scenario_set", self, key, spelt)

    __iter__ = None  # or Python would iterate by scenario[0], scenario[1]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).read, (self.to_json().encode(),)
