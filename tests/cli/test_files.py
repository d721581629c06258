"""Records and maps on disk: private, replaced in one step, and changed by one move at a time."""

import fcntl
import os
import random
import resource
import stat
import subprocess
import time
import unittest

from support import PATIENCE, CommandTest, needs_json

GAME = "game.json"


@needs_json
class Files(CommandTest):
    def start(self, scenario="fall-of-rome.json"):
        self.text("start", scenario, "--record", GAME, "--seed", "x", "--replace")
        return self.read(GAME)

    def answering(self, side):
        return self.spawn("answer", GAME, "--side", side, "--suggest")

    def assert_succeeds(self, process):
        _, complaint = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, 0, complaint)

    def assert_tidy(self):
        self.assertEqual(list(self.folder.glob("*.warprep-*")), [])

    def test_a_record_is_private_and_a_map_is_not(self):
        self.write(GAME, "old")
        words = ("play", "mixed.json", "--auto", "--record", GAME, "--map", "map.svg", "--replace")
        self.text(*words, umask=0o022)
        modes = [stat.S_IMODE((self.folder / name).stat().st_mode) for name in (GAME, "map.svg")]
        self.assertEqual(modes, [0o600, 0o644])
        self.assert_tidy()

    def test_two_answers_at_once_lose_neither(self):
        for _ in range(15):
            self.start()
            for process in [self.answering(0), self.answering(1)]:
                self.assert_succeeds(process)
            self.assertEqual(self.data("replay", GAME)["waiting"], [False, False])
        self.assert_tidy()

    def test_a_move_waits_for_the_lock_before_it_reads(self):
        fresh = self.start()
        self.assert_succeeds(self.answering(0))
        half_played = self.read(GAME)
        self.write(GAME, fresh)
        with open(self.folder / f"{GAME}.warprep-lock", "w") as lock:
            fcntl.lockf(lock, fcntl.LOCK_EX)
            process = self.answering(1)
            self.assertRaises(subprocess.TimeoutExpired, process.wait, 0.5)
            self.write(GAME, half_played)
        self.assert_succeeds(process)
        self.assertEqual(self.data("replay", GAME)["waiting"], [False, False])

    def test_being_killed_leaves_the_old_record_or_the_new(self):
        old = self.start()
        began = time.monotonic()
        self.assert_succeeds(self.answering(0))
        lifetime, new = time.monotonic() - began, self.read(GAME)
        chance = random.Random(1)
        for attempt in range(60):
            self.write(GAME, old)
            process = self.answering(0)
            if attempt % 2:
                time.sleep(chance.random() * lifetime)
            else:  # at the moment when it begins to write
                writing = self.folder / f"{GAME}.warprep-new"
                writing.unlink(missing_ok=True)
                while process.poll() is None and not writing.exists():
                    pass
            process.kill()
            process.communicate()
            self.assertTrue(self.read(GAME) in (old, new))
        self.assert_succeeds(self.answering(1))
        self.assert_tidy()

    def test_a_write_that_stops_half_way_leaves_the_old_record(self):
        old = self.start()

        def fill_the_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (len(old) // 2, len(old) // 2))

        words = ("answer", GAME, "--side", 0, "--suggest")
        done = self.warprep(*words, status=1, preexec_fn=fill_the_disk)
        self.assertIn(f"{GAME}: cannot write it", done.stderr)
        self.assertEqual((done.stdout, self.read(GAME)), ("", old))
        self.assert_tidy()

    def test_a_link_stays_a_link(self):
        old = self.start()
        os.symlink(GAME, self.folder / "link.json")
        self.text("concede", "link.json", "--side", 0)
        self.assertTrue((self.folder / "link.json").is_symlink())
        self.assertNotEqual(self.read(GAME), old)

    def test_a_pipe_is_written_and_not_replaced(self):
        self.start()
        os.mkfifo(self.folder / "pipe")
        process = self.spawn("show", GAME, "--map", "pipe")
        self.assertIn("</svg>", self.read("pipe"))
        self.assert_succeeds(process)
        self.assertTrue((self.folder / "pipe").is_fifo())

    def test_what_must_stay_is_not_written_over(self):
        self.write("more.json", {"quota.zone_depth": 10})
        self.start()
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        self.refused(1, f"start mixed.json --record {GAME}", "--replace")
        self.refused(1, f"replay {GAME} --map ./{GAME}", "will not write over")
        self.refused(1, "play mixed.json --auto --record mixed.json", "will not write over")
        self.refused(1, "play mixed.json --auto --map dwarfs.json", "will not write over")
        rules = "--rules house-rules.json --rules more.json"
        self.refused(1, f"play mixed.json --auto {rules} --record more.json", "will not write over")
        self.refused(1, "play mixed.json --record absent/game.json", "absent/game.json: cannot")
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def test_nothing_is_written_over_unasked(self):
        record = self.start()
        self.write("torn.json", record[:-99])
        self.write("newer.json", record.replace('"format": 1', '"format": 99', 1))
        self.write("list.csv", "Name,US\nPikes,3\n")
        self.write("page.ros", '<?xml version="1.0"?><roster><svg/></roster>')
        kept = ["celts.json", "mixed.json", "torn.json", "newer.json", "list.csv", "page.ros"]
        self.text("start", "age-of-magic.json", "--record", "other.json")
        before = self.contents()
        for name in [*kept, "other.json"]:
            for writer in (
                "play kings-of-war.json --auto --record",
                "play kings-of-war.json --map",
                f"play {GAME} --resume --auto --record",
                f"show {GAME} --map",
                f"replay {GAME} --map",
            ):
                self.refused(1, f"{writer} {name}", name, "--replace")
        self.assertEqual(self.contents(), before)
        for command, name in (("show", "list.csv"), ("replay", "other.json")):
            self.text(command, GAME, "--map", name, "--replace")
            self.assertIn("</svg>", self.read(name))
            self.text(command, GAME, "--map", name)

    def test_a_paused_melee_is_kept_but_from_an_automatic_run_of_the_same_scenario(self):
        again = f"play ages-of-conflict.json --auto --record {GAME}"
        self.text("start", "ages-of-conflict.json", "--record", GAME, "--stages", "none")
        self.text("host", GAME, "charge", "B3", "A1", "--retreat-blocked")
        self.text("delegate", GAME, "all", "--side", 0)
        self.refused(1, again, "not finished")

        paused = ("kings-of-war.json", "--charge", "Bog Trolls,Axe Brothers,1")
        kings = ("play", *paused, "--record", "kings.json", "--seed")
        for seed in ("a", "b", "heather"):
            state = self.data(*kings, seed, "--auto")
        self.assertFalse(state["melee"]["last"]["over"])
        self.refused(1, "play mixed.json --auto --record kings.json", "warprep host kings.json")
        state = self.data(*kings, "heather", typed="T1 30 20\nfinish\n")
        self.assertFalse(state["melee"]["last"]["over"])
        self.refused(1, [*kings, "heather", "--auto"], "not finished")

    def test_a_new_file_cannot_be_both_the_record_and_the_map(self):
        os.symlink("n.json", self.folder / "link")
        os.symlink(".", self.folder / "here")
        for record in ("./n.json", "link", "here/n.json", self.folder / "n.json"):
            words = ["play", "mixed.json", "--auto", "--record", record, "--map", "n.json"]
            self.refused(1, [*words, "--replace"], "will not write over")
        self.assertFalse((self.folder / "n.json").exists())

    def test_an_open_stream_is_added_to(self):
        self.start()
        for name in ("/dev/stdout", "/dev/fd/1"):
            with open(self.folder / self.write("out.txt", "earlier\n"), "a") as out:
                self.warprep("show", GAME, "--map", name, stdout=out)
            self.assertRegex(self.read("out.txt"), r"(?s)^earlier\n<.*</svg>.*Waiting for")

    def test_the_file_of_standard_output_is_not_replaced(self):
        self.start()
        for words in (("show", GAME, "--map"), ("start", "mixed.json", "--replace", "--record")):
            with open(self.folder / "out", "w") as out:
                done = self.warprep(*words, "out", stdout=out, status=1)
            self.assertIn("standard output goes to that file", done.stderr)

    def test_saving_keeps_the_mode_and_follows_a_dangling_link(self):
        os.symlink("kept.json", self.folder / GAME)
        self.start()
        self.assertTrue((self.folder / GAME).is_symlink())
        (self.folder / "kept.json").chmod(0o664)
        self.text("answer", GAME, "--side", 0, "--suggest", umask=0o077)
        self.assertEqual(stat.S_IMODE((self.folder / "kept.json").stat().st_mode), 0o664)
        self.assert_tidy()

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no full device")
    def test_a_move_that_cannot_be_told_is_not_made(self):
        self.start()
        self.text("answer", GAME, "--side", 1, "--suggest")
        before = self.contents()
        reader, writer = os.pipe()
        os.close(reader)
        with open("/dev/full", "w") as full, open(writer, "w") as unread:
            for words in (
                f"answer {GAME} --side 0 --suggest",
                f"undo {GAME} --side 1 --json",
                f"concede {GAME} --side 0",
                f"play {GAME} --resume --auto",
                "start mixed.json --record new.json",
            ):
                for output in (full, unread):
                    done = self.warprep(*words.split(), status=1, stdout=output)
                    self.assertIn("cannot write to standard output", done.stderr)
                    self.assertEqual(self.contents(), before)

    def test_a_damaged_record_is_refused(self):
        record = self.start()
        for damaged in ("", record[: len(record) // 2], record.replace("Goths", "Huns")):
            self.write(GAME, damaged)
            self.refused(1, f"replay {GAME}", GAME)
            self.refused(1, f"concede {GAME} --side 0", GAME)
            self.assertEqual(self.read(GAME), damaged)


if __name__ == "__main__":
    unittest.main()
