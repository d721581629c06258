"""Scouting, terrain, deployment, tactics and melee for tabletop wargames, by libwarprep.

A whole battle:

    battle = warprep.Battle(warprep.Scenario.read("scenario.json"), warprep.Dice("a seed"))
    battle.start()
    for prompt in battle.prompts():
        battle.answer(prompt.side, battle.suggest(prompt))
    print(battle.report(warprep.SPECTATOR))
"""

from . import event_types
from .advisers import Advice, Adviser
from .answers import Answer, Assign, Pass, Pick, Place, Say, Throw, Verdict, Withhold
from .army import Army, Unit
from .battle import Battle
from .data import Counts, Data
from .deployment import (
    Contest,
    ContestOdds,
    ContestRoll,
    contest_odds,
    deployment_quota,
    roll_contest,
)
from .dice import Dice, DiceState, Roll
from .enums import (
    Duration,
    Order,
    Origin,
    Party,
    Reaction,
    Shape,
    Stage,
    Status,
    TerrainClass,
    UndoMode,
    UnitStatus,
)
from .errors import (
    ArgumentError,
    ArmyWarning,
    ClosedError,
    DiceError,
    Error,
    FormatError,
    IllegalError,
    InvalidValueError,
    LibraryError,
    LimitError,
    MismatchError,
    MissingValueError,
    OutOfMemoryError,
    Problem,
    StateError,
    UnsupportedError,
)
from .events import Event
from .field import Field
from .library import catalogue, has_feature, limit, version
from .measures import Measure, Measures
from .melee import Battalion, Melee, MeleeCounts, MeleeOdds, MeleeResult, Modifier
from .prompts import (
    AssignItem,
    AssignPrompt,
    Choice,
    Condition,
    DicePrompt,
    Gait,
    Outcome,
    PickPrompt,
    PlaceItem,
    PlacePrompt,
    Prompt,
    Refusal,
    TextPrompt,
    Zone,
)
from .records import Verification, verify
from .rules import Rule, RuleBook, Rules
from .scenario import Scenario, ScenarioCounts
from .scouting import Comparison, Factor, Term, scout, scouting_factor
from .tactics import (
    BrigadeResult,
    CharacterResult,
    LegionCounts,
    LegionResult,
    Legions,
    PhaseLosses,
    Plan,
    SidePlan,
    SideResult,
)
from .terrain import RolledPiece, roll_terrain
from .views import (
    Advantage,
    Area,
    ArmyView,
    Marker,
    Methods,
    Opponent,
    Piece,
    Result,
    Rounds,
    Table,
    UnitView,
    Victory,
    View,
)

SPECTATOR = Party.SPECTATOR
REFEREE = Party.REFEREE

__all__ = [
    "Advantage",
    "Advice",
    "Adviser",
    "Answer",
    "Area",
    "ArgumentError",
    "Army",
    "ArmyView",
    "ArmyWarning",
    "Assign",
    "AssignItem",
    "AssignPrompt",
    "Battalion",
    "Battle",
    "BrigadeResult",
    "CharacterResult",
    "Choice",
    "ClosedError",
    "Comparison",
    "Condition",
    "Contest",
    "ContestOdds",
    "ContestRoll",
    "Counts",
    "Data",
    "Dice",
    "DiceError",
    "DicePrompt",
    "DiceState",
    "Duration",
    "Error",
    "Event",
    "Factor",
    "Field",
    "FormatError",
    "Gait",
    "IllegalError",
    "InvalidValueError",
    "LegionCounts",
    "LegionResult",
    "Legions",
    "LibraryError",
    "LimitError",
    "Marker",
    "Measure",
    "Measures",
    "Melee",
    "MeleeCounts",
    "MeleeOdds",
    "MeleeResult",
    "Methods",
    "MismatchError",
    "MissingValueError",
    "Modifier",
    "Opponent",
    "Order",
    "Origin",
    "OutOfMemoryError",
    "Outcome",
    "Party",
    "Pass",
    "PhaseLosses",
    "Pick",
    "PickPrompt",
    "Piece",
    "Place",
    "PlaceItem",
    "PlacePrompt",
    "Plan",
    "Problem",
    "Prompt",
    "REFEREE",
    "Reaction",
    "Refusal",
    "Result",
    "Roll",
    "RolledPiece",
    "Rounds",
    "Rule",
    "RuleBook",
    "Rules",
    "SPECTATOR",
    "Say",
    "Scenario",
    "ScenarioCounts",
    "Shape",
    "SidePlan",
    "SideResult",
    "Stage",
    "StateError",
    "Status",
    "Table",
    "Term",
    "TerrainClass",
    "TextPrompt",
    "Throw",
    "UndoMode",
    "Unit",
    "UnitStatus",
    "UnitView",
    "UnsupportedError",
    "Verdict",
    "Verification",
    "Victory",
    "View",
    "Withhold",
    "Zone",
    "catalogue",
    "contest_odds",
    "deployment_quota",
    "event_types",
    "has_feature",
    "limit",
    "roll_contest",
    "roll_terrain",
    "scout",
    "scouting_factor",
    "verify",
    "version",
]
