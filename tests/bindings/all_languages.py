"""The LuaJIT and C# programs play as C does."""

import json
import re
import shutil
import tempfile
from pathlib import Path

import header
import warprep
from support import (
    DATA,
    LIBRARY,
    ROOT,
    SCENARIOS,
    SEEDS,
    WHOLE_BATTLE,
    Case,
    output,
    played,
    run,
    state_in_c,
    whole_battle_in_c,
)

HERE = Path(__file__).parent
LUA = ROOT / "examples" / "lua"
CSHARP = ROOT / "examples" / "csharp"
FIRST_RELEASE = "e18db99"


class Program:
    """What both programs must do. `command` starts one."""

    def play(self, *arguments, **options):
        return run(*self.command, *arguments, LD_LIBRARY_PATH=LIBRARY.parent, LC_ALL="C", **options)

    def scenario_with(self, name, army):
        """A scenario whose side 0 is in a file of this name and content."""
        folder = self.folder() / "Côte d'Or"
        folder.mkdir()
        (folder / name).write_text(army, encoding="utf-8")
        armies = [name, str(DATA / "goblins.json")]
        path = folder / "scénario.json"
        path.write_text(json.dumps({"armies": armies, "preset": "kings-of-war", "hex": "hills"}))
        return path

    def test_the_same_seed_gives_the_same_state_as_in_c(self):
        for path in SCENARIOS:
            for seed in SEEDS:
                with self.subTest(path.name, seed=seed):
                    done = self.play(path.name, seed, "--json", cwd=path.parent)
                    self.assertEqual((done.returncode, done.stderr), (0, ""))
                    self.assertEqual(json.loads(done.stdout), state_in_c(path, seed))

    def test_the_same_seed_gives_the_same_whole_battle_as_in_c(self):
        for seed in SEEDS:
            in_c, state = whole_battle_in_c(seed, self.folder())
            self.assertEqual(json.loads(self.play(WHOLE_BATTLE, seed, "--json").stdout), state)
            report = self.play(WHOLE_BATTLE, seed).stdout
            self.assertEqual(report, in_c.report(warprep.SPECTATOR) + "\n")

    def test_the_report_is_utf8_in_any_locale(self):
        army = '{"name": "Ælfar", "units": [{"name": "騎兵 🐎", "strength": 1}]}'
        path = self.scenario_with("ælfar.json", army)
        battle = played(warprep.Scenario.read(path), warprep.Dice("x"))
        report = self.play(path, "x").stdout
        self.assertEqual(report, battle.report(warprep.SPECTATOR) + "\n")
        self.assertIn("騎兵 🐎", report)

    def test_an_error_names_the_place_and_the_cause(self):
        for army in ('{"name": "A",\n,}', '{"name": "A", "units": [{"name": "B", "type": "é"}]}'):
            path = self.scenario_with("army.json", army)
            error, done = (
                self.raised(warprep.Error, warprep.Scenario.read, path),
                self.play(path, 1),
            )
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            place = f"{error.file}:{error.line}" if error.line else f"{error.file}: {error.path}"
            self.assertEqual(done.stderr, f"{place}: {error.message} [{error.code}]\n")

    def test_a_lists_warnings_are_shown(self):
        path = self.scenario_with("army.csv", "Name,US,Sp,De,Shoe size\nSpears,3,5,4+,9\n")
        done = self.play(path, "x")
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stderr, r"warning: .*army\.csv:1: .*Shoe size")

    def test_a_missing_file_and_bad_usage(self):
        for path in (DATA / "nowhere.json", DATA):
            done = self.play(path, "x")
            self.assertEqual((done.returncode, done.stderr.count("\n")), (1, 1))
            self.assertIn(path.name, done.stderr)
        self.assertEqual(self.play(SCENARIOS[0]).returncode, 2)
        self.assertEqual(self.play(SCENARIOS[0], "x", "--xml").returncode, 2)

    def test_the_wrapper_frees_raises_and_checks(self):
        found = {"LD_LIBRARY_PATH": LIBRARY.parent, "LUA_PATH": LUA / "?.lua"}
        self.assertEqual(output(*self.checks, SCENARIOS[0], **found), "ok\n")

    def test_the_first_releases_program_still_runs(self):
        source = self.folder() / Path(self.program).name
        old = output("git", "-C", ROOT, "show", f"{FIRST_RELEASE}:{self.program}")
        source.write_text(old, encoding="utf-8")
        arguments = (SCENARIOS[0], "1", "--json")
        state = output(*self.start(source), *arguments, LD_LIBRARY_PATH=LIBRARY.parent)
        self.assertEqual(json.loads(state), state_in_c(SCENARIOS[0], "1"))


