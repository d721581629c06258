"""The header for P/Invoke, and a method for each call that checks, frees and throws."""

import html
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from c_header import NOTICE, Function, Header, Parameter, camel_case, capitalised, folded

NUMBERS = {
    "uint8": "byte",
    "int32": "int",
    "int64": "long",
    "uint64": "ulong",
    "double": "double",
}
KEYWORDS = {"base", "checked", "event", "fixed", "in", "lock", "object", "out", "params", "ref"}


def _class(kind: str) -> str:
    """wp_battle is Battle, with or without "const" or "out"."""
    return capitalised(kind.split()[-1].removeprefix("wp_"))


@dataclass
class Crossing:
    """How a parameter crosses, as pieces of C#."""

    native: str  # its declaration for P/Invoke
    passed: str
    taken: str = ""  # the method's parameter
    before: list[str] = field(default_factory=list)
    result_type: str = ""
    result: str = ""
    after: str = ""


def _stored(kind: str, name: str) -> Crossing:
    if kind.endswith("[]"):
        item = NUMBERS[kind.removesuffix("[]")]
        native, made = f"[Out] {item}[] {name}, UIntPtr count", f"var {name} = new {item}[count];"
        return Crossing(native, f"{name}, Size(count)", "int count", [made], f"{item}[]", name)
    if kind == "error":
        made = f"var {name} = new Problem();"
        return Crossing(f"[Out] Problem {name}", name, "", [made], "Problem", name)
    held, given, result = {
        "text": ("IntPtr", "string", f"Take({name})"),
        "size": ("UIntPtr", "int", f"(int){name}"),
    }.get(kind) or (NUMBERS.get(kind) or _class(kind),) * 2 + (name,)
    return Crossing(f"out {held} {name}", f"out {name}", "", [f"{held} {name};"], given, result)


def _crossing(parameter: Parameter, is_this: bool) -> Crossing:
    kind, name = parameter.kind, camel_case(parameter.name)
    name = "@" + name if name in KEYWORDS else name
    if kind.startswith("out "):
        return _stored(kind.removeprefix("out "), name)
    if kind == "text":
        return Crossing(f"byte[] {name}", f"Utf8({name})", f"string {name}")
    if kind == "size":
        return Crossing(f"UIntPtr {name}", f"Size({name})", f"int {name}")
    if kind == "bytes" or kind.endswith("[]"):
        array = f"{NUMBERS.get(kind.removesuffix('[]'), 'byte')}[] {name}"
        given = f"Given({name}, nameof({name}))" if name == "seed" else name
        return Crossing(f"{array}, UIntPtr {name}Size", f"{given}, Size({name})", array)
    if kind in NUMBERS or kind == "pointer" or kind.endswith("_callback"):
        declared = (
            f"{NUMBERS.get(kind) or ('IntPtr' if kind == 'pointer' else _class(kind))} {name}"
        )
        return Crossing(declared, "Viewer(viewer)" if name == "viewer" else name, declared)
    handle, taken = ("this", "") if is_this else (name, f"{_class(kind)} {name}")
    if kind.startswith("const "):
        return Crossing(f"SafeHandle {name}", f"Reading({handle})", taken)
    after = "Changed();" if is_this else f"{name}?.Changed();"
    return Crossing(f"SafeHandle {name}", f"Changing({handle})", taken, after=after)


def _native_result(function: Function) -> str:
    plain = {"status": "int", "void": "void", "size": "UIntPtr", **NUMBERS}
    return plain.get(function.result, "IntPtr")


def _native_parameters(function: Function) -> str:
    if function.name.endswith("_free"):
        return f"IntPtr {function.parameters[0].name}"
    each = [_crossing(parameter, False).native for parameter in function.parameters]
    return ", ".join(each + ["[Out] Problem error"] * (function.result == "status"))


def _owner(header: Header, call: Function) -> str:
    """The handle whose class has the call, or "wp" for the Library."""
    return next((each for each in header.handles if call.name.startswith(each + "_")), "wp")


