"""The version script, with a node for each release."""

from collections.abc import Iterator

from c_header import NOTICE, Header


def lines(header: Header) -> Iterator[str]:
    yield f"/* {NOTICE}"
    yield " * A call goes in the node that its @since names. A released node never changes. */"
    previous = ""
    releases = {call.since for call in header.calls}
    for release in sorted(releases, key=lambda each: tuple(map(int, each.split(".")))):
        yield f"WARPREP_{release} {{"
        yield "  global:"
        yield from sorted(f"    {call.name};" for call in header.calls if call.since == release)
        yield f"}} WARPREP_{previous};" if previous else "  local:\n    *;\n};"
        previous = release
