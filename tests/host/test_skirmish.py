"""examples/skirmish.c, whose games the plain command must replay and verify.

test_skirmish.py SKIRMISH WARPREP
"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SKIRMISH, WARPREP = sys.argv[1:3]


def run(*words):
    return subprocess.run(words, capture_output=True, encoding="utf-8", check=False)


class Skirmish(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.record = Path(folder.name, "game.json")
        self.story = self.output(SKIRMISH, self.record, "s" * 32)
        self.commitment = re.search("[0-9a-f]{64}", self.story)[0]

    def output(self, *words):
        done = run(*words)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def replayed(self, viewer):
        words = ("show", self.record, "--view", viewer, "--json")
        return json.loads(self.output(WARPREP, *words))["events"]

    def test_the_command_tells_the_same_story(self):
        events = self.replayed("spectator")
        self.assertEqual([event["text"] for event in events], self.story.splitlines())
        self.assertIn(events[-1]["text"], self.output(WARPREP, "replay", self.record))
        self.assertEqual(events[-1]["type"], "result")
        points = [event["side"] for event in events if event["type"] == "scored"]
        self.assertTrue(points)
        self.assertEqual(events[-1]["scores"], [points.count(0), points.count(1)])

    def test_its_own_rules_are_followed(self):
        events = self.replayed("spectator")
        orders, seen = {}, set()
        for event, after in zip(events, events[1:]):
            if event["type"] == "answer_revealed":
                self.assertIn('reveal their answer to "order"', event["text"])
                orders[event["side"]] = event["answer"]["choice"]
            elif event["type"] == "roll":
                purpose, needed = re.search(r"for a (\S+) at (\d+)", event["text"]).groups()
                hit = event["total"] >= int(needed)
                again = purpose == "shot" and not hit and orders[event["side"]] == "aim"
                self.assertIn(f"({event['unit']}) roll", event["text"])
                self.assertNotEqual(orders[event["side"]], "dash")
                self.assertEqual(after["type"] == "losses", hit)
                self.assertEqual("re-roll" in after["text"], again)
                seen.add((purpose, hit))
        self.assertLessEqual({("shot", True), ("shot", False), ("re-roll", True)}, seen)

    def test_a_side_hears_only_its_own_secret_orders(self):
        told = [event for event in self.replayed("0") if event["type"] == "answered"]
        self.assertEqual([event["side"] for event in told if event["name"] == "order"], [0] * 5)

    def test_it_verifies_against_its_own_commitment_alone(self):
        verify = (WARPREP, "verify", self.record, "--commitment")
        self.assertIn("keep the light", self.output(*verify, self.commitment))
        self.assertNotEqual(run(*verify, "0" * 64).returncode, 0)

    def test_it_writes_over_no_file(self):
        before = self.record.read_bytes()
        self.assertEqual(run(SKIRMISH, self.record).returncode, 1)
        self.assertEqual(self.record.read_bytes(), before)


unittest.main(argv=sys.argv[:1])
