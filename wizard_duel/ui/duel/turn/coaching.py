"""A tip, advice on the last move, and the count of the word on the line."""

from wizard_duel.engine.specs import Setup
from wizard_duel.messages import tr
from wizard_duel.seat.view import AdviceView, TurnView
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.painting import word_count
from wizard_duel.ui.duel.word_meanings import meaning_of
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Point


def paint_advice(canvas: Canvas, advice: AdviceView | None, setup: Setup) -> None:
    """It is drawn on the spell line while that is empty, so it covers nothing."""
    if advice is None:
        canvas.text(tr("Spell here"), layout.SPELL_LINE.centre, 20, theme.EDGE, face="display")
        return
    colour = theme.GREEN if advice.verdict == "best" else theme.MUTED
    canvas.centred(advice.text, layout.SPELL_LINE.inset(16, 4), 18, colour)
    canvas.tip(layout.SPELL_LINE, "", "", more=meaning_of(advice.word, setup))


def paint_tip(canvas: Canvas, tip: str) -> None:
    """It takes the same place as advice, until there is a move to advise on."""
    canvas.centred(tip, layout.SPELL_LINE.inset(16, 4), 18, theme.GOLD)


def paint_breakdown(canvas: Canvas, turn: TurnView, pointed_at: Point, asked: bool, aside: bool) -> None:
    """Paints the count of the button under the pointer, or else the cast's if it was `asked` for."""
    on_chant = layout.CHANT_PANEL.holds(pointed_at)
    if not (asked or on_chant or layout.CAST_PANEL.holds(pointed_at)):
        return
    preview = turn.chant if on_chant else turn.cast or turn.chant
    if preview and preview.steps:
        foot = layout.BREAKDOWN_ASIDE if aside else layout.BREAKDOWN_TOTALS[turn.seat[0]]
        word_count.paint_breakdown(canvas, preview.steps_title, preview.steps, foot)
