"""A host's own rules, measures and odds within a game, and keeping a second copy of a record."""

import json
import unittest

from support import CommandTest, needs_json

SOLDIERS = {"companies": 6, "frontage": 3, "hand": 3, "defence": 6, "command": 2}
UNIT = {"type": "infantry", "size": "regiment", "strength": 3, "melee": SOLDIERS}
DEPTH = 80 / 25.4


@needs_json
class Host(CommandTest):
    def setUp(self):
        super().setUp()
        units = [{"name": "Foot", **UNIT}, {"name": "Guard", **UNIT}]
        scenario = {
            "armies": [{"name": name, "units": units} for name in ("Red", "Blue")],
            "preset": "ages-of-conflict",
            "victory": "destroy",
            "field": {"pieces": [{"kind": "wood", "x": 50, "y": 24}]},
            "placements": [
                {"unit": unit, "x": x, "y": y, "facing": facing}
                for unit, x, y, facing in (
                    *(("A1", 20, 10, 0), ("A2", 50, 10, 0)),
                    *(("B1", 20, 30, 0), ("B2", 50, 38, 180)),
                )
            ],
        }
        self.start = (self.write("field.json", scenario), "--seed", "x", "--record", "game.json")
        self.text("start", *self.start)

    def host(self, *words):
        return self.data("host", "game.json", *words)

    def unit(self, unit, *more):
        return self.data("show", "game.json", "--unit", unit, *more)

    def test_measures(self):
        measures = self.data("measure", "game.json", "A1", "B1")
        self.assertAlmostEqual(measures["distance"], 20 - DEPTH, places=3)
        self.assert_holds(measures, face="rear", in_front=True, sight=True, hidden_by=None)
        self.assert_holds(
            self.data("measure", "game.json", "A2", "B2"), sight=False, hidden_by="T1"
        )
        self.assertRegex(
            self.text("measure", "game.json", "A2", "B2"), "In sight +no, hidden by T1"
        )
        self.assertRegex(self.text("measure", "game.json", "--at", "50,24"), "Ground +T1 wood")
        at = ("measure", "game.json", "A1", "--at", "20,29")
        self.assert_holds(self.data(*at), legal=False, obstacle="B1")
        self.assertRegex(self.text(*at), "It meets +B1")
        self.host("add-marker", 20, 2)
        to_marker = ("measure", "game.json", "A1", "M1")
        self.assertAlmostEqual(self.data(*to_marker)["distance"], 8 - DEPTH / 2, places=3)
        self.assertRegex(self.text(*to_marker), r"\A +Distance .* inches\n\Z")
        self.refused(1, "measure game.json A1 B9", "B9")
        self.refused(2, "measure game.json A1", "two units")
        self.refused(2, "measure game.json --at 3", "--at")

    def test_the_survivors_are_an_army_for_the_next_battle(self):
        self.text("start", *self.start, "--replace", "--rule", "losses.returning=50")
        self.host("losses", "B1", "--companies", 2)
        self.host("remove", "B2")
        army = self.data("army", "game.json", "--survivors", 1)
        left = [(unit["name"], unit["melee"]["companies"]) for unit in army["units"]]
        self.assertEqual(left, [("Foot", UNIT["melee"]["companies"] - 1)])
        self.assertEqual(self.data("army", self.write("next.json", army)), army)
        self.refused(2, "army game.json --survivors 2", "--survivors")

    def test_losses_lead_to_a_result(self):
        self.host("losses", "B1", "--companies", 3)
        self.host("remove", "B2")
        self.assertEqual(
            (self.unit("B1")["companies"], self.unit("B2")["status"]), (3, "destroyed")
        )
        self.assertRegex(self.text("show", "game.json", "--unit", "B1"), "Companies +3")
        self.host("score", "B", 4)
        self.assertIn(
            "Victory to Red, with a score of 75 to 4", self.text("host", "game.json", "finish")
        )
        self.refused(1, "host game.json remove A1", "game.json")

    def test_the_host_can_give_the_result(self):
        result = self.host("finish", "--scores", "3,1", "--winner", "nobody")["view"]["result"]
        self.assertEqual(result, {"winner": None, "scores": [3, 1], "reason": "host"})

    def test_a_roll_uses_the_battle_s_dice(self):
        (event,) = self.host("roll", "3d6", "--side", 1, "--for", "a fireball")["events"]
        self.assertEqual(event["dice"], self.data("roll", "3d6", "--seed", "x")["dice"])
        self.assertIn("a fireball", event["text"])
        (event,) = self.host("roll", "d6", "--side", 1, "--name", "save")["events"]
        self.assertEqual(event["name"], "save")

    def test_secrets_are_kept_until_they_are_revealed(self):
        self.host("ask", "plan", "What is your plan?", "hold,feint", "--side", 0, "--secret")
        self.text("answer", "game.json", "--side", 0, "--prompt", 1, "--pick", "feint")
        self.host("tell", "omen", "A raven lands.", "--side", 0, "--secret")
        self.host("set", "banner", '"dragon"', "--unit", "A1", "--secret")
        self.assertEqual(self.unit("A1", "--side", 0)["values"], {"banner": "dragon"})
        enemy = ("show", "game.json", "--side", 1, "--json")
        self.assertNotRegex(self.text(*enemy), "feint|raven|dragon")
        self.host("reveal", "plan")
        self.assertIn("feint", self.text(*enemy))

    def test_the_table_can_change(self):
        self.host("add-piece", "rocks", 36, 24, 45, 3, 2)
        self.host("add-marker", 10, 24)
        view = self.host("remove", "T1")["view"]
        self.assert_holds(view["pieces"][-1], kind="rocks", facing=45, width=3, depth=2)
        self.assertEqual((len(view["pieces"]), len(view["markers"])), (1, 1))
        step = self.write("step.json", {"do": "remove", "marker": "M1"})
        self.assertEqual(self.host("step", step)["view"]["markers"], [])

    def test_a_second_charger_and_an_unanswered_attack(self):
        self.text("delegate", "game.json", "all", "--side", 1)
        self.host("charge", "A1", "B1")
        self.refused(1, "host game.json charge A2 B1", "B1")
        melees = self.host("charge", "A2", "B1", "--join", "--face", "rear")["view"]["melee"][
            "melees"
        ]
        self.assertEqual([melee["face"] for melee in melees], ["front", "rear"])
        events = self.host("attack", "B2", "A1", "hand", "--companies", 2)["events"]
        self.assertEqual([event["type"] for event in events].count("attack"), 2)

    def test_the_odds_are_as_things_stand(self):
        self.host("losses", "B1", "--companies", 2)
        self.host("modify", "A1", "hand", 1)
        spec = ",".join(f"{key}={value}" for key, value in SOLDIERS.items())
        plain = self.data("odds", "--a", f"{spec},modifier.hand=1", "--b", f"{spec},companies=4")
        odds = self.data("odds", "game.json", "A1", "B1")
        self.assertEqual(odds["of"], "charge")
        self.assertAlmostEqual(odds["win"][0], plain["win"][0])
        self.assertIn(f"{odds['win'][0]:.2%}", self.text("odds", "game.json", "A1", "B1"))
        attack = self.data("odds", "game.json", "A1", "B1", "--attack", "hand")
        self.assertEqual((attack["of"], attack["win"][1]), ("attack", 0))

    def test_a_copy_is_brought_up_to_date_or_left_alone(self):
        old = self.read("game.json")
        self.write("copy.json", old)
        self.host("roll", "2d6", "--side", 0)
        self.host("losses", "A1", "--companies", 1)
        steps = self.data("steps", "game.json", "--after", len(json.loads(old)["steps"]))
        for wrong in (steps[::-1], steps[1:], [steps[0], steps[0]]):
            self.refused(1, ("append", "copy.json", self.write("new.json", wrong)), "new.json: [")
            self.assertEqual(self.read("copy.json"), old)
        self.text("append", "copy.json", self.write("new.json", steps))
        self.assertEqual(self.read("copy.json"), self.read("game.json"))

    def test_a_game_that_awaits_its_score_is_not_written_over(self):
        self.host("losses", "A1", "--companies", 1)
        self.refused(1, ("play", *self.start, "--auto"), "not finished", "warprep host")
        self.host("finish")
        self.text("play", *self.start, "--auto")

    def test_bad_usage(self):
        self.refused(2, "host game.json losses A1", "--companies")
        self.refused(2, "host game.json roll d6", "--side")
        self.refused(2, "host game.json remove A1 --companies 2", "is for attack, losses")
        self.refused(2, "host game.json finish --scores 3", "--scores 3,1")
        self.refused(1, "host game.json set banner dragon --side 0", "a text has quotes")


