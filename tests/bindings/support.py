"""What the tests of the bindings share."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import warprep

ROOT = Path(__file__).resolve().parent.parent.parent
DATA = ROOT / "examples" / "data"
LIBRARY = Path(os.environ["WARPREP_LIBRARY"])
COMMAND = Path(os.environ["WARPREP_BUILD"]) / "examples" / "cli" / "warprep"
# Debian's modules, such as setuptools and Dask, belong to this interpreter.
SYSTEM_PYTHON = "/usr/bin/python3"

SCENARIOS = [
    DATA / f"{name}.json"
    for name in (
        "kings-of-war",
        "age-of-magic",
        "realm-of-chaos",
        "ages-of-conflict",
        "fall-of-rome",
        "mixed",
    )
]
WHOLE_BATTLE = Path(__file__).with_name("whole-battle.json")
SEEDS = ["1", "bruyère 🎲"]


def needs_json(test):
    """Skips a test, or a class of them, in a build that cannot read JSON."""
    return unittest.skipUnless(warprep.has_feature("json"), "this build reads no JSON")(test)


def run(*command, cwd=None, **variables):
    """Runs a program to its end, with some variables set, or with None taken away."""
    merged = {**os.environ, **variables}
    return subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env={name: str(value) for name, value in merged.items() if value is not None},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def output(*command, **options):
    """What a program prints, if it succeeds."""
    done = run(*command, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def state_in_c(scenario, seed):
    return json.loads(output(COMMAND, "play", scenario, "--auto", "--seed", seed, "--json"))


def whole_battle_in_c(seed, folder):
    """The record and the final state of a battle that was fought to its result."""
    record = folder / "record.json"
    command = (COMMAND, "play", WHOLE_BATTLE, "--auto", "--seed", seed, "--json")
    state = json.loads(output(*command, "--record", record))
    if not state["result"] or not any(unit["status"] == "destroyed" for unit in state["units"]):
        raise AssertionError("the battle was not fought")
    return warprep.Battle.load(record), state


def played(scenario, dice):
    battle = warprep.Battle(scenario, dice)
    battle.start()
    battle.play_out()
    return battle


def small_army(name, *extra_traits):
    """Built by calls alone, with what every method needs."""
    army = warprep.Army(name, commander={"tactics": 4}, legion={"speed": 3, "morale": 85})
    values = {
        "soldiers": 200,
        "movement": 5,
        "size": "regiment",
        "strength": 3,
        "melee": {"companies": 6, "frontage": 3, "hand": 3, "defence": 6, "command": 2},
        "brigade": {"archery": 1, "charge": 1, "melee": 5, "protection": 5},
    }
    army.add_unit(f"{name} Spears", **values)
    army.add_unit(f"{name} Horse", **values, type="cavalry", traits=extra_traits)
    return army


def small_scenario(**options):
    return warprep.Scenario([small_army("Red", "fly"), small_army("Blue")], hex="hills", **options)


class Case(unittest.TestCase):
    def folder(self):
        """A folder that lasts for the test."""
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def raised(self, kind, function, *arguments, **options):
        """The exception that a call must raise."""
        with self.assertRaises(kind) as caught:
            function(*arguments, **options)
        return caught.exception
