"""Prints the table of docs/estimates.md: how even the estimates make fights of equal points.

estimates.py LIST... takes any army lists with points and stat lines. It needs the warprep package.
"""

import itertools
import json
import random
import statistics
import sys
import warnings

import warprep

POINTS = 1200
ARMIES = 200
FORMATIONS = ["troops and regiments", "hordes and legions", "fast formations"]
GROUPS = [*FORMATIONS, "shooting formations", "heroes", "monsters", "war engines"]


def priced_units(paths):
    units = {}
    for path in paths:
        army = warprep.Army.read(path)
        army.estimate()
        for unit in army.to_dict()["units"]:
            if unit.get("points") and "profile" in unit:
                del unit["id"]
                units.setdefault((unit["name"], unit.get("size")), unit)
    return list(units.values())


def group_of(unit):
    if unit["type"] == "war_engine":
        return "war engines"
    if unit["type"] in ("monster", "titan"):
        return "monsters"
    if unit.get("size") == "single":
        return "heroes"
    if "missile" in unit["melee"]:
        return "shooting formations"
    if unit["movement"] >= 8:
        return "fast formations"
    return FORMATIONS[unit.get("size") in ("horde", "legion")]


def duels(units, least, most):
    """Each pair without missiles whose points are in that ratio, with the first's chance."""
    fighters = [unit for unit in units if "missile" not in unit["melee"]]
    for pair in itertools.permutations(fighters, 2):
        if least <= pair[0]["points"] / pair[1]["points"] <= most:
            win = warprep.Melee(*(warprep.Battalion(**unit["melee"]) for unit in pair)).odds().win
            yield pair[0], win[0] / sum(win)


def draw(chance, units, points):
    for _ in range(10000):
        army = []
        while sum(unit["points"] for unit in army) < 0.97 * points:
            army.append(chance.choice(units))
        if sum(unit["points"] for unit in army) <= 1.03 * points:
            return army
    sys.exit(f"The lists have too few units to make up {points} points.")


def share_of_battles(group, usual):
    chance = random.Random(1)
    wins = [0, 0]
    for seed in range(ARMIES):
        mixed = draw(chance, group, POINTS / 2) + draw(chance, usual, POINTS / 2)
        scenario = {
            "preset": "kings-of-war",
            "hex": "moorland",
            "methods": {"scouting": "none", "rounds": "table"},
            "armies": [
                {"name": "Mixed", "units": mixed},
                {"name": "Usual", "units": draw(chance, usual, POINTS)},
            ],
        }
        counts = warprep.Scenario.read(json.dumps(scenario).encode()).simulate(str(seed), 2)
        wins = [old + new for old, new in zip(wins, counts.victories)]
    return wins[0] / sum(wins)


def main():
    warnings.simplefilter("ignore", warprep.ArmyWarning)
    units = priced_units(sys.argv[1:])
    usual = [unit for unit in units if group_of(unit) in FORMATIONS]
    if not usual:
        sys.exit(__doc__)
    even = list(duels(units, 1 / 1.1, 1.1))
    print("| group | units | wins in a duel | wins in a battle |\n|---|---|---|---|")
    for name in GROUPS:
        if group := [unit for unit in units if group_of(unit) == name]:
            chances = [chance for unit, chance in even if group_of(unit) == name]
            duel = f"{statistics.mean(chances):.0%}" if chances else ""
            print(f"| {name} | {len(group)} | {duel} | {share_of_battles(group, usual):.0%} |")
    close = statistics.mean(0.25 <= chance <= 0.75 for _, chance in even)
    dearer = statistics.mean(chance for _, chance in duels(units, 1.4, 1.6))
    print(f"\nOf {len(even) // 2} duels, {close:.0%} are closer than three to one.")
    print(f"A unit that costs half as much again wins {dearer:.0%}.")


main()
