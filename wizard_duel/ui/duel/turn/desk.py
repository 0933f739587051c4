"""The desk's buttons. Cast and Chant are their own previews."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from wizard_duel.ai.wording import describe_answers, describe_range, describe_risk
from wizard_duel.engine.moves import Action
from wizard_duel.engine.outcome import Outcome
from wizard_duel.text.previews import describe_damage, describe_first_turn, describe_side_effects
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.painting.ledge import relic_slots
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.duel.turn.turn import Turn
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.widgets import BUTTON, BUTTON_LIT, Button, Control

_RISK_COLOURS = {"safe": theme.GREEN, "weakened": theme.SPARK, "shattered": theme.ORANGE}


@dataclass
class SpellButton(Control):
    kind: Literal["cast", "chant"]
    spelling: Spelling | None
    board: Board

    @property
    def usable(self) -> bool:
        return self.spelling is not None

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, spelling, title = self.box, self.spelling, self.kind.title()
        outcome = spelling and (spelling.reading.cast if self.kind == "cast" else spelling.reading.chant)
        accent = theme.GOLD if self.kind == "cast" else theme.VIOLET
        if outcome:
            canvas.panel(
                box, (BUTTON_LIT if lit else BUTTON)._replace(border=accent, border_width=2.5, sheen=0.06)
            )
        y, body = box.y + 18, box.inset(12, 0).strip(32, 45)
        left = body.x + canvas.text(
            title, (body.x, y), 22, accent if outcome else theme.MUTED, face="display", align="left"
        )
        shortcut = canvas.shortcut(Command(self.kind))
        right = body.right - canvas.text(shortcut, (body.right, y), 13, theme.MUTED, align="right", width=80)
        if not (spelling and outcome):
            canvas.paragraph(self._about(), body, 15, theme.MUTED)
            return
        headline, details, colour = self._preview(spelling, outcome)
        canvas.text(
            headline,
            (left + 4, y),
            21,
            theme.WHITE,
            face="display",
            align="left",
            width=round(right - left - 4),
        )
        self.board.art.write(canvas, " · ".join(details), body, 15, colour)
        canvas.tip(box, title, "\n".join([headline, *details]), self.board.art.chips)

    def _preview(self, spelling: Spelling, outcome: Outcome) -> tuple[str, list[str], theme.Colour]:
        duel, forecast = spelling.duel, spelling.reading.forecast
        effects = describe_side_effects(duel, outcome, names=False)
        if self.kind == "cast" or forecast is None:
            amount, damage, notes = describe_damage(duel, outcome).partition(" damage")
            effects = [note for note in re.split(r"[(),]\s*", notes) if note.strip()] + effects
            return amount + damage, effects, theme.CYAN if outcome.shatters else theme.IVORY
        answers = describe_answers(forecast, self.board.chronicle.names)
        details = [describe_risk(forecast), *answers, describe_first_turn(duel), *effects]
        colour = theme.RED if forecast.doomed else _RISK_COLOURS[forecast.risk]
        return describe_range(forecast), list(filter(None, details)), colour

    def _about(self) -> str:
        duel = self.spelling.duel if self.spelling else None
        if self.kind == "cast":
            if duel and duel.must_chant:
                return "You can only chant."
            return "Lands at once. Its letters knock matching letters out of the target's chant."
        rules = duel.rules_of(duel.actor.seat) if duel else self.board.setup.rules
        return f"Lands next turn for {rules.chant_multiplier:g}× the damage, unless the enemy shatters it."


def controls(turn: Turn | None, board: Board, commit: Callable[[Action], None]) -> list[Control]:
    """Between turns they stay in place, dimmed."""
    spelling = turn.spelling if turn else None
    has_tiles = bool(spelling and spelling.line)
    commands: list[tuple[str, Command, Callable[[], object] | None]] = [
        ("Hint", Command.HINT, turn.hint if turn else None),
        ("Shuffle", Command.SHUFFLE, turn.shuffle if turn else None),
        ("Clear", Command.CLEAR, turn.clear if turn and has_tiles else None),
        ("Swap" if has_tiles else "Pass", Command.SWAP, partial(commit, "swap") if turn else None),
    ]
    buttons = [
        Button(box, action or _nothing, label, enabled=action is not None, command=command)
        for box, (label, command, action) in zip(layout.BUTTONS, commands, strict=False)
    ]
    # These do nothing, but the focus can rest on them to read their tooltips.
    readable = [*layout.RULES.values(), *(slot.box for slot in relic_slots(board))] if turn else []
    return [
        *(turn.controls() if turn else ()),
        SpellButton(layout.CAST_PANEL, partial(commit, "cast"), "cast", spelling, board),
        SpellButton(layout.CHANT_PANEL, partial(commit, "chant"), "chant", spelling, board),
        *buttons,
        *(Control(box, _nothing) for box in readable),
    ]


def sparks_button(spelling: Spelling) -> Button:
    label = "Hold your sparks" if spelling.spends_sparks else "Spend your sparks"
    return Button(layout.OFFER, spelling.toggle_sparks, label, command=Command.SPARKS)


def _nothing() -> None:
    pass
