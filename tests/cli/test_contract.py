"""What other programs rely on: each command's JSON, checked against known answers."""

import csv
import io
import json
import re
import subprocess
import unittest

from support import MINIMAL, ROOT, SIDES, SPEC, CommandTest, needs_json

VECTORS = json.loads((ROOT / "tests" / "dice-vectors.json").read_text())


class Roll(CommandTest):
    def test_seeds_give_the_known_dice(self):
        for vector in VECTORS:
            notation = f"{len(vector['dice'])}d{vector['sides']}"
            seed = vector["seed"].encode()
            for given in (("--seed", seed), ("--seed-hex", seed.hex().upper())):
                roll = self.data("roll", notation, *given, "--stream", vector["stream"])
                self.assert_holds(roll, dice=vector["dice"], total=sum(vector["dice"]))

    def test_the_sum_is_shown(self):
        self.assertEqual(self.text("roll", "2D-1", "--dice", "4,3"), "2D-1: (4 + 3) - 1 = 6\n")
        self.assertEqual(self.text("roll", "d20", "--dice=17"), "d20: 17\n")

    def test_without_a_seed_the_dice_differ(self):
        self.assertNotEqual(self.data("roll", "60d6"), self.data("roll", "60d6"))

    def test_spare_dice_are_a_warning(self):
        done = self.warprep("roll", "1d6", "--dice", "1,2,3")
        self.assertIn("2 dice were not needed", done.stderr)


class Army(CommandTest):
    LIST = "Name,Type,Size,US,Sp,Colour\nPikes,Infantry,Regiment,3,5,red\n"

    def test_warnings_go_to_standard_error(self):
        done = self.warprep("army", self.write("list.csv", self.LIST), "--json")
        self.assert_holds(json.loads(done.stdout)["units"][0], name="Pikes", strength=3)
        self.assertRegex(done.stderr, r"warning: list\.csv:1\b.*Colour")

    def test_flags_supply_what_a_list_lacks(self):
        flags = ("--home", "hills", "--commander", "tactics=7,iq=2", "--set", "name=Ærø,speed=3")
        army = self.data("army", "-", *flags, typed=self.LIST)
        self.assert_holds(
            army, name="Ærø", home="hills", commander={"tactics": 7, "iq": 2}, legion={"speed": 3}
        )

    @needs_json
    def test_its_output_reads_back(self):
        army = self.data("army", "dwarfs.json")
        self.assertEqual(len(army["units"]), 14)
        self.assertEqual(self.data("army", self.write("again.json", army)), army)

    @needs_json
    def test_its_csv_reads_back(self):
        sheet = self.text("army", "dwarfs.json", "--csv")
        self.assertEqual(len(list(csv.reader(io.StringIO(sheet)))), 15)
        again = self.data("army", self.write("again.csv", sheet))
        self.assertEqual(again["units"], self.data("army", "dwarfs.json")["units"])

    @needs_json
    def test_people_see_every_kind_of_value(self):
        text = self.text("army", "dwarfs.json")
        self.assertRegex(text, r"Ram Riders +cavalry +troop +5 +1 +8 +4\n")
        self.assertRegex(text, r"Crossbows +4 +4 +2 +5 +2 +3\n")
        self.assertIn("tactics 5, talent 1", text)


class SystemSeeds(CommandTest):
    def assert_repeatable(self, *words):
        first = self.data(*words)
        seed = first.pop("seed_hex")
        self.assertEqual(self.data(*words, "--seed-hex", seed), first)

    def test_a_result_tells_its_seed(self):
        self.assert_repeatable("roll", "60d6")
        self.assert_repeatable("contest", "--a", 30, "--b", 30)
        self.assert_repeatable("melee", *SIDES)

    @needs_json
    def test_a_legion_battle_tells_its_seed(self):
        orders = ("--a", "tactic=standard", "--b", "tactic=standard")
        self.assert_repeatable("tactics", "romans.json", "goths.json", *orders)


class Rules(CommandTest):
    def values(self, *words):
        return {rule["key"]: rule for rule in self.data("rules", *words)["values"]}

    def test_each_value_has_an_origin(self):
        origins = {rule["origin"] for rule in self.values().values()}
        self.assertEqual(origins, {"source", "derived", "house"})

    def test_keys_narrow_the_list(self):
        self.assertEqual({key.split(".")[0] for key in self.values("melee")}, {"melee"})
        self.assertRegex(self.text("rules", "melee.die"), r"melee\.die +10 +source")

    @needs_json
    def test_later_files_win(self):
        mine = self.write("mine.json", {"format": 1, "values": {"terrain.ice.width": 3}})
        values = self.values("--rules", "house-rules.json", "--rules", mine)
        self.assert_holds(values["factor.trait.ranger"], value=0.5, origin="user")
        self.assert_holds(values["terrain.ice.width"], value=3)


