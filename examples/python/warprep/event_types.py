"""A class for each type of event. examples/generate/run writes it from the schema."""

from dataclasses import dataclass
from typing import Any

from .data import Data
from .enums import Stage
from .events import Event
from .tactics import Plan


@dataclass(frozen=True, kw_only=True, eq=False)
class StageEvent(Event, of_type="stage"):
    """A stage begins."""

    method: str | None
    """Its method, or `null` if there is no choice of one."""


@dataclass(frozen=True, kw_only=True, eq=False)
class WarningEvent(Event, of_type="warning"):
    """Something was assumed, or is unwise."""

    code: str
    """A stable name for it."""
    unit: str | None = None
    """The unit that it is about."""
    units: tuple[str, ...] = ()
    """Or the units."""
    area: str | None = None
    """An area that was left empty."""
    area_side: int | None = None
    """Whose that is."""
    key: str | None = None
    """A key of the scenario that is passed over."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RollOffEvent(Event, of_type="roll_off"):
    """Each throw of a roll-off."""

    dice: tuple[int, int]
    """Each side's die."""
    totals: tuple[int, int]
    """With any bonus."""
    winner: int | None
    """`null` on a tie."""


@dataclass(frozen=True, kw_only=True, eq=False)
class AdvantageEvent(Event, of_type="advantage"):
    """Scouting is decided, or the host supplies it."""

    leader: int | None
    """The side that leads, or `null`."""
    margin: float
    """By how much."""
    grade: int
    """0 with no leader."""


@dataclass(frozen=True, kw_only=True, eq=False)
class FieldEvent(Event, of_type="field"):
    """The host supplies the terrain."""


@dataclass(frozen=True, kw_only=True, eq=False)
class UnitPlacedEvent(Event, of_type="unit_placed"):
    """A unit is put down."""

    unit: str
    """Its id."""
    area: str | None
    """The area that it is in, or `null`."""
    area_side: int | None = None
    """Whose that is."""
    x: float | None = None
    """Its centre."""
    y: float | None = None
    """Its centre. A placeholder has none."""
    facing: int | None = None
    """Whole degrees clockwise from north."""
    queue: int | None = None
    """A placeholder's place in its queue."""


@dataclass(frozen=True, kw_only=True)
class Position(Data):
    """Where something stands."""

    x: float
    """East of the table's south-west corner."""
    y: float
    """North of that corner."""
    facing: int
    """Whole degrees clockwise from north."""


@dataclass(frozen=True, kw_only=True, eq=False)
class UnitMovedEvent(Event, of_type="unit_moved"):
    """A unit is moved."""

    unit: str
    """Its id."""
    area: str | None
    """The area that it is in, or `null`."""
    area_side: int | None = None
    """Whose that is."""
    x: float | None = None
    """Its centre."""
    y: float | None = None
    """Its centre. A placeholder has none."""
    facing: int | None = None
    """Whole degrees clockwise from north."""
    queue: int | None = None
    """A placeholder's place in its queue."""
    round: int | None = None
    """In the rounds: which it is."""
    kind: str | None = None
    """In the rounds: how it moved."""
    from_: Position | None = None
    """In the rounds: where it began."""
    to: Position | None = None
    """In the rounds: where it ended."""
    distance: float | None = None
    """In the rounds: from the one to the other."""
    enemy: str | None = None
    """In the rounds: the unit that it charged or fled from, or `null`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class UnitHeldEvent(Event, of_type="unit_held"):
    """There was no room for a unit."""

    unit: str
    """Its id."""


@dataclass(frozen=True, kw_only=True, eq=False)
class SecretGivenEvent(Event, of_type="secret_given"):
    """A side has given a secret answer."""

    name: str | None = None
    """The name of the question, if it was a host's."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RefereeAnsweredEvent(Event, of_type="referee_answered"):
    """The referee answered for the side."""

    question: str
    """What had been asked."""


@dataclass(frozen=True, kw_only=True, eq=False)
class OrdersEvent(Event, of_type="orders"):
    """A side's standing orders change. Told only to that side and the referee."""

    item: str | None
    """What the new order is for, or `null` if they were cancelled."""


@dataclass(frozen=True, kw_only=True, eq=False)
class OrderDroppedEvent(Event, of_type="order_dropped"):
    """A standing order is dropped. Told only to that side and the referee."""

    item: str
    """What it was for."""
    code: str
    """The code of the error that it gave."""


