"""The header for LuaJIT, and the table from which warprep.lua makes its methods."""

from collections.abc import Iterator

from c_header import NOTICE, Header, folded


def _declarations(header: Header) -> Iterator[str]:
    yield "typedef int32_t wp_status;\ntypedef struct wp_error {"
    for name, length in header.error_fields:
        number = "wp_status" if name == "status" else "int32_t"
        yield f"    char {name}[{length}];" if length else f"    {number} {name};"
    yield "} wp_error;"
    yield from (f"typedef struct {name} {name};" for name in header.handles)
    for each in header.callbacks:
        yield f"typedef {each.c_result} (*{each.name})({each.c_parameter_list});"
    yield from (folded(call.prototype, "    ") for call in header.calls)


def lines(header: Header) -> Iterator[str]:
    yield f"-- {NOTICE}\n\nlocal header = {{}}\n\nheader.declarations = [["
    yield from _declarations(header)
    yield "]]\n\nheader.constants = {"
    yield from (f"  {name.removeprefix('WP_')} = {n}," for name, n in header.constants.items())
    yield "}\n"
    handles = ", ".join(f'"{name}"' for name in header.handles)
    yield folded(f"header.handles = {{ {handles} }}", "  ")
    yield '\n-- Each call\'s result, and then its parameters as "name: kind".\nheader.calls = {'
    for call in header.calls:
        parts = [f'"{call.result}"', *(f'"{p.name}: {p.kind}"' for p in call.parameters)]
        parts += ["until_changed = true"] * call.lends_until_changed
        yield folded(f"  {call.name} = {{ {', '.join(parts)} }},", "    ")
    yield "}\n\nreturn header"
