"""The package declares all that the header does, and as the header does."""

import ctypes
import enum
import re

import header
import tomllib
import warprep
from support import ROOT, Case, run
from warprep import _declarations, _header, _loader
from warprep._tree import Tree

PACKAGE = ROOT / "examples" / "python" / "warprep"

JAVASCRIPT = ROOT / "examples" / "web" / "warprep"
# What JavaScript does to its own plain objects, and the frees, which its scopes make.
PLAIN_OBJECTS = (
    r"wp_(data_(get|type|text|count|at|key|check|new|set\w*)"
    r"|army_(new|copy|get|(add|remove|find)_unit|unit_count|set_\w+)"
    r"|rules_(copy|set_\w+)|field_(new|from_data|add_\w+|set_\w+|block_retreat|allow)"
    r"|scenario_(new|army|set|set_field|set_rules|add_melee)"
    r"|answer_(begin|address|pick|assign|place|withhold|pass|dice|text)|\w+_free)"
)
CONSTANTS = header.constants()
SCALARS = {
    "void": None,
    "char": ctypes.c_char,
    "uint8_t": ctypes.c_uint8,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "uint64_t": ctypes.c_uint64,
    "size_t": ctypes.c_size_t,
    "double": ctypes.c_double,
    "wp_error": _header.ErrorStruct,
    **_header.CALLBACKS,
}
# The package takes a tree whole, as JSON, and the collector keeps a callback alive.
NOT_NEEDED = {
    "wp_data_check",
    "wp_dice_set_release",
    "wp_answer_begin",
    "wp_data_type",
    "wp_data_text",
    "wp_data_count",
    "wp_data_at",
    "wp_data_key",
}


def expected_ctype(kind, text):
    base = kind.removeprefix("const ").rstrip(" *")
    base = header.aliases(text).get(base, base)
    if kind == "const char *":
        return ctypes.c_char_p
    if kind.endswith("**"):
        return ctypes.POINTER(ctypes.c_void_p)
    if kind.endswith("*"):
        opaque = base in ("void", "char") or base not in SCALARS
        return ctypes.c_void_p if opaque else ctypes.POINTER(SCALARS[base])
    return SCALARS[base]


def declared_by_header(text):
    """Everything by name, in a form that can be compared with declared_by_package()."""

    def ctypes_of(kinds):
        return [expected_ctype(kind, text) for kind in kinds]

    found = {name: (kinds, ctypes_of(kinds)) for name, kinds in header.calls(text).items()}
    found |= {name: ctypes_of(kinds) for name, kinds in header.callbacks(text).items()}
    for name, fields in header.structs(text).items():
        each = ((field, expected_ctype(kind, text), length) for field, kind, length in fields)
        found[name] = [(field, kind * length if length else kind) for field, kind, length in each]
    return found | header.constants(text)


def declared_by_package():
    found = {}
    for name, prototype in _declarations.PROTOTYPES.items():
        bound = _loader.function(name)
        kinds = [each.type for each in (prototype.function, *prototype.parameters)]
        found[name] = (kinds, [bound.restype, *bound.argtypes])
    for name, callback in _header.CALLBACKS.items():
        found[name] = [callback._restype_, *callback._argtypes_]
    found["wp_error"] = list(_header.ErrorStruct._fields_)
    for kind in vars(_header).values():
        if isinstance(kind, enum.EnumType):
            found |= {c_name(kind, name): int(n) for name, n in kind.__members__.items()}
    for name in ("VERSION_MAJOR", "VERSION_MINOR", "VERSION_PATCH"):
        found[f"WP_{name}"] = getattr(_header, name)
    return found


def c_name(kind, member):
    """The constant that a member stands for: Stage.ALL is WP_STAGE_ALL."""
    words = [*re.findall("[A-Z][a-z]+", kind.__name__), "ERROR", "FOR"]
    names = [*(f"WP_{word.upper()}_{member}" for word in words), f"WP_{member}"]
    return next(name for name in names if name in CONSTANTS)


def differences(text):
    theirs, ours = declared_by_header(text), declared_by_package()
    return sorted(name for name in theirs | ours if theirs.get(name) != ours.get(name))


