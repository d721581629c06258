"""The dataclasses describe what the library really gives."""

import dataclasses
import json
import re
import types
import typing

import warprep
from support import DATA, ROOT, SCENARIOS, Case, needs_json, small_scenario
from warprep import REFEREE, Army, Battle, Data, Dice, Scenario


def conforms(value, hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return any(conforms(value, each) for each in arguments)
    if origin is tuple and isinstance(value, tuple):
        hints = arguments[:1] * len(value) if arguments[-1] is ... else arguments
        return len(hints) == len(value) and all(map(conforms, value, hints))
    return hint is typing.Any or isinstance(value, origin or hint)


def walk(value):
    """Every Data in a value."""
    if isinstance(value, Data):
        yield value
        value = tuple(vars(value).values())
    if isinstance(value, tuple):
        for each in value:
            yield from walk(each)


def attributes(kind):
    return [field.name for field in dataclasses.fields(kind) if field.name != "_raw"]


def plain_results():
    romans, goths = Army.read(DATA / "romans.json"), Army.read(DATA / "goths.json")
    dice, legions = Dice("x"), warprep.Legions(romans, "standard", goths, "frontal_assault")
    melee = warprep.Melee(goths.unit("Noble Horse"), romans.unit("First Cohort"))
    yield dice.state, Dice.scripted([1]).state, dice.roll_notation("2d6"), warprep.Rules().book()
    yield warprep.scouting_factor(goths), warprep.scout(romans, goths, "plains")
    yield warprep.roll_terrain("hills", 2, dice)
    yield warprep.roll_contest(7, 9, dice), warprep.contest_odds(7, 9)
    yield melee.fight(dice), melee.odds(), melee.simulate("x", 5)
    yield legions.fight(dice), legions.simulate("x", 5)
    yield tuple(Scenario.read(path).simulate("x", 2) for path in SCENARIOS)


def seen_in(scenario, dice):
    battle = Battle(scenario, dice)
    battle.start()
    for prompt in battle.prompts():
        yield prompt
        battle.answer(prompt.side, battle.suggest(prompt))
    yield battle.view(REFEREE), battle.view(1), tuple(battle.events(REFEREE))
    if dice.state.kind == "fair":
        yield warprep.verify(battle.save())


def results():
    yield from plain_results()
    for path in SCENARIOS:
        yield from seen_in(Scenario.read(path), Dice("x"))
    yield from seen_in(small_scenario(preset="kings-of-war", positions=False), Dice.physical())
    yield from seen_in(small_scenario(preset="realm-of-chaos"), Dice.fair(bytes(32)))


@needs_json
class Types(Case):
    @classmethod
    def setUpClass(cls):
        cls.seen = list(walk(tuple(results())))

    def test_every_value_has_its_declared_type_and_loses_nothing(self):
        hints = {kind: typing.get_type_hints(kind) for kind in set(map(type, self.seen))}
        wrong = set()
        for data in self.seen:
            for name in attributes(data):
                value, raw = getattr(data, name), data._raw.get(name)
                rounded = isinstance(raw, float) and raw != value
                if rounded or not conforms(value, hints[type(data)][name]):
                    wrong.add(f"{type(data).__name__}.{name} = {value!r}")
        self.assertEqual(wrong, set())

    def test_every_attribute_is_a_field_of_the_schema(self):
        kinds = [kind for kind in vars(warprep).values() if isinstance(kind, type)]
        declared = {
            (kind.__name__, name.removesuffix("_"))
            for kind in kinds
            if issubclass(kind, Data)
            for name in attributes(kind)
        }
        schema = json.loads((ROOT / "docs" / "warprep.schema.json").read_bytes())
        known = set(re.findall(r'"(\w+)": {"description"', json.dumps(schema)))
        met = {
            (kind.__name__, key) for data in self.seen for kind in type(data).mro() for key in data
        }
        # Some need luck or a suggestion that may change, so the schema vouches for them.
        self.assertEqual({(kind, key) for kind, key in declared - met if key not in known}, set())
