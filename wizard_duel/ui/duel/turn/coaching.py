"""What the desk teaches: a tip, advice on the last move, and the count of the word on the line."""

from wizard_duel.ai.advice import Advice
from wizard_duel.ai.wording import describe_advice
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.painting import word_count
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Point


def paint_advice(canvas: Canvas, advice: Advice | None) -> None:
    """It takes the spell line while that is empty, and so hides nothing."""
    if advice is None:
        canvas.text("Spell here", layout.SPELL_LINE.centre, 20, theme.EDGE, face="display")
        return
    colour = theme.GREEN if advice.best else theme.MUTED
    canvas.paragraph(
        describe_advice(advice), layout.SPELL_LINE.inset(16, 4), 17, colour, align="centre", middle=True
    )


def paint_tip(canvas: Canvas, tip: str) -> None:
    """It takes the same place as advice, until there is a move to advise on."""
    canvas.paragraph(tip, layout.SPELL_LINE.inset(16, 4), 18, theme.GOLD, align="centre", middle=True)


def paint_breakdown(canvas: Canvas, spelling: Spelling, pointed_at: Point, asked: bool) -> None:
    """That of the button which is pointed at, or else the cast's if it was `asked` for."""
    on_chant = layout.CHANT_PANEL.holds(pointed_at)
    if not (asked or on_chant or layout.CAST_PANEL.holds(pointed_at)):
        return
    reading, foot = spelling.reading, layout.BREAKDOWN_TOTALS[spelling.duel.actor.seat[0]]
    if reading.cast and not on_chant:
        word_count.paint_breakdown(canvas, "As a cast", reading.cast.steps, foot)
    elif seen := reading.forecast:
        bitten = any(answer.teeth for answer in seen.answers)
        title = "Chanted, after the bite" if bitten else "Chanted, if unanswered"
        if seen.unanswered or not bitten:
            word_count.paint_breakdown(canvas, title, seen.steps, foot)
