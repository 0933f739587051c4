"""Paints what surrounds a hanging chant: its glow, its gaps, and the plate that says what it will do."""

import math

from wizard_duel.messages import grouped, join_list, tr, tr_plural
from wizard_duel.seat.view import WeakenedChant
from wizard_duel.text.threat_summary import summarise_threat
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_wizard import HangingChant, ShownWizard
from wizard_duel.ui.duel.word_meanings import meaning_of
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import NEVER_ENLARGED, PanelStyle
from wizard_duel.ui.toolkit.portraits import paint_portrait

_PLATE = PanelStyle(theme.WELL, 0.92, theme.EDGE, 1.5, 13, 0)
_DEADLY_PLATE = PanelStyle((104, 8, 20), 0.96, theme.RED, 2, 13, 0)
_BLOOD = (226, 20, 36)
_GAP = PanelStyle(theme.WELL, 0.85, theme.EDGE, 1, 6, 0)
_ROW, _PIP, _PIP_PITCH, _FACE = 27, 11, 13, 22
_WIDEST, _LINE = 290, 21
_ROOM_FOR_TWO_LINES = 170
"""Below tiles that end lower than this, a second line of effects would reach the monster."""


def paint_chant(canvas: Canvas, board: Board, figure: ShownWizard, highlights: Highlights) -> None:
    if (chant := figure.chant) is None:
        return
    slots = board.chant_slots(figure)
    first, last = slots[0].box, max(slots, key=lambda slot: slot.centre[0]).box
    aura = Box(first.x, first.y, last.right - first.x, slots[-1].box.bottom - first.y)
    with canvas.ambient():
        pulse = 0.7 + 0.25 * math.sin(board.time * 4) * board.animated
        colour = _BLOOD if chant.deadly else theme.RED if figure.spec.is_monster else theme.VIOLET
        canvas.halo(aura, colour, 12 if chant.deadly else 6, pulse)
    for piece, slot in zip(chant.pieces, slots, strict=True):
        if piece is None:
            canvas.panel(slot.box.inset(2), _GAP)
    weakened = highlights.weakened if figure.seat == highlights.target else None
    shown = board, aura, weakened, chant.word, chant.target, chant.damage, chant.needed, chant.brief_effects
    canvas.still(
        ("chant", figure.seat), shown, lambda: _paint_plate(canvas, board, figure, chant, aura, weakened)
    )


def _paint_plate(
    canvas: Canvas,
    board: Board,
    figure: ShownWizard,
    chant: HangingChant,
    aura: Box,
    weakened: WeakenedChant | None,
) -> None:
    """Its target's face, its damage, and a pip for each letter that a shatter needs. Then its effects."""
    shatters = weakened is not None and weakened.needed <= 0
    room = min(figure.place.card.width, _WIDEST)
    aimed_among_several = sum(seat[0] == chant.target[0] for seat in board.figures) > 1
    face, pips = (_FACE + 4) * aimed_among_several, _PIP_PITCH * chant.needed + 4
    text = _describe_damage(chant, weakened, brief=room < 240)
    headline = canvas.label(text, 18, width=room - face - pips - 14)
    for_effects = Box(0, 0, room - 12, _LINE * (2 if aura.bottom < _ROOM_FOR_TWO_LINES else 1))
    fullest = _fullest_effects(chant, weakened)
    effects = "" if shatters else _effects(canvas, board, chant, fullest, for_effects)
    below = canvas.paragraph_picture(
        effects, for_effects, NEVER_ENLARGED, theme.ORANGE, align="centre", chips=board.art.chips
    )
    row = face + round(headline.width) + pips
    width = max(row, round(below.texture.width / canvas.look.scale)) + 16
    box = Box(aura.centre[0] - width / 2, aura.bottom + 5, width, _ROW + round(below.height) * bool(effects))
    # Letters that fall short of shattering a deadly threat do nothing, so they must not look like progress.
    helps = shatters or (weakened is not None and not chant.deadly)
    style = _DEADLY_PLATE if chant.deadly and not helps else _PLATE
    canvas.panel(box, style._replace(border=theme.CYAN) if helps else style)
    x, y = box.centre[0] - row / 2, box.y + _ROW / 2
    if aimed_among_several:
        target = board.figures[chant.target]
        paint_portrait(
            canvas, target.spec.sprite, Box(x, y - _FACE / 2, _FACE, _FACE), target.place.facing < 0
        )
    centre = x + face + headline.width / 2, y
    canvas.put(headline, centre, colour=theme.MUTED if shatters else theme.CYAN if helps else theme.IVORY)
    if shatters:
        canvas.rect(Box.around(centre, headline.width, 2), theme.CYAN)
    knocked = chant.needed - max(weakened.needed, 0) if weakened else 0
    _paint_pips(canvas, (x + row - pips + 4, y), chant.needed, knocked)
    if effects:
        canvas.put(below, (box.centre[0], box.y + _ROW - 2 + below.height / 2))
    left, right = min(aura.x, box.x), max(aura.right, box.right)
    _offer_tip(canvas, board, figure, chant, Box(left, aura.y, right - left, box.bottom - aura.y))


