"""Paints a wizard's card: its name, health, sparks and statuses, and a monster's teeth and next threat."""

import math
from itertools import pairwise

from wizard_duel.engine.effective_rules import guarded_health, next_phase_health
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.text.descriptions import describe_status, describe_threat, outline_threat
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_tile import pop
from wizard_duel.ui.duel.board.shown_wizard import GUARD_PITCH, ShownWizard
from wizard_duel.ui.duel.layout import SPARK_PITCH
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.list_chips import list_chip_width, paint_list_chip
from wizard_duel.ui.toolkit.pictures import Align, PanelStyle
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.rich_text import fits_whole
from wizard_duel.ui.toolkit.tile_art import paint_jaw

_EMPTY_BAR = PanelStyle(theme.WELL, 1, theme.EDGE, 1, 5, 0)
_HEALTHY, _WOUNDED, _FAILING = (72, 176, 88), (208, 160, 44), (214, 62, 70)
_THREATENED, _FATAL = (120, 50, 190), (235, 10, 20)
_GUARDED = (74, 132, 214)
_SPARK_OUTLINE = (190, 90, 10)
_MOST_SPARKS = 5
_NEXT_THREAT, _NEXT_NAMED_THREAT = Message("Next – {effects}"), Message("Next: {name} – {effects}")
_TEETH = Message(
    "On its turn, each bites a matching letter out of a chant aimed at it. Casts are safe from them."
    " It then sheds those that bit, or else its oldest, and any that still burn hurt it."
)


def paint_card(canvas: Canvas, board: Board, figure: ShownWizard, highlights: Highlights) -> None:
    place, acting = figure.place, figure.seat == board.actor and not figure.fallen
    if acting:
        canvas.frame(place.card, theme.GOLD)
    elif figure.seat == highlights.target and len(board.figures) > 2:
        canvas.frame(place.card, theme.RED, 3)
    if place.portrait:
        paint_portrait(canvas, figure.spec.sprite, place.portrait, place.facing < 0)
    about = board.rulebook.in_full(board.rule_state(figure))
    for area in (place.card, place.body):
        canvas.tip(area, figure.name, about, board.art.chips)

    sparks = 0 if figure.fallen else _paint_sparks(canvas, figure, board.swaying)
    bar = place.bar if place.sparks_by_name else place.bar._replace(width=place.bar.width - sparks)
    taken = sparks if place.sparks_by_name else 0
    taken += 0 if figure.fallen else _paint_weakness(canvas, board, figure, taken)
    name = place.name._replace(width=place.name.width - taken, x=place.name.x + taken * place.mirrored)
    colour = theme.MUTED if figure.fallen else theme.GOLD if acting else theme.IVORY
    align: Align = "right" if place.mirrored else "left"
    canvas.caption(figure.name, name, 20 if place.portrait else 17, colour, align)
    paint_bar(canvas, bar, figure.bar / figure.entrant.full_health)
    _paint_guarded_health(canvas, board, figure, bar)
    _paint_changes(canvas, board, figure, bar, highlights.losses.get(figure.seat, 0))
    health = canvas.picture(pictures.label, f"{figure.health:,}", "body", bar.height - 4, bar.width, False)
    plate = Box(bar.x + 2, bar.y + 2, round(health.width) + 6, bar.height - 4)
    canvas.rect(plate, theme.WELL, 0.62)
    canvas.put(health, plate.centre)
    _paint_statuses(canvas, board, figure)
    if figure.fallen:
        canvas.text(
            tr("Fled") if figure.fled else tr("Defeated"), place.bank.centre, 18, theme.MUTED, face="display"
        )
    elif figure.spec.is_monster:
        _paint_monster(canvas, board, figure)
    elif figure.seat == board.desk_seat:
        _paint_last_word(canvas, board.chronicle.last_words.get(figure.seat, ""), acting, place.bank)


