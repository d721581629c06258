"""Exact odds, simulations and sweeps."""

import csv
import io
import json
import unittest

from support import ROOT, SIDES, CommandTest, needs_json

LEGIONS = ("romans.json", "goths.json", "--a", "tactic=standard", "--b", "tactic=probing_attack")


def added(a, b):
    """The sum of two sets of counts, in which a list or an object may be the longer."""
    if a is None or b is None:
        return b if a is None else a
    if isinstance(a, dict):
        return {key: added(a.get(key), b.get(key)) for key in {*a, *b}}
    if isinstance(a, list):
        size = max(len(a), len(b))
        return [added(*pair) for pair in zip((a + [None] * size)[:size], b + [None] * size)]
    return a if isinstance(a, str) else a + b


class Odds(CommandTest):
    def test_the_known_answers(self):
        for vector in json.loads((ROOT / "tests" / "odds-vectors.json").read_text()):
            turns = ("--turns", vector["turns"]) if vector["turns"] else ()
            odds = self.data("odds", "--a", vector["a"], "--b", vector["b"], *turns)
            found = [*odds["win"], odds["mutual"], odds["unfinished"], odds["fled"]]
            wanted = [*vector["win"], vector["mutual"], vector["unfinished"], 0]
            for one, other in zip(found, wanted):
                self.assertAlmostEqual(one, other, delta=1e-12)
            self.assertAlmostEqual(sum(odds["survivors"][1]), 1, delta=1e-12)

    def test_people_get_a_histogram(self):
        text = self.text("odds", *SIDES, "--a", "presence=1")
        self.assertRegex(text, r"Target flees +25\.00% +█{6}\n")
        self.assertEqual(text.count("█" * 40 + "\n"), 2)

    def test_a_long_histogram_is_binned_and_loses_nothing(self):
        big = "companies=120,frontage=10"
        bars = self.text("odds", *SIDES, "--a", big, "--b", big).split("average\n")[-1]
        bars = bars.split("\n\n")[0]
        shares = [float(line.split()[1].strip("<%")) for line in bars.splitlines()]
        self.assertLessEqual(len(shares), 24)
        self.assertAlmostEqual(sum(shares), 100, delta=0.15)

    def test_two_scores_are_a_contest(self):
        odds = self.data("odds", "--a", 3, "--b", 3)
        self.assertAlmostEqual(odds["tie"], 1 / 6)
        self.assertAlmostEqual(odds["moves"][0][1], 1 / 36)


class Sweeps(CommandTest):
    SWEEP = ("odds", *SIDES, "--a", "hand=2..3", "--b", "defence=4..6")

    def test_each_row_is_the_odds_for_its_values(self):
        rows = self.data(*self.SWEEP)["rows"]
        values = [tuple(row.pop("values").values()) for row in rows]
        self.assertEqual(values, [(hand, defence) for hand in (2, 3) for defence in (4, 5, 6)])
        self.assertEqual(rows[-1], self.data("odds", *SIDES))

    def test_csv_holds_the_same_numbers(self):
        lines = list(csv.DictReader(io.StringIO(self.text(*self.SWEEP, "--csv"))))
        self.assertEqual(
            [(int(line["b.defence"]), float(line["win_a"])) for line in lines],
            [(row["values"]["b.defence"], row["win"][0]) for row in self.data(*self.SWEEP)["rows"]],
        )

    def test_the_table(self):
        self.assertRegex(self.text(*self.SWEEP), r"\n +3 +6 +48\.03% +48\.03% +3\.95% +6\.18\n")

    def test_a_bad_row_prints_no_table(self):
        self.refused(1, ["odds", *SIDES, "--b", "defence=9..11"], "--b: defence: ", "11")

    def test_a_simulation_can_be_swept(self):
        words = ("simulate", *SIDES, "--trials", 500, "--seed", "x")
        row = self.data(*words, "--b", "defence=5..6")["rows"][1]
        self.assertEqual(row, {"values": {"b.defence": 6}, **self.data(*words)})


class Simulate(CommandTest):
    def counts(self, subject, trials, *words):
        return self.data("simulate", *subject, "--trials", trials, "--seed", "study", *words)

    def check_any_split_adds_up(self, subject, trials):
        whole = self.counts(subject, trials, "--threads", 1)
        self.assertEqual(whole["trials"], trials)
        for threads in (2, 7):
            self.assertEqual(self.counts(subject, trials, "--threads", threads), whole)
        rest = self.counts(subject, trials - 37, "--first", 37)
        self.assertEqual(added(self.counts(subject, 37), rest), whole)
        return whole

    def test_melees_add_up(self):
        counts = self.check_any_split_adds_up((*SIDES, "--a", "presence=1", "--turns", 6), 20001)
        outcomes = [*counts["win"], counts["mutual"], counts["fled"], counts["unfinished"]]
        self.assertEqual(sum(outcomes), 20001)
        self.assertNotIn(0, outcomes)

    @needs_json
    def test_legions_add_up(self):
        self.check_any_split_adds_up(LEGIONS, 2001)

    @needs_json
    def test_scenarios_add_up(self):
        self.check_any_split_adds_up(["mixed.json"], 101)

    def test_trial_k_is_the_melee_of_stream_k(self):
        for k in (0, 5, 2**64 - 1):
            left = self.data("melee", *SIDES, "--seed", "study", "--stream", k)["companies"]
            for flag in ("--first", "--stream"):
                counts = self.counts(SIDES, 1, flag, k)
                self.assertEqual([side.index(1) for side in counts["survivors"]], left)
                self.assertEqual(counts["first"], str(k))

    @needs_json
    def test_trial_k_is_the_legion_battle_of_stream_k(self):
        sides = self.data("tactics", *LEGIONS, "--seed", "study", "--stream", 9)["sides"]
        lost = self.counts(LEGIONS, 1, "--first", 9)["total_lost"]
        self.assertEqual(lost, [side["lost"] for side in sides])

    @needs_json
    def test_trial_k_is_the_scenario_of_stream_k(self):
        for k in range(4):
            state = self.data("play", "mixed.json", "--auto", "--seed", "study", "--stream", k)
            counts = self.counts(["mixed.json"], 1, "--first", k)
            self.assertEqual(counts["pieces"].index(1), len(state["pieces"]))
            self.assertEqual(counts["leader"].index(1), state["scouting"]["leader"])
            self.assertEqual(counts["south"].index(1), state["edges"].index("south"))

    def test_the_interval_is_wilson_s(self):
        text = self.text("simulate", *SIDES, "--b", "reaction=flee", "--trials", 100, "--seed", "x")
        self.assertRegex(text, r"Target flees +100\.00% +100 +96\.30% to 100\.00%")
        self.assertRegex(text, r"Chargers win +0\.00% +0 +0\.00% to 3\.70%")

    def test_a_drawn_seed_is_told(self):
        counts = self.data("simulate", *SIDES, "--trials", 999)
        seed = counts.pop("seed_hex")
        self.assertEqual(self.data("simulate", *SIDES, "--trials", 999, "--seed-hex", seed), counts)

    def test_there_is_no_progress_bar_off_a_terminal(self):
        self.assertEqual(self.warprep("simulate", *SIDES, "--trials", 300000).stderr, "")


if __name__ == "__main__":
    unittest.main()
