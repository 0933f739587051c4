"""A word's count as it is shown: the steps so far, and the rows in which they are listed."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from wizard_duel.engine.events import Source, Step
from wizard_duel.messages import tr
from wizard_duel.ui.duel.board.shown_tile import ShownTile

START = Step("rule", "", "", "", "", power=0, multiplier=1, bonus=0)
_GRADES = (15, 35, 90, 250, 1000)


def grade_of(damage: float) -> int:
    """How large its visual effects are, from 0 to 5."""
    return bisect_right(_GRADES, damage)


def figure_text(number: float) -> str:
    """With fewer decimals as it grows."""
    text = f"{number:,.{2 if number < 10 else 1 if number < 100 else 0}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


class CountRow(NamedTuple):
    source: Source
    name: str
    note: str
    after: Step
    """Its last step, which holds the running totals."""


def rows_of(steps: Sequence[Step]) -> list[CountRow]:
    """A run of tiles makes a row for their values and one for their types. Any other step makes its own."""
    rows: list[CountRow] = []
    for are_tiles, group in groupby(steps, key=lambda step: step.source == "tile"):
        if not are_tiles:
            rows += [CountRow(step.source, step.name, step.note, step) for step in group if step.note]
            continue
        before, after = rows[-1].after if rows else START, list(group)[-1]
        tiles, coloured = (
            (tr("Tiles again"), tr("Coloured tiles again")) if rows else (tr("Tiles"), tr("Coloured tiles"))
        )
        values = replace(before, power=after.power)
        rows.append(CountRow("tile", tiles, f"+{figure_text(after.power - before.power)}", values))
        if note := _effects_between(values, after):
            rows.append(CountRow("tile", coloured, note, after))
    return rows


def _effects_between(before: Step, after: Step) -> str:
    notes = []
    if before.multiplier and after.multiplier != before.multiplier:
        notes.append(f"×{figure_text(after.multiplier / before.multiplier)}")
    if after.bonus != before.bonus:
        notes.append(tr("{amount:+} damage", amount=after.bonus - before.bonus))
    return " ".join(notes)


@dataclass(eq=False)
class ShownCount:
    pieces: list[ShownTile]
    """The word, held up over the table."""
    steps: list[Step] = field(default_factory=list)
    notes: dict[ShownTile, str] = field(default_factory=dict)
    """What each tile has added."""
    total: int | None = None
    """Set once the last step has been shown."""
    whole_bank: bool = False
    """Set once that bonus has been counted."""
    since_step: float = math.inf
    since_release: float | None = None
    """None while the word is still held up."""

    @property
    def latest(self) -> Step:
        return self.steps[-1] if self.steps else START

    @property
    def earlier(self) -> Step:
        return self.steps[-2] if len(self.steps) > 1 else START

    def advance(self, seconds: float) -> None:
        self.since_step += seconds
        if self.since_release is not None:
            self.since_release += seconds