def paint_bar(canvas: Canvas, box: Box, share: float) -> None:
    canvas.panel(box, _EMPTY_BAR)
    colour = _HEALTHY if share > 0.5 else _WOUNDED if share > 0.25 else _FAILING
    filled = _span(box, 0, share)
    canvas.rect(filled, colour)
    canvas.rect(filled.strip(0, filled.height * 0.35), theme.mix(colour, theme.WHITE, 0.3))


def paint_spark(canvas: Canvas, at: Point, size: float, zoom: float = 1) -> None:
    for side, colour in ((size * 1.25, _SPARK_OUTLINE), (size, theme.SPARK)):
        picture = canvas.picture(pictures.asset, "particles/spark.png", side, side)
        canvas.put(picture, at, (zoom, zoom), colour=colour)


def _paint_sparks(canvas: Canvas, figure: ShownWizard, moving: bool) -> int:
    """Returns the width that they take."""
    slots = min(max(figure.spark_slots, figure.sparks), _MOST_SPARKS)
    about = tr_plural(
        "Holds {count} spark. A cast of {length} or more letters earns one, and so does a shatter. Spent with"
        " a cast, each knocks one more letter out of a chant, and that cast earns none.",
        "Holds {count} sparks. A cast of {length} or more letters earns one, and so does a shatter. Spent"
        " with a cast, each knocks one more letter out of a chant, and that cast earns none.",
        figure.sparks,
        length=figure.spark_length,
    )
    size = 28 if figure.place.sparks_by_name else 22
    for number in range(slots):
        at = figure.place.spark(number)
        if number >= figure.sparks:
            canvas.image("particles/spark.png", Box.around(at, size - 4, size - 4), theme.EDGE, 0.7)
        else:
            newest = number == figure.sparks - 1
            paint_spark(canvas, at, size, 1 + 1.5 * pop(figure.since_spark) * (newest and moving))
        canvas.tip(Box.around(at, 22, 26), tr("Sparks"), about)
    return SPARK_PITCH * slots


def _paint_weakness(canvas: Canvas, board: Board, figure: ShownWizard, taken: int) -> int:
    """`taken` is the width already used at the end of the name. Returns the width that it takes."""
    if not (weakness := figure.spec.weak_to):
        return 0
    row, title = figure.place.name, tr("Weak to {theme}", theme=weakness)
    label = title if row.width > 300 else weakness
    width = min(list_chip_width(canvas, label), round(row.width / 2))
    x = row.x + taken if figure.place.mirrored else row.right - taken - width
    paint_list_chip(canvas, weakness, label, box := Box(x, row.centre[1] - 10, width, 21))
    multiplier = board.setup.rules.weakness_multiply
    canvas.tip(box, title, tr("Such words deal {multiplier:g}× damage to it.", multiplier=multiplier))
    return width + 2


def _paint_last_word(canvas: Canvas, word: str, acting: bool, box: Box) -> None:
    """Shown in place of the bank, which is at the bottom. Many rules compare a word with the one before."""
    text = tr("Last word – {word}", word=word) if word else tr("Your turn") if acting else tr("Waiting")
    canvas.paragraph(
        text, box.inset(6, 0), 17, theme.IVORY if word else theme.MUTED, align="centre", middle=True
    )


def _paint_monster(canvas: Canvas, board: Board, figure: ShownWizard) -> None:
    place, slots = figure.place, board.bank_slots(figure)
    if slots:
        canvas.tip(paint_jaw(canvas, slots), tr("Teeth"), _TEETH())
    if figure.next_threat < 0:
        return
    threat, box, chips = figure.spec.pattern[figure.next_threat], place.next_threat, board.art.chips
    wording = _NEXT_NAMED_THREAT if threat.label else _NEXT_THREAT
    text = describe_threat(threat, figure.next_damage, names=board.setup)
    line, size = wording(name=threat.label, effects=text), 15 if place.portrait else 14
    if not fits_whole(canvas.look, line, chips, size, box.width, box.height):
        line = wording(name=threat.label, effects=outline_threat(threat, figure.next_damage))
    board.art.write(
        canvas, line, box, size, theme.RED if threat.deadly else theme.MUTED, align="centre", middle=True
    )
    about = tr("It comes after the one that hangs now. {effects}", effects=text)
    canvas.tip(box, threat.label or tr("Its next threat"), board.rulebook.explained(about, threat), chips)


