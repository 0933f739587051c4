"""Paints a word's count: as it runs, and as a list to read beforehand."""

import math
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageOps

from wizard_duel.engine.events import Source, Step
from wizard_duel.engine.resolving.count import damage_after
from wizard_duel.messages import grouped, tr, tr_plural
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.count import CountRow, ShownCount, figure_text, grade_of, rows_of
from wizard_duel.ui.duel.board.shown_tile import pop
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import PanelStyle, RenderOptions
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.widgets import MULTIPLIER, POWER

_LIST = PanelStyle(theme.WELL, 1, theme.EDGE, 1, 10, 0)
_ROW, _ROWS_COUNTING, _ROWS_LISTED = 21, 10, 15
_NAME_COLOURS: dict[Source, Colour] = {
    "trait": theme.GOLD,
    "relic": theme.GOLD,
    "curse": theme.ORANGE,
    "status": theme.VIOLET,
}
_TOTAL_COLOURS = (theme.IVORY, theme.SPARK, theme.GOLD, theme.ORANGE, theme.RED, (255, 130, 230))
_TOTAL_FADE_SECONDS = 0.45
_RAYS_GRADE = 4


def paint_rays(canvas: Canvas, board: Board) -> None:
    """The rays behind a large total."""
    count = board.count
    if count and _opacity(count) > 0 and (count.whole_bank or grade_of(count.total or 0) >= _RAYS_GRADE):
        zoom, angle = 3 if count.whole_bank else 1.4, board.time * 40 * board.animated
        canvas.put(
            canvas.picture(rays, 300), layout.METER.centre, (zoom, zoom), angle, theme.GOLD, _opacity(count)
        )


def paint_count(canvas: Canvas, board: Board) -> None:
    if (count := board.count) is None or _opacity(count) <= 0:
        return
    if count.whole_bank:
        at = layout.METER.centre[0], layout.METER.y - 66
        canvas.text(
            tr("The whole bank!"), at, 78, theme.GOLD, face="display", outline=True, alpha=_opacity(count)
        )
    elif board.raised:
        _paint_rows(canvas, rows_of(count.steps)[-_ROWS_COUNTING:], layout.METER.inset(40, -6), running=False)
    if board.raised:
        _paint_notes(canvas, count)
    if count.total is None:
        _paint_meter(canvas, count, board.animated)
    else:
        _paint_total(canvas, count.total, pop(count.since_step) * board.animated, _opacity(count))


def paint_breakdown(canvas: Canvas, title: str, steps: Sequence[Step], foot: Box) -> None:
    """The same rows that the count would show, each with the running totals."""
    rows = rows_of(steps)
    if len(rows) > _ROWS_LISTED:
        folded = rows[: 1 - _ROWS_LISTED]
        name = tr_plural("{count} step", "{count} steps", len(folded))
        rows = [CountRow("rule", name, "", folded[-1].after), *rows[len(folded) :]]
    # One backing for both panels, or a label would show between them.
    canvas.panel(foot.strip(-12, 24), _LIST._replace(radius=0))
    _paint_rows(canvas, rows, foot, running=True)
    canvas.panel(foot, _LIST._replace(border=theme.GOLD))
    canvas.text(title, (foot.x + 12, foot.centre[1]), 17, theme.MUTED, align="left", width=220)
    total = tr("{damage:,} damage", damage=damage_after(steps[-1]))
    canvas.heading(total, (foot.right - 12, foot.centre[1]), 21, align="right", width=180)


def paint_note(canvas: Canvas, note: str, at: Point) -> None:
    """What one thing adds, in the colour of the half of the meter that it goes to."""
    label = canvas.label(note, 15, width=54)
    style = MULTIPLIER if _multiplies(note) else POWER
    canvas.panel(Box.around(at, round(label.width) + 6, 18), style._replace(border_width=1, radius=6))
    canvas.put(label, at)


