"""Runs the tests in a folder, less those that outdated.txt names, and counts them."""

import sys
import unittest
from pathlib import Path


def each_test(suite):
    for test in suite:
        yield from each_test(test) if isinstance(test, unittest.TestSuite) else [test]


def main():
    lines = Path(__file__).with_name("outdated.txt").read_text("utf-8").splitlines()
    outdated = {line for line in lines if not line.startswith("#")}
    found = each_test(unittest.TestLoader().discover(sys.argv[1]))
    suite = unittest.TestSuite(test for test in found if test.id() not in outdated)
    result = unittest.TextTestRunner(stream=sys.stdout).run(suite)

    # A test fails once, however many of its subtests do.
    broken = [test for test, _ in result.failures + result.errors]
    failed = len({getattr(test, "test_case", test).id() for test in broken})
    passed = max(result.testsRun - failed - len(result.skipped), 0)
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
