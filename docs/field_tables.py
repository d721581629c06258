"""The manual's tables of fields, from the schema."""

from __future__ import annotations

from closed_schema import DEFINITIONS, Schema, cases, closed, name_of

WORDS = {
    "integer": "whole number",
    "number": "number",
    "string": "text",
    "boolean": "flag",
    "object": "object",
    "null": "null",
}
MOST_WORDS = 6  # a longer list of them is left to the schema and to the page's text

# The pages tell of these in their text.
IN_WORDS = {"refusal", "step", "house_rules", "round_log"}


def takes(schema: Schema) -> str:
    """A field's type, in words.

    >>> takes({"type": "array", "minItems": 2, "items": {"type": ["integer", "null"]}})
    'pair of whole number or null'
    """
    if name := name_of(schema):
        own = closed(DEFINITIONS[name])
        return takes(own) if "properties" not in own else name.replace("_", " ")
    if "anyOf" in schema:
        return " or ".join(dict.fromkeys(map(takes, schema["anyOf"])))
    if words := schema.get("enum", [schema["const"]] if "const" in schema else []):
        spelt = [f"`{str(word).lower()}`" for word in words]
        return ", ".join(spelt) if len(words) <= MOST_WORDS else "word"
    if "maximum" in schema:
        return f"{schema['minimum']:,} to {schema['maximum']:,}"
    kinds = schema.get("type", [])
    if kinds == "array":
        return f"{'pair' if schema.get('minItems') == 2 else 'list'} of {takes(schema['items'])}"
    kinds = [kinds] if isinstance(kinds, str) else kinds
    return " or ".join(WORDS.get(kind, "list") for kind in kinds) or "any"


def held_object(schema: Schema) -> tuple[str, str]:
    """The definition of the object that a field holds, or "", and the path to that."""
    if "items" in schema:
        name, path = held_object(schema["items"])
        return name, f"[]{path}"
    if schema.get("anyOf", [])[1:] == [{"type": "null"}]:
        return held_object(schema["anyOf"][0])
    name = name_of(schema)
    return (name, "") if name and "properties" in closed(DEFINITIONS[name]) else ("", "")


def rows(schema: Schema, tabled: set[str], prefix: str = "") -> list[str]:
    """A row for each field, and for those of an object that has no table of its own."""
    flat, found = closed(schema), []
    for key, field in flat.get("properties", {}).items():
        mark = "" if key in flat["required"] else "?"
        found.append(f"`{prefix}{key}`{mark} | {takes(field)} | {field['description']}")
        name, path = held_object(field)
        if name and name not in tabled | IN_WORDS:
            found += rows(DEFINITIONS[name], tabled | {name}, f"{prefix}{key}{path}.")
    return found


def table(name: str, tabled: set[str]) -> str:
    """A definition's fields, or each of its cases with theirs."""
    if name not in DEFINITIONS:
        raise ValueError(f"the schema has no definition {name!r}")
    schema = DEFINITIONS[name]
    if "properties" in closed(schema):
        lines = ["field | takes | meaning", *rows(schema, tabled)]
    else:
        [tag] = schema["allOf"][0]["if"]["properties"]
        lines = [f"`{tag}` | field | takes | meaning"]
        for value, case in cases(schema):
            lines.append(f"**`{value}`** | | | {case['description']}")
            lines += (f"| {row}" for row in rows(case, tabled))
    heading, *body = (f"| {line} |\n" for line in lines)
    return "".join([heading, "|---" * (heading.count("|") - 1), "|\n", *body])
