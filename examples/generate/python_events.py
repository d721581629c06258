"""Writes a Python class for each type of event in the schema, and each object that they hold."""

from __future__ import annotations

import keyword
import textwrap
from collections.abc import Iterator

from c_header import capitalised
from closed_schema import DEFINITIONS, Schema, closed_definitions, fields, name_of

CLOSED = closed_definitions()
SCALARS = {"integer": "int", "number": "float", "string": "str", "boolean": "bool"}
# The definitions for which the package has a class already.
WRITTEN = {"stage": "Stage", "plan": "Plan", "answer": "dict[str, Any]"}
OPENING = '''"""A class for each type of event. examples/generate/run writes it from the schema."""

from dataclasses import dataclass
from typing import Any

from .data import Data
from .enums import Stage
from .events import Event
from .tactics import Plan'''


def hint(schema: Schema, held: list[str]) -> str:
    """A field's type. The objects that it names are added to `held`."""
    if name := name_of(schema):
        if name in WRITTEN or "properties" not in CLOSED[name]:
            return WRITTEN.get(name) or hint(CLOSED[name], held)
        held.append(name)
        return capitalised(name)
    if "anyOf" in schema:
        return " | ".join(hint(option, held) for option in schema["anyOf"])
    if "enum" in schema:
        return type(schema["enum"][0]).__name__
    kind = schema.get("type", "")
    if isinstance(kind, list):
        return " | ".join(hint({**schema, "type": each}, held) for each in kind)
    if kind == "array":
        item = hint(schema["items"], held)
        return f"tuple[{item}, {item if schema.get('minItems') == 2 else '...'}]"
    return "None" if kind == "null" else SCALARS.get(kind, "Any")


def docstring(text: str) -> list[str]:
    lines = textwrap.wrap(f'"""{text}', 93)
    lines = [f'{lines[0]}"""'] if len(lines) == 1 else [*lines, '"""']
    return [f"    {line}" for line in lines]


def attribute(key: str, kind: str, needed: bool) -> str:
    name = f"{key}_" if keyword.iskeyword(key) else key
    if needed:
        return f"    {name}: {kind}"
    if kind.endswith("...]"):
        return f"    {name}: {kind} = ()"
    return f"    {name}: {kind.removesuffix(' | None')} | None = None"


def class_lines(name: str, base: str, skipped: set[str], written: set[str]) -> Iterator[str]:
    """A class, after those that it needs. An event compares and hashes as Event does."""
    schema = CLOSED[name]
    held: list[str] = []
    body = []
    for key, field in schema["properties"].items():
        if key not in skipped:
            body.append(attribute(key, hint(field, held), key in schema["required"]))
            body += docstring(field["description"])
    for other in held:
        if other not in written:
            written.add(other)
            yield from class_lines(other, "Data", set(), written)
    yield from ["", "", f"@dataclass(frozen=True, kw_only=True{', eq=False' if skipped else ''})"]
    yield f"class {capitalised(name)}({base}):"
    yield from docstring(schema["description"])
    yield from ["", *body] if body else []


def lines() -> Iterator[str]:
    yield OPENING
    common = set(fields(DEFINITIONS["event"]))
    written: set[str] = set()
    for name in map(name_of, CLOSED["event"]["oneOf"]):
        base = f'Event, of_type="{name.removesuffix("_event")}"'
        yield from class_lines(name, base, common, written)