@dataclass(frozen=True, kw_only=True, eq=False)
class DelegatedEvent(Event, of_type="delegated"):
    """A side delegates. Told only to that side and the referee."""

    stages: tuple[Stage, ...]
    """Those that are now delegated."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ConcededEvent(Event, of_type="conceded"):
    """A side gives up."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ResultEvent(Event, of_type="result"):
    """The battle is over."""

    winner: int | None
    """`null` for a draw."""
    scores: tuple[int, int]
    """Each side's."""
    reason: str
    """What decided it."""


@dataclass(frozen=True, kw_only=True, eq=False)
class UndoEvent(Event, of_type="undo"):
    """Moves are taken back."""

    count: int
    """How many."""
    mode: str
    """What becomes of their dice."""
    forced: bool
    """Whether the referee took them back."""


@dataclass(frozen=True, kw_only=True, eq=False)
class CommitmentEvent(Event, of_type="commitment"):
    """The referee commits to the secret of fair dice."""

    commitment: str
    """In hex."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PhraseEvent(Event, of_type="phrase"):
    """A side gives its phrase for fair dice."""

    phrase: str
    """The phrase."""


@dataclass(frozen=True, kw_only=True)
class DiceTerm(Data):
    """One group of a notation's dice."""

    sign: int
    """1, or -1 if it is taken away."""
    sides: int
    """The size of its dice."""
    dice: tuple[int, ...]
    """Their faces."""
    kept: tuple[int, ...]
    """Those that count."""
    at_least: int | None = None
    """A target: it counts the dice that show this or more."""
    at_most: int | None = None
    """A target: it counts the dice that show this or less."""
    value: int
    """What it comes to, before the sign."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RollEvent(Event, of_type="roll"):
    """The host rolls."""

    total: int
    """The result."""
    dice: tuple[int, ...]
    """All the faces, in order."""
    sides: int
    """The size of the first die."""
    modifier: int
    """The sum of the plain numbers."""
    terms: tuple[DiceTerm, ...] = ()
    """Each group of dice, unless the total is just one group's plus the modifier."""
    note: str | None = None
    """Something that the player should know of how it was read."""
    name: str | None
    """Its name for the roll, or `null`."""
    unit: str | None
    """The unit that rolls, or `null`."""
    notation: str
    """What was rolled."""


@dataclass(frozen=True, kw_only=True, eq=False)
class AnsweredEvent(Event, of_type="answered"):
    """A side answers a host's question. A secret answer is told only to that side and the
    referee.
    """

    name: str
    """The question's name."""
    answer: dict[str, Any]
    """With no `side` or `prompt`, and with every item of an assignment."""


@dataclass(frozen=True, kw_only=True, eq=False)
class AnswerRevealedEvent(Event, of_type="answer_revealed"):
    """A secret answer is shown."""

    name: str
    """The question's name."""
    answer: dict[str, Any]
    """As in `answered`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class HostEvent(Event, of_type="host"):
    """The host tells of something. A secret is told only to that side and the referee."""

    name: str
    """Its name for it."""
    data: Any | None = None
    """Its own values."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ValueSetEvent(Event, of_type="value_set"):
    """The host sets or clears a value. A secret is told only to that side and the referee."""

    unit: str | None
    """The unit that has it, or `null` for the side."""
    name: str
    """Its name."""
    value: Any | None = None
    """None if it was cleared."""


@dataclass(frozen=True, kw_only=True, eq=False)
class LossesEvent(Event, of_type="losses"):
    """The host takes losses from a unit; or, for each side in each phase and round, a legion
    takes them.
    """

    unit: str | None = None
    """From the host: the unit."""
    companies_lost: int | None = None
    """From the host: the companies taken."""
    soldiers_lost: int | None = None
    """From the host: the soldiers taken."""
    destroyed: bool | None = None
    """From the host: whether that was the end of it."""
    phase: str | None = None
    """For a legion: the phase."""
    round: int | None = None
    """For a legion: the round of melee, or 0 before it."""
    lost: int | None = None
    """For a legion: the soldiers lost."""
    soldiers: int | None = None
    """For a legion: those left."""


