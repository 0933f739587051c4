"""A measured figure beside its target, as the benchmarks print it."""

from collections.abc import Iterable
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    least: float | None = None
    most: float | None = None
    unit: str = "%"
    digits: int = 1

    @property
    def holds(self) -> bool:
        too_low = self.least is not None and self.value < self.least
        too_high = self.most is not None and self.value > self.most
        return not (too_low or too_high)

    def __str__(self) -> str:
        bounds = (("at least", self.least), ("at most", self.most))
        target = ", ".join(f"{words} {bound}" for words, bound in bounds if bound is not None)
        verdict = "" if not target else "holds" if self.holds else "MISSED"
        return f"{self.name:<48}{self.value:7.{self.digits}f} {self.unit:<7}{target:<26}{verdict}".rstrip()


def report(figures: Iterable[Figure]) -> int:
    """Prints each figure as it arrives, and returns the exit status."""
    missed = 0
    for figure in figures:
        print(figure, flush=True)
        missed += not figure.holds
    print(f"Targets missed: {missed}")
    return 1 if missed else 0