def rays(look: RenderOptions, size: float) -> Image.Image:
    side = look.pixels(size)
    beams = Image.new("L", (2 * side, 2 * side))
    for angle in range(0, 360, 24):
        ImageDraw.Draw(beams).pieslice((0, 0, *beams.size), angle, angle + 12, 255)
    falloff = ImageOps.invert(Image.radial_gradient("L")).point(lambda level: max(level - 76, 0) * 2)
    image = Image.new("RGBA", (side, side), "white")
    image.putalpha(ImageChops.multiply(beams.reduce(2), falloff.resize((side, side))))
    return image


def _paint_meter(canvas: Canvas, count: ShownCount, moving: bool) -> None:
    now, before, box = count.latest, count.earlier, layout.METER
    swell = pop(count.since_step) * moving
    left, right = box.columns(2, 44)
    for half, style, value, changed in (
        (left, POWER, now.power, now.power != before.power),
        (right, MULTIPLIER, now.multiplier, now.multiplier != before.multiplier),
    ):
        zoom, tilt = 1 + 0.1 * swell * changed, 4 * swell * changed * (-1) ** len(count.steps)
        canvas.put(
            canvas.picture(pictures.panel, half.width, half.height, style), half.centre, (zoom, zoom), tilt
        )
        label = canvas.label(figure_text(value), 44, face="display", width=half.width - 16)
        canvas.put(label, half.centre, (zoom**3, zoom**3), tilt)
    canvas.text("×", box.centre, 44, theme.IVORY, face="display", outline=True)
    if now.bonus:
        at = box.right + 10, box.centre[1]
        canvas.heading(f"{now.bonus:+,}", at, 36, align="left", outline=True)


def _paint_total(canvas: Canvas, total: int, swell: float, alpha: float) -> None:
    grade = grade_of(total)
    label = canvas.label(grouped(total), 64 + 9 * grade, face="display", width=560, outline=True)
    zoom = 1 + (0.2 + 0.06 * grade) * swell
    x, y = layout.METER.centre
    canvas.put(label, (x, y + 4), (zoom, zoom), 0, _TOTAL_COLOURS[grade], 2 * alpha)


def _opacity(count: ShownCount) -> float:
    return 1 - (count.since_release or 0) / _TOTAL_FADE_SECONDS


def _paint_notes(canvas: Canvas, count: ShownCount) -> None:
    """Over each tile, what it has added: its value, and above that anything else."""
    for piece, note in count.notes.items():
        x, y = piece.home.centre
        for row, part in enumerate(note.split()):
            paint_note(canvas, part, (x, y - piece.home.size / 2 - 10 - 19 * row - 14 * pop(piece.since_pop)))


def _paint_rows(canvas: Canvas, rows: Sequence[CountRow], above: Box, running: bool) -> None:
    if not rows:
        return
    height = len(rows) * _ROW + 10
    box = above.strip(-height - 2, height)
    canvas.panel(box, _LIST)
    canvas.protected.append(box._replace(height=box.height + above.height))
    notes_end = box.right - (128 if running else 12)
    for number, row in enumerate(rows):
        y, colour = box.y + 5 + _ROW * (number + 0.5), _NAME_COLOURS.get(row.source, theme.IVORY)
        taken = canvas.text(row.note, (notes_end, y), 17, _note_colour(row.note), align="right", width=130)
        width = math.floor(notes_end - box.x - taken - 14)
        canvas.text(row.name, (box.x + 12, y), 16, colour, align="left", width=width)
        if running:
            canvas.text(
                _describe_totals(row.after), (box.right - 12, y), 15, theme.MUTED, align="right", width=110
            )


def _describe_totals(step: Step) -> str:
    bonus = (
        f" + {grouped(step.bonus)}" if step.bonus > 0 else f" − {grouped(-step.bonus)}" if step.bonus else ""
    )
    times = "" if step.multiplier == 1 else f" × {figure_text(step.multiplier)}"
    return f"{figure_text(step.power)}{times}{bonus}"


def _note_colour(note: str) -> Colour:
    return (255, 150, 140) if _multiplies(note) else (160, 205, 255)


def _multiplies(note: str) -> bool:
    return "×" in note or "%" in note
