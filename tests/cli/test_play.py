"""Whole battles: automatic, answered through a pipe, recorded and replayed."""

import json
import unittest
from xml.etree import ElementTree

from support import SCENARIOS, CommandTest, needs_json

ENTER = "\n" * 3000
KINGS = ("play", "kings-of-war.json", "--seed", "heather")


@needs_json
class Automatic(CommandTest):
    def test_the_demo_leaves_every_unit_on_its_map(self):
        for seed in range(8):
            units = self.data("play", "kings-of-war.json", "--auto", "--seed", seed)["units"]
            self.assertEqual({unit["status"] for unit in units}, {"placed"})

    def test_a_placeholder_without_a_position_has_no_queue(self):
        report = self.text("play", "realm-of-chaos.json", "--auto", "--no-positions")
        self.assertIn("at the edge\n", report)
        self.assertNotIn("in its queue", report)

    def test_the_state(self):
        state = self.data(*KINGS, "--auto")
        self.assert_holds(state["scouting"], leader=1, margin=4.5, grade=3)
        self.assertEqual(state["table"], {"width": 72, "depth": 48})
        self.assertEqual(sorted(state["edges"]), ["north", "south"])
        self.assertEqual(len(state["units"]), 32)
        self.assertEqual(state["units"][0]["side"], 0, "the outscouted side deploys first")
        position = {"id", "x", "y", "width", "depth", "facing"}
        self.assertLessEqual(position | {"side", "name", "area"}, set(state["units"][0]))
        self.assertLessEqual(position | {"kind", "class"}, set(state["pieces"][0]))

    def test_every_example_replays_to_the_same_state_report_and_map(self):
        for scenario in SCENARIOS:
            with self.subTest(scenario):
                play = ("play", scenario, "--auto", "--seed", "x")
                (self.folder / "game.json").unlink(missing_ok=True)
                state = self.text(*play, "--json", "--record", "game.json", "--map", "a.svg")
                self.assertEqual(self.text("replay", "game.json", "--json"), state)
                report = self.text("replay", "game.json", "--map", "b.svg")
                self.assertEqual(report, self.text(*play))
                self.assertEqual(self.read("a.svg"), self.read("b.svg"))
                self.assertTrue(ElementTree.fromstring(self.read("a.svg")).tag.endswith("svg"))

    def test_a_side_s_view_has_no_seed(self):
        self.text(*KINGS, "--auto", "--record", "game.json")
        seed = b"heather".hex()
        self.assertIn(seed, self.text("replay", "game.json", "--json"))
        self.assertNotIn(seed, self.text("replay", "game.json", "--json", "--view", 1))

    def test_the_sketch_has_each_thing_where_it_stands(self):
        lines = self.text(*KINGS, "--auto").splitlines()
        rows = [line[5:-1] for line in lines if line.endswith("|")][::-1]
        self.assertEqual(len(rows), 24)
        state = self.data(*KINGS, "--auto")
        for thing in state["units"] + state["pieces"]:
            if "y" in thing:
                row, column = int(thing["y"] / 2), int(thing["x"])
                near = [line[max(0, column - 4) : column + 5] for line in rows]
                self.assertIn(thing["id"], " ".join(near[max(0, row - 1) : row + 2]))

    def test_armies_are_found_beside_the_scenario(self):
        elsewhere = self.folder / "elsewhere"
        elsewhere.mkdir()
        state = self.data("play", "../mixed.json", "--auto", cwd=elsewhere)
        self.assertEqual([army["name"] for army in state["armies"]], ["Dwarfs", "Reavers"])

    def test_house_rules_join_the_scenario_s_own(self):
        scenario = json.loads(self.read("kings-of-war.json"))
        scenario.update(hex="tundra", rules={"format": 1, "values": {"factor.flyer": 2}})
        words = ("play", self.write("cold.json", scenario), "--auto", "--seed", "x")
        state = self.data(*words, "--rules", "house-rules.json")
        self.assertEqual(state["scouting"]["factors"], [6.5, 10.5])
        self.assertIn("ice", [piece["kind"] for piece in state["pieces"]])

    def test_scripted_dice(self):
        words = ("play", "age-of-magic.json", "--auto", "--terrain", "none", "--deployment", "none")
        state = self.data(*words, "--dice", "4,3,3,2,4,3")
        self.assert_holds(state["scouting"], leader=1, margin=6)
        self.refused(1, [*words, "--dice", "4,3"], "--dice: ", "run out")


