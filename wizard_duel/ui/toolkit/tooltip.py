"""The note beside whatever the pointer or the focus rests on, with the meanings of the terms that it uses."""

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas, Picture, Tooltip
from wizard_duel.ui.toolkit.geometry import HEIGHT, PAGE, WIDTH, Box, Point
from wizard_duel.ui.toolkit.rich_text import prose
from wizard_duel.ui.toolkit.widgets import DIALOG

_WIDTHS = (340, 480, 720)
_TALL = 330
"""A note that is taller than this is made wider."""
_MOST_TERMS = 4
_MARGIN, _TITLE, _GAP = 12, 26, 8
_STEP = 60
_PROTECTED_COST, _DISTANCE_COST = 20, 150


def readable(canvas: Canvas) -> list[Tooltip]:
    """This frame's tooltips, after one for each other text that uses a term."""
    texts = [
        Tooltip(box, "", "", source=text)
        for text, box in canvas.written()
        if canvas.glossary().used_in(text) and not any(tip.area.holds(box.centre) for tip in canvas.tips)
    ]
    return [*texts, *canvas.tips]


def paint_tooltip(canvas: Canvas, at: Point, beside: Box | None = None, *, of_text: bool = False) -> None:
    """With `of_text`, any text there that uses a term has a tooltip too."""
    tips = readable(canvas) if of_text else canvas.tips
    if tip := next((tip for tip in reversed(tips) if tip.area.holds(at)), None):
        paint_tip(canvas, tip, beside, with_terms=of_text)


def paint_tip(canvas: Canvas, tip: Tooltip, beside: Box | None = None, *, with_terms: bool = True) -> None:
    """It stands next to its own area, unless it is to stand `beside` something else."""
    text = "\n".join(filter(None, [tip.text, tip.more() if tip.more else ""]))
    terms = _explanations(canvas, tip) if with_terms else ""
    if not (tip.title or text or terms):
        return
    for width in _WIDTHS:
        parts = [
            canvas.picture(prose, part, tip.chips, 16, width - 2 * _MARGIN, HEIGHT / 2 - 40, colour, "left")
            for part, colour in ((text, theme.IVORY), (terms, theme.MUTED))
            if part
        ]
        height = 2 * _MARGIN + _TITLE * bool(tip.title) + sum(part.height + _GAP for part in parts) - _GAP
        if height <= _TALL:
            break
    _paint(canvas, tip.title, parts, place(beside or tip.area, width, round(height), canvas.protected))


def place(area: Box, width: float, height: float, protected: list[Box]) -> Box:
    """The place near `area` that covers the least of it and of what is `protected`."""
    x, y = area.centre[0] - width / 2, area.centre[1] - height / 2
    shifts = [step * _STEP for step in range(-8, 9)]
    corners = [
        *((x + shift, top) for top in (area.y - height - _GAP, area.bottom + _GAP) for shift in shifts),
        *((left + shift, y) for left in (area.x - width - _GAP, area.right + _GAP) for shift in shifts),
    ]
    page = PAGE.inset(4)
    boxes = [
        Box(
            min(max(left, page.x), WIDTH - width - 4),
            min(max(top, page.y), page.bottom - height),
            width,
            height,
        )
        for left, top in corners
    ]

    def cost(box: Box) -> float:
        covered = 5 * box.overlap(area) + sum(box.overlap(each) for each in protected)
        away = abs(box.centre[0] - area.centre[0]) + abs(box.centre[1] - area.centre[1])
        return _PROTECTED_COST * covered + _DISTANCE_COST * away

    return min(boxes, key=cost)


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