@dataclass(frozen=True, kw_only=True, eq=False)
class UnitRemovedEvent(Event, of_type="unit_removed"):
    """The host removes a unit."""

    unit: str
    """Its id."""


@dataclass(frozen=True, kw_only=True, eq=False)
class TableChangedEvent(Event, of_type="table_changed"):
    """The host adds or removes a piece or a marker."""

    item: str
    """Its id."""
    kind: str
    """A piece's kind, or `marker`."""
    added: bool
    """False if it was removed."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ScoredEvent(Event, of_type="scored"):
    """The host gives the side points."""

    points: int
    """How many."""
    total: int
    """All that it has given that side."""


@dataclass(frozen=True, kw_only=True, eq=False)
class FactorTermEvent(Event, of_type="factor_term"):
    """Something adds to a Scouting Factor."""

    name: str | None
    """The unit's name; `null` for the home terrain."""
    rule: str
    """The rule that gives it."""
    reason: str
    """The same for people. For `trait` it is the trait."""
    value: float
    """What it adds."""
    unit: str | None
    """The unit's id in the battle; `null` for the home terrain."""


@dataclass(frozen=True, kw_only=True, eq=False)
class FactorEvent(Event, of_type="factor"):
    """A side's Scouting Factor is known."""

    factor: float
    """The sum of its terms."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ContestScoreEvent(Event, of_type="contest_score"):
    """A commander's score is known."""

    score: int
    """With its bonuses."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ContestRollEvent(Event, of_type="contest_roll"):
    """A commander rolls."""

    score: int
    """His score."""
    notation: str
    """What it rolls, such as `4d6+2`."""
    dice: tuple[int, ...]
    """The faces."""
    modifier: int
    """What is added to them."""
    total: int
    """The sum."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ContestTieEvent(Event, of_type="contest_tie"):
    """A tie is rolled again."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PiecesSharedEvent(Event, of_type="pieces_shared"):
    """The draft shares out its pieces."""

    pieces: tuple[int, int]
    """How many each side rolls."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PieceRolledEvent(Event, of_type="piece_rolled"):
    """A side rolls a piece."""

    piece: str
    """Its id."""
    kind: str
    """Its kind."""
    die: int
    """The face."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PieceUnavailableEvent(Event, of_type="piece_unavailable"):
    """A side rolls, but the club has no piece left."""

    die: int
    """The face."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ExtraRollEvent(Event, of_type="extra_roll"):
    """A side rolls for an extra piece."""

    die: int
    """The face."""
    extra: bool
    """Whether it gets one."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PiecePlacedEvent(Event, of_type="piece_placed"):
    """A piece is put down."""

    piece: str
    """Its id."""
    kind: str
    """Its kind."""
    x: float | None = None
    """With positions: its centre."""
    y: float | None = None
    """With `x`."""
    facing: int | None = None
    """With `x`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PieceMovedEvent(Event, of_type="piece_moved"):
    """A piece is moved."""

    piece: str
    """Its id."""
    kind: str
    """Its kind."""
    x: float | None = None
    """With positions: its centre."""
    y: float | None = None
    """With `x`."""
    facing: int | None = None
    """With `x`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PieceDiscardedEvent(Event, of_type="piece_discarded"):
    """There was no room for a piece."""

    piece: str
    """Its id."""
    kind: str
    """Its kind."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PieceLeftEvent(Event, of_type="piece_left"):
    """A piece that could have been moved is not."""

    piece: str
    """Its id."""
    kind: str
    """Its kind."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PieceRemovedEvent(Event, of_type="piece_removed"):
    """A piece's test removes it."""

    piece: str
    """Its id."""
    kind: str
    """Its kind."""
    die: int
    """The face."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PieceKeptEvent(Event, of_type="piece_kept"):
    """A piece's test leaves it on the table."""

    piece: str
    """Its id."""
    kind: str
    """Its kind."""
    die: int
    """The face."""


@dataclass(frozen=True, kw_only=True, eq=False)
class MarkerPlacedEvent(Event, of_type="marker_placed"):
    """A marker is put down."""

    x: float
    """East of the table's south-west corner."""
    y: float
    """North of that corner."""
    marker: str
    """Its id."""


@dataclass(frozen=True, kw_only=True, eq=False)
class MarkersShortEvent(Event, of_type="markers_short"):
    """There is no room for another marker."""

    count: int
    """How many there was room for."""


