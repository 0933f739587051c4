"""Paints what surrounds a hanging chant: its glow, its gaps, and what it will do."""

import math

from wizard_duel.messages import tr, tr_plural
from wizard_duel.seat.view import WeakenedChant
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_wizard import HangingChant, ShownWizard
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import PanelStyle

_CAPTION = PanelStyle(theme.WELL, 0.88, theme.VIOLET, 1, 12, 0)
_BLOOD = (226, 20, 36)
_DEADLY_CAPTION = PanelStyle((104, 8, 20), 0.96, theme.RED, 2, 12, 0)
_NARROW, _WIDEST = 260, 290
_GAP = PanelStyle(theme.WELL, 0.85, theme.EDGE, 1, 6, 0)


def paint_chant(canvas: Canvas, board: Board, figure: ShownWizard, highlights: Highlights) -> None:
    if (chant := figure.chant) is None:
        return
    slots = board.chant_slots(figure)
    first, last = slots[0].box, max(slots, key=lambda slot: slot.centre[0]).box
    aura = Box(first.x, first.y, last.right - first.x, slots[-1].box.bottom - first.y)
    with canvas.ambient():
        pulse = 0.7 + 0.25 * math.sin(board.time * 4) * board.swaying
        colour = theme.RED if figure.spec.is_monster else theme.VIOLET
        if chant.deadly:
            colour = _BLOOD
            blaze = canvas.picture(pictures.halo, aura.width + 12, aura.height + 12, 18)
            canvas.put(blaze, aura.centre, colour=_BLOOD, alpha=pulse + 0.1)
        canvas.put(
            canvas.picture(pictures.halo, aura.width, aura.height, 8), aura.centre, colour=colour, alpha=pulse
        )
    for piece, slot in zip(chant.pieces, slots, strict=True):
        if piece is None:
            canvas.panel(slot.box.inset(2), _GAP)
    _paint_caption(
        canvas, board, figure, chant, aura, highlights.weakened if figure.seat == highlights.target else None
    )


def _paint_caption(
    canvas: Canvas,
    board: Board,
    figure: ShownWizard,
    chant: HangingChant,
    aura: Box,
    weakened: WeakenedChant | None,
) -> None:
    effects = weakened.effects if weakened and weakened.needed > 0 else chant.effects
    room, label = min(figure.place.chant.width, _WIDEST), chant.threat.label if chant.threat else ""
    text = " · ".join(filter(None, [label if room > _NARROW else "", _headline(chant, weakened)]))
    if chant.deadly:
        effects = " · ".join(filter(None, [tr("Deadly: shatter it!"), effects]))
    headline = canvas.picture(pictures.label, text, "body", 15, room - 14, False)
    box = Box.around((aura.centre[0], aura.bottom + 19), room if effects else round(headline.width) + 18, 24)
    below = board.art.prose(
        canvas,
        effects,
        box.inset(26 if chant.deadly else 7, 0).strip(0, 54),
        15,
        theme.SPARK if chant.deadly else theme.ORANGE,
        "centre",
    )
    box = box._replace(height=box.height + round(below.height) - 2) if effects else box
    # Letters that fall short of shattering a deadly threat do nothing, so they must not look like progress.
    helps = weakened and (weakened.needed <= 0 or not chant.deadly)
    style = _DEADLY_CAPTION if chant.deadly and not helps else _CAPTION
    canvas.panel(box, style._replace(border=theme.CYAN) if helps else style)
    if chant.deadly and not helps:
        for x in (box.x + 15, box.right - 15):
            canvas.symbol("skull", (x, box.y + 31), 18, theme.IVORY)
    canvas.put(headline, (box.centre[0], box.y + 12), colour=theme.CYAN if helps else theme.IVORY)
    if effects:
        alpha = 0.4 if weakened and weakened.needed <= 0 else 1
        canvas.put(below, (box.centre[0], box.y + 20 + below.height / 2), alpha=alpha)
    about = tr_plural(
        "It lands on {target} as {name}'s next turn starts. Cast a word at {name} with {count} matching"
        " letter to shatter it.",
        "It lands on {target} as {name}'s next turn starts. Cast a word at {name} with {count} matching"
        " letters to shatter it.",
        chant.needed,
        target=board.figures[chant.target].name,
        name=figure.name,
    )
    about += " " + (tr("Fewer do nothing.") if chant.deadly else tr("Fewer weaken it."))
    about = board.rulebook.explained(about, chant.threat) if chant.threat else about
    canvas.tip(box, label or tr("A chant"), about)


def _headline(chant: HangingChant, weakened: WeakenedChant | None) -> str:
    if weakened and weakened.needed <= 0:
        if chant.damage:
            return tr("{damage:,} damage · will shatter", damage=chant.damage)
        return tr("Will shatter")
    if weakened:
        status = tr_plural("{count} more to shatter", "{count} more to shatter", weakened.needed)
    else:
        status = tr_plural("{count} to shatter", "{count} to shatter", chant.needed)
    damage = (weakened or chant).damage
    return tr("{damage:,} damage · {status}", damage=damage, status=status) if chant.damage else status
