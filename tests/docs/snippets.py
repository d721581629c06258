"""Runs a block of the manual, by its language. Each runner raises Wrong if the block is."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Blocks in these languages are only shown. Any other must have a runner, so a typo hides nothing.
SHOWN = {"sh", "text", "csv", "xml", "html", "js", "lua", "csharp", "meson", "cmake", "ini"}
HANG_SECONDS = 300


class Wrong(Exception):
    """The manual says something that is not so."""


def commands(code: str) -> list[tuple[str, list[str]]]:
    r"""A console block as its commands, each with the lines shown under it.

    >>> commands("$ a \\\n  b\nout\n$ c\n")
    [('a \\\n  b', ['out']), ('c', [])]
    """
    before, *parts = re.split(r"^\$ ((?:.*\\\n)*.*)\n", code, flags=re.MULTILINE)
    if before or not parts:
        raise Wrong("a console block must start with `$ `")
    return [(command, shown.splitlines()) for command, shown in zip(parts[::2], parts[1::2])]


def matches(shown: list[str], output: str) -> bool:
    r"""Whether the output is what the page shows, where a line `...` is any lines, or none.

    >>> matches(["a", "...", "d"], "a\nb\nc\nd  \n"), matches(["...", "a", ""], "a")
    (True, True)
    >>> matches(["a"], "a\nb\n"), matches(["...", "b"], "ab\n"), matches([], "a\n")
    (False, False, False)
    """

    def lines(text: str) -> list[str]:
        return [line.rstrip() + "\n" for line in text.rstrip().splitlines()]

    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line)
        for line in lines("\n".join(shown))
    )
    return re.fullmatch(pattern, "".join(lines(output))) is not None


class Desk:
    """A reader's folder, with a copy of examples/. One page's blocks share it, in order."""

    def __init__(self, build: Path, scratch: Path) -> None:
        self.library = build / "lib"
        self.scratch = scratch
        self.folder = scratch / "desk"
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        self.environment = os.environ | {
            "PATH": f"{command_in(build).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(self.folder / "examples" / "python"),
            "WARPREP_LIBRARY": str(self.library / "libwarprep.so"),
            "LD_LIBRARY_PATH": str(self.library),
            "LC_ALL": "C.UTF-8",
        }

    def execute(self, *command: object) -> None:
        done = subprocess.run(
            [str(word) for word in command],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=HANG_SECONDS,
        )
        if done.returncode != 0:
            raise Wrong(f"{command[0]} exits with {done.returncode}:\n{done.stdout}{done.stderr}")

    def write(self, name: str, code: str) -> Path:
        path = self.scratch / name
        path.write_text(code, "utf-8")
        return path

    def run(self, language: str, code: str) -> None:
        runner = getattr(self, f"run_{language}", None)
        if runner is None:
            raise Wrong(f"the language {language!r} is neither run nor among {sorted(SHOWN)}")
        runner(code)

    def run_c(self, code: str) -> None:
        """A block that begins `/* name.h` is a header, which the page's later blocks include."""
        if header := re.match(r"/\* (\w+\.h)\b", code):
            self.write(header[1], code)
            return
        source, program = self.write("block.c", code), self.scratch / "block"
        strict = ["-std=c11", "-pedantic", "-Wall", "-Wextra", "-Werror"]
        library = [f"-I{ROOT / 'include'}", f"-L{self.library}", "-lwarprep", "-lm"]
        self.execute("gcc", *strict, source, "-o", program, *library)
        self.execute(program)

    def run_python(self, code: str) -> None:
        self.execute(sys.executable, self.write("block.py", code))

    def run_json(self, code: str) -> None:
        try:
            json.loads(code)
        except ValueError as error:
            raise Wrong(f"it is not JSON: {error}") from None

    def run_console(self, code: str) -> None:
        """One shell runs the whole block, so that variables and `$?` carry over."""
        steps = commands(code)
        script = "".join(
            f'{{ {command}\n}} >"$1/{n}.out" 2>&1\nset -- "$1" $?\n'
            f'echo "$2" >"$1/{n}.status"\n(exit "$2")\n'
            for n, (command, _) in enumerate(steps)
        )
        self.execute("bash", self.write("block.sh", script + "true\n"), self.scratch)
        for n, (command, shown) in enumerate(steps):
            output = (self.scratch / f"{n}.out").read_text("utf-8")
            failed = int((self.scratch / f"{n}.status").read_text()) != 0
            if not matches(shown, output):
                raise Wrong(f"`{command}` prints something else:\n{output}")
            if failed and all(line.strip() in ("", "...") for line in shown):
                raise Wrong(f"`{command}` fails, and the page does not show it:\n{output}")


def command_in(build: Path) -> Path:
    """The warprep command in a build folder."""
    return next(path for path in (build / "examples").rglob("warprep") if path.is_file())
