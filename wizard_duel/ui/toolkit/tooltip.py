"""The tooltip of whatever the pointer or the focus rests on, with the meanings of the terms that it uses."""

import math
from functools import lru_cache

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas, Picture, Tooltip
from wizard_duel.ui.toolkit.geometry import HEIGHT, WIDTH, Box, Point
from wizard_duel.ui.toolkit.widgets import DIALOG

_WIDTHS = (306, 460, 700)
_MOST_TERMS = 3
_MARGIN, _TITLE, _GAP = 11, 26, 8
_STEP = 40
_LONG_TEXT = 100
"""No tooltip should cover a text of this many characters, such as a story."""
_COVERING_COST = 1500
"""The cost of covering something protected, as a distance. Hiding more of it costs more."""


def tooltips_with_terms(canvas: Canvas) -> list[Tooltip]:
    """This frame's tooltips, after one for each other text that uses a term."""
    texts = [
        Tooltip(box, "", "", source=text)
        for text, box in canvas.written()
        if canvas.glossary().used_in(text) and not any(tip.area.holds(box.centre) for tip in canvas.tips)
    ]
    return [*texts, *canvas.tips]


def paint_tooltip(canvas: Canvas, at: Point, beside: Box | None = None, *, of_text: bool = False) -> None:
    """With `of_text`, any text there that uses a term has a tooltip too."""
    tips = tooltips_with_terms(canvas) if of_text else canvas.tips
    if tip := next((tip for tip in reversed(tips) if tip.area.holds(at)), None):
        paint_tip(canvas, tip, beside, with_terms=of_text)


def paint_tip(canvas: Canvas, tip: Tooltip, beside: Box | None = None, *, with_terms: bool = True) -> None:
    """It stands next to its own area, unless it is to stand `beside` something else."""
    text = "\n".join(filter(None, [tip.text, tip.more() if tip.more else ""]))
    terms = _explanations(canvas, tip) if with_terms else ""
    if not (tip.title or text or terms):
        return
    long_texts = [
        box for written, box in canvas.written() if len(written) >= _LONG_TEXT and not box.overlap(tip.area)
    ]
    protected, choices = (*canvas.protected, *long_texts), []
    for width in _WIDTHS:
        parts = [
            canvas.paragraph_picture(
                part, Box(0, 0, width - 2 * _MARGIN, HEIGHT), 16, colour, chips=tip.chips
            )
            for part, colour in ((text, theme.IVORY), (terms, theme.MUTED))
            if part
        ]
        height = 2 * _MARGIN + _TITLE * bool(tip.title) + sum(part.height + _GAP for part in parts) - _GAP
        cost, box = place(beside or tip.area, width, round(height), protected)
        choices.append((cost, box, parts))
        if cost < _COVERING_COST and height < HEIGHT / 2:
            break
    _, box, parts = min(choices, key=lambda choice: choice[0])
    _paint(canvas, tip.title, parts, box)


@lru_cache(maxsize=16)
def place(area: Box, width: int, height: int, protected: tuple[Box, ...]) -> tuple[float, Box]:
    """The place near `area` that covers the least of it and of what is `protected`, with its cost."""
    (x, y), right, bottom = area.centre, WIDTH - width - 4, HEIGHT - height - 4
    lefts = {x - width / 2, area.x - width - _GAP, area.right + _GAP, right, *range(4, right, _STEP)}
    tops = {y - height / 2, area.y - height - _GAP, area.bottom + _GAP, bottom, *range(4, bottom, _STEP)}
    boxes = [
        Box(left, top, width, height)
        for left in lefts
        for top in tops
        if 4 <= left <= right and 4 <= top <= bottom
    ]

    def cost(box: Box) -> float:
        hidden = [
            box.overlap(each) / (each.width * each.height) for each in (area, *protected) if box.overlap(each)
        ]
        gap = max(box.x - area.right, area.x - box.right, 0) + max(
            box.y - area.bottom, area.y - box.bottom, 0
        )
        return _COVERING_COST * (len(hidden) + 2 * sum(hidden)) + gap + math.dist(box.centre, area.centre) / 4

    return min(((cost(box), box) for box in boxes), default=(math.inf, Box(4, 4, width, height)))


def _explanations(canvas: Canvas, tip: Tooltip) -> str:
    used = canvas.glossary().used_in(f"{tip.title}\n{tip.source}\n{tip.text}")
    terms = [term for term in used if term.meaning not in tip.text]
    return "\n".join(f"{term.name} – {term.meaning}" for term in terms[:_MOST_TERMS])


def _paint(canvas: Canvas, title: str, parts: list[Picture], box: Box) -> None:
    canvas.panel(box, DIALOG._replace(opacity=1, radius=10, border_width=1))
    body = box.inset(_MARGIN)
    top = body.y + _TITLE * bool(title)
    if title:
        canvas.heading(title, (body.x, body.y + 10), 19, align="left", width=body.width)
    for number, part in enumerate(parts):
        if number:
            canvas.rect(Box(body.x, top - _GAP / 2 - 1, body.width, 1), theme.EDGE)
        canvas.put(part, (box.centre[0], top + part.height / 2))
        top += part.height + _GAP
