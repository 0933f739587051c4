"""Paints a wizard's card: its name, health and sparks, and a monster's jaw."""

from itertools import pairwise

from wizard_duel.engine.effective_rules import guarded_health, next_phase_health
from wizard_duel.engine.fields import MAX_NAME
from wizard_duel.messages import Message, grouped, tr, tr_plural
from wizard_duel.text.descriptions import describe_threat
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_tile import pop
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.duel.layout import SPARK_PITCH
from wizard_duel.ui.duel.painting.tokens import paint_tokens
from wizard_duel.ui.duel.word_meanings import meaning_of
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.health_bar import bar_span, paint_health_bar
from wizard_duel.ui.toolkit.pictures import Align
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.tile_art import paint_jaw

_THREATENED, _FATAL = (176, 96, 240), (235, 10, 20)
_GUARDED = (74, 132, 214)
_SPARK_OUTLINE = (190, 90, 10)
_MOST_SPARKS = 5
_TEETH = Message(
    "On its turn, each tooth bites the same letter out of a chant aimed at it. Casts are safe."
    " It then sheds the teeth that bit, or else its oldest, and grows new ones."
)


def paint_card(canvas: Canvas, board: Board, figure: ShownWizard, highlights: Highlights) -> None:
    loss, aimed_at = highlights.losses.get(figure.seat, 0), figure.seat == highlights.target
    coming = _damage_coming(board, figure, highlights)
    shown = (
        (board, board.actor, board.desk_seat, figure.place, aimed_at, loss, coming),
        (figure.health, figure.bar, figure.trail, figure.fallen, figure.fled, len(figure.bank)),
        (figure.sparks, figure.spark_slots, pop(figure.since_spark), figure.next_threat, figure.next_damage),
        (
            figure.phase,
            dict(figure.statuses),
            dict(figure.guards),
            dict(figure.counters),
            len(board.log.lines),
        ),
    )
    canvas.still(("card", figure.seat), shown, lambda: _paint(canvas, board, figure, aimed_at, loss, coming))


def _paint(canvas: Canvas, board: Board, figure: ShownWizard, aimed_at: bool, loss: int, coming: int) -> None:
    place, acting = figure.place, figure.seat == board.actor and not figure.fallen
    if acting:
        canvas.frame(place.card, theme.GOLD)
    elif aimed_at and len(board.figures) > 2:
        canvas.frame(place.card, theme.RED, 3)
    if place.portrait:
        paint_portrait(canvas, figure.spec.sprite, place.portrait, place.facing < 0)
    _offer_tip(canvas, board, figure)
    sparks = 0 if figure.fallen else _paint_sparks(canvas, figure, board.animated)
    bar = place.bar if place.sparks_by_name else place.bar._replace(width=place.bar.width - sparks)
    taken = sparks if place.sparks_by_name else 0
    name = place.name._replace(width=place.name.width - taken, x=place.name.x + taken * place.mirrored)
    colour = theme.MUTED if figure.fallen else theme.GOLD if acting else theme.IVORY
    align: Align = "right" if place.mirrored else "left"
    # The longest names leave no room for the seat that tells namesakes apart. The tooltip has it.
    written = figure.name if len(figure.name) <= MAX_NAME else figure.spec.name
    canvas.caption(written, name, 21 if place.portrait else 18, colour, align)
    paint_health_bar(canvas, bar, figure.bar / figure.entrant.full_health)
    _paint_guarded_health(canvas, board, figure, bar)
    _paint_changes(canvas, board, figure, bar, loss, coming)
    _paint_health(canvas, figure.health, loss, bar)
    if figure.fallen:
        canvas.text(
            tr("Fled") if figure.fled else tr("Defeated"), place.bank.centre, 18, theme.MUTED, face="display"
        )
        return
    paint_tokens(canvas, board, figure)
    if figure.spec.is_monster and (slots := board.bank_slots(figure)):
        canvas.tip(paint_jaw(canvas, slots), tr("Teeth"), _TEETH())


def _offer_tip(canvas: Canvas, board: Board, figure: ShownWizard) -> None:
    lines = [board.rulebook.in_full(board.rule_state(figure)), *board.log.recent_news(figure.seat)]
    if figure.next_threat >= 0 and not figure.fallen:
        threat = figure.spec.pattern[figure.next_threat]
        text = describe_threat(threat, figure.next_damage, names=board.setup)
        lines.append(tr("After this threat – {effects}", effects=text))
    word = "" if figure.spec.is_monster else board.log.last_words.get(figure.seat, "")
    lines += [tr("Last word – {word}", word=word)] if word else []
    chips = board.art.chips_beside(board.log.last_words.values())
    more = meaning_of(word, board.setup) if word else None
    for area in (figure.place.card, figure.place.body):
        canvas.tip(area, figure.name, "\n".join(filter(None, lines)), chips, more=more)
    if board.is_enemy(figure):
        canvas.protected.append(figure.place.body)


def _damage_coming(board: Board, figure: ShownWizard, highlights: Highlights) -> int:
    """From the chants aimed at it, as the word would leave them."""
    coming = sum(
        (highlights.weakened if highlights.weakened and seat == highlights.target else each.chant).damage
        for seat, each in board.figures.items()
        if each.chant and each.chant.target == figure.seat
    )
    return max(coming - figure.shield, 0)


def _paint_health(canvas: Canvas, health: int, loss: int, bar: Box) -> None:
    text = f"{grouped(health)} → {grouped(max(health - loss, 0))}" if loss else grouped(health)
    label = canvas.label(text, 17, width=bar.width - 8, outline=True)
    canvas.put(
        label, (bar.x + 4 + label.width / 2, bar.centre[1]), colour=theme.SPARK if loss else theme.WHITE
    )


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
            block = bar_span(bar, low / full, high / full)
            canvas.rect(block, _GUARDED)
            canvas.rect(Box(block.right - 2, block.y, 2, block.height), theme.IVORY)
    about = tr("No word takes its health below {health:,} until a guard breaks.", health=levels[-1])
    canvas.tip(bar, tr("Guarded health"), about)


def _paint_changes(
    canvas: Canvas, board: Board, figure: ShownWizard, bar: Box, loss: int, coming: int
) -> None:
    """The health just lost, the health about to be lost, and the levels at which a trait fires."""
    full = figure.entrant.full_health
    if figure.trail - figure.bar > 0.1:
        canvas.rect(bar_span(bar, figure.bar / full, figure.trail / full), theme.IVORY)
    if coming:
        threatened = bar_span(bar, max(figure.bar - coming, 0) / full, figure.bar / full)
        canvas.rect(threatened, _FATAL if coming >= figure.health else _THREATENED)
        for x in range(round(threatened.x), round(threatened.right) - 1, 8):
            canvas.rect(Box(x, threatened.y, 2, threatened.height), theme.WELL, 0.6)
    if loss:
        colour = theme.WHITE if board.is_enemy(figure) else _FATAL
        canvas.rect(bar_span(bar, max(figure.bar - loss, 0) / full, figure.bar / full), colour, 0.75)
    for trait in figure.spec.traits:
        share = trait.when.health_below / 100 if trait.when.event == "health_crossed" else 1
        if share * full <= figure.health and share < 1:
            canvas.rect(bar_span(bar, share, share)._replace(width=3).inset(0, -5), theme.RED)
