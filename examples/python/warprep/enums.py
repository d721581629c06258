"""The header's enumerations, and the fixed words of prompts and views."""

from enum import StrEnum

from ._header import ChargeFlag as ChargeFlag
from ._header import DataKind as DataKind
from ._header import Duration as Duration
from ._header import JsonStyle as JsonStyle
from ._header import Party as Party
from ._header import Reaction as Reaction
from ._header import Stage as Stage
from ._header import Status as Status
from ._header import UndoMode as UndoMode


class Shape(StrEnum):
    """The kinds of prompt."""

    PICK = "pick"
    ASSIGN = "assign"
    PLACE = "place"
    DICE = "dice"
    TEXT = "text"


class Origin(StrEnum):
    """Where a rule's value comes from."""

    SOURCE = "source"
    DERIVED = "derived"
    HOUSE = "house"
    USER = "user"


class TerrainClass(StrEnum):
    """What a kind of terrain does."""

    BLOCKING = "blocking"
    DIFFICULT = "difficult"
    HILL = "hill"
    OBSTACLE = "obstacle"


class UnitStatus(StrEnum):
    """Where a unit is in a battle."""

    WAITING = "waiting"
    PLACED = "placed"
    PLACEHOLDER = "placeholder"
    HELD = "held"
    TRAILING = "trailing"
    DESTROYED = "destroyed"


class Order(StrEnum):
    """What a legion is told to do: a tactic, or one of the last three."""

    STANDARD = "standard"
    FRONTAL_ASSAULT = "frontal_assault"
    PROBING_ATTACK = "probing_attack"
    STAND_AND_DEFEND = "stand_and_defend"
    COUNTER_ATTACK = "counter_attack"
    ORGANIZED_WITHDRAWAL = "organized_withdrawal"
    ENSNARE = "ensnare"
    FLEE = "flee"
    ENTRENCH = "entrench"
    MISSED_TURN = "missed_turn"
    NO_ORDER = "no_order"
