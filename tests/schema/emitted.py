"""All that the library gives, as pairs of a definition's name and a JSON value."""

import contextlib
import itertools
import json
import random
from pathlib import Path

import warprep
from warprep import REFEREE, SPECTATOR, Army, Battle, Dice, Scenario
from warprep._tree import result

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "examples" / "data"
VIEWERS = (0, 1, SPECTATOR, REFEREE)
SAMPLES = [path for path in sorted(DATA.glob("*.json")) if '"armies"' in path.read_text("utf-8")]
CATALOGUE = warprep.catalogue()
METHODS = {
    stage["name"]: ["none", *(method["name"] for method in stage["methods"])]
    for stage in CATALOGUE["stages"]
    if stage["methods"]
}


def army(name, rng):
    """Small, and with what every method can use."""

    def unit(name, movement, **values):
        melee = {"companies": rng.randint(2, 5), "frontage": 2, "hand": 3, "defence": 5}
        melee |= {"command": 1, "presence": rng.randint(0, 1), "missile": rng.choice((0, 2))}
        brigade = {"archery": 1, "charge": 1, "melee": 5, "protection": 5}
        common = {"melee": melee, "brigade": brigade, "soldiers": rng.choice((1, 40, 900))}
        return {"name": name, "movement": movement, **common, **values}

    units = [
        unit("Lord", 6, traits=["leader", "character", "armour"], leadership=8, promotions=1),
        unit("Horse", 9, type="cavalry", size="troop", strength=1, range=30, tag="h", points=90),
        unit("Foot", 6, defence=6, intelligence=5, extra={"xp": 3}, profile={"attacks": 9.5}),
    ]
    legion = {"speed": rng.randint(1, 4), "morale": rng.choice((50, 90))}
    flags = {key: rng.random() < 0.3 for key in ("ambush", "magical_sight", "waiting")}
    own = {"home": "hills", "commander": {"tactics": rng.randint(0, 20)}, "extra": {"gold": 1}}
    return {"name": name, "units": units, "legion": legion, **flags, **own}


def scenario_of(fields):
    return Scenario.read(json.dumps(fields).encode())


def random_scenario(methods, rng):
    fights = methods["rounds"] != "none"
    field = {"width": 48, "depth": 36, "layout": rng.choice(("long_edges", "diagonal", "corners"))}
    rules = {"rounds.count": 3, "markers.count": 3, "bids.most": 1}
    rules |= {f"draft.{who}_pieces.{grade}": 1 for who in ("leader", "other") for grade in range(4)}
    return {
        "armies": [army("Red", rng), army("Blue", rng)],
        "methods": methods,
        "hex": "hills",
        "victory": rng.choice(CATALOGUE["victories"]),
        "positions": fights or rng.random() < 0.8,
        "turns": rng.choice((0, 6)),
        "melees": [{"charger": "A2", "target": "B3", "turns": rng.choice((0, 1))}] * 2,
        "field": field,
        "rules": rules,
    }


def random_answer(prompt, rng):
    """It may be illegal."""
    if isinstance(prompt, warprep.PickPrompt):
        return prompt.pick(rng.choice(prompt.choices))
    if isinstance(prompt, warprep.AssignPrompt):
        return prompt.assign({item.id: rng.choice(item.choices).id for item in prompt.items})
    if isinstance(prompt, warprep.PlacePrompt):
        if prompt.may_pass and rng.random() < 0.2:
            return prompt.pass_()
        x, y = rng.uniform(0, prompt.zone.east), rng.uniform(0, prompt.zone.north)
        return prompt.place(rng.choice(prompt.items), x, y)
    if isinstance(prompt, warprep.DicePrompt):
        return prompt.throw(rng.randint(1, prompt.sides) for _ in range(prompt.count))
    return prompt.say("heather")


def views(battle, viewers=VIEWERS):
    return [("view", result("wp_battle_view", battle, viewer)) for viewer in viewers]


def answering(battle, rng):
    """Plays on, with a view whenever the question changes."""
    asked = set()
    for prompt in battle.prompts():
        answer = random_answer(prompt, rng)
        verdict = battle.explain(prompt.side, answer)
        answer = answer if verdict.legal else battle.suggest(prompt)
        yield from [("prompt", prompt._raw), ("verdict", verdict._raw)]
        yield "answer", answer.to_dict()
        if (kind := (prompt.question, prompt._raw.get("purpose"))) not in asked:
            asked.add(kind)
            yield from views(battle, [rng.choice(VIEWERS)])
        battle.answer(prompt.side, answer)


