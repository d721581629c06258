"""The header for ctypes."""

import textwrap
from collections.abc import Iterator

from c_header import NOTICE, NUMBERS, Header, capitalised, folded


def _ctype(c_type: str) -> str:
    if c_type in NUMBERS:
        return f"ctypes.c_{'size_t' if c_type == 'size_t' else NUMBERS[c_type]}"
    return "None" if c_type == "void" else "ctypes.c_void_p"


def lines(header: Header) -> Iterator[str]:
    yield f'"""{NOTICE}"""\n\nimport ctypes\nfrom enum import IntEnum, IntFlag\n'
    yield from (f"{name.removeprefix('WP_')} = {value}" for name, value in header.macros.items())
    for each in header.enumerations:
        yield f"\n\nclass {each.name}({'IntFlag' if each.are_flags else 'IntEnum'}):"
        yield f'    """{textwrap.shorten(each.about, 90, placeholder=" ...")}"""\n'
        yield from (f"    {name} = {value}" for name, value in each.members.items())

    yield '\n\nclass ErrorStruct(ctypes.Structure):\n    """wp_error."""\n\n    _fields_ = ('
    for name, length in header.error_fields:
        yield f'        ("{name}", ctypes.{f"c_char * {length}" if length else "c_int32"}),'
    yield "    )\n\n"

    names = {each.name: capitalised(each.name.removeprefix("wp_")) for each in header.callbacks}
    for callback in header.callbacks:
        c_types = [callback.c_result, *(c_type for c_type, _ in callback.c_parameters)]
        yield f"{names[callback.name]} = ctypes.CFUNCTYPE({', '.join(map(_ctype, c_types))})"
    yield "CALLBACKS = {"
    yield from (f'    "{c_name}": {name},' for c_name, name in names.items())
    yield '}\n\nCALLS = """'
    for call in header.calls:
        yield folded(call.prototype, "    ")
    yield '"""'
