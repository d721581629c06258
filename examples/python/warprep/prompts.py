"""Prompts, a class for each shape. Each makes its own answers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .answers import Assign, Pass, Pick, Place, Say, Throw, Withhold
from .data import Data
from .enums import Shape, Stage


@dataclass(frozen=True, kw_only=True)
class Choice(Data):
    """Something that may be chosen, by its id. A charge or a shot has a `unit` and a `target`."""

    id: str
    label: str
    referee: bool = False
    pass_: bool = False
    unit: str | None = None
    target: str | None = None


@dataclass(frozen=True, kw_only=True)
class Refusal(Choice):
    """A choice that a rule forbids here, to show greyed out."""

    code: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Condition(Data):
    """Holds when another item has this choice."""

    item: str
    choice: str


@dataclass(frozen=True, kw_only=True)
class AssignItem(Choice):
    """Needs one of its choices, unless it has a default or its `when` does not hold."""

    choices: tuple[Choice, ...]
    refused: tuple[Refusal, ...] = ()
    default: str | None = None
    when: Condition | None = None


@dataclass(frozen=True, kw_only=True)
class Gait(Data):
    """A kind of move in the rounds, with its limits in inches and in degrees to either side."""

    kind: str
    reach: float
    direction: int
    turn: int
    may_shoot: bool


@dataclass(frozen=True, kw_only=True)
class PlaceItem(Choice):
    """A piece or a unit to place. One that is being moved has its present position."""

    width: float | None = None
    depth: float | None = None
    x: float | None = None
    y: float | None = None
    facing: int | None = None
    reach: float | None = None
    flies: bool = False
    moves: tuple[Gait, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Zone(Data):
    """A part of the table, by its bounds. An `outline` is its corners, anticlockwise."""

    west: float
    south: float
    east: float
    north: float
    outline: tuple[tuple[float, float], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Prompt(Data):
    """A question for one side. A shape from a later release gives this class itself."""

    id: int
    side: int
    shape: Shape
    question: str
    stage: Stage | None
    secret: bool
    text: str
    name: str | None = None
    round: int | None = None

    @classmethod
    def _kind_for(cls, raw: Mapping[str, Any]) -> type[Data]:
        return _BY_SHAPE.get(raw.get("shape", ""), Prompt)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class PickPrompt(Prompt):
    """Pick one of the choices."""

    choices: tuple[Choice, ...]
    refused: tuple[Refusal, ...] = ()

    def pick(self, choice: Choice | str) -> Pick:
        """The answer that picks a choice."""
        return Pick(_id(choice), side=self.side, prompt=self.id)


@dataclass(frozen=True, kw_only=True)
class AssignPrompt(Prompt):
    """Give each item one of its choices. At most `most_changes` may differ from their defaults."""

    items: tuple[AssignItem, ...]
    most_changes: int | None = None

    def assign(self, values: Mapping[str, str]) -> Assign:
        """The answer that gives choices to items, both by their ids."""
        return Assign(dict(values), side=self.side, prompt=self.id)


@dataclass(frozen=True, kw_only=True)
class PlacePrompt(Prompt):
    """Place one of the items in the zone or, without `positions`, only pick it."""

    items: tuple[PlaceItem, ...]
    positions: bool
    zone: Zone
    facing: int
    avoid: tuple[str, ...]
    grid: float
    on_edge: bool
    may_pass: bool

    def place(self, item: Choice | str, x: float, y: float, facing: int | None = None) -> Place:
        """The answer that puts an item's centre at a point, by default at the prompt's facing."""
        facing = self.facing if facing is None else facing
        return Place(_id(item), x, y, facing, side=self.side, prompt=self.id)

    def pick(self, item: Choice | str) -> Pick:
        """The answer that says which item goes next, where there are no positions."""
        return Pick(_id(item), side=self.side, prompt=self.id)

    def withhold(self, item: Choice | str) -> Withhold:
        """The answer that there is no room for an item."""
        return Withhold(_id(item), side=self.side, prompt=self.id)

    def pass_(self) -> Pass:
        """The answer that moves nothing more."""
        return Pass(side=self.side, prompt=self.id)


@dataclass(frozen=True, kw_only=True)
class Outcome(Data):
    """What the faces `from_` to `to` do."""

    from_: int
    to: int
    effect: str
    label: str


@dataclass(frozen=True, kw_only=True)
class DicePrompt(Prompt):
    """Throw `count` real dice."""

    sides: int
    count: int
    purpose: str | None = None
    for_: str | None = None
    unit: str | None = None
    outcomes: tuple[Outcome, ...] = ()
    summed: bool = False

    def throw(self, faces: Iterable[int]) -> Throw:
        """The answer that tells what they show."""
        return Throw(tuple(faces), side=self.side, prompt=self.id)


@dataclass(frozen=True, kw_only=True)
class TextPrompt(Prompt):
    """Enter a text."""

    def say(self, text: str) -> Say:
        """The answer that gives it."""
        return Say(text, side=self.side, prompt=self.id)


_BY_SHAPE: dict[str, type[Prompt]] = {
    Shape.PICK: PickPrompt,
    Shape.ASSIGN: AssignPrompt,
    Shape.PLACE: PlacePrompt,
    Shape.DICE: DicePrompt,
    Shape.TEXT: TextPrompt,
}


def _id(choice: Choice | str) -> str:
    return choice.id if isinstance(choice, Choice) else choice
