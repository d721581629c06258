"""Each game's own example, as its players would type it: with no JSON."""

import json
import unittest

from support import CommandTest, needs_json

CELTS = "name=Celts,companies=4,frontage=3,hand=3d10,defense=5,command=2d10,presence=1"
ROMANS = "name=Romans,companies=4,frontage=3,hand=3d10,Defense TN=6,command=2d10"


class Dice(CommandTest):
    def test_a_notation_is_shown_term_by_term(self):
        for typed, faces, shown in (
            ("2d6 + 3", "4,1", "(4 + 1) + 3 = 8"),
            ("2d6 -1", "4,1", "(4 + 1) - 1 = 4"),
            ("9+2d6 \u2212 1d4", "4,1,2", "(4 + 1) - (2) + 9 = 12"),
            ("4d6kh3", "4,1,6,4", "(4, 1, 6, 4: keep 4 + 6 + 4) = 14"),
            ("3d10>=6", "3,6,0", "(3, 6, 10: 2 at 6 or more) = 2"),
            ("d%", "00", "100"),
        ):
            told = self.text("roll", *typed.split(), "--dice", faces)
            self.assertEqual(told, f"{typed}: {shown}\n")

    def test_a_d66_has_its_note(self):
        self.assertIn("tens and units", self.text("roll", "D66"))

    def test_no_other_die_shows_0(self):
        self.refused(1, "roll d20 --dice 0", "d10", "d20")
        self.refused(1, "roll d10+d100 --dice 0,0", "d100")
        self.refused(1, "roll d6 --dice 0", "die 1 is 0,", "d6")
        self.refused(1, "roll d10+d6 --dice 0,00", "die 2 is 00,", "d6")
        self.refused(1, "roll d10+d6 --dice 0,10", "die 2 is 10,", "d6")
        self.refused(1, "contest --a 7 --b 14 --dice 3,0,3,2,4,3", "die 2 is 0,", "d6")


