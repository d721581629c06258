"""Checks the includes of the C files named on the command line against the project's layers,
and that no files of lib/ include each other in a circle."""

from __future__ import annotations

import graphlib
import os.path
import re
import sys
from pathlib import Path

# A folder of lib/ may include itself and the rows above it. The engines share a row.
LAYERS = [
    ["core"],
    ["dice"],
    ["model"],
    ["table"],
    ["engine"],
    ["contest"],
    ["scouting", "terrain", "deployment", "melee", "tactics", "victory"],
    ["host", "rounds"],
    ["players"],
    ["search"],
    ["battle"],
    ["formats"],
]
ROW = {folder: row for row, folders in enumerate(LAYERS) for folder in folders}
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def fault(source: str, header: str) -> str | None:
    """Why one of the project's files may not include another, or None if it may.

    >>> fault("lib/melee/odds.c", "lib/core/error.h")
    >>> fault("examples/minimal.c", "include/warprep.h")
    >>> fault("lib/core/text.c", "lib/model/army.h")
    'core is above model'
    >>> fault("lib/melee/odds.c", "lib/tactics/tactics.h")
    'no engine includes another'
    >>> fault("examples/cli/main.c", "lib/core/text.h")
    'only lib/ may use its headers'
    >>> fault("lib/core/text.c", "tests/support/support.h")
    'only tests/ may use its headers'
    >>> fault("lib/naval/ship.c", "lib/core/text.h")
    'lib/naval has no place in LAYERS'
    """
    (top, own), (other_top, other) = source.split("/")[:2], header.split("/")[:2]
    if top != other_top:
        return None if other_top == "include" else f"only {other_top}/ may use its headers"
    if top != "lib" or own == other:
        return None
    for folder in (own, other):
        if folder not in ROW:
            return f"lib/{folder} has no place in LAYERS"
    if ROW[own] == ROW[other]:
        return "no engine includes another"
    return f"{own} is above {other}" if ROW[own] < ROW[other] else None


def module(path: str) -> str | None:
    """What a file is part of: a source and its header are one. Words are left out, since a rule
    tells through them and they read the rule's state.

    >>> module("lib/battle/run.c"), module("lib/battle/run.h"), module("lib/terrain/draft_words.h")
    ('lib/battle/run', 'lib/battle/run', None)
    """
    stem = os.path.splitext(path)[0]
    is_words = stem.endswith("words") and not stem.startswith("lib/engine/")
    return stem if path.startswith("lib/") and not is_words else None


def circle(includes: list[tuple[str, str]]) -> list[str]:
    """Some modules that include each other in a circle, if any do.

    >>> circle([("lib/a/x.c", "lib/a/x.h"), ("lib/a/x.c", "lib/a/y.h")])
    []
    >>> sorted(set(circle([("lib/a/x.c", "lib/a/y.h"), ("lib/a/y.c", "lib/a/x.h")])))
    ['lib/a/x', 'lib/a/y']
    """
    sorter: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    for source, header in includes:
        own, other = module(source), module(header)
        if own and other and own != other:
            sorter.add(own, other)
    try:
        sorter.prepare()
    except graphlib.CycleError as error:
        return list(reversed(error.args[1]))
    return []


def resolve(source: str, name: str) -> str | None:
    """The project's file that an include names, or None for the system's."""
    for folder in (os.path.dirname(source), "include", "lib", "tests"):
        path = os.path.normpath(os.path.join(folder, name))
        if os.path.isfile(path):
            return path
    return None


def main(sources: list[str]) -> int:
    faults = 0
    includes = []
    for source in sources:
        for number, line in enumerate(Path(source).read_text("utf-8").splitlines(), 1):
            match = INCLUDE.match(line)
            header = match and resolve(source, match[1])
            if header:
                includes.append((source, header))
            if header and (why := fault(source, header)):
                print(f"{source}:{number}: includes {header}, but {why}")
                faults += 1
    if modules := circle(includes):
        print(f"These include each other in a circle: {' -> '.join(modules)}")
        faults += 1
    return 1 if faults or not sources else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
