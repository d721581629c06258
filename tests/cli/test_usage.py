"""Help, exit statuses, and errors that name the file, the place and the cause."""

import os
import re
import shlex
import shutil
import subprocess
import unittest

from support import HAVE_JSON, ROOT, SIDES, SPEC, CommandTest, needs_json

MELEE = f"melee --a {SPEC} --b {SPEC}"


class Help(CommandTest):
    def commands(self):
        return re.findall(r"^  ([a-z]+)  ", self.text("--help"), re.MULTILINE)

    def test_the_version_is_the_project_s(self):
        version = re.search(r"^  version: '(.*)'", (ROOT / "meson.build").read_text(), re.MULTILINE)
        self.assertEqual(self.text("--version"), f"warprep {version[1]}\n")

    def test_each_command_has_help_that_fits_a_terminal(self):
        self.assertEqual(len(self.commands()), 23)
        for command in self.commands():
            text = self.text(command, "--help")
            self.assertTrue(text.startswith(f"Usage: warprep {command} "))
            self.assertEqual(self.text("help", command), text)
            self.assertLessEqual(max(map(len, text.splitlines())), 80, command)

    def test_the_help_lists_the_library_s_presets_and_methods(self):
        for name in ("fall-of-rome", "factor", "areas", "speed"):
            self.assertRegex(self.text("play", "--help"), rf"(?m)^      {name} +\w")

    def test_the_manuals_name_every_command_and_option(self):
        man_page = (ROOT / "examples/cli/warprep.1").read_text().replace("\\-", "-")
        pages = "".join(
            (ROOT / "docs" / page).read_text("utf-8")
            for page in ("command-line.md", "play-by-mail.md")
        )
        for command in self.commands():
            options = re.findall(r"^  (--[a-z-]+)", self.text(command, "--help"), re.MULTILINE)
            for word in (command, *options):
                self.assertIn(word, man_page)
                self.assertIn(word, pages)

    @needs_json
    def test_the_examples_that_need_only_the_example_data_work(self):
        for command in ("roll", "rules", "scout", "melee", "tactics", "odds", "simulate", "start"):
            examples = self.text(command, "--help").split("Example")[-1].replace("\\\n", "")
            for line in examples.splitlines()[1:]:
                words = shlex.split(re.sub(r"--trials \d+", "--trials 10", line))
                self.assertTrue(self.text(*words[1:]))


class BadUsage(CommandTest):
    def test_misspellings_get_the_nearest(self):
        self.refused(2, "simualte", 'did you mean "simulate"?')
        self.refused(2, "--verison", 'did you mean "--version"?')
        self.refused(2, "roll 3d6 --sead x", 'did you mean "--seed"?', "warprep roll --help")
        self.refused(2, "roll 3d6 -json", 'did you mean "--json"?')
        self.refused(2, "replay x --view refree", 'did you mean "referee"?')
        self.refused(2, "host x chrage A1 B1", 'did you mean "charge"?')

    def test_it_is_status_2(self):
        cases = {
            "": "Usage:",
            "roll": "NOTATION",
            "roll 3d6 4d6": '"4d6"',
            "roll 3d6 --seed": "needs a value",
            "roll 3d6 --seed --json": "needs a value",
            "roll 3d6 --json=yes": "takes no value",
            "roll 3d6 --seed a --seed b": "twice",
            "roll 3d6 --seed a --dice 1,2,3": "together",
            "roll 3d6 --stream 18446744073709551616": "whole number",
            "roll 3d6 --stream -1": "whole number",
            "army x --json --csv": "together",
            "scout a b": "--hex",
            f"melee --a {SPEC}": "--b",
            f"{MELEE} --turns many": "--turns",
            "simulate --a x --b y": "--trials",
            "simulate --trials 0": "--trials",
            "simulate --trials 1 --threads 0": "--threads",
            "simulate --trials 2 --first 18446744073709551615": "last stream",
            "tactics one.json --a x --b y": "two armies",
            "replay game.json --rules x": "a record holds its own",
            "replay game.json --view 2": "--view",
            "play game.json --resume --seed x": "--resume",
            "answer game.json --side 0 --pick north": "--prompt",
            "answer game.json --side 0": "give an answer",
            "undo game.json": "--side",
            "host game.json place A1 3": "UNIT X Y FACING",
            "host game.json turn 0 --one-turn": "is for modify",
        }
        for words, phrase in cases.items():
            with self.subTest(words):
                self.refused(2, words, phrase)


