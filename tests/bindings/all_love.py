"""The LÖVE game, played through its mouse handlers on a virtual screen."""

import json
from pathlib import Path

from support import DATA, WHOLE_BATTLE, Case, output

PLAYER = Path(__file__).parent / "love"


class Love(Case):
    def play(self, scenario):
        """The result, and how often each question was dragged, pressed or left to a suggestion."""
        home = self.folder()
        command = ("xvfb-run", "--auto-servernum", "love", PLAYER, scenario, "heather", "quick")
        return json.loads(output(*command, XDG_DATA_HOME=home, XDG_CACHE_HOME=home))

    def test_a_whole_battle_is_fought_against_the_computer(self):
        counts = self.play(WHOLE_BATTLE)
        self.assertIn(counts["result"]["reason"], ("score", "broken"))
        self.assertGreaterEqual(counts["refused"], counts["dragged"])
        for how in ("dragged move", "pressed charge", "pressed shoot"):
            self.assertIn(how, counts)

    def test_buttons_answer_the_other_shapes(self):
        self.assertGreater(self.play(DATA / "ages-of-conflict.json")["pressed"], 2)