@dataclass(frozen=True, kw_only=True, eq=False)
class EdgePickedEvent(Event, of_type="edge_picked"):
    """A side picks its edge."""

    edge: str
    """Which."""


@dataclass(frozen=True, kw_only=True, eq=False)
class AreaTerrainEvent(Event, of_type="area_terrain"):
    """An area gets its kind."""

    area: str
    """The area."""
    area_side: int
    """Whose it is."""
    kind: str
    """Its kind."""
    retreat_blocked: bool
    """Whether retreat from it is blocked."""


@dataclass(frozen=True, kw_only=True, eq=False)
class BidsSealedEvent(Event, of_type="bids_sealed"):
    """A side bids. Told only to that side and the referee."""

    bids: tuple[int, ...]
    """By square."""


@dataclass(frozen=True, kw_only=True, eq=False)
class BidsRevealedEvent(Event, of_type="bids_revealed"):
    """Both sides have bid."""

    bids: tuple[tuple[int, ...], tuple[int, ...]]
    """Each side's, by square."""


@dataclass(frozen=True, kw_only=True, eq=False)
class SquareRolledEvent(Event, of_type="square_rolled"):
    """A square's die is rolled."""

    square: str
    """Its id."""
    die: int
    """The face."""
    pieces: int
    """How many it gets."""


@dataclass(frozen=True, kw_only=True, eq=False)
class QuotaEvent(Event, of_type="quota"):
    """The outscouted side learns its quota."""

    strength: int
    """Its Unit Strength."""
    quota: int
    """How much of that it places first."""


@dataclass(frozen=True, kw_only=True, eq=False)
class AlternationEvent(Event, of_type="alternation"):
    """The sides begin to take turns, this one first."""


@dataclass(frozen=True, kw_only=True, eq=False)
class OutscoutingEvent(Event, of_type="outscouting"):
    """A side outscouts."""

    rule: str
    """How."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ContestEvent(Event, of_type="contest"):
    """The commanders have rolled. The side is the winner."""

    margin: int
    """By how much he won."""
    moves: int
    """How many units he may move."""


@dataclass(frozen=True, kw_only=True, eq=False)
class UnitSeenEvent(Event, of_type="unit_seen"):
    """The winner sees an enemy unit's area. Told only to that side and the referee."""

    unit: str
    """The unit's id."""
    area: str
    """Its area."""
    area_side: int
    """Whose that is."""


@dataclass(frozen=True, kw_only=True, eq=False)
class UnitAdjustedEvent(Event, of_type="unit_adjusted"):
    """The winner moves a unit to another area."""

    unit: str
    """The unit's id."""
    area: str
    """Its area."""
    area_side: int
    """Whose that is."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RevealedEvent(Event, of_type="revealed"):
    """Both secret deployments are shown."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ForceJoinedEvent(Event, of_type="force_joined"):
    """A unit leaves the main body. Told only to that side and the referee."""

    unit: str
    """Its id."""
    leader: str | None
    """The character whom it trails behind, or `null` for the advance force."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ForcePlannedEvent(Event, of_type="force_planned"):
    """A trailing force notes its arrival. Told only to that side and the referee."""

    leader: str
    """Its leader's id."""
    turn: int
    """The first turn in which it tests."""
    edge: str
    """Where it comes on."""
    segment: int
    """Of that edge, from 1."""


@dataclass(frozen=True, kw_only=True, eq=False)
class SpeedCalledEvent(Event, of_type="speed_called"):
    """A side calls out its advance force's speed."""

    movement: float | None
    """Its slowest Movement, or `null` with no force."""


@dataclass(frozen=True, kw_only=True, eq=False)
class FirstMoveEvent(Event, of_type="first_move"):
    """The side will move first in the scouting turn."""


@dataclass(frozen=True, kw_only=True, eq=False)
class MovesEndedEvent(Event, of_type="moves_ended"):
    """The side moves no more."""


@dataclass(frozen=True, kw_only=True, eq=False)
class OrderRollEvent(Event, of_type="order_roll"):
    """Units of equal Movement roll for the order of placing."""

    units: tuple[str, ...]
    """Their ids."""
    dice: tuple[int, ...]
    """A face for each."""


