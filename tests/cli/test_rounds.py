"""Fighting a battle in rounds: its report, its players, its sweeps, its maps, and playing it."""

import json
import math
import re
import unittest

from support import CommandTest, needs_json

FIGHT = ("dwarfs.json", "goblins.json", "--hex", "hills", "--fight", "--seed", "heather")
SOLDIERS = {"companies": 6, "frontage": 3, "hand": 3, "defence": 6, "command": 2}


def army(name, **more):
    unit = {"type": "infantry", "size": "regiment", "strength": 3, "movement": 5}
    foot = {**unit, "name": "Foot", "melee": SOLDIERS}
    bows = {**unit, "name": "Bows", "melee": {**SOLDIERS, "missile": 2}, **more}
    return {"name": name, "units": [foot, bows]}


def place(unit, x, y, facing):
    return {"unit": unit, "x": x, "y": y, "facing": facing}


@needs_json
class Automatic(CommandTest):
    def test_two_lists_give_a_winner(self):
        for victory in ("destroy", "markers", "centre"):
            words = ("play", *FIGHT, "--auto", "--victory", victory)
            view = self.data(*words)
            self.assertEqual(view["victory"]["kind"], victory)
            winner = view["result"]["winner"]
            verdict = "The battle is a draw"
            if winner is not None:
                verdict = f"Victory to {view['armies'][winner]['name']}"
            self.assertTrue(self.text(*words).splitlines()[-1].startswith(verdict))

    def test_the_report_tells_each_charge_and_loss_and_leaves_the_dice_to_a_flag(self):
        brief = self.text("play", *FIGHT, "--auto", "--record", "game.json")
        full = self.text("replay", "game.json", "--every-die")
        events = self.data("show", "game.json")["events"]
        self.assertIn("this library's own", brief)
        self.assertEqual(self.text("replay", "game.json"), brief)
        self.assertNotIn("in file", brief)
        for event in events:
            if event["type"] != "turn":
                self.assertIn(event["text"], full)
        charges = [(e["charger"], e["target"]) for e in events if e["type"] == "charge"]
        self.assertTrue(charges)
        self.assertEqual(re.findall(r"\((\w+)\) charged [^(]+\((\w+)\)", brief), charges)
        left = [
            e["companies"]
            for e in events
            if e["type"] == "melee_losses" and e["casualties"] + e["routed"] > 0
        ]
        told = re.findall(r"lost \d+ compan\w+, with (\d+) left|lost their last company\.", brief)
        self.assertEqual([int(n or 0) for n in told], left)

    def test_trial_k_is_the_battle_of_stream_k_whoever_plays(self):
        for more in ((), ("--players", "random,quick", "--grade", -2, "--a", "count.A2=3")):
            views = [self.data("play", *FIGHT, *more, "--auto", "--stream", k) for k in range(4)]
            counts = self.data("simulate", *FIGHT, *more, "--trials", 4)
            winners = [view["result"]["winner"] for view in views]
            lost = sum(u["melee"]["companies"] - u["companies"] for v in views for u in v["units"])
            self.assert_holds(
                counts, victories=[winners.count(0), winners.count(1)], draws=winners.count(None)
            )
            self.assertEqual(sum(counts["companies_lost"]), lost)

    def test_the_players_matter(self):
        words = ("simulate", "dwarfs.json", "dwarfs.json", *FIGHT[2:], "--trials", 30, "--players")
        self.assertGreater(self.data(*words, "quick,random")["victories"][0], 22)
        self.assertGreater(self.data(*words, "random,quick")["victories"][1], 22)
        self.assertRegex(self.text(*words, "quick,quick"), r"Dwarfs \(B\) to win +[\d.]+% ")

    def test_a_row_of_a_sweep_is_that_value_alone(self):
        words = ("simulate", *FIGHT, "--trials", 5)
        for option, start, name, values in (
            ("--grade", "", "grade", (-1, 0, 1)),
            ("--rule", "rounds.count=", "rounds.count", (1, 2)),
            ("--b", "count.Rock Lobber=", "b.count.rock lobber", (0, 1, 2, 3, 4)),
        ):
            swept = (*words, option, f"{start}{values[0]}..{values[-1]}")
            rows = self.data(*swept)["rows"]
            self.assertEqual([row.pop("values") for row in rows], [{name: v} for v in values])
            self.assertEqual(rows, [self.data(*words, option, f"{start}{v}") for v in values])
            self.assertEqual(len({json.dumps(row) for row in rows}), len(values))
            self.assertIn(
                f"{name},trials,victories_a,victories_b,draws", self.text(*swept, "--csv")
            )
            self.assertRegex(self.text(*swept), f"{name} +Dwarfs to win +Goblins to win")

    def test_a_count_changes_only_that_unit(self):
        def names(*more):
            view = self.data("play", *FIGHT, "--auto", *more)
            return sorted(unit["name"] for unit in view["units"] if unit["side"] == 0)

        others = [name for name in names() if name != "Trackers"]
        for count in (0, 1, 5):
            self.assertEqual(
                names("--a", f"count.trackers={count}"), sorted(others + ["Trackers"] * count)
            )

    def test_estimates_are_those_that_a_battle_uses(self):
        done = self.warprep("army", "dwarfs.json", "--estimate", "--json")
        self.assertIn("estimate", done.stderr)
        (thane,) = (unit for unit in json.loads(done.stdout)["units"] if unit["id"] == 1)
        (fought,) = (u for u in self.data("play", *FIGHT, "--auto")["units"] if u["id"] == "A1")
        self.assertEqual(thane["melee"], fought["melee"])
        spec = ",".join(f"{key}={value}" for key, value in thane["melee"].items())
        listed = "army=dwarfs.json,unit=Thane,estimate=yes"
        self.assertEqual(
            self.data("odds", "--a", listed, "--b", spec),
            self.data("odds", "--a", spec, "--b", spec),
        )

    def test_what_is_refused(self):
        play = ("play", *FIGHT, "--auto")
        self.refused(1, (*play, "--victory", "marker"), "--victory", "markers")
        self.refused(1, (*play, "--no-positions"), "positions")
        self.refused(1, (*play, "--grade", 9), "--grade")
        self.refused(1, (*play, "--a", "count.Trakers=2"), 'did you mean "Trackers"?')
        self.refused(1, (*play, "--a", "count.Trackers=-1"), "from 0 to 1000")
        self.refused(2, (*play, "--grade", "0..3"), "only simulate")
        self.refused(2, (*play, "--players", "quick"), "one for each side")
        self.refused(2, (*play, "--players", "quick,stong"), 'did you mean "strong"?')
        self.refused(2, (*play, "--effort", 5), "only for the strong player")
        self.refused(2, ("simulate", *FIGHT, "--trials", 1, "--players", "human,quick"), "human")

    def test_the_map_of_a_round_is_that_of_a_battle_that_ends_there(self):
        def places(name):
            return re.findall(r'class="(?:unit|move)[^"]*".*\n.*', self.read(name))

        self.text("play", *FIGHT, "--auto", "--record", "game.json", "--map", "end.svg")
        events = self.data("show", "game.json")["events"]
        last = max(event.get("round", 0) for event in events)
        for n in range(last + 1):
            done = self.warprep("replay", "game.json", "--round", n, "--map", "round.svg")
            if done.stderr:
                continue
            svg = self.read("round.svg")
            self.assertEqual(re.findall(r"Round (\d) of", svg), [str(n)] if n else [])
            self.assertEqual("Victory to" in svg or "A draw" in svg, n == last)
            moves = [e for e in events if e["type"] == "unit_moved" and e.get("round", 99) <= n]
            lost = {e["unit"] for e in events if e["type"] == "unit_lost"}
            for unit, to in {e["unit"]: e["to"] for e in moves if e["unit"] not in lost}.items():
                row = re.search(rf'"entry" data-id="{unit}".*?</g>', svg, re.DOTALL)[0]
                x, y = map(float, re.findall(r">([\d.]+)<", row))
                self.assertLess(math.dist((x, y), (to["x"], to["y"])), 0.1, (n, unit))
        self.assertEqual(places("round.svg"), places("end.svg"))
        self.refused(1, ("replay", "game.json", "--round", 7, "--map", "x.svg"), f"round {last}")
        self.refused(2, "replay game.json --round 1", "needs --map")


