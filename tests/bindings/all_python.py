"""What needs Debian's Python packages: Dask, and an install by pip."""

import json
import shutil

from support import LIBRARY, ROOT, SCENARIOS, SYSTEM_PYTHON, Case, output, state_in_c
from test_balance import (
    BATTLE_SHARE,
    BATTLES,
    SEED,
    SHARE,
    TRIALS,
    battles_in_one_process,
    in_one_process,
)

PLAY = """
import sys, warprep
assert warprep.__file__.startswith(sys.prefix), warprep.__file__
battle = warprep.Battle(warprep.Scenario.read(sys.argv[1]), warprep.Dice("1"))
battle.start()
battle.play_out()
print(battle.view(warprep.REFEREE).to_json())
"""

STUDY = f"""
import balance, psutil
with balance.dask_executor() as executor:
    print(balance.study(executor, {SEED!r}, {TRIALS}, {SHARE}))
    print(balance.study_battles(executor, {SEED!r}, {BATTLES}, {BATTLE_SHARE}))
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    sockets = [each for process in processes for each in process.connections()]
    print(*set(each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN))
"""


class Dask(Case):
    def test_a_cluster_on_loopback_gets_the_counts_of_one_process(self):
        printed = output(SYSTEM_PYTHON, "-c", STUDY, cwd=self.folder())
        counts, battles, addresses = printed.splitlines()
        self.assertEqual(battles, str(battles_in_one_process()))
        self.assertEqual(counts, str(in_one_process()))
        self.assertEqual(addresses, "127.0.0.1")


class Install(Case):
    """Each installs from a copy of the project, which is gone when the package plays."""

    def setUp(self):
        self.home = self.folder()
        self.project, self.python = self.home / "project", self.home / "venv" / "bin" / "python"
        self.alone = {"cwd": self.home, "PYTHONPATH": None, "WARPREP_LIBRARY": None}
        listed = output("git", "ls-files", "-zco", "--exclude-standard", ":!tests", cwd=ROOT)
        for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
            (self.project / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, self.project / name)
        venv = ("-m", "venv", "--system-site-packages", "--without-pip", self.home / "venv")
        output(SYSTEM_PYTHON, *venv, **self.alone)

    def pip(self, command, *arguments, **variables):
        offline = ("--no-build-isolation", "--no-index", "--no-cache-dir")
        output(self.python, "-m", "pip", command, *offline, *arguments, **self.alone, **variables)

    def git_url(self):
        author = ("-c", "user.name=tests", "-c", "user.email=tests@localhost")
        for command in (("init",), ("add", "."), (*author, "commit", "-m", "A copy")):
            output("git", *command, cwd=self.project)
        return f"git+{self.project.as_uri()}#subdirectory=examples/python"

    def assert_plays(self, carried, **variables):
        shutil.rmtree(self.project)
        state = output(self.python, "-c", PLAY, SCENARIOS[0], **self.alone, **variables)
        self.assertEqual(json.loads(state), state_in_c(SCENARIOS[0], "1"))
        (package,) = self.home.glob("venv/lib/*/site-packages/warprep")
        self.assertTrue((package / "py.typed").exists())
        self.assertEqual(len(list(package.glob("libwarprep*"))), carried)

    def test_a_wheel_carries_a_library_that_was_copied_in(self):
        source = self.project / "examples" / "python"
        shutil.copy(LIBRARY, source / "warprep")
        self.pip("wheel", source)
        (wheel,) = self.home.glob("warprep-*-py3-none-linux_*.whl")
        self.pip("install", wheel)
        self.assert_plays(carried=1)

    def test_from_a_git_url_the_library_is_built(self):
        self.pip("install", self.git_url())
        self.assert_plays(carried=1)

    def test_where_it_cannot_be_built_the_installed_one_is_found(self):
        self.pip("install", self.git_url(), CC="false")
        self.assert_plays(carried=0, LD_LIBRARY_PATH=LIBRARY.parent)
