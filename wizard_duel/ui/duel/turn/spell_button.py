"""Cast and Chant: each button is its own preview."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from wizard_duel.ai.answers import Forecast
from wizard_duel.ai.wording import describe_answers, describe_range, describe_risk, describe_wait
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.text.previews import (
    describe_damage,
    describe_first_turn,
    describe_phase_stop,
    describe_side_effects,
)
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.layout import RULES
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.widgets import BUTTON, BUTTON_LIT, Control

_RISK_COLOURS = {"safe": theme.GREEN, "weakened": theme.SPARK, "shattered": theme.ORANGE}
_ROOM = 84
"""How many characters of details can be read at a glance. A tooltip has the rest."""


class _Preview(NamedTuple):
    headline: str
    details: list[str]
    colour: Colour
    in_full: list[str] | None = None
    """The details at length, if that is not how they are shown."""


@dataclass
class SpellButton(Control):
    kind: Literal["cast", "chant"]
    spelling: Spelling | None
    board: Board

    @property
    def usable(self) -> bool:
        return self.spelling is not None

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, title, preview = self.box, self.kind.title(), self._preview()
        accent = theme.MUTED if preview is None else theme.GOLD if self.kind == "cast" else theme.VIOLET
        if preview:
            style = BUTTON_LIT if lit else BUTTON
            canvas.panel(box, style._replace(border=accent, border_width=2.5, sheen=0.06))
        y, body, shortcut = box.y + 18, box.inset(12, 0).strip(31, 44), canvas.shortcut(Command(self.kind))
        left = body.x + canvas.text(title, (body.x, y), 22, accent, face="display", align="left") + 4
        right = body.right - canvas.text(shortcut, (body.right, y), 13, theme.MUTED, align="right", width=80)
        if preview is None:
            canvas.paragraph(self._about(), body, 15, theme.MUTED)
            return
        room, details = round(right - left), _abridged(preview.details)
        canvas.text(preview.headline, (left, y), 21, theme.WHITE, face="display", align="left", width=room)
        self.board.art.write(canvas, details, body, 15, preview.colour)
        if details != " · ".join(in_full := preview.in_full or preview.details):
            rules = RULES["a" if self.kind == "cast" else "b"]
            canvas.tip(box, preview.headline, "\n".join(in_full), self.board.art.chips, over=rules)

    def _preview(self) -> _Preview | None:
        if self.spelling is None:
            return None
        duel, reading = self.spelling.duel, self.spelling.reading
        if self.kind == "cast":
            return _of_cast(duel, reading.cast) if reading.cast else None
        return _of_chant(duel, reading.forecast, self.board.chronicle.names) if reading.forecast else None

    def _about(self) -> str:
        duel = self.spelling.duel if self.spelling else None
        if self.kind == "cast":
            if duel and duel.must_chant:
                return "You can only chant."
            return "Lands at once. Its letters knock matching letters out of the target's chant."
        rules = duel.rules_of(duel.actor.seat) if duel else self.board.setup.rules
        return f"Lands next turn for {rules.chant_multiplier:g}× the damage, unless the enemy shatters it."


def _abridged(details: list[str]) -> str:
    fitting = next(
        (count for count in range(len(details), 0, -1) if len(" · ".join(details[:count])) <= _ROOM), 1
    )
    left_out = len(details) - fitting
    return " · ".join([*details[:fitting], *([f"and {left_out} more"] if left_out > 0 else [])])


def _of_cast(duel: Duel, outcome: Outcome) -> _Preview:
    amount, damage, notes = describe_damage(duel, outcome).partition(" damage")
    details = [note.strip() for note in re.split(r"[()]|, ", notes) if note.strip()]
    details += describe_side_effects(duel, outcome, names=False)
    colour = theme.RED if outcome.cost else theme.CYAN if outcome.shatters else theme.IVORY
    return _Preview(amount + damage, [*_warning(outcome, outcome.cost), *details], colour)


def _warning(outcome: Outcome, cost: int) -> list[str]:
    """What it costs, and what cuts its damage. These come first, so that they are never left out."""
    cuts = [
        f"{step.name} {step.note}"
        for before, step in pairwise(outcome.steps)
        if step.multiplier < before.multiplier and step.source != "rule"
    ]
    return [f"You lose {cost} health"] * bool(cost) + cuts


def _of_chant(duel: Duel, forecast: Forecast, names: dict[str, str]) -> _Preview:
    outcome = forecast.outcome
    never_lands = forecast.doomed or (forecast.risk == "shattered" and not forecast.unanswered)
    blocked = f"{forecast.blocked} blocked" if forecast.blocked else ""
    effects = [
        *_warning(outcome, forecast.cost),
        describe_wait(forecast),
        describe_phase_stop(outcome),
        blocked,
        describe_first_turn(duel),
        *describe_side_effects(duel, outcome, names=False),
    ]
    risk, effects = describe_risk(forecast), [] if never_lands else list(filter(None, effects))
    answers = briefly = describe_answers(forecast, names)
    if len(answers) > 1:
        reach = [f"{names[each.seat]} {each.knocked}" for each in forecast.answers if each.knocked]
        briefly = [f"{forecast.needed} shatter it: {', '.join(reach)}"] if reach else []
    colour = theme.RED if never_lands or forecast.cost else _RISK_COLOURS[forecast.risk]
    if len(answers) == 1 and forecast.answers[0].bite and not never_lands:
        verdict = in_full = answers
    else:
        verdict, in_full = [risk, *briefly], [risk, *answers]
    return _Preview(describe_range(forecast), [*verdict, *effects], colour, [*in_full, *effects])