class TwoLists(CommandTest):
    @needs_json
    def test_a_fault_is_laid_at_the_entry_that_has_it(self):
        units = [{"name": "Foot", "count": 3, "movement": 4}, {"name": "Horse"}]
        army = {"name": "Host", "units": units}
        listed = self.write("host.json", army)
        self.write("whole.json", {"armies": ["elves.json", army]})
        speed = "--preset realm-of-chaos --auto"
        self.refused(1, f"play {listed} elves.json {speed}", "host.json: units[1].movement: Horse")
        self.refused(1, f"play whole.json {speed}", "armies[1].units[1].movement: Horse")

    def test_options_make_a_scenario(self):
        self.write("a.csv", "Name,Type,Size,US\nPikes,infantry,regiment,3\n")
        words = ("play", "a.csv", "a.csv", "--hex", "hills", "--home", "hills,-", "--b", "name=Foe")
        state = self.data(*words, "--deployment", "secret", "--no-positions", "--auto")
        self.assert_holds(state["scouting"], leader=0, margin=2)
        self.assert_holds(state["methods"], terrain="draft", deployment="secret")
        self.assertEqual(state["armies"][1]["name"], "Foe")
        self.assertFalse(state["positions"])


@needs_json
class ThroughAPipe(CommandTest):
    def test_an_illegal_trailing_force_is_told_its_rule(self):
        for typed, rule in (
            ("A7=A3", "a character must lead a trailing force, and Black Warriors (A3)"),
            ("a1,a10=a1", "Harpies (A10) flies"),
        ):
            told = self.text("play", "realm-of-chaos.json", typed=f"{typed}\n\nquit\n")
            self.assertIn(f"Refused: {rule}", told)

    def test_enter_takes_the_suggestion(self):
        for scenario in SCENARIOS:
            words = ("play", scenario, "--seed", "x")
            self.assertEqual(self.data(*words, typed=ENTER), self.data(*words, "--auto"))

    def test_the_end_of_the_input_keeps_the_game(self):
        done = self.warprep(*KINGS, "--record", "game.json", typed="\n" * 9, status=1)
        self.assertIn("warprep play game.json --resume", done.stderr)
        state = self.data("play", "game.json", "--resume", typed=ENTER)
        self.assertEqual(state, self.data(*KINGS, "--auto"))
        self.assertEqual(state, self.data("replay", "game.json"))

    def test_an_unfinished_game_is_written_over_only_when_asked(self):
        again = (*KINGS, "--record", "game.json")
        self.text(*again, typed="\n\nquit\n")
        begun = self.read("game.json")
        for words in (again, (*again, "--auto")):
            self.refused(1, words, "game.json --resume", "--replace")
        self.assertEqual(self.read("game.json"), begun)
        self.text(*again, "--replace", typed="concede\n")
        self.text(*again, "--auto")
        self.assertEqual(self.data("replay", "game.json"), self.data(*KINGS, "--auto"))

    def test_a_forced_undo_stops_at_the_first_prompt(self):
        done = self.warprep(*KINGS, "--json", typed="\nundo force\nundo force\nfinish\n")
        self.assertEqual(done.stderr.count("Refused: there is no answer left"), 1)
        self.assertEqual(json.loads(done.stdout)["units"], self.data(*KINGS, "--auto")["units"])

    def test_center_is_the_centre(self):
        words = ("play", "age-of-magic.json", "--seed", "x", "--terrain", "none")
        units = self.data(*words, typed="all=center\n\nquit\n")["units"]
        self.assertEqual({unit["area"] for unit in units if unit["side"] == 0}, {"centre"})

    def test_nonsense_is_refused_and_changes_nothing(self):
        nonsense = ["T1", "T1 x y", "T1 1e9 3", "T99 5 5", "T1 0 0", "T1 9 9 0.5", "pass", "\x1b["]
        done = self.warprep(*KINGS, "--json", typed="\n".join(nonsense) + ENTER)
        self.assertEqual(done.stderr.count("Refused: "), len(nonsense))
        self.assertEqual(json.loads(done.stdout), self.data(*KINGS, "--auto"))

    def test_finishing_and_delegating(self):
        units = self.data(*KINGS, "--auto")["units"]
        self.assertEqual(self.data(*KINGS, typed="finish\n")["units"], units)
        self.assertEqual(self.data(*KINGS, typed="auto all\nauto all\n")["units"], units)
        self.assertEqual(self.data(*KINGS, typed="auto\nauto\nquit\n")["stage"], "deployment")

    def test_conceding(self):
        self.assertEqual(self.data(*KINGS, typed="concede\n")["conceded"], 1)

    def test_no_secret_is_in_the_closing_report_or_the_map(self):
        words = (
            "play",
            "age-of-magic.json",
            "--terrain",
            "none",
            "--map",
            "map.svg",
            "--seed",
            "x",
        )
        endings = set()
        for area in ("left", "reserve"):
            text = self.text(*words, typed=f"all={area}\n\nquit\n")
            endings.add((text.rsplit(" > ", 1)[1], self.read("map.svg")))
        self.assertEqual(len(endings), 1)


if __name__ == "__main__":
    unittest.main()
