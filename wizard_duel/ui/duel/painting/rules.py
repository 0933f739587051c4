"""Paints each side's rules in its panel, and lights those that the word would fire."""

from collections.abc import Sequence

from wizard_duel.messages import tr
from wizard_duel.seat.highlights import notes_by_rule
from wizard_duel.seat.view import RuleView
from wizard_duel.text.naming import spaced
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas, Picture
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import PanelStyle

# Each is a size of text, and whether rules keep their names.
_FORMS = ((16, True), (15, True), (14, True), (13, True), (14, False), (13, False), (12, True), (12, False))
_SMALL = 13
_GAP = 2


def paint_rules(canvas: Canvas, board: Board, highlights: Highlights) -> None:
    firing = notes_by_rule(board.count.steps) if board.count and board.raised else highlights.firing
    for side, panel in layout.RULES.items():
        figure, body = board.figures[board.featured[side]], panel.inset(9, 0).strip(28, panel.height - 30)
        rules = board.rulebook.rules(board.rule_state(figure))
        written = _fitted(canvas, board, rules, body)
        top = body.y
        for rule, picture in zip(rules, written, strict=False):
            if rule.key in firing:
                colour = theme.VIOLET if rule.key in highlights.only_if_chanted else theme.GOLD
                lit = PanelStyle(theme.mix(colour, theme.WELL, 0.78), 1, colour, 1, 6, 0)
                canvas.panel(Box(panel.x + 4, top - 1, panel.width - 8, round(picture.height) + 2), lit)
            canvas.put(picture, (body.centre[0], top + picture.height / 2))
            top += picture.height + _GAP
        if not rules:
            canvas.paragraph(tr("No trait."), body, 15, theme.EDGE)
        if len(written) == len(rules) and figure.spec.blurb:
            blurb = board.art.prose(
                canvas, figure.spec.blurb, body, 14, theme.mix(theme.MUTED, theme.EDGE, 0.4)
            )
            if top + blurb.height + _GAP < body.bottom:
                canvas.put(blurb, (body.centre[0], body.bottom - blurb.height / 2))
        _paint_heading(canvas, figure, panel, len(rules) - len(written))
        canvas.tip(panel, figure.name, board.rulebook.in_full(board.rule_state(figure)), board.art.chips)


def _paint_heading(canvas: Canvas, figure: ShownWizard, panel: Box, left_out: int) -> None:
    notes = [
        tr("{value:,} {counter}", value=value, counter=spaced(name))
        for name, value in figure.counters.items()
    ]
    note = " · ".join([*notes, tr("{count} more", count=left_out)] if left_out else notes)
    y, right = panel.y + 14, panel.right - 10
    taken = canvas.text(note, (right, y), 14, theme.CYAN, align="right", width=130) if note else 0
    name = Box(panel.x + 10, panel.y + 1, round(panel.width - 22 - taken), 28)
    canvas.caption(figure.name, name, 17, align="left")


def _fitted(canvas: Canvas, board: Board, rules: Sequence[RuleView], box: Box) -> list[Picture]:
    """The first form in which all rules fit. With small text, only those that affect a word must fit."""
    bearing = sum(rule.bears_on_words for rule in rules)
    written: list[Picture] = []
    for size, named in _FORMS:
        written, room = [], box.height + _GAP
        for rule in rules:
            picture = board.art.prose(canvas, rule.text if named else rule.unnamed or rule.text, box, size)
            if (room := room - picture.height - _GAP) < 0 and written:
                break
            written.append(picture)
        if len(written) >= (len(rules) if size > _SMALL else bearing):
            break
    return written