class Lua(Program, Case):
    program = "examples/lua/battle.lua"
    command = ("luajit", ROOT / program)
    checks = ("luajit", HERE / "wrapper.lua")

    def start(self, source):
        return "luajit", source

    def test_its_declarations_are_the_headers(self):
        source = (LUA / "warprep" / "header.lua").read_text(encoding="utf-8")
        declared = re.search(r"\[\[(.*?)\]\]", source, re.DOTALL)[1]
        for read in (header.calls, header.callbacks, header.structs, header.aliases):
            self.assertEqual(read(declared), read())
        constants = re.findall(r"^  (\w+) = (-?\d+),", source, re.MULTILINE)
        self.assertEqual({f"WP_{name}": int(n) for name, n in constants}, header.constants())

    def test_it_loads_where_only_the_versioned_library_is_installed(self):
        folder = self.folder()
        shutil.copy(LIBRARY, folder / "libwarprep.so.1")
        alone = {"LD_LIBRARY_PATH": folder, "WARPREP_LIBRARY": None}
        state = output(*self.command, SCENARIOS[0], "1", "--json", **alone)
        self.assertEqual(json.loads(state), state_in_c(SCENARIOS[0], "1"))


class CSharp(Program, Case):
    program = "examples/csharp/Battle.cs"
    SCALARS = {
        "wp_status": "int",
        "int32_t": "int",
        "int64_t": "long",
        "uint64_t": "ulong",
        "size_t": "UIntPtr",
        "double": "double",
        "void": "void",
    }

    @classmethod
    def start(cls, *sources):
        program = Path(cls.enterClassContext(tempfile.TemporaryDirectory())) / "program.exe"
        output("mcs", "-warnaserror", "-warn:4", "-langversion:6", f"-out:{program}", *sources)
        return "mono", program

    @classmethod
    def setUpClass(cls):
        wrapper = (CSHARP / "Header.cs", CSHARP / "Warprep.cs")
        cls.command = cls.start(ROOT / cls.program, *wrapper)
        cls.checks = cls.start(HERE / "Wrapper.cs", *wrapper)

    def test_its_declarations_are_the_headers(self):
        source = (CSHARP / "Header.cs").read_text(encoding="utf-8")
        constants = {name: int(n) for name, n in re.findall(r"int (WP_\w+) = (-?\d+)", source)}
        self.assertEqual(constants, header.constants())

        sizes = [
            (name, int(size)) for size, name in re.findall(r"= (\d+)\)\]\s+.*? (\w+) =", source)
        ]
        self.assertEqual(sizes, [(name, n) for name, _, n in header.structs()["wp_error"] if n])

        ours = {}
        for result, name, parameters in re.findall(r"extern (\w+) (\w+)\(([^)]*)\)", source):
            kinds = [each.split()[-2] for each in parameters.split(",") if each]
            kinds = [
                kind if kind in self.SCALARS.values() and "out " not in each else "*"
                for kind, each in zip([result, *kinds], ["", *parameters.split(",")])
            ]
            ours[name] = kinds
        theirs = {
            name: [self.SCALARS.get(kind, "*") for kind in kinds]
            for name, kinds in header.calls().items()
        }
        self.assertEqual(ours, theirs)
