"""Reads warprep.h into plain values, and works out what each parameter is for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

NOTICE = "Written by examples/generate/run from warprep.h. Do not edit."
NUMBERS = {
    "uint8_t": "uint8",
    "int32_t": "int32",
    "int64_t": "int64",
    "uint64_t": "uint64",
    "size_t": "size",
    "double": "double",
}
_COMMENT = r"/\*\*((?:(?!\*/).)*)\*/\s*"


class HeaderError(Exception):
    """Something in the header that no binding would know what to do with."""


@dataclass(frozen=True)
class Parameter:
    """What a wrapper takes or gives for one C parameter, or for a pointer and its size.

    Its kind is one of NUMBERS' values, "int32[]" and the like, "text", "bytes", "pointer", a
    callback's type, or a handle's type with any "const". What the call stores begins with "out".
    """

    name: str
    kind: str


@dataclass(frozen=True)
class Function:
    """A call, or the type of a callback."""

    name: str
    about: str
    since: str
    c_result: str
    c_parameters: tuple[tuple[str, str], ...]  # each type and name
    result: str  # "status", "void", or the kind of a parameter
    parameters: tuple[Parameter, ...]  # without the error of a call that has a status

    @property
    def c_parameter_list(self) -> str:
        return ", ".join(declaration(*each) for each in self.c_parameters) or "void"

    @property
    def prototype(self) -> str:
        return f"{declaration(self.c_result, self.name)}({self.c_parameter_list});"

    @property
    def lends_until_changed(self) -> bool:
        """Whether what it lends is gone once its first argument changes."""
        return "wp_" in self.result and "lives as long as" not in self.about


@dataclass(frozen=True)
class Enumeration:
    tag: str
    about: str
    values: dict[str, int]

    @property
    def name(self) -> str:
        """wp_undo_mode is UndoMode."""
        return capitalised(self.tag.removeprefix("wp_").removesuffix("_value"))

    @property
    def are_flags(self) -> bool:
        return "`|`" in self.about or "flag" in self.tag

    @property
    def members(self) -> dict[str, int]:
        """The values without their prefix: WP_UNDO_SAME_DICE is SAME_DICE."""
        prefixes = "|".join([*self.tag.upper().split("_"), "ERROR", "FOR"])
        return {re.sub(f"^WP_(({prefixes})_)?", "", name): n for name, n in self.values.items()}


@dataclass(frozen=True)
class Header:
    macros: dict[str, int]
    enumerations: list[Enumeration]
    handles: list[str]
    error_fields: list[tuple[str, int]]  # each name, with a text's length, or 0 for an int32_t
    callbacks: list[Function]
    calls: list[Function]

    @property
    def constants(self) -> dict[str, int]:
        return self.macros | {k: n for each in self.enumerations for k, n in each.values.items()}


def declaration(c_type: str, name: str) -> str:
    return c_type + name if c_type.endswith("*") else f"{c_type} {name}"


def capitalised(name: str) -> str:
    """set_field is SetField."""
    return name.title().replace("_", "")


def camel_case(name: str) -> str:
    """set_field is setField."""
    return name[0].lower() + capitalised(name)[1:]


def folded(line: str, indent: str) -> str:
    """A line of code, broken after commas to fit 100 columns."""
    first, *parts = line.split(", ")
    lines = [first]
    for part in parts:
        if len(lines[-1]) + len(part) + len(", ,") > 100:
            lines[-1] += ","
            lines.append(indent + part)
        else:
            lines[-1] += ", " + part
    return "\n".join(lines)


def _plain(comment: str) -> str:
    """A comment's first paragraph, on one line and without Doxygen's marks."""
    paragraph = re.split(r"\n \*\n", comment)[0]
    return " ".join(re.sub(r"\n \*|@since [\d.]*\d|@p |::", " ", paragraph).split())


def _kind(c_type: str, sized: bool) -> str:
    base = c_type.removeprefix("const ").rstrip(" *")
    fixed = {"wp_status": "status", "void": "void", "const char *": "text", "char **": "out text"}
    fixed |= {"void *": "pointer", "char *": "pointer", "wp_error *": "out error", **NUMBERS}
    if c_type in fixed:
        return fixed[c_type]
    if c_type == "const void *" and sized:
        return "bytes"
    if base in NUMBERS and c_type == f"{base} *":
        return f"out {NUMBERS[base]}{'[]' if sized else ''}"
    if base in NUMBERS and c_type == f"const {base} *" and sized:
        return f"{NUMBERS[base]}[]"
    if base.startswith("wp_") and not re.fullmatch(r"const .*\*\*", c_type):
        return f"out {base}" if c_type.endswith("**") else c_type.rstrip(" *")
    raise HeaderError(f"no binding knows how to pass a {c_type}")


def _parameters(c_parameters: list[tuple[str, str]]) -> Iterator[Parameter]:
    left = list(c_parameters)
    while left:
        c_type, name = left.pop(0)
        kind = _kind(c_type, sized=bool(left) and left[0][0] == "size_t")
        if kind == "bytes" or kind.endswith("[]"):
            left.pop(0)
        yield Parameter(name, kind)


def _function(comment: str, result: str, name: str, parameters: str) -> Function:
    found = re.findall(r"(\w[\w *]*?) ?\b(\w+)(?:,|$)", " ".join(parameters.split()))
    c_parameters = [] if parameters == "void" else found
    since = re.search(r"@since (\d+\.\d+)", comment)
    try:
        kind = _kind(result.strip(), sized=False)
        taken = tuple(_parameters(c_parameters[:-1] if kind == "status" else c_parameters))
    except HeaderError as error:
        raise HeaderError(f"{name}: {error}") from None
    release = since[1] if since else "1.0"
    return Function(
        name, _plain(comment), release, result.strip(), tuple(c_parameters), kind, taken
    )


def read(text: str) -> Header:
    def commented(pattern: str) -> list[tuple[str, ...]]:
        return re.findall(_COMMENT + pattern, text, re.DOTALL)

    def numbers(pattern: str, within: str) -> dict[str, int]:
        return {name: int(value) for name, value in re.findall(pattern, within, re.MULTILINE)}

    calls = commented(r"WP_API ([\w *]+?)\s*\b(wp_\w+)\(([^)]*)\);")
    if len(calls) != len(re.findall(r"^WP_API ", text, re.MULTILINE)):
        raise HeaderError("each call needs a /** comment */ of its own")
    ((_, error),) = commented(r"typedef struct wp_error \{(.*?)\} wp_error;")
    return Header(
        macros=numbers(r"^#define (WP_\w+) (-?\d+)", text),
        enumerations=[
            Enumeration(tag, _plain(comment), numbers(r"^ +(WP_\w+) = (-?\d+)", body))
            for comment, tag, body in commented(r"enum (\w+) \{(.*?)\n\};")
        ],
        handles=re.findall(r"^typedef struct (\w+) \1;", text, re.MULTILINE),
        error_fields=[
            (name, int(length or 0))
            for name, length in re.findall(r"^ +\w+ (\w+)(?:\[(\d+)\])?;", error, re.MULTILINE)
        ],
        callbacks=[_function(*each) for each in commented(r"typedef (\w+) \(\*(\w+)\)\((.*?)\);")],
        calls=[_function(*each) for each in calls],
    )
