"""The header's constants, and the table by which the wrapper checks and converts arguments."""

from collections.abc import Iterator

from c_header import NOTICE, Header, camel_case, folded


def constants(header: Header) -> Iterator[str]:
    yield f"// {NOTICE}\n"
    for name, value in header.macros.items():
        yield f"export const {name.removeprefix('WP_')} = {value};"
    for each in header.enumerations:
        yield f"\n/** {each.about} */\nexport const {each.name} = Object.freeze({{"
        yield from (f"  {camel_case(name)}: {value}," for name, value in each.members.items())
        yield "});"


def calls(header: Header) -> Iterator[str]:
    yield f"// {NOTICE}"
    yield "\n/** The bytes at which the fields of a wp_error begin, and its size. */"
    yield "export const ERROR = Object.freeze({"
    offset = 0
    for name, length in header.error_fields:
        yield f"  {name}: {offset},"
        offset += length or 4
    yield f"  size: {offset},\n}});"

    yield "\n/** Each call's result, and then its parameters as 'name: kind'. */"
    yield "export const CALLS = Object.freeze({"
    for call in header.calls:
        parts = [f"'{call.result}'", *(f"'{p.name}: {p.kind}'" for p in call.parameters)]
        yield folded(f"  {call.name}: [{', '.join(parts)}],", "    ")
    yield "});"