@needs_json
class ByHand(CommandTest):
    """Red's Foot can charge Blue's, and Red's Bows can walk into range of Blue's."""

    def setUp(self):
        super().setUp()
        scenario = {
            "armies": [army("Red", range=12), army("Blue", range=6)],
            "preset": "ages-of-conflict",
            "methods": {"rounds": "table"},
            "placements": [
                *(place("A1", 20, 18, 0), place("A2", 50, 12, 0)),
                *(place("B1", 20, 28, 180), place("B2", 50, 30, 180)),
            ],
        }
        self.write("duel.json", scenario)
        self.start = next(
            words
            for words in (("duel.json", "--seed", seed) for seed in range(20))
            if self.data("start", *words, "--record", "game.json", "--replace")["view"]["waiting"][
                0
            ]
        )

    def deeds(self, record):
        kinds = ("charge", "unit_moved", "unanswered_attack")
        return [e for e in self.data("show", record)["events"] if e["type"] in kinds][:4]

    def test_a_turn_at_the_terminal_is_the_same_as_in_one_letter(self):
        typed = "odds\nwhy\na1 b1\nstand\nA2 ahead 11\nA2 ahead 5\nshoot A2 B2\nquit\n"
        seen = self.text("play", *self.start, "--record", "typed.json", typed=typed)
        self.assertRegex(seen, r"charge:A1:B1 +[\d.]+% +[\d.]+%")
        self.assertIn("needs 11 inches, and has 10", seen)
        turn = ("CHARGE:a1:b1", "end-charges", "a2,50,17,0", "end_moves", "shoot:A2:B2")
        letter = self.text("orders", "game.json", "--side", 0, *turn, "end_shooting")
        self.assertIn("Waiting for Blue.", letter)
        self.text("answer", "game.json", "--side", 1, "--prompt", 1, "--pick", "stand")
        deeds = self.deeds("game.json")
        self.assertEqual(deeds, self.deeds("typed.json"))
        self.assertEqual([deed["side"] for deed in deeds], [0] * 4)
        self.assertEqual((deeds[2]["y"], deeds[3]["target"]), (17, "B2"))

    def test_the_moves_say_when_a_unit_may_still_shoot(self):
        scenario = json.loads(self.read("duel.json"))
        for each in scenario["armies"]:
            first = each["units"][0]
            first.update(movement=9, melee={**first["melee"], "missile": 0})
        self.write("duel.json", scenario)
        seen = self.text("play", *self.start, typed="pass\nquit\n")
        self.assertRegex(seen, r"advance .* yes\n.*\n +double .* no\n")

    def test_a_person_can_play_the_computer_to_the_end(self):
        words = ("play", *self.start, "--players", "human,strong", "--effort", 2)
        seen = self.text(*words, typed="\n" * 200)
        self.assertIn("\nRed: ", seen)
        self.assertNotIn("\nBlue: ", seen)
        self.assertRegex(seen.splitlines()[-1], "^(Victory to|The battle is a draw)")

    def test_a_letter_says_why_and_a_side_can_be_handed_to_any_player(self):
        show = ("show", "game.json", "--side", 0)
        self.assertRegex(self.text(*show), r"\nSuggestion: .+\nWhy: .+\n")
        self.assertRegex(self.text(*show, "--player", "strong", "--effort", 2), r"\nWhy: .+\n")
        self.text("delegate", "game.json", "all", "--side", 1, "--player", "random")
        steps = json.loads(self.read("game.json"))["steps"]
        self.assert_holds(steps[-1], do="delegate", player="random")

    def test_a_refusal_is_data_and_changes_nothing(self):
        answer = ("answer", "game.json", "--side", 0)
        self.text(*answer, "--prompt", 1, "--pick", "pass")
        before, move = self.read("game.json"), (*answer, "--prompt", 2, "--check", "--place")
        verdict = self.data(*move, "A2,50,23.5", status=1)
        self.assert_holds(verdict, legal=False, item="A2", measure=11.5, limit=10)
        self.assertEqual(self.text(*move, "A2,50,22"), "It is legal.\n")
        self.assertEqual(self.read("game.json"), before)

    def test_a_game_in_its_rounds_is_not_written_over_until_it_has_a_result(self):
        again = ("play", *self.start, "--auto", "--record", "game.json")
        self.refused(1, again, "not finished", "--resume")
        self.text("host", "game.json", "place", "A2", 50, 13, 0)
        self.text("play", "game.json", "--resume", "--auto")
        self.text(*again)


if __name__ == "__main__":
    unittest.main()
