#!/usr/bin/env python3
"""Fails when lib/ uses a code that docs/errors.md lacks, or the reverse; and likewise a status."""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CODE = r'"(memory|[a-z]+\.[a-z_]+)"'
PLACE_OF_ERROR = rf"\),\s*error,\s*{CODE}\)"  # the end of a wpi_under()
TEXT_OR_COMMENT = r"""(?s)(?P<text>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|/\*.*?\*/"""


def codes_in_library() -> dict[str, set[str]]:
    """Each code, with the statuses that are written beside it.

    A code is any text of the form "topic.cause" whose topic is that of a code beside a status, or
    of a warning. So one in a table, or passed to a helper, is found too, unless it is a key.
    """
    source = "".join(path.read_text("utf-8") for path in sorted(ROOT.glob("lib/**/*.[ch]")))
    source = re.sub(TEXT_OR_COMMENT, lambda found: found["text"] or "", source)
    statuses = defaultdict(set)
    for status, code in re.findall(rf"\b(WP_ERROR_[A-Z]+|WP_OK),\s*{CODE}", source):
        statuses[code].add(status)
    warnings = re.findall(rf'(?:"code",|warn\([\w>&.-]+,)\s*{CODE}', source)
    topics = {code.split(".")[0] for code in [*statuses, *warnings]}
    formats = (ROOT / "docs/formats.md").read_text("utf-8")
    definitions = json.loads((ROOT / "docs/warprep.schema.json").read_text("utf-8"))["$defs"]
    keys = set(re.findall(r"`([a-z_.]+)`", "".join(re.findall(r"^\|[^|]*", formats, re.M))))
    keys |= set(re.findall(CODE, (ROOT / "lib/model/rule_list.h").read_text("utf-8")))
    keys |= {f"melee.{field}" for field in definitions["battalion"]["properties"]}
    return {
        code: statuses[code]
        for code in re.findall(CODE, re.sub(PLACE_OF_ERROR, "", source))
        if code.split(".")[0] in topics and code not in keys
    }


def codes_in_page(page: str) -> dict[str, set[str]]:
    rows = re.findall(r"^\| `(memory|[a-z]+\.[a-z_]+)` \|([^|]*)\|", page, re.M)
    return {
        code: {f"WP_ERROR_{name}" for name in re.findall(r"`([A-Z]+)`", cell)} | {"WP_OK"}
        for code, cell in rows
    }


def main() -> int:
    page = (ROOT / "docs/errors.md").read_text("utf-8")
    used, listed = codes_in_library(), codes_in_page(page)
    header = (ROOT / "include/warprep.h").read_text("utf-8")
    statuses = set(re.findall(r"\b(WP_OK|WP_ERROR_[A-Z]+) = (\d+)", header))
    rows = set(re.findall(r"^\| `(WP_[A-Z_]+)` \| (\d+) \|", page, re.M))
    faults = {
        "docs/errors.md lacks": used.keys() - listed.keys(),
        "lib/ never uses": listed.keys() - used.keys(),
        "the page gives another status for": {
            code for code in used.keys() & listed.keys() if not used[code] <= listed[code]
        },
        "the page and the header differ on": {name for name, _ in statuses ^ rows},
    }
    for fault, names in faults.items():
        if names:
            print(f"{fault}: {', '.join(sorted(names))}")
    return int(any(faults.values()))


if __name__ == "__main__":
    sys.exit(main())