@dataclass(frozen=True, kw_only=True, eq=False)
class FirstTurnEvent(Event, of_type="first_turn"):
    """The side will take the first turn."""


@dataclass(frozen=True, kw_only=True, eq=False)
class TurnEvent(Event, of_type="turn"):
    """A side's turn begins."""

    turn: int
    """Its number, from 1."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ArrivalTestEvent(Event, of_type="arrival_test"):
    """A trailing force tests to arrive."""

    dice: tuple[int, ...]
    """The faces."""
    leadership: int
    """The most that they may add up to."""
    passed: bool
    """Whether it arrives."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ForceArrivedEvent(Event, of_type="force_arrived"):
    """A trailing force arrives."""

    leader: str
    """Its leader's id."""
    edge: str
    """Where it comes on."""
    segment: int
    """Of that edge, from 1."""
    units: tuple[str, ...]
    """Its members' ids."""


@dataclass(frozen=True, kw_only=True, eq=False)
class HouseRulesEvent(Event, of_type="house_rules"):
    """The rounds begin, under this library's own rules."""

    rounds: int
    """The most that there will be."""
    victory: str
    """What the sides score for."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RoundEvent(Event, of_type="round"):
    """A round begins."""

    round: int
    """Its number, from 1."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PassedEvent(Event, of_type="passed"):
    """The side ends a phase."""

    round: int
    """The round."""
    phase: str
    """The phase."""


@dataclass(frozen=True, kw_only=True, eq=False)
class CaughtEvent(Event, of_type="caught"):
    """A fleeing unit cannot get beyond its charger's reach."""

    round: int
    """The round."""
    unit: str
    """Its id."""
    enemy: str
    """The charger's."""


@dataclass(frozen=True, kw_only=True, eq=False)
class UnitLostEvent(Event, of_type="unit_lost"):
    """A unit flees off the table."""

    unit: str
    """The unit's id."""
    kind: str
    """How it moved."""
    from_: Position
    """Where it began."""
    to: Position
    """Where it ended."""
    enemy: str | None
    """The unit that it charged or fled from, or `null`."""
    round: int
    """The round."""
    companies: int
    """How many it had left."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RoundEndedEvent(Event, of_type="round_ended"):
    """A round ends."""

    round: int
    """Its number."""
    losses: tuple[int, int]
    """The companies that each side lost in it."""
    scores: tuple[int, int]
    """As they stand."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ModifierEvent(Event, of_type="modifier"):
    """The host gives a modifier."""

    key: str
    """What it changes."""
    change: int
    """By how much."""
    duration: str
    """How long it lasts."""
    unit: str
    """The unit that has it."""


@dataclass(frozen=True, kw_only=True)
class NamedModifier(Data):
    """A modifier that belongs to one melee or one attack."""

    key: str
    """What it changes."""
    change: int
    """By how much."""
    duration: str
    """How long it lasts."""
    name: str
    """A host names its own. Those of `rounds` are `flank`, `rear`, `high_ground`, `surrounding`,
    `hindered`, `changing_weapons`, `long_range`, `cover` and `bogged_down`.
    """
    label: str
    """Words for a player."""
    unit: str
    """The unit that has it."""
    per_company: int | None = None
    """For `surrounding`, whose `change` follows the unit's front rank: what each company adds."""
    against: str | None = None
    """In a unit's own `modifiers`: the enemy that it holds against."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ChargeEvent(Event, of_type="charge"):
    """A charge is declared."""

    charger: str
    """The id of the unit that charged."""
    target: str
    """Its enemy's."""
    face: str | None = None
    """The target's, if it is not the front."""
    unanswered: bool | None = None
    """Only if the target cannot strike back."""
    modifiers: tuple[NamedModifier, ...] = ()
    """Only if the melee has named ones."""
    companies: tuple[int, int]
    """The charger's, then the target's."""
    files: int
    """How many the line has."""
    retreat_blocked: bool
    """Whether the target cannot flee."""


