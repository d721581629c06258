#!/usr/bin/env python3
"""Prints warprep.schema.json as the generators and the tests use it: flat, and closed.

The schema itself allows what a later release may add. Here every object lists all of its fields
and takes no other, and each type of event, shape of prompt and verb of step is a definition of its
own, such as `charge_event`.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

PATH = Path(__file__).resolve().parent / "warprep.schema.json"
DEFINITIONS: dict[str, Schema] = json.loads(PATH.read_text("utf-8"))["$defs"]
# The definitions that have cases, and the field that tells those apart.
TAGS = {"event": "type", "prompt": "shape", "step": "do"}


def reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def name_of(schema: Schema) -> str:
    """The definition that a schema refers to, or ""."""
    return str(schema.get("$ref", "")).removeprefix("#/$defs/")


def parts(schema: Schema) -> list[Schema]:
    """The definitions that it is built from."""
    return [DEFINITIONS[name_of(part)] for part in schema.get("allOf", []) if "$ref" in part]


def fields(schema: Schema) -> dict[str, Schema]:
    """An object's fields, with those of its parts first."""
    found = {key: field for part in parts(schema) for key, field in fields(part).items()}
    return {**found, **schema.get("properties", {})}


def required(schema: Schema) -> list[str]:
    inherited = [key for part in parts(schema) for key in required(part)]
    return [*inherited, *schema.get("required", [])]


def cases(schema: Schema) -> Iterator[tuple[str, Schema]]:
    """Each value of its tag, with what that adds."""
    for part in parts(schema):
        yield from cases(part)
    for part in schema.get("allOf", []):
        if "if" in part:
            [tag] = part["if"]["properties"].values()
            yield tag["const"], part["then"]


def closed(schema: Schema) -> Schema:
    """A schema with no parts, which takes no field and no word that it does not list.

    >>> closed({"anyOf": [{"enum": ["a", "b"]}, {"type": "string"}]})
    {'enum': ['a', 'b']}
    """
    flat = {key: value for key, value in schema.items() if key not in ("allOf", "anyOf")}
    flat.pop("unevaluatedProperties", None)
    options = [closed(option) for option in schema.get("anyOf", [])]
    if options[1:] == [{"type": "string"}] and "enum" in options[0]:
        flat.update(options[0])
    elif options:
        flat["anyOf"] = options
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            flat[key] = closed(schema[key])
    if own := fields(schema):
        flat["properties"] = {key: closed(field) for key, field in own.items()}
        flat["required"] = list(dict.fromkeys(required(schema)))
        flat.setdefault("additionalProperties", False)
    return flat


def closed_case(name: str, value: str, case: Schema) -> Schema:
    common, tag = closed(DEFINITIONS[name]), TAGS[name]
    told_apart = {"description": common["properties"][tag]["description"], "const": value}
    return {
        **common,
        "description": case["description"],
        "properties": {
            **common["properties"],
            tag: told_apart,
            **closed(case).get("properties", {}),
        },
        "required": common["required"] + required(case),
    }


def closed_definitions() -> dict[str, Schema]:
    found = {name: closed(each) for name, each in DEFINITIONS.items() if not any(cases(each))}
    for name in TAGS:
        own = {
            f"{value}_{name}": closed_case(name, value, case)
            for value, case in cases(DEFINITIONS[name])
        }
        if taken := own.keys() & found.keys():
            raise ValueError(f"a case has the name of a definition: {', '.join(taken)}")
        about = DEFINITIONS[name]["description"]
        found.update({name: {"description": about, "oneOf": list(map(reference, own))}, **own})
    return found


if __name__ == "__main__":
    print(
        json.dumps({"title": "warprep", "type": "object", "$defs": closed_definitions()}, indent=1)
    )