def afterwards(battle, viewers=VIEWERS):
    yield from views(battle, viewers)
    yield from (("event", event._raw) for event in battle.events(REFEREE))
    yield "army", battle.army(0).to_dict()


def whole(battle, rng):
    battle.start()
    yield from answering(battle, rng)
    yield from afterwards(battle)
    yield "record", json.loads(battle.save())


def samples():
    rng = random.Random(1)
    for path in SAMPLES:
        scenario = Scenario.read(path)
        yield "scenario", scenario.to_dict()
        yield "scenario_counts", scenario.simulate("x", 1)._raw
        yield from whole(Battle(scenario, Dice("x")), rng)


def mixtures():
    """Every mixture of methods, with each kind of dice in turn."""
    rng = random.Random(2)
    kinds = itertools.cycle([lambda: Dice(str(rng.random()))] * 3 + [Dice.physical, fair_dice])
    for chosen in itertools.product(*METHODS.values()):
        methods = dict(zip(METHODS, chosen))
        if methods["rounds"] != "none" and methods["deployment"] == "none":
            continue
        if "none" not in (methods["rounds"], methods["tactics"]):
            continue
        battle = Battle(scenario_of(random_scenario(methods, rng)), next(kinds)())
        for side in (0, 1):  # with real dice, the system would choose the computer's key
            battle.step("delegate", side=side, stages=[], key="k")
        battle.start()
        yield from answering(battle, rng)
        yield from afterwards(battle, [rng.choice(VIEWERS)])


def fair_dice():
    return Dice.fair(bytes(32))


def ask(side, prompt, **more):
    return {"do": "ask", "side": side, "name": "q", "prompt": {"text": "Well?", **prompt}, **more}


ZONE = {"west": 0, "south": 0, "east": 40, "north": 30}
CHOICES = ["a", {"id": "b", "label": "B", "data": [1]}]
COVER = [{"name": "smoke", "unit": "B3", "key": "defence", "change": 1}]
STEPS = [
    {"do": "set_advantage", "leader": 0, "margin": 1.5, "grade": 1},
    {"do": "set_field", "field": {"pieces": [{"kind": "wood", "x": 9, "y": 9}]}},
    {"do": "place", "unit": "A2", "x": 20, "y": 10, "facing": 0},
    {"do": "place", "unit": "B3", "x": 20, "y": 20},
    {"do": "place", "unit": "A3", "area": "left", "side": 0},
    {"do": "begin_turn", "side": 0},
    {"do": "add_piece", "kind": "wall", "x": 40, "y": 20, "width": 4, "depth": 1, "facing": 9},
    {"do": "add_marker", "x": 22, "y": 12},
    {"do": "roll", "notation": "4d6kh3+2d10>=6-1d4<=2", "side": 0, "name": "r", "unit": "A2"},
    {"do": "roll", "notation": "2D", "side": 1, "for": "luck", "outcomes": [{"effect": "e"}]},
    ask(0, {"shape": "pick", "choices": CHOICES, "data": 1}, default={"choice": "a"}, secret=True),
    {"do": "reveal", "name": "q"},
    ask(1, {"shape": "assign", "items": [{"id": "i", "choices": CHOICES, "default": "a"}]}),
    ask(0, {"shape": "place", "items": [{"id": "A2", "reach": 5}], "zone": ZONE, "may_pass": True}),
    ask(0, {"shape": "dice", "sides": 6, "count": 2}, default={"dice": [1, 2]}),
    ask(0, {"shape": "text"}, default={"text": "so"}),
    {"do": "undo", "side": 0},
    {"do": "tell", "name": "t", "text": "It rains.", "side": 0, "secret": True, "data": {"a": 1}},
    {"do": "set", "unit": "A2", "name": "mana", "value": [3], "secret": True},
    {"do": "set", "side": 1, "name": "mana", "value": 3},
    {"do": "set", "side": 1, "name": "mana"},
    *({"do": "delegate", "side": side, "stages": ["melee"]} for side in (0, 1)),
    {"do": "delegate", "side": 1, "stages": ["melee"], "player": "strong", "effort": 1, "key": "k"},
    {"do": "modify", "unit": "A2", "key": "hand", "change": 1, "duration": "melee"},
    {"do": "attack", "attacker": "A2", "target": "B3", "with": "hand", "modifiers": COVER},
    {"do": "charge", "charger": "A2", "target": "B3", "retreat_blocked": True},
    {"do": "charge", "charger": "A3", "target": "B3", "join": True, "face": "rear"},
    {"do": "disengage", "unit": "A3"},
    {"do": "fight", "unit": "A2", "enemy": "B3", "turns": 1, "initiative": 0},
    {"do": "fight_all"},
    {"do": "losses", "unit": "A2", "companies": 1, "soldiers": 1},
    {"do": "remove", "unit": "B1"},
    {"do": "remove", "piece": "T2"},
    {"do": "score", "side": 0, "points": 2},
    {"do": "order", "side": 1, "order": {"item": "B2", "x": 5, "y": 5, "facing": 0}},
    {"do": "cancel_orders", "side": 1},
    {"do": "concede", "side": 1},
    {"do": "force_undo", "count": 1, "mode": "same_dice"},
    {"do": "finish", "scores": [3, 2], "winner": None},
]


