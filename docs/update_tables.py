#!/usr/bin/env python3
"""Fills the manual's tables of rule values and of fields, so that they cannot drift.

A page asks for one with a line `<!-- rules: melee. roll_off. -->`, which names key prefixes, or
`<!-- fields: view -->`, which names a definition of the schema; and a later line `<!-- end -->`.
Whatever lies between the two is replaced.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import field_tables

DOCS = Path(__file__).resolve().parent
OPENING = re.compile(r"^<!-- (rules|fields):", re.MULTILINE)
TABLE = re.compile(r"^(<!-- (rules|fields):(.*)-->\n)(?:\|.*\n|\n)*(<!-- end -->)", re.MULTILINE)


def cell(value: object) -> str:
    """A value as a table shows it.

    >>> [cell(value) for value in (0.5, True, ["wood", 2], "a | <b>", [])]
    ['0.5', 'true', 'wood, 2', 'a &#124; &lt;b>', '']
    """
    if isinstance(value, list):
        return ", ".join(map(cell, value))
    text = value if isinstance(value, str) else json.dumps(value)
    return text.replace("|", "&#124;").replace("<", "&lt;")


def table(values: list[dict[str, Any]], prefixes: list[str]) -> str:
    """The values under each prefix in turn, in the rule set's order."""
    rows = {}
    for prefix in prefixes:
        found = [value for value in values if value["key"].startswith(prefix)]
        if not found:
            raise ValueError(f"no rule's key starts with {prefix!r}")
        for value in found:
            cells = " | ".join(cell(value[field]) for field in ("value", "origin", "about"))
            rows[value["key"]] = f"| `{value['key']}` | {cells} |\n"
    return "| key | default | origin | meaning |\n|---|---|---|---|\n" + "".join(rows.values())


def fill(page: str, values: list[dict[str, Any]]) -> str:
    """The page with each of its tables made afresh."""
    manual = "".join(path.read_text("utf-8") for path in DOCS.glob("*.md"))
    tabled = set(re.findall(r"^<!-- fields: (\w+)", manual, re.MULTILINE))

    def afresh(match: re.Match[str]) -> str:
        opening, kind, names, end = match.groups()
        if kind == "rules":
            return f"{opening}\n{table(values, names.split())}\n{end}"
        return f"{opening}\n{field_tables.table(names.strip(), tabled)}\n{end}"

    filled, count = TABLE.subn(afresh, page)
    if count != len(OPENING.findall(page)):
        raise ValueError("something other than a table lies before an <!-- end -->")
    return filled


def rule_values(warprep: str) -> list[dict[str, Any]]:
    """What `warprep rules --json` lists."""
    return list(json.loads(subprocess.check_output([warprep, "rules", "--json"]))["values"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warprep", nargs="?", default="warprep", help="the command's path")
    values = rule_values(parser.parse_args().warprep)
    for path in sorted(DOCS.glob("*.md")):
        page = path.read_text("utf-8")
        try:
            filled = fill(page, values)
        except ValueError as error:
            sys.exit(f"{path}: {error}")
        if filled != page:
            path.write_text(filled, "utf-8")
            print(f"Updated docs/{path.name}")


if __name__ == "__main__":
    main()