@dataclass(frozen=True, kw_only=True, eq=False)
class UnansweredAttackEvent(Event, of_type="unanswered_attack"):
    """An unanswered attack begins. An `attack` step always ends with `melee_losses`."""

    attacker: str
    """Its id."""
    target: str
    """Its enemy's."""
    with_: str
    """The dice that it throws."""
    companies: int
    """How many throw."""
    modifiers: tuple[NamedModifier, ...]
    """Those of this attack."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PresenceTestEvent(Event, of_type="presence_test"):
    """The target of a greater Presence tests."""

    unit: str
    """The unit's id."""
    dice: tuple[int, ...]
    """The faces."""
    needs: int
    """What one of them must meet."""
    passed: bool
    """Whether one did."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RallyTestEvent(Event, of_type="rally_test"):
    """A fleeing unit tests to rally."""

    unit: str
    """The unit's id."""
    dice: tuple[int, ...]
    """The faces."""
    needs: int
    """What one of them must meet."""
    passed: bool
    """Whether one did."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ReactionEvent(Event, of_type="reaction"):
    """The target of a charge reacts."""

    unit: str
    """Its id."""
    reaction: str
    """What it does."""


@dataclass(frozen=True, kw_only=True, eq=False)
class MeleeTurnEvent(Event, of_type="melee_turn"):
    """A turn of a melee begins. The side has the initiative."""

    charger: str
    """The id of the unit that charged."""
    target: str
    """Its enemy's."""
    face: str | None = None
    """The target's, if it is not the front."""
    unanswered: bool | None = None
    """Only if the target cannot strike back."""
    modifiers: tuple[NamedModifier, ...] = ()
    """Only if the melee has named ones."""
    turn: int
    """Its number, from 1."""


@dataclass(frozen=True, kw_only=True, eq=False)
class AttackEvent(Event, of_type="attack"):
    """A company throws its Hand dice."""

    unit: str
    """The unit's id."""
    file: int | None
    """The company's file, from 1."""
    dice: tuple[int, ...]
    """The faces."""
    needs: int
    """What each must meet."""
    successes: int
    """How many did."""


@dataclass(frozen=True, kw_only=True, eq=False)
class VolleyEvent(Event, of_type="volley"):
    """A company throws its missile dice."""

    unit: str
    """The unit's id."""
    file: int | None
    """The company's file, from 1."""
    dice: tuple[int, ...]
    """The faces."""
    needs: int
    """What each must meet."""
    successes: int
    """How many did."""


@dataclass(frozen=True, kw_only=True, eq=False)
class CasualtyTestEvent(Event, of_type="casualty_test"):
    """A company that was hit tests."""

    unit: str
    """The unit's id."""
    dice: tuple[int, ...]
    """The faces."""
    needs: int
    """What one of them must meet."""
    passed: bool
    """Whether one did."""
    file: int | None
    """Its file, from 1."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RoutTestEvent(Event, of_type="rout_test"):
    """A company tests for rout."""

    unit: str
    """The unit's id."""
    dice: tuple[int, ...]
    """The faces."""
    needs: int
    """What one of them must meet."""
    passed: bool
    """Whether one did."""
    file: int | None
    """Its file, from 1; `null` for the rear."""


@dataclass(frozen=True, kw_only=True, eq=False)
class MeleeLossesEvent(Event, of_type="melee_losses"):
    """A unit's losses are removed."""

    unit: str
    """Its id."""
    casualties: int
    """The companies that fell."""
    routed: int
    """Those that routed."""
    companies: int
    """Those that it has left."""


@dataclass(frozen=True, kw_only=True)
class FileMove(Data):
    """A company's move to an empty file."""

    from_: int | None
    """The file that it leaves, from 1; `null` for the rear."""
    to: int
    """The file that it fills."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ConsolidationEvent(Event, of_type="consolidation"):
    """A unit fills its empty files."""

    unit: str
    """Its id."""
    moves: tuple[FileMove, ...]
    """Who went where."""


@dataclass(frozen=True, kw_only=True, eq=False)
class MeleePausedEvent(Event, of_type="melee_paused"):
    """A melee waits, with its result so far."""

    charger: str
    """The id of the unit that charged."""
    target: str
    """Its enemy's."""
    companies: tuple[int, int]
    """Those left: the charger's, then the target's."""
    turns: int
    """How many were fought."""
    fled: bool
    """Whether the target fled."""
    winner: int | None
    """The only side with companies left, or `null`."""
    outcome: str
    """Why it stopped."""


