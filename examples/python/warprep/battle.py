"""Battles: whole procedures, run by prompts and answers."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from ._convert import Source, integer, reading, wrong_type
from ._native import Borrowed, Handle, call, lent, written
from ._tree import Tree, result, value_of
from .advisers import Adviser
from .answers import Answer, Sheet, Verdict
from .army import Army
from .dice import Dice
from .enums import ChargeFlag, Duration, Party, Stage, UndoMode
from .events import Event
from .field import Field
from .library import limit
from .measures import Measures
from .melee import MeleeOdds
from .prompts import Prompt
from .scenario import Scenario
from .views import UnitView, View


class Battle(Handle):
    """A battle. Each call runs it on until somebody must answer, or nothing is left to do.

    A `viewer` is 0, 1, SPECTATOR or REFEREE, and gets only what that party may know. A unit is
    named by an id such as "B3", or by its name. A call that raises has changed nothing.
    """

    _struct = "wp_battle"
    _callback: object = None

    def __init__(self, scenario: Scenario, dice: Dice | None = None) -> None:
        """A battle that has not begun, by default with dice seeded by the system."""
        dice = Dice() if dice is None else dice
        self._own(call("wp_battle_new", scenario, dice))._rolling(dice)

    def _rolling(self, dice: Dice | None) -> Self:
        # To use a battle is to use its dice, which go on calling back after they are closed.
        if dice is not None:
            self._guard, self._callback = dice._guard, dice._callback
        return self

    # Playing

    def start(self, stages: Stage = Stage.ALL) -> None:
        """Plays some stages. Later ones can be started afterwards, but not one passed over."""
        call("wp_battle_start", self, stages)

    def prompt(self, viewer: int = Party.REFEREE) -> Prompt | None:
        """A side's open prompt. The referee gets either side's, side 0's first."""
        with self._reading():
            node = lent("wp_battle_prompt", self, _viewer(viewer))
            return None if node is None else Prompt._from(value_of(node))

    def prompts(self, viewer: int = Party.REFEREE) -> Iterator[Prompt]:
        """Yields the open prompt for as long as there is one, so a refused one comes again."""
        while (prompt := self.prompt(viewer)) is not None:
            yield prompt

    def check_prompt(self, viewer: int) -> None:
        """Raises the reason, if a viewer has no open prompt."""
        call("wp_battle_check_prompt", self, viewer)

    def suggest(self, prompt: Prompt) -> Answer:
        """What a sound, quick player would answer, from what the prompt's side knows."""
        with self._reading(), Sheet() as sheet:
            # The library refuses any tree but its own open prompt as stale.
            node = self._open_prompt(prompt.side, prompt.id) or Tree.of(prompt.to_dict())
            call("wp_battle_suggest", self, node, sheet)
            return sheet.answer()

    def adviser(self, prompt: Prompt, **options: Any) -> Adviser:
        """A player that thinks about a prompt. The options are `player`, `effort` and `key`."""
        with self._reading():
            node = self._open_prompt(prompt.side, prompt.id) or Tree.of(prompt.to_dict())
            return Adviser._adopt(call("wp_adviser_new", self, node, Tree.of(options)))

    def check(self, sender: int, answer: Answer) -> None:
        """Raises what answer() would, without giving the answer."""
        with self._sheet(answer) as sheet:
            call("wp_battle_check", self, sender, sheet)

    def explain(self, sender: int, answer: Answer) -> Verdict:
        """Whether an answer is legal, and if not why, as data."""
        with self._sheet(answer) as sheet:
            return Verdict._from(result("wp_battle_explain", self, sender, sheet))

    def answer(self, sender: int, answer: Answer) -> None:
        """Gives an answer. `sender` is who it really came from: only REFEREE speaks for others."""
        with self._sheet(answer) as sheet:
            call("wp_battle_answer", self, sender, sheet)

    def play_out(self) -> None:
        """Gives the suggested answer to every prompt, until none is open."""
        for prompt in self.prompts():
            self.answer(prompt.side, self.suggest(prompt))

    def _open_prompt(self, side: int, prompt_id: int) -> Borrowed | None:
        node = lent("wp_battle_prompt", self, side) if side in (0, 1) else None
        return node if call("wp_data_number", node, "id", 0) == prompt_id else None

    def _sheet(self, answer: Answer) -> Sheet:
        if not isinstance(answer, Answer):
            raise wrong_type("answer", "a warprep.Answer", answer)
        return answer._sheet()

    # Looking

    def events(self, viewer: int, start: int = 0) -> list[Event]:
        """The events that a viewer has been told, from his own number `start` on."""
        first = integer("start", start, "size_t")
        with self._reading():
            numbers = range(first, call("wp_battle_event_count", self, _viewer(viewer)))
            nodes = (lent("wp_battle_event", self, viewer, number) for number in numbers)
            return [Event._from(value_of(node)) for node in nodes if node is not None]

    def report(self, viewer: int) -> str:
        """The sentences of a viewer's events, one a line."""
        return "\n".join(event.text for event in self.events(viewer))

    def view(self, viewer: int) -> View:
        """A snapshot of all that a viewer knows. The referee's is the whole state."""
        return View._from(result("wp_battle_view", self, viewer))

    def unit(self, viewer: int, unit: str) -> UnitView:
        """One unit, as the viewer's view has it."""
        return UnitView._from(result("wp_battle_unit", self, viewer, unit))

    def measures(self) -> Measures:
        """Measures on its table, which follow the battle."""
        return Measures(self)

    def odds(self, unit: str, enemy: str, **options: Any) -> MeleeOdds:
        """The exact odds as things stand, of two units' melee or else of a charge."""
        return MeleeOdds._from(result("wp_battle_odds", self, unit, enemy, Tree.of(options)))

    def map(self, viewer: int) -> str:
        """What a viewer knows, as an SVG map."""
        with Tree.made_by("wp_battle_view", self, viewer) as view:
            return written("wp_view_map", view)

    def _repr_svg_(self) -> str | None:
        # Notebooks get shared, so this shows no secret.
        return None if self.closed else self.map(Party.SPECTATOR)

    def army(self, side: int) -> Army:
        """A side's army with its losses, for the next battle."""
        return Army._adopt(call("wp_battle_army", self, side))

    def copy(self, viewer: int, dice: Dice, *, quiet: bool = False) -> Self:
        """The battle as a viewer knows it, with other dice. A quiet one tells no events."""
        name = "wp_battle_copy_quiet" if quiet else "wp_battle_copy"
        return self._adopt(call(name, self, viewer, dice))._rolling(dice)

    # What the host tells a battle

    def step(self, do: str, **arguments: Any) -> None:
        """Takes any step of a record: `step("losses", unit="A3", companies=2)`.

        A key that is a Python keyword takes an underscore, as in `for_="the charge"`.
        """
        keys = {key.removesuffix("_"): value for key, value in arguments.items()}
        call("wp_battle_step", self, Tree.of({"do": do, **keys}))

    def set_advantage(self, leader: int | None, margin: float = 0, grade: int = 0) -> None:
        """Replaces the scouting stage. With a leader, the grade is 1 to 3."""
        call("wp_battle_set_advantage", self, _side(leader), margin, grade)

    def set_field(self, field: Field) -> None:
        """Replaces the terrain stage."""
        call("wp_battle_set_field", self, field)

    def place(self, unit: str, x: float, y: float, facing: int = 0) -> None:
        """Deploys or moves a unit, clear of other units and of blocking terrain."""
        call("wp_battle_place", self, unit, x, y, facing)

    def place_in_area(self, unit: str, side: int, area: str) -> None:
        """Deploys or moves a unit to an area of a side, with no position."""
        call("wp_battle_place_in_area", self, unit, side, area)

    def begin_turn(self, side: int) -> None:
        """Announces a side's next turn, in which its forces that are due may arrive."""
        call("wp_battle_begin_turn", self, side)

    def charge(self, charger: str, target: str, *, retreat_blocked: bool = False) -> None:
        """Declares a charge. Unless that ends it, the melee then waits for fight()."""
        flags = ChargeFlag.RETREAT_BLOCKED if retreat_blocked else 0
        call("wp_battle_charge", self, charger, target, flags)

    def fight(self, unit: str, turns: int = 0, *, initiative: int | None = None) -> None:
        """Fights some turns of a unit's melee, or with 0 to its end."""
        call("wp_battle_fight", self, unit, turns, _side(initiative))

    def disengage(self, unit: str) -> None:
        """Ends a unit's melee where it stands."""
        call("wp_battle_disengage", self, unit)

    def modify(self, unit: str, key: str, change: int, duration: Duration = Duration.MELEE) -> None:
        """Modifies a unit's "hand", "command", "missile", "defence" or "test"."""
        call("wp_battle_modify", self, unit, key, change, duration)

    # Playing over days

    def order(self, side: int, placement: Answer) -> None:
        """Adds a placement to a side's secret orders, which are used as its turns come."""
        with self._sheet(placement) as sheet:
            call("wp_battle_order", self, side, sheet)

    def cancel_orders(self, side: int) -> None:
        """Drops the orders that a side has left."""
        call("wp_battle_cancel_orders", self, side)

    def delegate(self, side: int, stages: Stage | None = Stage.ALL) -> None:
        """Hands a side's decisions in some stages to suggest(), or with None takes them back."""
        call("wp_battle_delegate", self, side, 0 if stages is None else stages)

    def concede(self, side: int) -> None:
        """A side gives up, which ends the battle."""
        call("wp_battle_concede", self, side)

    def undo(self, side: int) -> None:
        """Takes back a side's last answer, unless a roll, a reveal or another's move followed."""
        call("wp_battle_undo", self, side)

    def force_undo(self, count: int = 1, mode: UndoMode = UndoMode.SAME_DICE) -> None:
        """The referee takes back the last answers and host's calls, whatever followed them."""
        call("wp_battle_force_undo", self, count, mode)

    def scenario(self) -> Scenario:
        """A copy of the scenario that it began from."""
        return Scenario._adopt(call("wp_battle_scenario", self))

    def dice(self) -> Dice:
        """Its own dice, such as a loaded battle's, for the next battle to go on with."""
        dice = Dice._adopt(call("wp_battle_dice", self))
        dice._guard, dice._callback = self._guard, self._callback
        return dice

    def save(self) -> bytes:
        """The record, as JSON. It holds every secret, so keep it from the players."""
        return written("wp_battle_save", self).encode()

    def steps(self, known: int = 0) -> list[dict[str, Any]]:
        """The record's steps after the first `known`, to store. They are as secret as it is."""
        return list(result("wp_battle_steps", self, known))

    def append(self, step: Mapping[str, Any]) -> None:
        """Replays one such step, on a battle that has all those before it."""
        call("wp_battle_append", self, Tree.of(dict(step)))

    @classmethod
    def load(cls, source: Source, dice: Dice | None = None, *, work: int | None = None) -> Self:
        """Replays a record from its path or its bytes, checking every step and die.

        A record of scripted or host dice can be given others to go on with, and a seeded one
        dice of its own seed and stream. `work` bounds what a stranger's record may cost.
        """
        with reading(source, limit("record_bytes")) as content:
            if work is not None:
                made = call("wp_battle_load_within", *content, dice, work)
                return cls._adopt(made)._rolling(dice)
            return cls._adopt(call("wp_battle_load", *content, dice))._rolling(dice)


def _viewer(viewer: int) -> int:
    """For the calls that cannot fail, and would give a wrong viewer nothing in silence."""
    if viewer not in (0, 1, Party.SPECTATOR, Party.REFEREE):
        raise ValueError("viewer must be 0, 1, SPECTATOR or REFEREE")
    return viewer


def _side(side: int | None) -> int:
    return Party.NOBODY if side is None else side