def _body(call: Function, crossings: list[Crossing]) -> tuple[str, list[str]]:
    """A method's type and statements."""
    arguments = [each.passed for each in crossings] + ["error"] * (call.result == "status")
    made = f"{call.name}({', '.join(arguments)})"
    if call.result == "status":
        before = [line for each in crossings for line in each.before]
        statements = [*before, "var error = new Problem();", f"ThrowIfFailed({made}, error);"]
        statements += [each.after for each in crossings if each.after]
        stored = [each for each in crossings if each.result]
        if not stored:
            return "void", statements
        types = ", ".join(each.result_type for each in stored)
        values = ", ".join(each.result for each in stored)
        if len(stored) > 1:
            types, values = f"Tuple<{types}>", f"Tuple.Create({values})"
        return types, [*statements, f"return {values};"]
    if "wp_" in call.result:
        kind, until_changed = _class(call.result), str(call.lends_until_changed).lower()
        return kind, [f"return Lend<{kind}>({made}, {until_changed});"]
    if call.result == "text":
        lender = "this" if call.parameters else "null"
        return "string", [f"return Copied({made}, {lender});"]
    if call.result == "size":
        return "int", [f"return (int){made};"]
    return _native_result(call), [f"{'' if call.result == 'void' else 'return '}{made};"]


def _method(call: Function, owner: str) -> Iterator[str]:
    is_instance = bool(call.parameters) and call.parameters[0].kind.removeprefix("const ") == owner
    crossings = [_crossing(p, is_instance and i == 0) for i, p in enumerate(call.parameters)]
    result, statements = _body(call, crossings)
    name = capitalised(call.name.removeprefix(owner + "_"))
    taken = ", ".join(each.taken for each in crossings if each.taken)
    about = f"<summary>{html.escape(call.about, quote=False)}</summary>"
    yield ""
    yield from (f"        /// {line}" for line in textwrap.wrap(about, 88))
    head = f"        public {'' if is_instance else 'static '}{result} {name}({taken})"
    yield folded(head, " " * 12)
    yield "        {"
    yield from (folded(" " * 12 + statement, " " * 16) for statement in statements)
    yield "        }"


def _is_wrapped(call: Function) -> bool:
    """Handles free themselves, and Warprep.cs has what takes a callback."""
    kinds = [parameter.kind for parameter in call.parameters]
    return not call.name.endswith("_free") and not any("_callback" in kind for kind in kinds)


def _classes(header: Header) -> Iterator[str]:
    for owner in ["wp", *header.handles]:
        if owner == "wp":
            yield "\n    public static partial class Library\n    {"
            for name, value in header.constants.items():
                yield f"        public const int {name} = {value};"
        else:
            yield f"\n    public sealed partial class {_class(owner)} : Handle\n    {{"
            yield f"        internal override void Free() => {owner}_free(handle);"
        for call in header.calls:
            if _owner(header, call) == owner and _is_wrapped(call):
                yield from _method(call, owner)
        yield "    }"


def lines(header: Header) -> Iterator[str]:
    yield f"// {NOTICE}\n\nusing System;\nusing System.Runtime.InteropServices;"
    yield "using static Warprep.Marshalling;\nusing static Warprep.Native;\n\nnamespace Warprep\n{"
    yield "    [StructLayout(LayoutKind.Sequential)]"
    yield "    public sealed partial class Problem\n    {"
    for name, length in header.error_fields:
        if length:
            yield f"        [MarshalAs(UnmanagedType.ByValArray, SizeConst = {length})]"
            yield f"        internal byte[] {name} = new byte[{length}];"
        else:
            yield f"        internal int {name} = 0;"
    yield "    }\n\n    static class Native\n    {"
    yield "        const CallingConvention C = CallingConvention.Cdecl;\n"
    for each in header.callbacks:
        yield "        [UnmanagedFunctionPointer(C)]"
        signature = f"{_native_result(each)} {_class(each.name)}({_native_parameters(each)})"
        yield f"        public delegate {signature};"
    for call in header.calls:
        yield '        [DllImport("warprep", CallingConvention = C)]'
        signature = f"{_native_result(call)} {call.name}({_native_parameters(call)})"
        yield folded(f"        public static extern {signature};", " " * 12)
    yield "    }"
    yield from _classes(header)
    yield "}"
