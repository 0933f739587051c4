"""Paints what stands along the desk's far edge: a side's gold and its row of relics."""

from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.belongings import ShownRelic
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.cues import Cues, notes_by_rule
from wizard_duel.ui.duel.board.pieces import pop
from wizard_duel.ui.duel.painting.meter import paint_note
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.belongings import paint_relic
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import Style
from wizard_duel.ui.toolkit.slots import Slot, slots

STAND = Style(theme.NIGHT, 0.92, theme.EDGE, 1.5, 10, 0.08)
_LIT = STAND._replace(fill=theme.mix(theme.GOLD, theme.NIGHT, 0.6), border=theme.GOLD, border_width=2.5)
_TAG = Style(theme.WELL, 1, theme.CYAN, 1, 8, 0)


def relic_slots(board: Board) -> list[Slot]:
    return slots(layout.RELICS, len(board.belongings[board.near_side].relics), layout.RELICS.height)


def paint_ledge(canvas: Canvas, board: Board, cues: Cues) -> None:
    belongings = board.belongings[board.near_side]
    if belongings.gold is not None:
        box = layout.PURSE
        canvas.panel(box, STAND._replace(radius=box.height / 2))
        canvas.symbol("coin", (box.x + 17, box.centre[1]), 20, theme.GOLD)
        canvas.heading(f"{belongings.gold:,}", (box.x + 54, box.centre[1]), 18, width=box.width - 38)
        canvas.tip(box, "Gold", "To spend between duels.")
    firing = cues.firing
    if board.count and board.raised:
        firing = notes_by_rule(board.count.steps)
    notes = {
        key.name: note
        for key, note in firing.items()
        if (key.source, key.seat[0]) == ("relic", board.near_side)
    }
    for slot, (relic_id, relic) in zip(relic_slots(board), belongings.relics.items(), strict=True):
        _paint_relic(canvas, board, relic, slot, notes.get(relic_id))


def paint_tag(canvas: Canvas, text: str, corner: Point) -> None:
    """A small figure on the lower right corner of something."""
    label = canvas.picture(pictures.label, text, "body", 14, 44, False)
    width = max(round(label.width) + 4, 18)
    box = Box(corner[0] - width + 2, corner[1] - 15, width, 17)
    canvas.panel(box, _TAG)
    canvas.put(label, box.centre, colour=theme.CYAN)


def _paint_relic(canvas: Canvas, board: Board, relic: ShownRelic, slot: Slot, note: str | None) -> None:
    """`note` is what it adds to the word, or None if it does not fire."""
    swell, box = pop(relic.since_fired) * board.swaying, slot.box
    lit = note is not None or relic.since_fired < 0.8
    if lit:
        canvas.put(canvas.picture(pictures.halo, slot.size, slot.size, 6), slot.centre, colour=theme.GOLD)
    canvas.panel(box, _LIT if lit else STAND)
    paint_relic(
        canvas, relic.spec, (slot.centre[0], slot.centre[1] - 14 * swell), slot.size - 6, 1 + 0.7 * swell
    )
    if relic.counters:
        paint_tag(
            canvas, "/".join([f"{value:,}" for value in relic.counters.values()]), (box.right, box.bottom)
        )
    for row, part in enumerate((note or "").split()[:2]):
        paint_note(canvas, part, (slot.centre[0], box.y - 2 - 19 * row))
    counters = [f"{name.capitalize()} – {value:,}" for name, value in relic.counters.items()]
    canvas.tip(
        box,
        relic.spec.name,
        "\n".join(filter(None, [relic.text, *counters, relic.spec.flavour])),
        board.art.chips,
    )
