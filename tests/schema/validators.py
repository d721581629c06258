"""Validates against the schema as it is installed, and against its closed form."""

import json

import closed_schema
from jsonschema import Draft202012Validator, ValidationError, validators

SCHEMA = json.loads(closed_schema.PATH.read_text("utf-8"))
CLOSED = closed_schema.closed_definitions()
_passed = set()


def installed_faults(name, value):
    """By a definition, or with None by the whole schema, as an editor does."""
    schema = {"$defs": SCHEMA["$defs"], **closed_schema.reference(name)} if name else SCHEMA
    return [error.message[:300] for error in Draft202012Validator(schema).iter_errors(value)]


def _follow(validator, reference, value, _schema):
    """A $ref that goes straight to the right case, and checks nothing twice."""
    name = closed_schema.name_of({"$ref": reference})
    if name in closed_schema.TAGS and isinstance(value, dict):
        name = f"{value.get(closed_schema.TAGS[name])}_{name}"
    if name not in CLOSED:
        yield ValidationError(f"the schema lacks {name}")
    elif (key := (name, repr(value))) not in _passed:
        errors = list(validator.descend(value, CLOSED[name]))
        if not errors:
            _passed.add(key)
        yield from errors


_Closed = validators.extend(Draft202012Validator, {"$ref": _follow})


def _sentence(name, error):
    while error.context:
        error = max(error.context, key=lambda each: (len(each.path), each.validator != "type"))
    path = "".join("[]" if isinstance(key, int) else f".{key}" for key in error.absolute_path)
    return f"{name}{path}: {error.message[-200:]}"


def closed_faults(name, value):
    errors = _Closed(closed_schema.reference(name)).iter_errors(value)
    if tag := closed_schema.TAGS.get(name):
        name = f"{value.get(tag)} {name}"
    return [_sentence(name, error) for error in errors]
