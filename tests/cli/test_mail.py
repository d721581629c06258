"""Play by mail: a process for each move."""

import json
import re
import shlex
import unittest

from support import CommandTest, needs_json

GAME = "game.json"


@needs_json
class MailTest(CommandTest):
    def start(self, scenario, *words):
        return self.data("start", scenario, "--record", GAME, *words)["view"]

    def move(self, command, side, *words):
        return self.data(command, GAME, "--side", side, *words)

    def prompt(self, side):
        return self.move("show", side)["view"]["prompts"][0]

    def answer(self, side, *words):
        return self.move("answer", side, "--prompt", self.prompt(side)["id"], *words)

    def host(self, *words):
        return self.data("host", GAME, *words)

    def state(self):
        return self.data("replay", GAME)

    def unit(self, name):
        return next(unit for unit in self.state()["units"] if unit["id"] == name)

    def refused_move(self, words, *phrases):
        before = self.read(GAME)
        self.refused(1, words, *phrases)
        self.assertEqual(self.read(GAME), before)

    def assert_told(self, letter, kind):
        self.assertIn(kind, [event["type"] for event in letter["events"]])


class Answers(MailTest):
    def test_suggestions_by_mail_play_the_automatic_battle(self):
        view = self.start("age-of-magic.json", "--seed", "x")
        while any(view["waiting"]):
            view = self.move("answer", view["waiting"].index(True), "--suggest")["view"]
        self.assertEqual(self.state(), self.data("play", "age-of-magic.json", "--auto", "--seed=x"))

    def test_a_game_can_be_played_by_copying_each_letter_s_suggestion(self):
        for scenario in ("kings-of-war.json", "mixed.json"):
            view = self.start(scenario, "--seed", "x", "--replace")
            while any(view["waiting"]):
                letter = self.text("show", GAME, "--side", view["waiting"].index(True))
                command = re.search(r"To answer: +warprep (.* --prompt \d+) (--\w+)", letter)
                words = re.search(r"Suggestion: (.*)", letter)[1]
                answer = {"pass": ["--pass"], "change nothing": ["--assign", ""]}.get(words)
                view = self.data(*command[1].split(), *(answer or [command[2], *words.split()]))[
                    "view"
                ]
            self.assertEqual(self.state(), self.data("play", scenario, "--auto", "--seed", "x"))

    def test_an_answer_is_taken_once_and_only_from_its_side(self):
        self.start("kings-of-war.json", "--seed", "heather")
        prompt = self.prompt(1)["id"]
        placement = {"side": 1, "prompt": prompt, "item": "T1", "x": 30, "y": 20, "facing": 0}
        self.write("letter.json", placement)
        self.refused_move(f"answer {GAME} --side 0 --file letter.json", "letter.json")
        self.refused_move(f"answer {GAME} --side 0 --suggest", "no prompt open")
        self.refused_move(f"answer {GAME} --side 1 --prompt {prompt} --place T1,1,1", "T1")
        self.refused_move(f"answer {GAME} --side 1 --prompt {prompt} --text hello", "--place")
        self.move("answer", 1, "--file", "letter.json")
        self.move("answer", 0, "--suggest")
        self.refused_move(f"answer {GAME} --side 1 --file letter.json", "letter.json")
        self.refused_move(f"answer {GAME} --side 1 --prompt {prompt} --place T2,9,9", "not open")

    def test_a_list_of_answers_cannot_be_used_to_look_ahead(self):
        self.start("fall-of-rome.json")
        answer = {"side": 0, "prompt": self.prompt(0)["id"], "choice": "standard"}
        self.write("twice.json", [answer, answer])
        self.refused_move(f"answer {GAME} --side 0 --file twice.json", "one answer at a time")

    def test_letters_and_verify_show_the_house_rules(self):
        self.write("club.json", {"melee.rout": "off"})
        self.start("fall-of-rome.json", "--fair", "--rules", "club.json")
        for command in (["show", GAME, "--side", "0"], ["verify", GAME]):
            self.assertIn('House rule: melee.rout is "off".', self.text(*command))

    def test_a_real_d10_shows_0_for_10(self):
        self.start("kings-of-war.json", "--physical")
        self.answer(1, "--dice", "0,1,1,1,1,1,1,1")
        self.assertEqual(self.state()["terrain"]["in_hand"][0]["kind"], "wood")

    def test_real_dice_can_be_corrected(self):
        self.start("age-of-magic.json", "--physical")
        self.answer(0, "--dice", "6,6")
        self.data("undo", GAME, "--force", "correct")
        self.answer(0, "--dice", "4,3")
        self.answer(1, "--dice", "3,2,4,3")
        self.assert_holds(self.state()["scouting"], leader=1, margin=6)

    def test_the_referee_answers_and_a_side_concedes_on_the_record(self):
        self.start("fall-of-rome.json")
        self.assert_told(self.move("answer", 0, "--suggest", "--referee"), "referee_answered")
        self.assert_told(self.move("concede", "B"), "conceded")
        self.assertIn("Goths conceded.", self.text("show", GAME))

    def test_undo(self):
        self.start("fall-of-rome.json", "--seed", "x")
        self.answer(0, "--pick", "ensnare")
        self.assertEqual(self.move("undo", 0)["view"]["waiting"], [True, True])
        self.answer(0, "--pick", "standard")
        fought = self.answer(1, "--pick", "standard")["view"]["tactics"]
        self.refused_move(f"undo {GAME} --side 1", GAME)
        for dice, same in (("same", True), ("fresh", False)):
            self.assert_told(self.data("undo", GAME, "--force", dice), "undo")
            again = self.answer(1, "--pick", "standard")["view"]["tactics"]
            self.assertEqual(again == fought, same)

    def test_an_undo_that_names_its_answer_is_taken_once(self):
        self.start("kings-of-war.json", "--seed", "heather", "--terrain", "none")
        side = self.state()["waiting"].index(True)
        letters = [self.text("answer", GAME, "--side", side, "--suggest") for _ in range(3)]
        undos = [re.search(r"warprep (undo .*)", letter)[1] for letter in letters]
        self.refused_move(undos[1], "not the last")
        for undo in reversed(undos):
            self.assertIn(undo, self.text("show", GAME, "--side", side))
            self.text(*undo.split())
            self.refused_move(undo, "nothing is taken back")
        self.assertNotIn("warprep undo", self.text("show", GAME, "--side", side))

    def test_a_forced_undo_that_names_its_place_is_taken_once(self):
        self.start("kings-of-war.json", "--seed", "heather")
        for side in (1, 0):
            self.move("answer", side, "--suggest")
        at = re.search(r"--since (\d+)", self.text("show", GAME))[1]
        self.text("undo", GAME, "--force", "same", "--at", at)
        self.refused_move(f"undo {GAME} --force same --at {at}", "nothing is taken back")

    def test_a_printed_position_can_be_typed_back(self):
        for unit in self.data(
            "play", "kings-of-war.json", "--auto", "--seed", "x", "--record", GAME
        )["units"]:
            row = re.search(
                rf"(?m)^  {unit['id']} .*?([\d.]+) +([\d.]+) +{unit['facing']}\b",
                self.text("show", GAME),
            )
            printed = [round(float(number) * 2540) for number in row.groups()]
            self.assertEqual(printed, [round(unit[key] * 2540) for key in "xy"])

    def test_a_position_in_an_event_can_be_typed_back(self):
        words = ("pitched-battle.json", "--victory", "markers", "--auto", "--seed", "x")
        self.text("play", *words, "--record", GAME)
        kinds = set()
        for event in self.data("show", GAME)["events"]:
            told = re.search(r" (?:at|to) ([\d.]+), (\d+(?:\.\d+)?)", event["text"])
            if told and "x" in event:
                kinds.add(event["type"])
                printed = [round(float(number) * 2540) for number in told.groups()]
                self.assertEqual(printed, [round(event[key] * 2540) for key in "xy"], event["text"])
        self.assertLessEqual({"piece_placed", "marker_placed", "unit_placed"}, kinds)

    def test_a_letter_s_commands_can_be_pasted_whatever_the_path(self):
        for path in ("my game.json", "Bob's $HOME (1).json", "-x.json"):
            self.text("start", "fall-of-rome.json", f"--record={path}")
            letter = self.text("show", "--side", 0, "--", path)
            words = shlex.split(re.search(r"warprep (answer .*) CHOICE", letter)[1])
            letter = self.text(*words, "Standard Battle Plan")
            self.text(*shlex.split(re.search(r"warprep (undo .*)", letter)[1]))