def hosted(dice):
    rng = random.Random(3)
    armies = [army("Red", rng), army("Blue", rng)]
    for unit in armies[0]["units"] + armies[1]["units"]:
        unit["melee"] |= {"companies": 40, "presence": 0}
    fields = {"armies": armies, "preset": "ages-of-conflict", "victory": "markers"}
    battle = Battle(scenario_of(fields), dice)
    for step in STEPS:
        yield "step", step
        battle.step(**step)
        yield from answering(battle, rng)
        yield from views(battle, [REFEREE])
    yield from afterwards(battle)
    yield "unit", battle.unit(0, "A2")._raw
    yield "record", json.loads(battle.save())
    yield from (("stored_step", step) for step in battle.steps())
    measures = battle.measures()
    yield "measure", measures.between("A2", "B3")._raw
    for unit, y in itertools.product((None, "A2", "A1"), (9, 20)):
        yield "point_measure", measures.at(20, y, unit=unit)._raw
    for options in ({"turns": 1, "reaction": "stand"}, {"attack": "hand", "modifiers": COVER}):
        yield "odds_options", options
        yield "battle_odds", battle.odds("A2", "B3", **options)._raw
    with contextlib.suppress(warprep.Error):  # unless the dice are fair
        yield "verification", warprep.verify(battle.save())._raw


def mishaps():
    """What takes a crowded table, a small club or a silent player."""
    rng = random.Random(4)
    armies = [army("Red", rng), army("Blue", rng)]
    armies[0]["units"][0]["width"] = 60
    rules = {"draft.table.hills": "lake x10", "terrain.lake.owned": 3, "terrain.lake.width": 23}
    fields = {"armies": armies, "preset": "kings-of-war", "hex": "hills", "victory": "markers"}
    fields |= {"field": {"width": 24, "depth": 24}, "rules": {**rules, "terrain.lake.depth": 13}}
    battle = Battle(scenario_of(fields), Dice("x"))
    battle.order(1, warprep.Place("B2", 0, 0, 0))
    battle.start()
    battle.answer(REFEREE, battle.suggest(battle.prompt()))
    yield from answering(battle, rng)
    yield from afterwards(battle)


def rarities():
    """What luck seldom gives: a tie, a fugitive who is caught, and forces that come late."""
    rng = random.Random(7)
    twins = [{**army(name, random.Random(7)), "waiting": False} for name in ("Red", "Blue")]
    ones = iter([1] * 24)
    dice = Dice.host(lambda sides: next(ones, 0) or rng.randint(1, sides))
    tied = Battle(scenario_of({"armies": twins, "preset": "age-of-magic", "hex": "hills"}), dice)
    tied.start(warprep.Stage.SCOUTING)
    yield from afterwards(tied, [REFEREE])

    for each, movement in zip(twins, (12, 1)):
        each["units"] = [{**each["units"][2], "movement": movement}]
    fields = {"armies": twins, "methods": {**dict.fromkeys(METHODS, "none"), "rounds": "table"}}
    fields["placements"] = [
        {"unit": "A1", "x": 30, "y": 18, "facing": 0},
        {"unit": "B1", "x": 30, "y": 24, "facing": 180},
    ]
    chase = Battle(scenario_of(fields), Dice("x"))
    chase.start()
    for prompt in chase.prompts():
        offered = {choice["id"] for choice in prompt._raw.get("choices", [])}
        if wanted := offered & {"charge:A1:B1", "flee"}:
            chase.answer(prompt.side, prompt.pick(*wanted))
        elif prompt.question == "move":
            chase.answer(prompt.side, prompt.pass_())
        else:
            chase.answer(prompt.side, chase.suggest(prompt))
    yield from afterwards(chase, [REFEREE])

    for name in ("realm-of-chaos.json", "kings-of-war.json") * 4:
        battle = Battle(Scenario.read(DATA / name), Dice(str(rng.random())))
        battle.start()
        yield from answering(battle, rng)
        yield from afterwards(battle, [])


