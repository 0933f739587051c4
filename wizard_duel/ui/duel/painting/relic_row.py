"""Paints a side's gold and its row of relics."""

from wizard_duel.engine.language.nouns import counter_noun
from wizard_duel.messages import grouped, tr
from wizard_duel.seat.highlights import notes_by_rule
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.belongings import ShownRelic
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_tile import pop
from wizard_duel.ui.duel.painting.word_count import paint_note
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.item_art import paint_relic
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.slots import TileSlot, slots
from wizard_duel.ui.toolkit.theme import Colour

STAND = PanelStyle(theme.NIGHT, 0.92, theme.EDGE, 1.5, 10, 0.08)
_GLOW_SECONDS = 0.8
_TAG = PanelStyle(theme.WELL, 1, theme.CYAN, 1, 8, 0)


def relic_slots(board: Board) -> list[TileSlot]:
    return slots(layout.RELICS, len(board.belongings[board.near_side].relics), layout.RELICS.height)


def paint_gold_and_relics(canvas: Canvas, board: Board, highlights: Highlights) -> None:
    belongings = board.belongings[board.near_side]
    relics = [
        (min(each.since_fired, _GLOW_SECONDS), dict(each.counters)) for each in belongings.relics.values()
    ]
    steps = len(board.count.steps) if board.count and board.raised else None
    shown = belongings, belongings.gold, relics, steps, highlights.view, bool(board.line)
    canvas.still("relics", shown, lambda: _paint_row(canvas, board, highlights))


def _paint_row(canvas: Canvas, board: Board, highlights: Highlights) -> None:
    belongings = board.belongings[board.near_side]
    if belongings.gold is not None:
        box = layout.GOLD
        canvas.panel(box, STAND._replace(radius=box.height / 2))
        canvas.symbol("coin", (box.x + 17, box.centre[1]), 20, theme.GOLD)
        canvas.heading(grouped(belongings.gold), (box.x + 54, box.centre[1]), 18, width=box.width - 38)
        canvas.tip(box, tr("Gold"), tr("To spend between duels."))
    firing = highlights.firing
    if board.count and board.raised:
        firing = notes_by_rule(board.count.steps)
    own = {key.name: key for key in firing if (key.source, key.seat[0]) == ("relic", board.near_side)}
    for slot, (relic_id, relic) in zip(relic_slots(board), belongings.relics.items(), strict=True):
        key = own.get(relic_id)
        if key or relic.since_fired < _GLOW_SECONDS:
            _paint_light(canvas, slot, theme.VIOLET if key in highlights.only_if_chanted else theme.GOLD)
        else:
            canvas.panel(slot.box, STAND)
        _paint_relic(canvas, board, relic, slot, firing[key] if key else "")


def paint_tag(canvas: Canvas, text: str, corner: Point) -> None:
    """A small number on the lower right corner of something."""
    label = canvas.label(text, 14, width=44)
    width = max(round(label.width) + 4, 18)
    box = Box(corner[0] - width + 2, corner[1] - 15, width, 18)
    canvas.panel(box, _TAG)
    canvas.put(label, box.centre, colour=theme.CYAN)


def _paint_light(canvas: Canvas, slot: TileSlot, colour: Colour) -> None:
    canvas.halo(slot.box, colour, 6)
    canvas.panel(
        slot.box, STAND._replace(fill=theme.mix(colour, theme.NIGHT, 0.6), border=colour, border_width=2.5)
    )


def _paint_relic(canvas: Canvas, board: Board, relic: ShownRelic, slot: TileSlot, note: str) -> None:
    """`note` is what it adds to the word. It is drawn only as the word is counted."""
    swell, box = pop(relic.since_fired) * board.animated, slot.box
    paint_relic(
        canvas, relic.spec, (slot.centre[0], slot.centre[1] - 14 * swell), slot.size - 6, 1 + 0.7 * swell
    )
    if relic.counters and not board.line:
        paint_tag(
            canvas, "/".join([grouped(value) for value in relic.counters.values()]), (box.right, box.bottom)
        )
    for row, part in enumerate(note.split()[:2] if board.raised else ()):
        paint_note(canvas, part, (slot.centre[0], box.y - 2 - 19 * row))
    counters = [
        tr("{value:,} {counter}", value=value, counter=counter_noun(name, value))
        for name, value in relic.counters.items()
    ]
    adds = tr("This word – {amounts}", amounts=note) if note else ""
    lines = [board.rulebook.explained(relic.text, relic.spec), adds, *counters, relic.spec.flavour]
    canvas.tip(box, relic.title, "\n".join(filter(None, lines)), board.art.chips)