@needs_json
class Wording(CommandTest):
    def test_a_choice_for_the_referee_is_off_the_menu_and_still_legal(self):
        self.text("start", "fall-of-rome.json", "--record", "game.json")
        self.assertNotIn("missed_turn", self.text("show", "game.json", "--side", 0))
        self.text("answer", "game.json", "--side", 0, "--prompt", 1, "--pick", "missed_turn")

    def test_a_record_s_armies_with_no_name_are_called_by_their_sides(self):
        sheet = self.write("list.csv", "name,type,size,us\nPikes,infantry,regiment,3\n")
        self.text("play", sheet, sheet, "--hex", "hills", "--fight", "--auto", "--record", "g.json")
        for command in ("replay", "show"):
            report = self.text(command, "g.json", "--map", "map.svg")
            self.assertIn("Army A (side 0) against Army B (side 1)", report)
            self.assertNotIn("unnamed", report + self.read("map.svg"))

    def test_scout_warns_of_guessed_types(self):
        sheet = self.write("list.txt", "Spearmen Regiment [100]\nKnights Troop [120]\n")
        words = ("scout", sheet, "goblins.json", "--hex", "hills")
        (warning,) = self.data(*words)["warnings"]
        self.assertIn(warning["text"].replace("unnamed", "list"), self.warprep(*words).stderr)


if __name__ == "__main__":
    unittest.main()