class Generated(Case):
    GENERATOR = ROOT / "examples" / "generate" / "run"

    def test_every_file_is_current(self):
        done = run(self.GENERATOR, "--check")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))

    def check_with(self, call):
        path = self.folder() / "warprep.h"
        path.write_text(f"{header.TEXT}/** New. @since 1.1 */\nWP_API {call};\n", encoding="utf-8")
        return run(self.GENERATOR, "--check", "--header", path)

    def test_a_new_call_outdates_the_version_script_and_each_binding(self):
        done = self.check_with("int32_t wp_new_call(void)")
        self.assertEqual(done.returncode, 1)
        suffixes = re.findall(r"\.(\w+) is out of date", done.stdout)
        self.assertEqual(suffixes, ["map", "py", "lua", "cs", "mjs"])

    def test_a_type_that_cannot_be_bound_is_refused(self):
        done = self.check_with("void wp_new_call(float x)")
        self.assertIn("wp_new_call: no binding knows how to pass a float", done.stderr)


class Header(Case):
    def test_package_declares_what_the_header_does(self):
        self.assertEqual(differences(header.TEXT), [])

    def test_no_call_escapes_the_parser(self):
        self.assertEqual(len(header.calls()), len(re.findall(r"^WP_API ", header.TEXT, re.M)))

    def test_each_kind_of_change_to_the_header_is_noticed(self):
        free = "WP_API void wp_text_free(char *text);"
        for old, new, name in [
            (free, free + "\nWP_API int32_t wp_new_call(void);", "wp_new_call"),
            (free, "", "wp_text_free"),
            (free, "WP_API void wp_text_free(char *text, size_t size);", "wp_text_free"),
            ("int64_t wp_limit", "int32_t wp_limit", "wp_limit"),
            ("uint64_t stream", "int32_t stream", "wp_dice_new_seeded"),
            ("wp_dice_data(const wp_dice", "wp_dice_data(wp_dice", "wp_dice_data"),
            ("wp_rules_free(wp_rules", "wp_rules_free(wp_army", "wp_rules_free"),
            ("WP_FOR_TURN = 1", "WP_FOR_TURN = 2", "WP_FOR_TURN"),
            ("WP_FOR_TURN = 1", "WP_FOR_TURN = 1, WP_FOR_EVER = 2", "WP_FOR_EVER"),
            ("#define WARPREP_H", "#define WARPREP_H\n#define WP_MAGIC 7", "WP_MAGIC"),
            ("char code[52]", "char code[56]", "wp_error"),
            ("void *context, int32_t sides", "int32_t sides", "wp_dice_callback"),
        ]:
            with self.subTest(new):
                self.assertEqual(differences(header.TEXT.replace(old, new)), [name])

    def test_every_call_can_be_reached_from_python(self):
        modules = (path for path in PACKAGE.glob("*.py") if path.name != "_header.py")
        used = set(re.findall(r'"(wp_\w+)"', "".join(path.read_text() for path in modules)))
        used |= {f"{name}_free" for name in used}  # a handle frees the struct that it names
        self.assertEqual(set(header.calls()) - used, NOT_NEEDED)

    def test_every_call_can_be_reached_from_javascript(self):
        modules = (path for path in JAVASCRIPT.glob("*.mjs") if path.name != "calls.mjs")
        used = set(re.findall(r"'(wp_\w+)'", "".join(path.read_text() for path in modules)))
        lacking = [name for name in header.calls() if name not in used]
        self.assertEqual([name for name in lacking if not re.fullmatch(PLAIN_OBJECTS, name)], [])

    def test_every_status_has_its_own_exception(self):
        statuses = sorted(kind.status for kind in warprep.Error.__subclasses__())
        self.assertEqual(statuses, list(warprep.Status)[1:])

    def test_versions_agree(self):
        project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text())["project"]
        self.assertEqual(project["version"], warprep.version())

    def test_a_tree_taken_as_json_keeps_every_digit(self):
        with Tree.made_by("wp_contest_odds", None, 7, 14) as tree:
            exact = _loader.function("wp_data_number")(tree._address, b"tie", -1)
            self.assertEqual(tree.at("tie"), exact)
