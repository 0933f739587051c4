"""Cast and Chant: each button is its own preview."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from wizard_duel.ai.chant_forecast import ChantForecast
from wizard_duel.ai.stakes import Stakes
from wizard_duel.ai.wording import (
    describe_answers,
    describe_chant_stakes,
    describe_range,
    describe_risk,
    describe_stakes,
)
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Step
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.text.previews import describe_first_turn, describe_side_effects
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.layout import RULES
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.widgets import BUTTON, BUTTON_LIT, Control

_RISK_COLOURS = {"untouched": theme.GREEN, "weakened": theme.SPARK, "shattered": theme.ORANGE}
_ROOM = 84
"""How many characters of details can be read at a glance. A tooltip has the rest."""


class _Preview(NamedTuple):
    headline: str
    stakes: list[str]
    """What decides the move, which is never left out."""
    details: list[str]
    colour: Colour
    in_full: list[str]
    """The stakes and the details at length."""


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
        room, details = round(right - left), _abridged(preview)
        canvas.text(preview.headline, (left, y), 21, theme.WHITE, face="display", align="left", width=room)
        self.board.art.write(canvas, details, body, 15, preview.colour)
        if preview.in_full != [*preview.stakes, *preview.details] or len(" · ".join(preview.in_full)) > _ROOM:
            rules = RULES["a" if self.kind == "cast" else "b"]
            canvas.tip(box, preview.headline, "\n".join(preview.in_full), self.board.art.chips, over=rules)

    def _preview(self) -> _Preview | None:
        if self.spelling is None:
            return None
        duel, reading, names = self.spelling.duel, self.spelling.reading, self.board.chronicle.names
        if self.kind == "cast":
            return _of_cast(duel, reading.cast, reading.stakes, names) if reading.cast else None
        return _of_chant(duel, reading.forecast, names) if reading.forecast else None

    def _about(self) -> str:
        duel = self.spelling.duel if self.spelling else None
        if self.kind == "cast":
            if duel and duel.must_chant:
                return "You can only chant."
            return "Lands at once. Its letters knock matching letters out of the target's chant."
        rules = duel.rules_of(duel.actor.seat) if duel else self.board.setup.rules
        return f"Lands next turn for {rules.chant_multiplier:g}× the damage, unless the enemy shatters it."


def _abridged(preview: _Preview) -> str:
    """All of the stakes, and as many of the details as can be read at a glance."""
    stakes, details = preview.stakes, preview.details
    counts = range(len(details), 0, -1)
    fitting = next(
        (each for each in counts if len(" · ".join([*stakes, *details[:each]])) <= _ROOM), int(not stakes)
    )
    left_out = len(details) - fitting
    text = " · ".join([*stakes, *details[:fitting], *([f"and {left_out} more"] if left_out > 0 else [])])
    return text[:1].upper() + text[1:]


def _of_cast(duel: Duel, outcome: Outcome, stakes: Stakes, names: dict[str, str]) -> _Preview:
    told = [*describe_stakes(stakes, names, outcome.sparks), *_cuts(outcome.steps)]
    colour = theme.RED if stakes.cost else theme.CYAN if stakes.shatters else theme.IVORY
    details = _details(duel, outcome, brief=True)
    in_full = [*told, *_details(duel, outcome)]
    return _Preview(f"{stakes.dealt:,} damage", told, details, colour, in_full)


def _cuts(steps: tuple[Step, ...]) -> list[str]:
    """The traits and curses that lessen a word's damage."""
    return [
        f"{step.name} {step.note}"
        for before, step in pairwise(steps)
        if step.multiplier < before.multiplier and step.source != "rule"
    ]


def _details(duel: Duel, outcome: Outcome, brief: bool = False) -> list[str]:
    return [*filter(None, [describe_first_turn(duel)]), *describe_side_effects(duel, outcome, brief)]


def _of_chant(duel: Duel, forecast: ChantForecast, names: dict[str, str]) -> _Preview:
    outcome, stakes = forecast.outcome, describe_chant_stakes(forecast, names)
    never_lands = forecast.doomed or (forecast.risk == "shattered" and not forecast.range.most)
    verdict, answers = [describe_risk(forecast)], describe_answers(forecast, names)
    briefly = answers if forecast.risk != "untouched" else []
    if len(answers) > 1:
        reach = [f"{names[each.seat]} {each.knocked}" for each in forecast.answers if each.knocked]
        briefly = [f"{forecast.needed} shatter it: {', '.join(reach)}"] if reach else []
        if len(" · ".join([*briefly, *stakes])) > _ROOM:
            briefly = []  # The tooltip names them, and the stakes need the room.
    elif answers and forecast.answers[0].certain and not never_lands:
        verdict, answers, briefly = answers, [], []
    details: list[str] = []
    in_full: list[str] = []
    if not never_lands:
        stakes += _cuts(forecast.steps)
        details, in_full = _details(duel, outcome, brief=True), _details(duel, outcome)
    colour = _RISK_COLOURS[forecast.risk]
    if never_lands or forecast.stakes.cost:
        colour = theme.RED
    elif forecast.suffered and forecast.risk == "untouched":
        colour = theme.IVORY
    return _Preview(
        describe_range(forecast),
        [*verdict, *briefly, *stakes],
        details,
        colour,
        [*verdict, *answers, *stakes, *in_full],
    )
