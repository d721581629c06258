"""Runs each benchmark beside its baseline, and prints the figures of docs/performance.md.

report.py PROGRAMS ROUNDS [PAGE] takes the folder of built programs, and a page to rewrite.
"""

import math
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

from odds_baseline import odds

ROUNDS = int(sys.argv[2])


def program(name):
    return lambda *job: [str(Path(sys.argv[1], name)), *job]


work, release, cpp = program("bench_work"), program("bench_release"), program("baseline")
battles, measuring = program("bench_battles"), program("bench_measuring")


def python(job):
    return [sys.executable, "-B", str(Path(__file__).with_name("baseline.py")), job]


def played(game):
    return battles(game, "play_and_load")


def within(tolerance):
    """A test of two figures. Those that sample agree only within their error."""
    return lambda ours, theirs: abs(ours - theirs) <= tolerance


def exactly(*expected):
    return lambda *figures: figures == expected


def lose_over(*least):
    """Battles are fought, and not only begun: their figures are the companies that a side loses."""
    return lambda *figures: all(figure > each for figure, each in zip(figures, least))


# The work, its command, the baseline, its command, the aim, and a test of the two figures.
# fmt: off
FASTER = [
    ("d10 in bulk", work("dice_in_bulk"),
     "C++ `mt19937_64`", cpp("dice_in_bulk"), 8, within(0.1)),
    ("d10 in bulk", work("dice_in_bulk"),
     "numpy `integers`", python("dice_in_bulk"), 3, within(0.1)),
    ("one d10 a call", work("dice_singly"),
     "C++ `mt19937_64`", cpp("dice_singly"), 2, within(0.1)),
    ("odds, 12 companies on 6 files", work("odds_12"),
     "plain Python", python("odds_12"), 100, within(1e-12)),
    ("simulated melee, 6 on 3 files", work("simulate"),
     "C++ loop", cpp("simulate"), 1.5, within(0.03)),
    ("the same on two threads", work("simulate_on_two"),
     "one thread", work("simulate_on_one"), 1.8, within(0.03)),
    ("distance", measuring("distance"),
     "GEOS", measuring("geos_distance"), 10, within(0.001)),
    ("sight", measuring("sight"),
     "GEOS", measuring("geos_sight"), 10, within(0)),
    ("a query of one unit", battles("unit"),
     "a view of 40", battles("view"), 20, within(0)),
    ("simulated preparation, 20 units a side", work("simulate_20"),
     "release 1.0", release("simulate_20"), 2, exactly(1, 1)),
]
BOUNDED = [
    ("simulated battle, 20 units a side", battles("battle_20"),
     "1.0's preparation alone", release("simulate_20"), 20, lose_over(10)),
    ("simulated battle, 200 a side", battles("battle_200"),
     "20 a side", battles("battle_20"), 20, lose_over(100, 10)),
    ("simulated preparation, 200 a side", work("simulate_200"),
     "20 a side", work("simulate_20"), 15, exactly(1, 1)),
    ("melee on a quiet copy", battles("quiet_melee"),
     "`wp_melee_fight`", battles("plain_melee"), 8, within(0.03)),
    ("three orders each for 600 a side", played("three_orders"),
     "one each", played("one_order"), 4, exactly(1200, 1200)),
    ("three orders each for 600 a side", played("three_orders"),
     "60 a side", played("three_orders_60"), 15, exactly(1200, 120)),
    ("no room among 256 turned buildings", battles("turned_pieces", "play"),
     "square ones", battles("square_pieces", "play"), 20, exactly(0, 0)),
]
# fmt: on

# The work, its job, and the figure that it must give.
ALONE = [
    ("odds, 200 companies on 20 files", "odds_200", odds(200, 20).win[0]),
    ("preparation with prompts and events, 20 units a side", "prepare_20", 40),
    ("the same, 200 a side", "prepare_200", 400),
    ("copy of the prepared battle of 20 a side", "copy_20", 40),
    ("reading a CSV list of 20 units", "read_20", 20),
    ("the same, 200 units", "read_200", 200),
]

