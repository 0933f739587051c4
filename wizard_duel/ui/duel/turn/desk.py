"""The desk: its buttons, and what it tells a person about the word on the line."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from wizard_duel.engine.chant import GONE, matches
from wizard_duel.engine.moves import Action
from wizard_duel.engine.outcome import burn_damage
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.tiles import letters_of
from wizard_duel.lexicon import MIN_LENGTH, WILD
from wizard_duel.phrases import counted, sentence
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.text.previews import describe_damage, describe_exposure, describe_hint, describe_side_effects
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.duel.turn.turn import Turn
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.widgets import BUTTON, BUTTON_LIT, Button, Control


@dataclass
class SpellButton(Control):
    """Cast or Chant: the button is its own preview."""

    kind: Literal["cast", "chant"]
    spelling: Spelling | None
    about: str
    """What it says while there is no word."""

    @property
    def usable(self) -> bool:
        return self.spelling is not None

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, spelling = self.box, self.spelling
        outcome = spelling and (spelling.reading.cast if self.kind == "cast" else spelling.reading.chant)
        accent = theme.GOLD if self.kind == "cast" else theme.VIOLET
        ready = (BUTTON_LIT if lit else BUTTON)._replace(border=accent, border_width=2.5, sheen=0.06)
        if outcome:
            canvas.panel(box, ready)
        title = self.kind.title()
        canvas.text(
            title,
            (box.x + 12, box.y + 20),
            24,
            accent if outcome else theme.MUTED,
            face="display",
            align="left",
        )
        canvas.text(
            canvas.shortcut(Command(self.kind)), (box.right - 12, box.y + 20), 14, theme.MUTED, align="right"
        )
        if not (spelling and outcome):
            canvas.paragraph(self.about, box.inset(12, 0).strip(42, 100), 15, theme.MUTED)
            return
        duel, body = spelling.duel, box.inset(12, 0).strip(64, 82)
        damage = describe_damage(duel, outcome)
        canvas.text(
            damage, (body.x, box.y + 48), 22, theme.WHITE, face="display", align="left", width=body.width
        )
        effects = " · ".join(describe_side_effects(duel, outcome))
        canvas.tip(box, title, f"{damage}\n{effects}".strip())
        if self.kind == "chant":
            exposure = duel.exposure(outcome.word)
            verdict, colour = (
                ("Safe", theme.GREEN) if exposure.held < exposure.needed else ("Risky", theme.ORANGE)
            )
            canvas.text(verdict, (box.x + 116, box.y + 21), 19, colour, face="display")
            text = describe_exposure(exposure, len(duel.enemies))
            canvas.paragraph(text, Box(body.x, body.bottom - 36, body.width, 36), 14, colour)
            body = body.strip(0, 45)
        canvas.paragraph(effects, body, 15, theme.CYAN if outcome.shatters else theme.IVORY)


def controls(turn: Turn | None, rules: Rules, commit: Callable[[Action], None]) -> list[Control]:
    """Between turns they stay in place, dimmed."""
    spelling = turn.spelling if turn else None
    about_cast = "Lands at once. Its letters knock matching letters out of the target's chant."
    about_chant = f"Lands next turn for {rules.chant_multiplier:g}× the damage, unless the enemy shatters it."
    has_tiles = bool(spelling and spelling.line)
    commands: list[tuple[str, Command, Callable[[], object] | None]] = [
        ("Hint", Command.HINT, turn.hint if turn else None),
        ("Shuffle", Command.SHUFFLE, turn.shuffle if turn else None),
        ("Clear", Command.CLEAR, turn.clear if turn and has_tiles else None),
        ("Swap" if has_tiles else "Pass", Command.SWAP, partial(commit, "swap") if turn else None),
    ]
    buttons = [
        Button(box, action or _nothing, label, enabled=action is not None, command=command)
        for box, (label, command, action) in zip(layout.BUTTONS.columns(6, 8), commands, strict=False)
    ]
    return [
        *(turn.controls() if turn else ()),
        SpellButton(layout.CAST_PANEL, partial(commit, "cast"), "cast", spelling, about_cast),
        SpellButton(layout.CHANT_PANEL, partial(commit, "chant"), "chant", spelling, about_chant),
        *buttons,
    ]


def status(turn: Turn, names: Mapping[str, str]) -> tuple[str, Colour]:
    """The one line under the spell line."""
    spelling = turn.spelling
    reading, word = spelling.reading, spelling.word
    if turn.complaint:
        return turn.complaint, theme.ORANGE
    if reading.chant:
        return f"{word} is a word, aimed at {names[spelling.target]}", theme.GREEN
    if len(word) >= MIN_LENGTH and WILD not in word:
        return sentence(str(reading.refusal)), theme.ORANGE
    duel = spelling.duel
    if chant := duel.wizards[spelling.target].chant:
        held = matches(chant.standing.replace(GONE, ""), letters_of(duel.actor.bank.usable))
        advice = f"cast a word with {chant.needed} of the lit tiles to shatter it"
        if held < chant.needed:
            advice = f"you hold {counted(held, 'matching letter')}, and {chant.needed} shatter it"
        return f"{chant.word} is coming: {advice}", theme.CYAN
    if burn := burn_damage(duel.state, duel.actor, [piece.tile for piece in spelling.line]):
        return f"Use or swap your burning tiles this turn, or take {burn} damage", theme.ORANGE
    if word:
        return "Keep spelling, or swap these tiles", theme.MUTED
    return f"{names[duel.actor.seat]}: type a word, or click tiles", theme.IVORY


def paint_note(canvas: Canvas, spelling: Spelling | None, verdict: str) -> None:
    """A hint if one was asked for, else the verdict on the last word, else the enemy's traits."""
    box = layout.NOTE_PANEL.inset(8, 4)
    if spelling and spelling.hints:
        hint = describe_hint(spelling.hinted_word, spelling.hints)
        canvas.paragraph(hint, box, 17, theme.GOLD, align="centre", middle=True)
    elif verdict:
        canvas.paragraph(verdict, box, 14, theme.MUTED, align="centre", middle=True)
    elif spelling and (traits := describe_traits(spelling.duel.wizards[spelling.target].spec.traits)):
        canvas.paragraph(f"The enemy's {traits}", box, 14, theme.MUTED, middle=True)
    else:
        canvas.paragraph(
            "Stuck? Hint gives a word away, a little at a time.", box, 14, theme.MUTED, middle=True
        )


def _nothing() -> None:
    pass
