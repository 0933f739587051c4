"""What the desk tells a person about the word on the line."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from wizard_duel.engine.chant import matches
from wizard_duel.engine.tiles import letters_of
from wizard_duel.lexicon import MIN_LENGTH, WILD
from wizard_duel.text.phrases import counted, sentence
from wizard_duel.text.previews import describe_damage, describe_exposure, describe_hint, describe_side_effects
from wizard_duel.ui import theme
from wizard_duel.ui.canvas import Canvas
from wizard_duel.ui.duel.spelling import Spelling
from wizard_duel.ui.geometry import Box
from wizard_duel.ui.theme import Colour
from wizard_duel.ui.widgets import BUTTON, BUTTON_LIT, BUTTON_OFF, Control


@dataclass
class SpellButton(Control):
    """Cast or Chant: the button is its own preview."""

    kind: Literal["cast", "chant"]
    spelling: Spelling | None
    about: str
    """What it says while there is no word."""

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, spelling = self.box, self.spelling
        outcome = spelling and (spelling.reading.cast if self.kind == "cast" else spelling.reading.chant)
        accent = theme.GOLD if self.kind == "cast" else theme.VIOLET
        ready = (BUTTON_LIT if lit else BUTTON)._replace(border=accent, border_width=2.5, sheen=0.06)
        canvas.panel(box, ready if outcome else BUTTON_OFF)
        title = self.kind.title()
        canvas.text(
            title,
            (box.x + 12, box.y + 20),
            24,
            accent if outcome else theme.MUTED,
            face="display",
            align="left",
        )
        key = "Enter" if self.kind == "cast" else "Shift+Enter"
        canvas.text(key, (box.right - 12, box.y + 20), 14, theme.MUTED, align="right")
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
            colour = theme.GREEN if exposure.held < exposure.needed else theme.ORANGE
            text = describe_exposure(exposure, len(duel.enemies))
            canvas.paragraph(text, Box(body.x, body.bottom - 36, body.width, 36), 14, colour)
            body = body.strip(0, 45)
        canvas.paragraph(effects, body, 15, theme.CYAN if outcome.shatters else theme.IVORY)


def status(spelling: Spelling, name_of: Callable[[str], str]) -> tuple[str, Colour]:
    """The one line under the spell line."""
    reading, word = spelling.reading, spelling.word
    if reading.chant:
        return f"{word} is a word, aimed at {name_of(spelling.target)}", theme.GREEN
    if len(word) >= MIN_LENGTH and WILD not in word:
        return sentence(str(reading.refusal)), theme.ORANGE
    duel = spelling.duel
    if chant := duel.wizards[spelling.target].chant:
        held = matches(chant.standing.replace("_", ""), letters_of(duel.actor.bank.usable))
        advice = f"cast a word with {chant.needed} of the lit tiles to shatter it"
        if held < chant.needed:
            advice = f"you hold {counted(held, 'matching letter')}, and {chant.needed} shatter it"
        return f"{chant.word} is coming: {advice}", theme.CYAN
    if word:
        return "Keep spelling, or swap these tiles", theme.MUTED
    return f"{name_of(duel.actor.seat)}: type a word, or click tiles", theme.IVORY


def hint(spelling: Spelling) -> str:
    return describe_hint(spelling.hinted_word, spelling.hints)
