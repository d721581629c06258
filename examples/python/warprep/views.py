"""Views: a snapshot of what one party knows. A pair is (side 0, side 1)."""

from dataclasses import dataclass

from ._native import call, written
from ._tree import Tree, result
from .answers import Answer, Verdict
from .data import Data
from .dice import DiceState
from .enums import Party, Stage, TerrainClass, UnitStatus
from .measures import Measures
from .prompts import Prompt, Zone


@dataclass(frozen=True, kw_only=True)
class Methods(Data):
    """Each stage's method, or "none"."""

    scouting: str
    terrain: str
    deployment: str
    tactics: str
    rounds: str = "none"


@dataclass(frozen=True, kw_only=True)
class ArmyView(Data):
    """Who is fighting."""

    name: str
    home: str | None


@dataclass(frozen=True, kw_only=True)
class Table(Data):
    """The table's size in inches."""

    width: float
    depth: float


@dataclass(frozen=True, kw_only=True)
class Area(Zone):
    """One of a side's four areas. `class_` is None where it is open."""

    side: int
    area: str
    kind: str
    class_: TerrainClass | None
    retreat_blocked: bool
    given: bool = False


@dataclass(frozen=True, kw_only=True)
class Piece(Data):
    """A piece of terrain on the table. `side` is who rolled it."""

    id: str
    kind: str
    class_: TerrainClass
    width: float
    depth: float
    side: int | None = None
    x: float | None = None
    y: float | None = None
    facing: int | None = None
    hides: bool = False


@dataclass(frozen=True, kw_only=True)
class Marker(Data):
    """A point of the table that the sides contend for."""

    id: str
    x: float
    y: float


@dataclass(frozen=True, kw_only=True)
class Opponent(Data):
    """An enemy that a unit is fighting, and the unit's own face that it is on."""

    unit: str
    face: str


@dataclass(frozen=True, kw_only=True)
class UnitView(Data):
    """A unit in a battle. What does not apply to it, or is secret, is None."""

    id: str
    side: int
    name: str
    type: str
    status: UnitStatus
    area: str | None
    area_side: int | None = None
    x: float | None = None
    y: float | None = None
    width: float | None = None
    depth: float | None = None
    facing: int | None = None
    queue: int | None = None
    force: str | None = None
    leader: str | None = None
    turn: int | None = None
    edge: str | None = None
    segment: int | None = None
    companies: int | None = None
    soldiers: int | None = None
    fled: bool = False
    wounded: bool = False
    promoted: bool = False
    size: str | None = None
    tag: str | None = None
    strength: int | None = None
    movement: float | None = None
    range: float | None = None
    points: int | None = None
    traits: tuple[str, ...] = ()
    estimated: tuple[str, ...] = ()
    opponents: tuple[Opponent, ...] = ()
    fleeing: bool = False
    moved: str | None = None
    shot_at: str | None = None


@dataclass(frozen=True, kw_only=True)
class Result(Data):
    """How a battle ended. `winner` is None for a draw."""

    winner: int | None
    scores: tuple[int, int]
    reason: str


@dataclass(frozen=True, kw_only=True)
class Victory(Data):
    """The scores as they stand. `victory["holders"]` says who holds each marker."""

    kind: str | None
    scores: tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Rounds(Data):
    """Whose turn it is. The round's `moves`, `shots` and `losses` are there by key."""

    round: int = 0
    count: int = 0
    side: int | None = None
    phase: str | None = None


@dataclass(frozen=True, kw_only=True)
class Advantage(Data):
    """What scouting came to. The method's own results are there by key."""

    leader: int | None
    margin: float
    grade: int


@dataclass(frozen=True, kw_only=True)
class View(Data):
    """What one party knows. It needs no battle, so a client can build one by from_json().

    Each method's own results are there by key, such as `view["melee"]`, and so are the `orders`.
    """

    format: int
    viewer: Party | int
    name: str | None
    hex: str | None
    positions: bool
    methods: Methods
    armies: tuple[ArmyView, ArmyView]
    stage: Stage | None
    to_come: tuple[Stage, ...]
    waiting: tuple[bool, bool]
    conceded: int | None
    table: Table
    edges: tuple[str, str]
    zones: tuple[Zone, ...]
    areas: tuple[Area, ...]
    pieces: tuple[Piece, ...]
    units: tuple[UnitView, ...]
    first_turn: int | None
    turns: tuple[int, int]
    scouting: Advantage
    dice: DiceState
    delegated: tuple[tuple[Stage, ...], tuple[Stage, ...]]
    prompts: tuple[Prompt, ...]
    result: Result | None = None
    markers: tuple[Marker, ...] = ()
    victory: Victory | None = None
    rounds: Rounds | None = None

    def unit(self, unit_id: str) -> UnitView:
        """The unit with an id such as "B3". Raises KeyError if there is none."""
        return {unit.id: unit for unit in self.units}[unit_id]

    def map(self) -> str:
        """The view as an SVG map."""
        with Tree.of(self._raw) as tree:
            return written("wp_view_map", tree)

    def check(self, answer: Answer) -> None:
        """Raises what a battle would for a pick or a placement, without needing the battle."""
        with Tree.of(self._raw) as tree, answer._sheet() as sheet:
            call("wp_view_check", tree, sheet)

    def explain(self, answer: Answer) -> Verdict:
        """The same, as data."""
        with Tree.of(self._raw) as tree, answer._sheet() as sheet:
            return Verdict._from(result("wp_view_explain", tree, sheet))

    def measures(self) -> Measures:
        """Measures on the table that it shows."""
        with Tree.of(self._raw) as tree:
            return Measures(tree)

    def _repr_svg_(self) -> str:
        return self.map()