class Games(CommandTest):
    def setUp(self):
        super().setUp()
        header = "Name,Type,Soldiers,US,Movement\n"
        self.write("Darius.csv", header + "Spears,infantry,900,3,4\nRiders,cavalry,700,2,8\n")
        self.write("Alexander.csv", header + "Pikes,infantry,900,3,4\nHorse,cavalry,300,2,8\n")
        self.pair = ("Darius.csv", "Alexander.csv")

    def test_a_campaign_s_factors_need_no_lists(self):
        words = ("scout", "--factor", "4,8.5", "--hex", "Moorland", "--home", "mountain,Swamp")
        self.assert_holds(self.data(*words), factors=[5, 9.5], grade=3, pieces=[2, 8])
        self.assertIn("Side A must deploy first: 75%", self.text(*words))
        self.refused(2, "scout --factor 4,-", "two armies")
        self.refused(1, "scout --factor 4,many", "--factor", "many")

    @needs_json
    def test_a_given_factor_decides_the_battle(self):
        words = (*self.pair, "--hex", "moorland", "--home", "mountain,-", "--factor", "4,-")
        self.assert_holds(self.data("scout", *words), factors=[5, 0], quota=[0, 3])
        state = self.data("play", *words, "--auto")
        self.assert_holds(state["scouting"], leader=0, margin=5, grade=3)
        self.assertEqual(self.data("simulate", *words, "--trials", 5)["leader"], [5, 0])

    def test_the_referee_limits_the_terrain(self):
        words = ("play", *self.pair, "--preset", "age-of-magic", "--auto")
        words += ("--a", "tactics=3,specialism=1", "--b", "tactics=7,talent=2,specialism=3,iq=2")
        state = self.data(*words, "--allow", "open,hill=3", "--area", "A.left=lake")
        kinds = [area["kind"] for area in state["areas"]]
        self.assertEqual(kinds[0], "lake")
        self.assertEqual(sorted(kinds[1:]), ["hill"] * 3 + ["open"] * 4)
        ignored = self.warprep(*words, "--allow", "hill", "--terrain", "none")
        self.assertIn("--terrain areas", ignored.stderr)
        self.refused(1, [*words, "--allow", "hlil"], "--allow: ", '"hill"')
        self.refused(1, [*words, "--area", "A.left=laek"], "--area: ", '"lake"')

    @needs_json
    def test_limits_leave_the_rest_of_a_scenario_s_field(self):
        words = ("play", "realm-of-chaos.json", "--auto", "--area", "B.reserve=wood")
        state = self.data(*words)
        self.assertEqual((len(state["pieces"]), state["areas"][7]["kind"]), (5, "wood"))

    def test_a_short_list_is_filled_in_from_a_book(self):
        self.write("book.csv", "Name,Type,Size,US,Points\nGull Riders,cavalry,troop,2,115\n")
        self.write("short.txt", "2x Gull Riders Troop 115\n")
        units = self.data("army", "short.txt", "--book", "book.csv")["units"]
        self.assertEqual([(unit["type"], unit["strength"]) for unit in units], [("cavalry", 2)] * 2)
        pair = ("short.txt", "short.txt", "--hex", "hills", "--book", "book.csv")
        self.assertEqual(self.data("scout", *pair)["factors"], [2, 2])
        self.refused(1, ["play", *pair, "--map", "book.csv", "--replace"], "will not write over")

    def test_one_sheet_gives_both_armies(self):
        self.write("club.csv", "Army,Name,US\nNorth,Pikes,3\nSouth,Bows,1\nSouth,Axes,1\n")
        self.assertEqual(len(self.data("army", "club.csv", "--army", "South")["units"]), 2)
        words = ("scout", "club.csv", "club.csv", "--hex", "hills", "--army", "South")
        self.assertEqual(self.data(*words, "--army", "North")["strength"], [2, 3])
        self.refused(2, words, "for each side")
        self.refused(1, "army club.csv --army East", "club.csv", "East")

    def test_turns_are_announced(self):
        words = ("play", *self.pair, "--preset", "realm-of-chaos", "--auto", "--turns", 3)
        self.assertEqual(self.data(*words)["turns"], [3, 3])

    def test_one_house_rule(self):
        rule = self.data("rules", "melee.rout_test", "--rule", "melee.rout_test=7")["values"][0]
        self.assert_holds(rule, value=7, origin="user")
        self.refused(1, "rules --rule melee.rout_tset=7", "--rule: ", "melee.rout_test")
        self.refused(1, "rules --rule melee.rout", "key=value")

    def test_a_melee_with_real_dice(self):
        rolls = [
            "7 2",
            "3 6 8",
            "2 6",
            "1 2 3",
            "0 1 1",
            "4 6",
            "3 6 9",
            "8 1",
            "1 1 1",
            "5 6 7",
            "2 5",
        ]
        words = ("melee", "--a", CELTS, "--b", f"{ROMANS},reaction=stand", "--turns", 1)
        words += ("--rule", "melee.rout=off", "--json")
        done = self.warprep(*words, "--physical", typed="\n".join(rolls) + "\n" * 9)
        self.assertNotIn("Refused", done.stderr)
        result = json.loads(done.stdout)
        self.assert_holds(result, companies=[3, 3], turns=1)
        self.assertEqual(result, json.loads(self.text(*words, "--dice", " ".join(rolls))))
        self.refused(1, ["melee", "--a", f"{CELTS},hand=3d6", "--b", ROMANS], '"3d6"', "d10")

    def test_charges_are_declared(self):
        header = "Name,Companies,Hand,Melee.Defence,Command\n"
        lists = [
            self.write(f"{name}.csv", f"{header}{name},4,3,6,2\n") for name in ("Celts", "Romans")
        ]
        words = ("play", *lists, "--preset", "ages-of-conflict", "--auto")
        self.assertIn("--charge", self.warprep(*words).stderr)
        done = self.warprep(*words, "--charge", "Romans,A1,1", "--json")
        self.assert_holds(json.loads(done.stdout)["melee"]["last"], charger="B1", turns=1)
        self.assertEqual(done.stderr, "")
        self.refused(1, [*words, "--charge", "A1,B9"], "--charge A1,B9: ")

    def test_errors_name_the_key_that_was_typed(self):
        for spec, key in (
            ("tactic=flee", "speed"),
            ("tactic=flee,speed=x", "speed"),
            ("tactic=entrench", "morale"),
            ("tactic=fle", "tactic"),
        ):
            done = self.warprep("tactics", "--a", spec, "--b", "tactic=standard,speed=3", status=1)
            self.assertIn(f"--a: {key}: ", done.stderr)
            self.assertNotRegex(done.stderr, r"legion\.|unknown order")

    def test_house_values_are_marked_until_they_are_the_player_s_own(self):
        melee = ("melee", "--a", CELTS, "--b", ROMANS)
        self.assertIn("ours, not the game's): the test for rout", self.text(*melee))
        own = ("--rule", "melee.rout=battalion", "--rule", "melee.rout_test=7")
        self.assertNotIn("House values", self.text(*melee, *own))
        scout = ("scout", *self.pair, "--hex", "hills", "--home", "hills,-")
        self.assertIn("in hills (house value)", self.text(*scout))
        self.assertNotIn("in hills (house", self.text(*scout, "--rule", "factor.home.same=3"))

    def test_a_tactic_by_the_game_s_name(self):
        plan = self.data("tactics", "--a", "tactic=Standard Battle Plan", "--b", "tactic=ensnare")
        self.assertEqual(plan["sides"][0]["tactic"], "standard")

    @needs_json
    def test_an_unnamed_army_is_called_by_its_file_in_reports_only(self):
        for other, name in (("Alexander.csv", "Alexander"), ("celts.json", "Celts")):
            words = ("play", "Darius.csv", other, "--hex", "hills", "--auto", "--replace")
            report = self.text(*words, "--record", "game.json", "--map", "map.svg")
            self.assertIn(f"Darius (side 0) against {name} (side 1)", report)
            self.assertNotIn("unnamed", report + self.read("map.svg"))
            self.assertNotIn("Darius", self.read("game.json") + self.text(*words, "--json"))
        self.assertIn("Darius: 2 units", self.text("army", "Darius.csv"))


if __name__ == "__main__":
    unittest.main()