def _describe_damage(chant: HangingChant, weakened: WeakenedChant | None, brief: bool) -> str:
    if weakened and weakened.needed > 0 and weakened.damage != chant.damage:
        change = f"{grouped(chant.damage)} → {grouped(weakened.damage)}"
        return change if brief else tr("{damage} damage", damage=change)
    return tr("{damage:,} damage", damage=chant.damage) if chant.damage else tr("No damage")


def _fullest_effects(chant: HangingChant, weakened: WeakenedChant | None) -> str:
    """A threat's own sentence is true only while it keeps its full strength."""
    if chant.deadly or not chant.threat:
        return chant.effects
    if weakened:
        return weakened.effects
    return chant.effects if all(chant.pieces) else join_list(chant.brief_effects)


def _effects(canvas: Canvas, board: Board, chant: HangingChant, fullest: str, room: Box) -> str:
    """The fullest wording that fits."""
    summary = summarise_threat(chant.threat, board.setup) if chant.threat else []
    count = len(summary or chant.brief_effects) or 1
    shorter = [
        join_list(chant.brief_effects),
        join_list(summary),
        f"{summary[0]} +{count - 1}" if len(summary) > 1 else "",
        tr_plural("+{count} effect", "+{count} effects", count),
    ]
    for effects in (fullest, *filter(None, shorter)):
        text = tr("Deadly! {effects}", effects=effects).strip() if chant.deadly else effects
        if canvas.fits(text, room, board.art.chips):
            return text
    return tr("Deadly!") if chant.deadly else text


def _paint_pips(canvas: Canvas, start: Point, count: int, filled: int) -> None:
    for number in range(count):
        style = PanelStyle(theme.CYAN if number < filled else theme.WELL, 1, theme.CYAN, 1.5, _PIP / 2, 0)
        canvas.panel(Box(start[0] + number * _PIP_PITCH, start[1] - _PIP / 2, _PIP, _PIP), style)


def _offer_tip(canvas: Canvas, board: Board, figure: ShownWizard, chant: HangingChant, area: Box) -> None:
    lands = tr(
        "It hits {target} for {damage:,} damage as {name}'s next turn starts.",
        target=board.figures[chant.target].name,
        damage=chant.damage,
        name=figure.name,
    )
    answer = tr_plural(
        "Cast a word with {count} of its letters to shatter it.",
        "Cast a word with {count} of its letters to shatter it.",
        chant.needed,
    )
    fewer = tr("It is deadly, so fewer do nothing.") if chant.deadly else tr("Fewer lower its damage.")
    about = " ".join(filter(None, [lands, chant.effects, answer, fewer]))
    title = tr("Threat: {word}", word=chant.word) if chant.threat else tr("Chant: {word}", word=chant.word)
    about = board.rulebook.explained(about, chant.threat) if chant.threat else about
    canvas.tip(area, title, about, board.art.chips, more=meaning_of(chant.word, board.setup))
    canvas.protected.append(area)