def advised():
    """Each player's advice, half done and done, on each question of a whole battle."""
    rng = random.Random(6)
    methods = {"scouting": "factor", "terrain": "bids", "deployment": "quota", "rounds": "table"}
    scenario = scenario_of(random_scenario(methods, rng))
    by_stage = dict.fromkeys((stage["name"] for stage in CATALOGUE["stages"]), "random")
    players = [{"player": "strong", "effort": 2}, {"player": by_stage, "key": "k"}, {}]
    yield from (("player_options", options) for options in players)
    yield "scenario_counts", scenario.simulate("x", 1, players=players[:2])._raw
    battle = Battle(scenario, Dice("x"))
    battle.start()
    for prompt, options in zip(battle.prompts(), itertools.cycle(players)):
        adviser = battle.adviser(prompt, **options)
        yield from (("advice", result("wp_adviser_think", adviser, more)) for more in (1, 99))
        battle.answer(prompt.side, adviser.think().answer)
    yield from afterwards(battle)


def plain_calls():
    romans, goths = Army.read(DATA / "romans.json"), Army.read(DATA / "goths.json")
    dice, legions = Dice("x"), warprep.Legions(romans, "standard", goths, "frontal_assault")
    melee = warprep.Melee(goths.unit("Noble Horse"), romans.unit("First Cohort"))
    guessed = Army.read(b"Name,Points\nSpears,90\n")
    rules = warprep.Rules()
    yield "catalogue", CATALOGUE
    yield "terrain_roll", result("wp_terrain_roll", None, "hills", 2, dice)
    yield "rule", result("wp_rules_get", rules, "table.width")
    yield "field", warprep.Field().to_dict()
    for name, data in [
        ("dice_state", dice.state),
        ("dice_state", Dice.scripted([1]).state),
        ("roll", dice.roll_notation("2D+1")),
        ("rule_book", rules.book()),
        ("house_rules", rules.book()),
        ("scouting_factor", warprep.scouting_factor(guessed)),
        ("scouting_comparison", warprep.scout(guessed, goths, "plains")),
        ("contest", warprep.roll_contest(7, 9, dice)),
        ("contest_odds", warprep.contest_odds(7, 9)),
        ("melee_result", melee.fight(dice)),
        ("melee_odds", melee.odds()),
        ("melee_counts", melee.simulate("x", 5)),
        ("plan", legions.plan()),
        ("legion_result", legions.fight(dice)),
        ("legion_counts", legions.simulate("x", 5)),
    ]:
        yield name, data._raw


def legions():
    """Many random orders, for the rarer fates. A few men who flee from a host leave a patrol."""
    rng = random.Random(5)
    for flees in [False] * 30 + [True] * 12:
        armies = [army("Red", rng), army("Blue", rng)]
        armies[0]["units"].append({"name": "Scribe", "traits": ["character"]})
        if flees:
            for each, speed, soldiers in zip(armies, (3, 2), (1, 9000)):
                each["legion"]["speed"] = speed
                each["units"][1]["soldiers"] = each["units"][2]["soldiers"] = soldiers
        fields = {"armies": armies, "preset": "fall-of-rome"}
        battle = Battle(scenario_of(fields), Dice(str(rng.random())))
        battle.start()
        if flees:
            battle.answer(0, battle.prompt(0).pick("flee"))
        yield from answering(battle, rng)
        yield from afterwards(battle, [REFEREE])


def kept_records():
    for path in sorted((ROOT / "tests" / "records").glob("*.json")):
        if "steps" in (record := json.loads(path.read_text("utf-8"))):
            yield "record", record


def everything():
    yield from itertools.chain(plain_calls(), samples(), mixtures(), mishaps(), legions())
    yield from itertools.chain(rarities(), advised(), kept_records())
    for dice in (Dice("x"), Dice.physical(), fair_dice()):
        yield from hosted(dice)
