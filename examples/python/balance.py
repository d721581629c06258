"""What is a point of Defence worth? A balance study, spread over any executor.

It counts single melees or, with --battles, whole battles from the scouting to the result. Trial k
always rolls stream k of the seed, so however the trials are shared out, the counts are exactly
those of one process.
"""

import argparse
import logging
import operator
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import reduce
from typing import TypeVar

from warprep import Army, Battalion, Counts, Melee, MeleeCounts, Scenario, ScenarioCounts

CELTS = Battalion(companies=6, frontage=3, hand=3, defence=5, command=2)
DEFENCES = range(4, 9)
MELEES = {defence: Melee(CELTS, replace(CELTS, defence=defence)) for defence in DEFENCES}

Counted = TypeVar("Counted", bound=Counts)


def army(name: str, defence: int) -> Army:
    """Four regiments of foot and two of horse, all with this Defence."""
    made = Army(name)
    for kind, movement, count in (("infantry", 5, 4), ("cavalry", 8, 2)):
        melee = {"companies": 6, "frontage": 3, "hand": 3, "defence": defence, "command": 2}
        for _ in range(count):
            made.add_unit(
                kind, type=kind, size="regiment", strength=3, movement=movement, melee=melee
            )
    return made


def battle(defence: int) -> Scenario:
    armies = [army("Celts", CELTS.defence), army("Rivals", defence)]
    return Scenario(armies, preset="kings-of-war", hex="hills", methods={"rounds": "table"})


def share_out(
    executor: Executor,
    simulations: Mapping[int, Callable[..., Counted]],
    seed: str,
    trials: int,
    share: int,
) -> dict[int, Counted]:
    """Runs each simulation in jobs of at most `share` trials, and adds up their counts."""
    jobs = {
        defence: [
            executor.submit(simulate, seed, min(share, trials - first), first=first)
            for first in range(0, trials, share)
        ]
        for defence, simulate in simulations.items()
    }
    return {key: reduce(operator.add, (job.result() for job in jobs[key])) for key in jobs}


def study(executor: Executor, seed: str, trials: int, share: int) -> dict[int, MeleeCounts]:
    melees = {defence: melee.simulate for defence, melee in MELEES.items()}
    return share_out(executor, melees, seed, trials, share)


def study_battles(
    executor: Executor, seed: str, trials: int, share: int
) -> dict[int, ScenarioCounts]:
    battles = {defence: battle(defence).simulate for defence in DEFENCES}
    return share_out(executor, battles, seed, trials, share)


def print_melees(results: dict[int, MeleeCounts]) -> None:
    print("Defence  charger wins  target wins  target's share  exact")
    for defence, counts in results.items():
        wins, exact = counts.win, MELEES[defence].odds().win[1]
        print(f"{defence:7}{wins[0]:14}{wins[1]:13}{wins[1] / counts.trials:16.1%}{exact:7.1%}")


def print_battles(results: dict[int, ScenarioCounts]) -> None:
    print("Defence  Celts win  rivals win  draws  rivals' share")
    for defence, counts in results.items():
        celts, rivals = counts.victories
        print(f"{defence:7}{celts:11}{rivals:12}{counts.draws:7}{rivals / counts.trials:15.1%}")


@contextmanager
def process_pool() -> Iterator[Executor]:
    with ProcessPoolExecutor() as pool:
        yield pool


@contextmanager
def dask_executor(scheduler: str = "") -> Iterator[Executor]:
    """A cluster whose workers have this package and the library, by default on this machine."""
    from distributed import Client, Nanny, Scheduler, SpecCluster

    with ExitStack() as stack:
        if not scheduler:
            # LocalCluster would serve its status pages on every interface, even with no dashboard.
            private = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
            worker = {"cls": Nanny, "options": private | {"silence_logs": logging.WARNING}}
            head = {"cls": Scheduler, "options": private | {"port": 0}}
            cluster = SpecCluster({"a": worker, "b": worker}, head, silence_logs=logging.WARNING)
            scheduler = stack.enter_context(cluster).scheduler_address
        yield stack.enter_context(Client(scheduler)).get_executor()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="balance")
    parser.add_argument("--battles", action="store_true", help="fight whole battles")
    parser.add_argument("--trials", type=int, help="for each Defence: a million, or 5,000 battles")
    parser.add_argument("--share", type=int, help="trials in one job: by default a tenth")
    parser.add_argument("--dask", nargs="?", const="", metavar="SCHEDULER", help="use Dask")
    options = parser.parse_args()
    if any(count is not None and count < 1 for count in (options.trials, options.share)):
        parser.error("--trials and --share must be at least 1")
    trials = options.trials or (5_000 if options.battles else 1_000_000)
    share = options.share or max(1, trials // 10)

    with process_pool() if options.dask is None else dask_executor(options.dask) as executor:
        if options.battles:
            print_battles(study_battles(executor, options.seed, trials, share))
        else:
            print_melees(study(executor, options.seed, trials, share))


if __name__ == "__main__":
    main()