@needs_json
class Scout(CommandTest):
    ARMIES = ("scout", "dwarfs.json", "goblins.json")

    def test_the_worked_example(self):
        result = self.data(*self.ARMIES, "--hex", "moorland")
        self.assert_holds(
            result, factors=[5, 9.5], leader=1, margin=4.5, grade=3, pieces=[2, 8], quota=[18, 0]
        )

    def test_people_see_which_unit_scored_what(self):
        text = self.text(*self.ARMIES, "--hex", "moorland")
        self.assertRegex(text, r"-0\.5 +Stone Golems +shambling")
        self.assertIn("Goblins outscouted Dwarfs by 4.5", text)

    def test_a_tie_has_no_leader(self):
        result = self.data("scout", "dwarfs.json", "dwarfs.json", "--hex", "hills")
        self.assert_holds(result, leader=None, grade=0, pieces=[5, 5], quota=[0, 0])

    def test_homes_and_house_rules_count(self):
        flags = ("--hex", "tundra", "--home=-,tundra", "--rules", "house-rules.json")
        self.assertEqual(self.data(*self.ARMIES, *flags)["factors"], [4.5, 10.5])


class Contest(CommandTest):
    def test_the_worked_example(self):
        words = ("contest", "--a", 7, "--b", 14, "--dice", "4,3,3,2,4,3")
        self.assert_holds(self.data(*words), totals=[8, 14], leader=1, margin=6, moves=1)
        self.assertIn("wins by 6, and may move 1 unit.", self.text(*words))

    def test_a_tie_stands_and_a_score_can_be_negative(self):
        result = self.data("contest", "--a", -1, "--b", 3, "--dice", "5,1")
        self.assert_holds(result, totals=[1, 1], leader=None, moves=0)

    def test_a_drawn_seed_is_told(self):
        first = self.text("contest", "--a", 60, "--b", 60)
        again = self.text("contest", "--a", 60, "--b", 60, "--seed-hex", first.split()[-1])
        self.assertTrue(first.startswith(again))


class Melee(CommandTest):
    def test_one_turn_on_given_dice(self):
        # A hit that is not saved, and a reply that misses.
        one = "companies=1,hand=1,defence=6,command=1"
        result = self.data("melee", "--a", one, "--b", one, "--dice", "6,5,1")
        self.assert_holds(result, companies=[1, 0], turns=1, fled=False)

    def test_the_target_can_flee(self):
        result = self.data("melee", *SIDES, "--b", "reaction=flee")
        self.assert_holds(result, companies=[6, 6], turns=0, fled=True)

    def test_the_story_ends_as_the_result_does(self):
        extras = [
            ("--a", "presence=1", "--b", "retreat_blocked=yes"),
            ("--b", "missile=2"),
            ("--b", "missile=2,reaction=shoot,first_turn.missile=2"),
            ("--a", "modifier.hand=2,first_turn.defence=-2", "--turns", 3),
        ]
        for stream, extra in enumerate(extras * 3):
            words = ("melee", *SIDES, *extra, "--seed", "story", "--stream", stream)
            result, story = self.data(*words), self.text(*words)
            self.assertEqual(story.count(" of the melee: "), result["turns"])
            for unit, left in zip(("A1", "B1"), result["companies"]):
                told = re.findall(rf"\({unit}\) lost .* had (\d+) left", story) or [6]
                if "destroyed" not in story or result["turns"]:
                    self.assertEqual(int(told[-1]), left, story)

    @needs_json
    def test_a_unit_can_come_from_a_list(self):
        listed = ("--a", "army=romans.json,unit=first cohort", "--b", SPEC, "--seed", "x")
        self.assertEqual(self.data("melee", *listed), self.data("melee", *SIDES, "--seed", "x"))


class Tactics(CommandTest):
    def test_the_plan_of_a_flight(self):
        words = ("tactics", "--a", "tactic=flee,speed=4", "--b", "tactic=standard,speed=3")
        plan = self.data(*words)
        phases = ["long_archery", "short_archery", "cavalry_charge", "retreat"]
        self.assert_holds(plan, battle=True, phases=phases)
        self.assert_holds(
            plan["sides"][0],
            tactic="flee",
            attack=20,
            defence=50,
            retreat_losses=200,
            leader_risk=25,
            influence=-2,
        )
        self.assertRegex(self.text(*words), r"Retreat losses +200% +100%")

    def test_morale_decides_a_missed_turn(self):
        for morale, state in ((79, "surprised"), (80, "entrenched")):
            missed = f"tactic=missed_turn,morale={morale}"
            plan = self.data("tactics", "--a", missed, "--b", "tactic=standard")
            self.assertEqual(plan["sides"][0]["tactic"], state)

    @needs_json
    def test_two_armies_fight_and_the_story_agrees(self):
        words = ("tactics", "romans.json", "goths.json", "--a", "tactic=ensnare")
        words += ("--b", "tactic=frontal-assault", "--seed", "frontier")
        story = self.text(*words)
        for side, soldiers in zip(self.data(*words)["sides"], (2000, 2300)):
            self.assertIn(f"lost {side['lost']} of {soldiers}", story)


class Minimal(unittest.TestCase):
    def test_it_plays_a_battle_to_the_last_unit(self):
        report = subprocess.check_output([MINIMAL], encoding="utf-8")
        self.assertIn("The Scouting Factor of Goblins is 3.", report)
        for unit in ("A1", "A2", "A3", "B1", "B2", "B3"):
            self.assertRegex(report, rf"placed Warband \({unit}\)")


if __name__ == "__main__":
    unittest.main()
