"""The example campaign: armies march, fight, keep their losses, and are saved."""

import json
import os
import subprocess
import unittest

from support import PATIENCE, CommandTest

CAMPAIGN = os.path.abspath(os.environ["WARPREP_CAMPAIGN"])
NEW = ("dwarfs.json", "goblins.json", "heather")


class Campaign(CommandTest):
    def play(self, *words, typed="", status=0):
        done = subprocess.run(
            [CAMPAIGN, *words],
            input=typed,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error")
        return done.stdout + done.stderr

    def sides(self, name):
        return json.loads(self.read(name))["sides"]

    def test_armies_meet_and_carry_their_losses(self):
        self.play("save.json", *NEW, typed="e\n")
        fresh = self.sides("save.json")
        self.assertEqual([side["column"] for side in fresh], [1, 3])
        seen = self.play("save.json", typed="e\n")
        self.assertIn("The armies meet in the hills.", seen)

        # The command fights the same battle, and says what each unit had left at its end.
        fight = ("--hex", "hills", "--fight", "--auto", "--seed", "heather")
        units = {unit["id"]: unit for unit in self.data("play", *NEW[:2], *fight)["units"]}
        weakened = 0
        for letter, before, after in zip("AB", fresh, self.sides("save.json"), strict=True):
            survivors = {unit["id"]: unit for unit in after["army"]["units"]}
            for old in before["army"]["units"]:
                fought = units[f"{letter}{old['id']}"]
                self.assertEqual(old["id"] in survivors, fought["status"] != "destroyed")
                if old["id"] in survivors and "melee" in old:
                    new, lost = (
                        survivors[old["id"]],
                        old["melee"]["companies"] - fought["companies"],
                    )
                    self.assertEqual(new["melee"]["companies"], fought["companies"] + lost // 2)
                    weakened += new["soldiers"] < old["soldiers"]
        self.assertGreater(weakened, 0)

    def test_stopping_after_every_turn_gives_the_same_end(self):
        orders = ["ne", "e", "se", *["e"] * 3, *["stay"] * 12]
        whole = self.play("whole.json", *NEW, typed="\n".join(orders))
        self.assertRegex(whole.splitlines()[-1], "The campaign (goes to|is a draw)")
        self.play("pieces.json", *NEW)
        for order in orders:
            self.play("pieces.json", typed=order)
        self.assertEqual(self.read("pieces.json"), self.read("whole.json"))

    def test_a_wrong_order_is_asked_again(self):
        self.assertIn("off the map", self.play("save.json", *NEW, typed="w\nnorth\nquit\n"))
        self.assertEqual(json.loads(self.read("save.json"))["turns"], 0)

    def test_no_file_is_written_over_and_a_damaged_one_is_refused(self):
        before = self.read("elves.json")
        self.assertIn("elves.json: ", self.play("elves.json", *NEW, status=1))
        self.assertIn("seed", self.play("elves.json", typed="e\n", status=1))
        self.assertEqual(self.read("elves.json"), before)
        self.play("save.json", *NEW)
        self.write("save.json", self.read("save.json").replace('"row": 1', '"row": 9'))
        self.assertIn("sides[0].row", self.play("save.json", status=1))


if __name__ == "__main__":
    unittest.main()
