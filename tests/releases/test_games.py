"""What release 1.0 itself began or wrote, in the hands of today's command."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

RELEASE = Path(os.environ["WARPREP_OLD"])
OLD = RELEASE / "build" / "examples" / "cli" / "warprep"
NEW = Path(os.environ["WARPREP"])

PRESETS = ["kings-of-war", "age-of-magic", "realm-of-chaos", "ages-of-conflict", "fall-of-rome"]
CLUB = {
    "terrain.fort.class": "blocking",
    "terrain.ice.class": "difficult",
    "draft.table.tundra": "ice x3, fort x2, wood",
    "factor.home.tundra.hills": -1.25,
    "factor.trait.ranger": 0.5,
    "footprint.infantry.regiment.width": 110,
    "resolver.standard.against.ensnare.attack": 120,
}


class Games(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        shutil.copytree(RELEASE / "examples" / "data", self.folder, dirs_exist_ok=True)
        (self.folder / "club.json").write_text(json.dumps(CLUB))
        self.record = self.folder / "game.json"

    def call(self, command, *words):
        words = [command, *map(str, words), "--json"]
        return subprocess.run(words, cwd=self.folder, capture_output=True, timeout=120, check=False)

    def data(self, command, *words):
        done = self.call(command, *words)
        self.assertEqual(done.returncode, 0, f"{words}: {done.stderr.decode()}")
        return json.loads(done.stdout)

    def play_on_1_0(self, *start):
        """The record after each answer. Side 0 entrenches if it can, since 1.1 corrected that."""
        view = self.data(OLD, "start", *start, "--record", self.record, "--replace")["view"]
        saves = [self.record.read_text("utf-8")]
        while any(view["waiting"]):
            side = view["waiting"].index(True)
            prompt = self.data(OLD, "show", self.record, "--side", side)["view"]["prompts"][0]
            entrench = side == 0 and any(c["id"] == "entrench" for c in prompt.get("choices", []))
            answer = ["--prompt", prompt["id"], "--pick", "entrench"] if entrench else ["--suggest"]
            view = self.data(OLD, "answer", self.record, "--side", side, *answer)["view"]
            saves.append(self.record.read_text("utf-8"))
        return saves

    def take_over(self, *start):
        """Gives 1.0's answers from midway, and returns the record as it was at the start."""
        saves = self.play_on_1_0(*start)
        midway = saves[len(saves) // 2]
        steps = json.loads(saves[-1])["steps"][len(json.loads(midway)["steps"]) :]
        self.assertTrue(steps)
        self.record.write_text(midway, "utf-8")
        for step in steps:
            (self.folder / "answer.json").write_text(json.dumps(step["answer"]))
            side = step["answer"]["side"]
            self.data(NEW, "answer", self.record, "--side", side, "--file", "answer.json")
        self.assertEqual(self.record.read_text("utf-8"), saves[-1])
        shown = [
            self.data(command, "show", self.record, "--view", "referee") for command in (OLD, NEW)
        ]
        self.assert_keeps(*(letter["view"] for letter in shown), "view")
        return json.loads(saves[0])

    def assert_keeps(self, old, new, path):
        """Today's tree may have more fields than 1.0's, and other wording."""
        if isinstance(old, dict):
            for key in old.keys() - {"text", "reason", "reasons"}:
                self.assert_keeps(old[key], new.get(key, "absent"), f"{path}.{key}")
        elif isinstance(old, list):
            self.assertEqual(len(old), len(new), path)
            for index, pair in enumerate(zip(old, new)):
                self.assert_keeps(*pair, f"{path}[{index}]")
        else:
            self.assertEqual(old, new, path)

    def each_start(self):
        yield from ([f"{name}.json"] for name in [*PRESETS, "mixed"])
        yield ["kings-of-war.json", "--rules", "club.json", "--hex", "tundra"]

    def test_seeded_games_go_on(self):
        for start in self.each_start():
            with self.subTest(start):
                self.take_over(*start, "--seed", "release")

    def test_games_with_real_dice_go_on(self):
        for start in self.each_start():
            with self.subTest(start):
                self.take_over(*start, "--physical")

    def test_fair_games_go_on_and_verify(self):
        for start in self.each_start():
            with self.subTest(start):
                commitment = self.take_over(*start, "--fair")["dice"]["commitment"]
                self.data(NEW, "verify", self.record, "--commitment", commitment)

    def test_an_entrenched_legion_keeps_its_values(self):
        self.take_over("fall-of-rome.json", "--seed", "release")
        view = self.data(NEW, "show", self.record, "--view", "referee")["view"]
        self.assertEqual(view["tactics"]["orders"][0], "entrench")

    def test_armies_that_1_0_wrote_read_the_same(self):
        armies = [
            path for path in self.folder.glob("*.json") if '"units"' in path.read_text("utf-8")
        ]
        self.assertTrue(armies)
        for path in armies:
            path.write_bytes(self.call(OLD, "army", path).stdout)
            self.assert_keeps(self.data(OLD, "army", path), self.data(NEW, "army", path), path.name)

    def test_rules_that_1_0_wrote_keep_their_values(self):
        written = self.call(OLD, "rules", "--rules", "club.json").stdout
        (self.folder / "all.json").write_bytes(written)
        old, new = (
            {rule["key"]: rule["value"] for rule in rules["values"]}
            for rules in (json.loads(written), self.data(NEW, "rules", "--rules", "all.json"))
        )
        self.assert_keeps(old, new, "rules")