@dataclass(frozen=True, kw_only=True, eq=False)
class MeleeEndedEvent(Event, of_type="melee_ended"):
    """A melee ends."""

    charger: str
    """The id of the unit that charged."""
    target: str
    """Its enemy's."""
    companies: tuple[int, int]
    """Those left: the charger's, then the target's."""
    turns: int
    """How many were fought."""
    fled: bool
    """Whether the target fled."""
    winner: int | None
    """The only side with companies left, or `null`."""
    outcome: str
    """Why it stopped."""


@dataclass(frozen=True, kw_only=True, eq=False)
class MeleeSkippedEvent(Event, of_type="melee_skipped"):
    """A listed melee cannot be fought."""

    charger: str
    """The id of the unit that charged."""
    target: str
    """Its enemy's."""
    unit: str
    """The one that cannot fight."""


@dataclass(frozen=True, kw_only=True, eq=False)
class TacticChosenEvent(Event, of_type="tactic_chosen"):
    """A side gives its order. Told only to that side and the referee."""

    order: str
    """The order."""


@dataclass(frozen=True, kw_only=True, eq=False)
class TacticsRevealedEvent(Event, of_type="tactics_revealed"):
    """Both have answered."""

    plan: Plan
    """What the orders come to."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PlanEvent(Event, of_type="plan"):
    """One for each of the plan's reasons."""


@dataclass(frozen=True, kw_only=True, eq=False)
class LuckEvent(Event, of_type="luck"):
    """A legion rolls its luck."""

    dice: tuple[int, ...]
    """The faces."""
    luck: int
    """In percent."""


@dataclass(frozen=True, kw_only=True, eq=False)
class BrigadeDestroyedEvent(Event, of_type="brigade_destroyed"):
    """A brigade has no soldiers left."""

    unit: str
    """Its id."""


@dataclass(frozen=True, kw_only=True, eq=False)
class LegionDestroyedEvent(Event, of_type="legion_destroyed"):
    """A legion has lost every brigade."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RetreatEvent(Event, of_type="retreat"):
    """A legion retreats."""

    cause: str
    """It fled; it lost its tactic's share; both did; or the rounds ran out."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RetreatLossesEvent(Event, of_type="retreat_losses"):
    """A legion pays for its retreat."""

    die: int
    """The face."""
    capped: bool
    """Whether the cap held its losses down."""
    lost: int
    """The soldiers lost."""
    soldiers: int
    """Those left."""


@dataclass(frozen=True, kw_only=True, eq=False)
class LeaderRiskEvent(Event, of_type="leader_risk"):
    """A leader rolls his risk."""

    unit: str
    """His id."""
    die: int
    """The face."""
    target: int
    """What it is measured against."""
    hit: bool
    """Whether he is hit."""


@dataclass(frozen=True, kw_only=True, eq=False)
class LeaderHitEvent(Event, of_type="leader_hit"):
    """A leader who is hit rolls his fate."""

    unit: str
    """His id."""
    die: int
    """The face."""
    target: int
    """What it is measured against."""
    killed: bool
    """If not, he is wounded."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ArmourEvent(Event, of_type="armour"):
    """The leader of a destroyed legion rolls for his armour."""

    unit: str
    """His id."""
    die: int
    """The face."""
    target: int
    """What it is measured against."""
    saved: bool
    """Whether he lives."""


@dataclass(frozen=True, kw_only=True, eq=False)
class CharacterKilledEvent(Event, of_type="character_killed"):
    """A character dies with his legion, with no roll."""

    unit: str
    """His id."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PromotionEvent(Event, of_type="promotion"):
    """An unhurt leader rolls for promotion."""

    unit: str
    """His id."""
    die: int
    """The face."""
    target: int
    """What it is measured against."""
    promoted: bool
    """Whether he gains it."""


@dataclass(frozen=True, kw_only=True, eq=False)
class NewLeaderEvent(Event, of_type="new_leader"):
    """A legion rolls for a new leader."""

    die: int
    """The face."""
    target: int
    """The lowest that gains one."""
    gained: bool
    """Whether it does."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PatrolEvent(Event, of_type="patrol"):
    """The living characters of a fleeing legion become a patrol."""


@dataclass(frozen=True, kw_only=True, eq=False)
class TacticsResultEvent(Event, of_type="tactics_result"):
    """The end, even with no battle."""

    winner: int | None
    """The side that holds the field, or `null`."""
    lost: tuple[int, int]
    """Each side's soldiers."""
