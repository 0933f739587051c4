"""Measures the share of small, deliberate bugs that an area's own tests catch.

python -m tools.mutate engine|campaign|storage [--sample N] [--seed N]

Cosmic Ray makes the bugs, in a copy of the project, and testmon runs only the tests that reach each one.
Every bug that survives is printed as a diff. It needs the `mutation` extra.
"""

import argparse
import ast
import contextlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cosmic_ray.ast import ast_nodes, get_ast_from_path
from cosmic_ray.mutating import mutate_and_test
from cosmic_ray.plugins import get_operator, operator_names
from cosmic_ray.work_item import MutationSpec, TestOutcome

ROOT = Path(__file__).parents[1]
TESTS = {
    "engine": ["tests/engine"],
    "campaign": ["tests/campaign"],
    "storage": ["tests/test_storage.py", "tests/test_formats.py", "tests/player"],
}
SECONDS_FOR_A_MUTANT = 300

# Cosmic Ray's other operators, such as `+` to `<<`, mostly crash, and would inflate the share.
_LIKELY_MISTAKES = re.compile(
    r"core/(AddNot|NumberReplacer|ZeroIterationForLoop|Replace(True|False|And|Or|Break|Continue)With\w+"
    r"|ReplaceUnaryOperator_Delete_(Not|USub)|ReplaceBinaryOperator_(Add_Sub|Sub_Add|Mul_Add|(Floor)?Div_Mul)"
    r"|ReplaceComparisonOperator_(Eq_NotEq|NotEq_Eq|Lt_LtE|LtE_Lt|Gt_GtE|GtE_Gt|Is_IsNot|IsNot_Is))"
)


def mutations_in(path: Path) -> Iterator[MutationSpec]:
    """Those in the bodies of functions. A constant is a choice, and changing one is no bug."""
    functions = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.FunctionDef)]
    lines = {line for each in functions for line in range(each.body[0].lineno, (each.end_lineno or 0) + 1)}
    nodes = list(ast_nodes(get_ast_from_path(path)))
    for name in filter(_LIKELY_MISTAKES.fullmatch, sorted(operator_names())):
        operator = get_operator(name)()
        places = (place for node in nodes for place in operator.mutation_positions(node))
        for occurrence, (start, end) in enumerate(places):
            if start[0] in lines:
                yield MutationSpec(path, name, occurrence, start, end)


def measure(area: str, sample: int, seed: int) -> None:
    pytest = [
        sys.executable,
        "-m",
        "pytest",
        "-x",
        "-q",
        "-o",
        "addopts=--import-mode=importlib",
        *TESTS[area],
    ]
    subprocess.run([*pytest, "--testmon"], check=True, stdout=subprocess.DEVNULL)
    possible = [
        each for path in sorted(Path("wizard_duel", area).rglob("*.py")) for each in mutations_in(path)
    ]
    chosen, caught = Random(seed).sample(possible, min(sample, len(possible))), 0
    for mutation in chosen:
        shutil.copy(".testmondata", "unmutated.testmondata")
        result = mutate_and_test(
            [mutation], shlex.join([*pytest, "--testmon-nocollect"]), SECONDS_FOR_A_MUTANT
        )
        shutil.copy("unmutated.testmondata", ".testmondata")
        # pytest also fails when no test reaches the bug.
        if result.test_outcome == TestOutcome.KILLED and re.search("failed|error|timeout", result.output):
            caught += 1
        else:
            print(result.diff, flush=True)
    print(f"{area}: {caught} of {len(chosen)} caught, in a sample of {len(possible)} possible bugs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("area", choices=TESTS)
    parser.add_argument("--sample", type=int, default=100, help="how many bugs to try")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, contextlib.chdir(folder):
        shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)
        os.environ["PYTHONPATH"] = folder
        measure(options.area, options.sample, options.seed)


if __name__ == "__main__":
    main()