class BadInput(CommandTest):
    def test_values_are_named(self):
        cases = {
            "roll 3x6": "3x6",
            "roll 2d6 --dice 4": "--dice: ",
            "roll 1d6 --dice 7": "7",
            "roll 1d6 --dice four": '--dice: "four"',
            "roll 1d6 --seed-hex abc": "--seed-hex",
            "rules mele.die": '"melee.die"',
            "contest --a 7 --b many": '--b: "many" is not a score',
            f"{MELEE},defence=11": "--b: defence: ",
            f"{MELEE},hnad=3": 'did you mean "hand"?',
            f"{MELEE},hand=3.5": '--b: hand: "3.5"',
            f"{MELEE},hand=4294967299": "--b: hand: ",
            f"{MELEE},hand=2..3": "only odds and simulate",
            f"{MELEE},reaction=shoot": "no missile dice",
            f"melee --a companies=6 --b {SPEC}": "--a: hand: ",
            f"odds --a {SPEC},hand=5..2 --b {SPEC}": "low to high",
            f"odds --a {SPEC},hand=1..100,command=1..101 --b {SPEC}": "at most 10000 rows",
            "tactics --a tactic=flee,speed=3 --b tactic=standard,speed=3": "speed",
            "tactics --a speed=3 --b tactic=standard": "--a: it needs a tactic",
        }
        for words, phrase in cases.items():
            with self.subTest(words):
                self.refused(1, words, phrase)

    @needs_json
    def test_an_illegal_order_is_laid_at_its_option(self):
        orders = "--a tactic=standard --b tactic=entrench,morale=79"
        self.refused(1, f"tactics romans.json goths.json {orders}", "warprep: --b: ")

    def test_files_that_cannot_be_read(self):
        self.refused(1, "army absent.json", "absent.json: cannot read it: No such file")
        self.refused(1, "army .", ".: cannot read it: Is a directory")
        self.refused(1, "roll 1d6 --rules absent.json", "absent.json")
        with open(self.folder / "huge", "wb") as huge:
            huge.truncate(20 << 20)
        self.refused(1, "army huge", "huge: ", "bytes")

    @needs_json
    def test_the_place_in_a_file(self):
        self.write("torn.json", '{"name": "x",\n "units": [}')
        self.refused(1, "army torn.json", "torn.json:2:")
        self.write("typo.json", {"name": "x", "units": [{"name": "y", "strenght": 3}]})
        self.refused(1, "army typo.json", "typo.json", "units[0]", '"strength"')

    @needs_json
    def test_a_fault_in_an_army_is_laid_at_its_file(self):
        self.write("slow.json", {"name": "Slow", "units": [{"name": "Snails"}]})
        self.write("raid.json", {"armies": ["elves.json", "slow.json"], "preset": "realm-of-chaos"})
        self.refused(1, "play raid.json --auto", "slow.json: units[0].movement: ", "Snails")
        os.remove(self.folder / "slow.json")
        self.refused(1, "play raid.json --auto", "raid.json: armies[1]: ", "slow.json")

    @needs_json
    def test_a_fault_in_an_option_is_not_laid_at_a_file(self):
        self.refused(1, "play dwarfs.json goblins.json --auto", "warprep: --hex: ")
        self.refused(1, "play mixed.json --terrain drafts", "warprep: --terrain: ", '"draft"')
        self.refused(1, "play kings-of-war.json --home mars,-", "warprep: --home: ", '"marsh"')
        self.refused(1, "play mixed.json --b tactcs=3", "warprep: --b: ", '"tactics"')
        self.assertIn('"marsh"', self.warprep("army", "celts.json", "--home", "mars").stderr)

    @unittest.skipIf(HAVE_JSON, "this build reads JSON")
    def test_a_build_without_json_says_so(self):
        self.refused(1, "play kings-of-war.json --auto", "kings-of-war.json", "JSON")

    def test_escape_codes_never_reach_the_terminal(self):
        self.refused(1, ["army", b"\x1b[2J\xff\xc2\x9b.json"], "?[2J??.json")


class Surroundings(CommandTest):
    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no full device")
    def test_a_failed_write_is_an_error(self):
        for words in (["--help"], ["rules"], ["roll", "3d6", "--json"], ["odds", *SIDES, "--csv"]):
            with open("/dev/full", "w") as full:
                done = self.warprep(*words, status=1, stdout=full)
            self.assertIn("cannot write to standard output", done.stderr)

    def test_a_closed_output_is_an_error(self):
        done = self.warprep("roll", "3d6", status=1, preexec_fn=lambda: os.close(1))
        self.assertIn("cannot write to standard output", done.stderr)

    @unittest.skipUnless(shutil.which("localedef"), "no locale can be made")
    def test_a_decimal_comma_changes_nothing(self):
        making = ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "de_DE"]
        if subprocess.run(making, capture_output=True, check=False).returncode != 0:
            self.skipTest("there is no German locale to make")
        german = {**os.environ, "LOCPATH": str(self.folder), "LC_ALL": "de_DE"}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=german), b",\n")
        for words in (["odds", *SIDES], ["odds", *SIDES, "--json"], ["rules", "factor"]):
            self.assertEqual(self.text(*words, env=german), self.text(*words))


if __name__ == "__main__":
    unittest.main()
