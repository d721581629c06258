"""Finding the library, and its errors as exceptions."""

import ctypes.util
import pickle
import shutil
import sys
from unittest import mock

import warprep
from support import LIBRARY, ROOT, Case, needs_json, output, run
from warprep import _header, _loader, errors

SHOW = "import warprep._loader as loader; print(loader.library()._name)"


class Finding(Case):
    def test_by_the_variable_with_a_relative_path(self):
        found = output(sys.executable, "-c", SHOW, cwd=LIBRARY.parent, WARPREP_LIBRARY=LIBRARY.name)
        self.assertEqual(found.strip(), str(LIBRARY))

    def test_beside_the_package(self):
        package = self.folder() / "warprep"
        shutil.copytree(ROOT / "examples" / "python" / "warprep", package)
        shutil.copy(LIBRARY, package)
        found = output(sys.executable, "-c", SHOW, WARPREP_LIBRARY=None, PYTHONPATH=package.parent)
        self.assertEqual(found.strip(), str(package / LIBRARY.name))

    def test_through_the_system(self):
        found = output(
            sys.executable, "-c", SHOW, WARPREP_LIBRARY=None, LD_LIBRARY_PATH=LIBRARY.parent
        )
        self.assertEqual(found.strip(), "libwarprep.so.1")

    def test_a_wrong_variable_is_not_passed_over(self):
        for wrong, cause in [
            (self.folder() / "none.so", "No such file"),
            (ctypes.util.find_library("c"), "is not libwarprep"),
        ]:
            done = run(
                sys.executable, "-c", SHOW, WARPREP_LIBRARY=wrong, LD_LIBRARY_PATH=LIBRARY.parent
            )
            self.assertRegex(done.stderr, rf"LibraryError: .*WARPREP_LIBRARY.*\n.*{cause}")

    def test_another_major_version_is_refused(self):
        with mock.patch.object(_loader, "VERSION_MAJOR", 2):
            error = self.raised(warprep.LibraryError, _loader.library.__wrapped__)
        self.assertIn("needs 2.x", str(error))

    def test_features_and_limits(self):
        self.assertIs(warprep.has_feature("telepathy"), False)
        self.assertEqual(warprep.limit("sides"), 65536)
        self.raised(KeyError, warprep.limit, "patience")


class Errors(Case):
    def test_an_error_has_its_status_code_and_path(self):
        error = self.raised(warprep.InvalidValueError, warprep.Army("A").add_unit, "B", defnce=4)
        self.assertEqual(error.status, warprep.Status.VALUE)
        self.assertRegex(error.code, r"^[a-z_]+\.[a-z_.]+$")
        self.assertIn("defence", error.message)
        self.assertIsInstance(error, ValueError)

    @needs_json
    def test_an_error_names_its_file_and_line_even_from_another_process(self):
        path = self.folder() / "hôte.json"
        path.write_text('{"name": "A",\n "units": [\n  {"name" "B"}]}')
        raised = self.raised(warprep.FormatError, warprep.Army.read, path)
        error = pickle.loads(pickle.dumps(raised))
        self.assertEqual((type(error), vars(error)), (type(raised), vars(raised)))
        self.assertEqual((error.file, error.line), (str(path), 3))
        self.assertTrue(str(error).startswith(f"{path}:3:"), str(error))

    def test_a_status_from_a_later_release_is_an_error(self):
        error = errors.error_from(_header.ErrorStruct(99, message=b"New.", code=b"new.cause"))
        self.assertEqual((type(error), error.status, str(error)), (warprep.Error, 99, "New."))

    def test_a_file_past_the_limit_is_refused_unread(self):
        path = self.folder() / "huge.csv"
        with path.open("wb") as file:
            file.truncate(2**40)
        self.raised(warprep.LimitError, warprep.Army.read, path)