def _paint_guarded_health(canvas: Canvas, board: Board, figure: ShownWizard, bar: Box) -> None:
    """One blue block for each guard that stands."""
    if figure.fallen or not figure.guards:
        return
    full = figure.entrant.full_health
    start = next_phase_health(board.setup, figure.seat, figure.phase, full, figure.health)
    levels = [
        min(start + guarded_health(board.setup, full, count), figure.health)
        for count in range(len(figure.guards) + 1)
    ]
    for low, high in pairwise(levels):
        if high > low:
            block = _span(bar, low / full, high / full)
            canvas.rect(block, _GUARDED)
            canvas.rect(Box(block.right - 2, block.y, 2, block.height), theme.IVORY)
    about = tr("No word takes its health below {health:,} until a guard breaks.", health=levels[-1])
    canvas.tip(bar, tr("Guarded health"), about)


def _paint_changes(canvas: Canvas, board: Board, figure: ShownWizard, bar: Box, loss: int) -> None:
    """The health just lost, the health about to be lost, and the levels at which a trait fires."""
    full = figure.entrant.full_health
    if figure.trail - figure.bar > 0.1:
        canvas.rect(_span(bar, figure.bar / full, figure.trail / full), theme.IVORY)
    chants = [
        each.chant for each in board.figures.values() if each.chant and each.chant.target == figure.seat
    ]
    if (coming := sum(chant.damage for chant in chants) - figure.shield) > 0:
        threatened = _span(bar, max(figure.bar - coming, 0) / full, figure.bar / full)
        with canvas.ambient():
            pulse = 0.3 + 0.3 * math.sin(board.time * 5) * board.swaying
            canvas.rect(
                threatened, theme.mix(_FATAL if coming >= figure.health else _THREATENED, theme.VIOLET, pulse)
            )
        for x in range(round(threatened.x), round(threatened.right) - 1, 8):
            canvas.rect(Box(x, threatened.y, 2, threatened.height), theme.WELL, 0.6)
    if loss:
        colour = theme.WHITE if board.is_enemy(figure) else _FATAL
        canvas.rect(_span(bar, max(figure.bar - loss, 0) / full, figure.bar / full), colour, 0.75)
    for trait in figure.spec.traits:
        share = trait.when.health_below / 100 if trait.when.event == "health_crossed" else 1
        if share * full <= figure.health and share < 1:
            canvas.rect(_span(bar, share, share)._replace(width=3).inset(0, -5), theme.RED)


def _span(bar: Box, start: float, end: float) -> Box:
    inner = bar.inset(2.5)
    return Box(inner.x + inner.width * start, inner.y, inner.width * (min(end, 1) - start), inner.height)


def _paint_statuses(canvas: Canvas, board: Board, figure: ShownWizard) -> None:
    (edge, y), place = figure.place.badges, figure.place
    if not place.portrait:
        y -= max(len(figure.guards) - 1, 0) * GUARD_PITCH
    for key, stacks in figure.statuses.items():
        status = board.setup.statuses[key]
        text = f"{stacks:,} {status.name.lower()}" if place.portrait else f"{stacks:,}"
        label, colour = (
            canvas.picture(pictures.label, text, "body", 16, 130, False),
            theme.from_hex(status.color),
        )
        width = round(label.width) + 34
        box = Box.around((edge + place.facing * width / 2, y), width, 24)
        canvas.panel(box, PanelStyle(theme.mix(colour, theme.WELL, 0.75), 1, colour, 1.5, 12))
        canvas.symbol(status.symbol, (box.x + 15, y), 16, theme.mix(colour, theme.WHITE, 0.3))
        canvas.put(label, (box.centre[0] + 10, y))
        canvas.tip(box, status.name, describe_status(status, names=board.setup))
        y -= 27
