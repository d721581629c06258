"""The balance study gets the counts of one process, on any executor."""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import balance
from support import Case, output

# The last job of each melee is a short one.
SEED, TRIALS, SHARE = "x", 10_000, 3_000
OPTIONS = ("--seed", SEED, "--trials", TRIALS, "--share", SHARE)


def in_one_process():
    return {key: melee.simulate(SEED, TRIALS) for key, melee in balance.MELEES.items()}


BATTLES, BATTLE_SHARE = 25, 10


def battles_in_one_process():
    return {key: balance.battle(key).simulate(SEED, BATTLES) for key in balance.DEFENCES}


def wins_in(table):
    rows = (map(int, line.split()[:3]) for line in table.splitlines()[1:])
    return {defence: (charger, target) for defence, charger, target in rows}


class Balance(Case):
    def test_fresh_processes_and_threads(self):
        processes = ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))
        for executor in (processes, ThreadPoolExecutor(2)):
            with executor:
                self.assertEqual(balance.study(executor, SEED, TRIALS, SHARE), in_one_process())

    def test_whole_battles_add_up_too(self):
        whole = battles_in_one_process()
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
            self.assertEqual(balance.study_battles(executor, SEED, BATTLES, BATTLE_SHARE), whole)
        for counts in whole.values():
            self.assertEqual(sum(counts.victories) + counts.draws, BATTLES)
        options = ("--battles", "--seed", SEED, "--trials", BATTLES)
        table = output(sys.executable, balance.__file__, *options)
        self.assertEqual(wins_in(table), {key: each.victories for key, each in whole.items()})

    def test_the_program_prints_them(self):
        table = output(sys.executable, balance.__file__, *OPTIONS)
        self.assertEqual(wins_in(table), {key: each.win for key, each in in_one_process().items()})