class FewLetters(MailTest):
    def test_orders_and_delegation_finish_a_game(self):
        self.start("kings-of-war.json", "--seed", "x", "--terrain", "none")
        self.move("delegate", 1, "all")
        self.write("orders.json", [{"item": "A2", "x": 30, "y": 10, "facing": 0}])
        letter = self.move("orders", 0, "--file", "orders.json", "A3,30,10,0", "a4,50,8,10")
        self.assert_told(letter, "order_dropped")
        self.assertEqual(self.move("delegate", 0, "deployment,melee")["view"]["waiting"], [0, 0])
        self.assert_holds(self.unit("A2"), x=30, y=10)
        self.assert_holds(self.unit("A4"), x=50, y=8, facing=10)

    def test_orders_are_shown_to_their_side_and_can_be_cancelled(self):
        self.start("kings-of-war.json", "--seed", "x", "--terrain", "none")
        self.move("orders", 1, "B5,33.25,42,180")
        self.assertIn("B5 33.25 42 180", self.text("show", GAME, "--side", 1))
        self.assertNotIn("33.25", self.text("show", GAME, "--side", 0))
        self.assertEqual(self.move("orders", 1, "--cancel")["view"]["orders"], [])


class Secrets(MailTest):
    def test_nothing_for_the_enemy_depends_on_a_secret(self):
        letters = []
        for areas in ("all=left", "all=reserve,A1=centre"):
            self.start("age-of-magic.json", "--seed", "x", "--terrain", "none", "--replace")
            self.answer(0, "--assign", areas)
            forms = [("--side", 1, "--map", "map.svg"), ("--side", 1, "--json"), (), ("--json",)]
            letters.append([self.text("show", GAME, *form) for form in forms])
            letters[-1] += [self.text("replay", GAME, "--view", 1), self.read("map.svg")]
        self.assertEqual(*letters)
        self.assertNotIn("seed_hex", "".join(letters[0]))
        self.assertIn("reserve", self.text("show", GAME, "--side", 0))

    def test_since_leaves_out_what_was_told(self):
        self.start("kings-of-war.json", "--seed", "x")
        count = self.move("show", 1)["event_count"]
        news = self.move("answer", 1, "--suggest")["events"]
        self.assertEqual(self.move("show", 1, "--since", count)["events"], news)
        self.assertTrue(news)