RECORDS = [
    ("a battle of 20 units a side", "rounds_20"),
    ("a battle of 200 a side", "rounds_200"),
    ("a melee on 200 files", "long_melee"),
    ("three orders each for 600 a side", "three_orders"),
    ("no room among turned buildings", "turned_pieces"),
]


def best_of(*commands):
    """Each command's best time and its figure. They take turns, so all meet the same noise."""
    rounds = [
        [tuple(map(float, subprocess.check_output(command).split())) for command in commands]
        for _ in range(ROUNDS)
    ]
    return [min(results) for results in zip(*rounds)]


def peak_heap(command, count=1):
    """By the C library's own meter, which counts the benchmark's inputs too."""
    ran = subprocess.run(
        [*command, str(count)],
        env={**os.environ, "LD_PRELOAD": "libmemusage.so"},
        capture_output=True,
        text=True,
        check=True,
    )
    peak = re.search(r"heap peak: (\d+)", ran.stderr)
    if not peak:
        sys.exit("Measuring memory needs the GNU C library's libmemusage.so.")
    return int(peak[1])


def scaled(value, units):
    for unit in units:
        if value < 999.5:
            return f"{value:.3g} {unit}"
        value /= 1000
    raise ValueError(value)


def duration(seconds):
    return scaled(seconds * 1e9, ["ns", "µs", "ms", "s"])


def size(count):
    return scaled(count, ["B", "kB", "MB", "GB"])


def row(*cells):
    return f"| {' | '.join(cells)} |"


def heading(*cells):
    return ["", row(*cells), "|" + "---|" * len(cells)]


def compare(rows, faster):
    ratio_is = ("times as fast", "at least") if faster else ("times as long", "at most")
    yield from heading("work", "time", "baseline", "its time", *ratio_is)
    for name, command, baseline, its_command, aim, agree in rows:
        (ours, figure), (theirs, its_figure) = best_of(command, its_command)
        if not agree(figure, its_figure):
            sys.exit(f"{name} gives {figure}, and its baseline {its_figure}.")
        ratio = theirs / ours if faster else ours / theirs
        verdict = f"{aim}" if (ratio >= aim if faster else ratio <= aim) else f"{aim}, missed"
        yield row(name, duration(ours), baseline, duration(theirs), f"{ratio:.1f}", verdict)


def alone():
    yield from heading("work", "time", "peak heap")
    for name, job, expected in ALONE:
        [(seconds, figure)] = best_of(work(job))
        if not math.isclose(figure, expected, rel_tol=1e-9):
            sys.exit(f"{job} gives {figure}, not {expected}.")
        yield row(name, duration(seconds), size(peak_heap(work(job))))


def memory():
    yield from heading("simulation", "peak heap in 10 trials", "in 1,000")
    for name, command in ("melee", work("simulate")), ("battle", battles("battle_20")):
        yield row(name, size(peak_heap(command, 10)), size(peak_heap(command, 1000)))


def loading():
    yield from heading("record loaded", "time", "units of work", "time for 100 million")
    for name, game in RECORDS:
        [(seconds, units)] = best_of(battles(game, "load"))
        yield row(
            name,
            duration(seconds),
            f"{float(f'{units:.2g}'):,.0f}",
            duration(seconds / units * 1e8),
        )


def figures():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    compiler = subprocess.check_output([os.environ.get("CC", "cc"), "--version"], text=True)
    yield f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores;"
    yield f"{compiler.splitlines()[0]}; Python {platform.python_version()}."
    for table in compare(FASTER, True), compare(BOUNDED, False), alone(), memory(), loading():
        yield from table


def main():
    lines = []
    for line in figures():
        print(line, flush=True)
        lines.append(line)
    for page in map(Path, sys.argv[3:]):
        start, end = "<!-- figures -->\n\n", "\n\n<!-- end of figures -->"
        before, rest = page.read_text(encoding="utf-8").split(start)
        text = before + start + "\n".join(lines) + end + rest.split(end)[1]
        page.write_text(text, encoding="utf-8")


main()
