"""Measures the share of small, deliberate bugs that an area's own tests catch.

python -m tools.mutate engine|campaign|storage [--sample N] [--seed N]

Cosmic Ray makes the bugs, in a copy of the project. Each meets the tests that reach its line, quickest first.
It is caught if one fails or never ends. Any other survives, also one that no test reaches.
Slow tests are left out, which can only understate the share. It needs the `mutation` extra, and Unix.
"""

import argparse
import ast
import compileall
import contextlib
import os
import py_compile
import re
import shutil
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from importlib.util import cache_from_source
from io import StringIO
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import pytest
from cosmic_ray.ast import ast_nodes, get_ast_from_path
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names
from cosmic_ray.work_item import MutationSpec
from coverage import Coverage, CoverageData

T = TypeVar("T")

ROOT = Path(__file__).parents[1]
TESTS = {
    "engine": ["tests/engine"],
    "campaign": ["tests/campaign"],
    "storage": ["tests/test_storage.py", "tests/test_formats.py", "tests/player"],
}
PYTEST = ["-x", "-n0", "--tb=no", "-p", "no:cacheprovider"]
SECONDS_FOR_A_TEST = 10
"""Of processor time, so that a busy machine catches no more bugs than an idle one."""

_UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH

# Cosmic Ray's other operators, such as `+` to `<<`, mostly crash, and would inflate the share.
_LIKELY_MISTAKES = re.compile(
    r"core/(AddNot|NumberReplacer|ZeroIterationForLoop|Replace(True|False|And|Or|Break|Continue)With\w+"
    r"|ReplaceUnaryOperator_Delete_(Not|USub)|ReplaceBinaryOperator_(Add_Sub|Sub_Add|Mul_Add|(Floor)?Div_Mul)"
    r"|ReplaceComparisonOperator_(Eq_NotEq|NotEq_Eq|Lt_LtE|LtE_Lt|Gt_GtE|GtE_Gt|Is_IsNot|IsNot_Is))"
)


class Recording:
    """A pytest plugin that notes each test's time, and the lines of the area that it reaches."""

    def __init__(self, area: str) -> None:
        self.coverage = Coverage(include=[f"wizard_duel/{area}/*"])
        self.seconds: dict[str, float] = {}

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.coverage.switch_context(nodeid)
        self.seconds[nodeid] = time.process_time()

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        self.seconds[nodeid] = time.process_time() - self.seconds[nodeid]


class Selection:
    """A pytest plugin that runs the given tests in order. The process dies if one takes too long."""

    def __init__(self, tests: list[str]) -> None:
        self.tests = tests
        self.failed = ""

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        by_id = {item.nodeid: item for item in items}
        items[:] = [by_id[test] for test in self.tests if test in by_id]

    def pytest_collectstart(self) -> None:
        signal.setitimer(signal.ITIMER_PROF, SECONDS_FOR_A_TEST)

    pytest_runtest_logstart = pytest_collectstart

    def pytest_exception_interact(self, node: pytest.Item | pytest.Collector) -> None:
        self.failed = node.nodeid


def mutations_in(path: Path) -> Iterator[MutationSpec]:
    """Those in the bodies of functions. A constant is a choice, and changing one is no bug."""
    tree = list(ast.walk(ast.parse(path.read_bytes())))
    functions = [node for node in tree if isinstance(node, ast.FunctionDef)]
    lines = {line for each in functions for line in range(each.body[0].lineno, (each.end_lineno or 0) + 1)}
    # `if not name := value` is a syntax error, which any test would catch.
    assignments = {(node.lineno, node.col_offset) for node in tree if isinstance(node, ast.NamedExpr)}
    nodes = list(ast_nodes(get_ast_from_path(path)))
    for name in filter(_LIKELY_MISTAKES.fullmatch, sorted(operator_names())):
        operator = get_operator(name)()
        places = (place for node in nodes for place in operator.mutation_positions(node))
        for occurrence, (start, end) in enumerate(places):
            if start[0] in lines and start not in assignments:
                yield MutationSpec(path, name, occurrence, start, end)