class FairDice(MailTest):
    def test_a_game_is_verified_against_its_commitment(self):
        commitment = self.start("age-of-magic.json", "--fair")["dice"]["commitment"]
        self.answer(0, "--text", "purple heather")
        self.answer(1, "--text", "bog cotton")
        self.data("play", GAME, "--resume", "--auto")
        done = self.warprep("verify", GAME, "--commitment", commitment, "--json")
        self.assertEqual(json.loads(done.stdout)["phrases"], ["purple heather", "bog cotton"])
        self.assertEqual(done.stderr, "")
        self.assertIn("--commitment", self.warprep("verify", GAME).stderr)
        self.refused(1, f"verify {GAME} --commitment {'0' * 64}", GAME, "commitment")

    def test_other_dice_are_not_passed_as_fair(self):
        self.start("age-of-magic.json", "--seed", "x")
        self.refused(1, f"verify {GAME}", GAME, "seeded")


class Host(MailTest):
    def test_it_supplies_outcomes_and_starts_the_rest(self):
        self.start("kings-of-war.json", "--stages", "none")
        self.host("advantage", "A", 2, 3.5)
        field = {
            "south": 1,
            "pieces": [{"kind": "wall", "x": 9, "y": 20, "width": 9, "facing": 30}],
            "areas": [{"side": 0, "area": "left", "kind": "hill", "retreat_blocked": True}],
        }
        self.write("bad.json", {"pieces": [{"kind": "wall", "y": 3}]})
        self.refused_move(f"host {GAME} field bad.json", "bad.json: pieces[0]")
        view = self.host("field", self.write("field.json", field))["view"]
        self.assertEqual(view["edges"], ["north", "south"])
        self.assert_holds(view["pieces"][0], **field["pieces"][0])
        self.assert_holds(view["areas"][0], **field["areas"][0])
        self.host("place", "Hearthguard", 36, 20.5, 90)
        self.host("area", "B1", 1, "reserve")
        self.assertEqual(self.host("start", "deployment")["view"]["waiting"], [False, True])
        self.assert_holds(self.state()["scouting"], leader=0, margin=3.5, grade=2)
        self.assert_holds(self.unit("A4"), x=36, y=20.5, facing=90)
        self.assert_holds(self.unit("B1"), area="reserve")
        self.refused_move(f"host {GAME} place A5 36 20 0", GAME)

    def test_it_runs_a_melee(self):
        self.start("ages-of-conflict.json", "--stages", "none", "--seed", "x")
        self.host("modify", "A1", "hand", "-1", "--one-turn")
        self.host("charge", "B3", "A1", "--retreat-blocked")
        for side in (0, 1):
            self.move("delegate", side, "all")
        last = self.host("fight", "A1", 1, "--initiative", 0)["view"]["melee"]["last"]
        self.assert_holds(last, turns=1, over=False)
        self.assertTrue(self.host("disengage", "A1")["view"]["melee"]["last"]["over"])

    def test_it_announces_turns(self):
        self.start("realm-of-chaos.json", "--stages", "deployment")
        for side in (0, 1):
            self.move("delegate", side, "all")
        self.assertEqual(self.host("turn", 1)["view"]["turns"], [0, 1])


if __name__ == "__main__":
    unittest.main()
