"""Two people at a terminal, played through a pseudo-terminal."""

import os
import pty
import re
import select
import signal
import unittest

from support import PATIENCE, SIDES, CommandTest, needs_json

SECOND_SCREEN, FIRST_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
ASKING = r"(> |when they have\. )$"


class TerminalTest(CommandTest):
    def launch(self, *words, terminal="xterm"):
        self.keyboard, screen = pty.openpty()
        self.addCleanup(os.close, self.keyboard)
        environment = {**os.environ, "TERM": terminal}
        self.process = self.spawn(
            *words, stdin=screen, stdout=screen, stderr=screen, env=environment
        )
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        os.close(screen)
        self.seen = b""

    def wait_for(self, pattern=ASKING):
        """What is printed up to a pattern, or else up to the command's end."""
        start = len(self.seen)
        while not re.search(pattern.encode(), self.seen[start:]):
            self.assertTrue(select.select([self.keyboard], [], [], PATIENCE)[0], self.seen[-999:])
            try:
                more = os.read(self.keyboard, 65536)
            except OSError:
                break
            if not more:
                break
            self.seen += more
        return self.seen[start:].decode(errors="replace")

    def play(self, *words, **options):
        self.launch("play", *words, "--record", "game.json", **options)
        return self.wait_for()

    def type(self, line):
        os.write(self.keyboard, line.encode() + b"\n")
        return self.wait_for()

    def state(self):
        return self.data("replay", "game.json")

    def assert_ends_with(self, status):
        self.wait_for(r"(?!)")
        self.assertEqual(self.process.wait(PATIENCE), status)


@needs_json
class Answering(TerminalTest):
    def test_placing_and_undoing(self):
        asked = self.play("kings-of-war.json", "--seed", "heather")
        self.assertIn("North is up", asked)
        self.assertIn("Refused: ", self.type("t2 0 0"))
        self.type("t2 30, 20.5 45")
        self.assert_holds(self.state()["pieces"][0], id="T2", x=30, y=20.5, facing=45)
        self.assertRegex(self.type("30 20"), "Refused: .*T2")
        self.type("undo")
        self.assertEqual(self.state()["pieces"], [])
        self.assertIn("Refused: ", self.type("undo"))
        self.assertIn("withhold ITEM", self.type("?"))
        self.type("finish")
        self.assert_ends_with(0)

    def test_own_dice_at_a_real_table(self):
        asked = self.play("kings-of-war.json", "--physical", "--no-positions")
        self.assertIn("8d10", asked)
        self.assertIn("Refused: ", self.type("1 2 3"))
        self.assertIn("Refused: ", self.type("1 1 1 1 1 1 1 11"))
        self.assertIn("wood", self.type("10 10 10 10 10 10 10 10"))
        self.assertIn("8d10", self.type("undo dice"))
        for line in ("9,9,9,9,9,9,9,9", "1 1", "1", "1", "T3"):
            self.type(line)
        (piece,) = self.state()["pieces"]
        self.assert_holds(piece, id="T3", kind="wall", x="absent")

    def test_phrases_for_fair_dice(self):
        self.play("ages-of-conflict.json", "--fair")
        for line in ("purple heather", "Ærø", "finish"):
            self.type(line)
        self.assert_ends_with(0)
        self.assertEqual(self.data("verify", "game.json")["phrases"], ["purple heather", "Ærø"])

    def test_a_move_by_mail_says_that_it_waits_for_the_players(self):
        self.play("kings-of-war.json")
        players, keyboard = self.process, self.keyboard
        self.launch("concede", "game.json", "--side", 0)
        self.assertIn("waiting for another warprep", self.wait_for("finish with it"))
        os.write(keyboard, b"quit\n")
        self.assert_ends_with(0)
        self.assertEqual(players.wait(PATIENCE), 0)
        self.assertEqual(self.state()["conceded"], 0)

    def test_the_end_of_the_input(self):
        self.play("kings-of-war.json")
        os.write(self.keyboard, b"\x04")
        self.assert_ends_with(1)
        self.assertIn(b"--resume", self.seen)


@needs_json
class Secrets(TerminalTest):
    def left_on_screen(self):
        curtained = re.escape(SECOND_SCREEN) + ".*?" + re.escape(FIRST_SCREEN)
        return re.sub(curtained, "", self.seen.decode(), flags=re.DOTALL)

    def test_a_tactic_is_picked_out_of_sight(self):
        self.assertIn("Goths, look away", self.play("fall-of-rome.json"))
        self.type("")
        self.assertRegex(self.type("flee"), "Refused: .*speed")
        self.assertIn("Romans, look away", self.type("ensn"))
        self.assertNotIn("ensn", self.left_on_screen().lower())
        self.type("")
        self.type("Frontal Assault")
        self.assert_ends_with(0)
        self.assertEqual(self.state()["tactics"]["orders"], ["ensnare", "frontal_assault"])

    def test_areas_are_assigned_out_of_sight(self):
        self.play("age-of-magic.json", "--terrain", "none")
        self.type("")
        self.assertIn("Refused: ", self.type("A1=left A99=right"))
        self.type("all=cen")
        self.assertRegex(self.type("a2,A3=reserve a4=left"), r"A3 +Levy Spears +reserve")
        self.assertIn("put no unit in the right", self.type(""))
        self.type("")
        self.assertNotIn("Levy Spears", self.left_on_screen())
        areas = {unit["id"]: unit["area"] for unit in self.state()["units"]}
        self.assert_holds(areas, A1="centre", A2="reserve", A3="reserve", A4="left", A5="centre")

    def test_the_winner_of_the_contest_sees_the_enemy_before_he_moves(self):
        self.play("age-of-magic.json", "--scouting=none", "--terrain=none", "--dice", "1,1,6,6,6,6")
        for _ in range(4):
            self.type("")
        self.assertNotIn("see Immortals", self.seen.decode())
        self.assertRegex(self.type(""), r"Macedonians can see Immortals \(A1\) in the enemy's")

    def test_an_interrupt_wipes_the_secret(self):
        self.play("fall-of-rome.json")
        self.type("")
        self.process.send_signal(signal.SIGINT)
        self.assert_ends_with(-signal.SIGINT)
        self.assertTrue(self.seen.endswith(FIRST_SCREEN.encode()))

    def test_a_dumb_terminal_scrolls_it_away(self):
        self.play("fall-of-rome.json", terminal="dumb")
        self.type("")
        self.assertIn("\r\n" * 100, self.type("ensnare"))
        self.assertNotIn(b"\x1b", self.seen)


class Progress(TerminalTest):
    def test_a_long_simulation_draws_a_bar(self):
        self.launch("simulate", *SIDES, "--trials", 10**11, "--threads", 1)
        self.assertRegex(self.wait_for("to go"), r"\r\[ +\] +0%, \d+ s to go")


if __name__ == "__main__":
    unittest.main()