def in_child(function: Callable[..., T], *arguments: Any) -> T:
    """Only children import the game, so each reads it afresh."""
    with ProcessPoolExecutor(1, get_context("fork")) as pool:
        return pool.submit(function, *arguments).result()


def record(area: str) -> list[str]:
    """Runs the area's tests with no bug, and returns them, quickest first."""
    sys.dont_write_bytecode = False
    recording = Recording(area)
    with recording.coverage.collect():
        outcome = pytest.main([*PYTEST, "-q", *TESTS[area]], [recording])
    if outcome != pytest.ExitCode.OK:
        raise SystemExit("The tests fail without any bug.")
    recording.coverage.save()
    return sorted(recording.seconds, key=recording.seconds.__getitem__)


def tests_reaching(mutation: MutationSpec, tests: list[str]) -> list[str]:
    """Those that reach its statement. Code that runs on import may affect any test."""
    path, line = mutation.module_path, mutation.start_pos[0]
    statements = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.stmt))
    first = max(each.lineno for each in statements if each.lineno <= line)
    data = CoverageData()
    data.read()
    by_line = data.contexts_by_lineno(str(path.resolve()))
    reaching = {test for number in range(first, line + 1) for test in by_line.get(number, ())}
    on_import = "" in reaching
    return [test for test in tests if test in reaching] + [
        test for test in tests if on_import and test not in reaching
    ]


def first_failure(tests: list[str]) -> str | None:
    selection = Selection(tests)
    files = sorted({test.partition("::")[0] for test in tests})
    signal.setitimer(signal.ITIMER_PROF, SECONDS_FOR_A_TEST)
    with contextlib.redirect_stdout(StringIO()), contextlib.redirect_stderr(StringIO()):
        outcome = pytest.main([*PYTEST, *files], [selection])
    if outcome in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        return None
    return selection.failed or "an import"


def install(code: str, path: Path) -> None:
    """Replaces only the module's bytecode. A changed source would make the game check its content again."""
    (source := Path("installed.py")).write_text(code, "utf-8")
    py_compile.compile(
        str(source), cache_from_source(path), str(path.resolve()), doraise=True, invalidation_mode=_UNCHECKED
    )


def is_caught(mutation: MutationSpec, tests: list[str]) -> bool:
    path, line = mutation.module_path, mutation.start_pos[0]
    tests = tests_reaching(mutation, tests)
    original = path.read_text("utf-8")
    mutated = mutate_code(original, get_operator(mutation.operator_name)(), mutation.occurrence)
    install(mutated, path)
    try:
        failure = in_child(first_failure, tests) if tests else None
    except BrokenProcessPool:
        failure = "the limit on processor time"
    finally:
        install(original, path)
    if failure:
        print(f"{path}:{line} was caught by {failure}", flush=True)
        return True
    before, after = (code.split("\n")[line - 1].strip() for code in (original, mutated))
    print(f"{path}:{line} survived {len(tests)} tests\n  - {before}\n  + {after}", flush=True)
    return False


def measure(area: str, sample: int, seed: int) -> None:
    compileall.compile_dir("wizard_duel", quiet=1, invalidation_mode=_UNCHECKED)
    sys.dont_write_bytecode = True
    for library in ("hypothesis.strategies", "numpy", "pydantic.type_adapter", "yaml"):
        import_module(library)  # Once, and not in every child.
    tests = in_child(record, area)
    possible = [
        each for path in sorted(Path("wizard_duel", area).rglob("*.py")) for each in mutations_in(path)
    ]
    chosen = Random(seed).sample(possible, min(sample, len(possible)))
    caught = sum(is_caught(mutation, tests) for mutation in chosen)
    print(f"{area}: {caught} of {len(chosen)} caught, in a sample of {len(possible)} possible bugs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("area", choices=TESTS)
    parser.add_argument("--sample", type=int, default=100, help="how many bugs to try")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, contextlib.chdir(folder):
        shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"), dirs_exist_ok=True)
        os.environ["PYTHONPATH"] = os.environ["XDG_CACHE_HOME"] = sys.path[0] = folder
        measure(options.area, options.sample, options.seed)


if __name__ == "__main__":
    main()
