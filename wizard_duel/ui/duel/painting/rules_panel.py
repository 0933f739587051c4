"""Paints each side's panel: the rules in play, lit if the word would fire them, and what just happened."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wizard_duel.messages import join_list, tr
from wizard_duel.seat.highlights import notes_by_rule
from wizard_duel.seat.view import DareView, RuleKey
from wizard_duel.text.descriptions import describe_guard, guard_words
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.duel.painting.guards import guard_colour
from wizard_duel.ui.duel.word_meanings import meaning_of
from wizard_duel.ui.toolkit import rich_text, theme
from wizard_duel.ui.toolkit.canvas import Canvas, Picture
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import NEVER_ENLARGED, PanelStyle
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.rich_text import LINE_SPACING, TextStyle
from wizard_duel.ui.toolkit.theme import Colour

_INDENT, _FACE = 22, 34
_NEWS_LINE = 26
_DARE_COLOURS = {"open": theme.IVORY, "met": theme.GREEN, "broken": theme.MUTED}


class _Setting(NamedTuple):
    size: float
    line_spacing: float
    gap: float
    """Between the pictures of two rules. They have empty margins, so it can be negative."""


_LARGE = _Setting(17, LINE_SPACING, 1)
_SMALL = _Setting(NEVER_ENLARGED, LINE_SPACING, 1)
_TIGHT = _Setting(NEVER_ENLARGED, 1.13, -2)
_TIGHTEST = _Setting(NEVER_ENLARGED, 1.08, -4)
"""A hero's panel holds eleven lines of it, which a hero with three ways may need."""


class _Line(NamedTuple):
    text: str
    short: str
    """Without its name."""
    name: str
    about: str
    light: Colour | None = None
    colour: Colour = theme.IVORY
    symbol: str = ""


def paint_rules(canvas: Canvas, board: Board, highlights: Highlights) -> None:
    firing = notes_by_rule(board.count.steps) if board.count and board.raised else highlights.firing
    for side in layout.RULES:
        _paint_side(canvas, board, board.figures[board.featured[side]], highlights, firing)


def _paint_side(
    canvas: Canvas, board: Board, figure: ShownWizard, highlights: Highlights, firing: Mapping[RuleKey, str]
) -> None:
    side, panel = figure.seat[0], layout.RULES[figure.seat[0]]
    team = [each for each in board.figures.values() if each.seat[0] == side]
    news = [] if board.line else _news(board, team)
    dare = board.dare if side == "a" else None

    def paint() -> None:
        lines = [
            *_dare(dare, highlights),
            *_guards(board, figure, highlights),
            *_rules(board, figure, highlights, firing),
        ]
        free = _paint_lines(canvas, board, lines, panel)
        if _paint_news(canvas, board, news, free):
            if word := board.log.last_hits.get(figure.seat):
                height = min(free.height, _NEWS_LINE * len(news))
                told = free.strip(free.height - height, height)
                canvas.tip(told, "", "", more=meaning_of(word, board.setup))
        elif len(team) > 1 and free.height >= _FACE + 4:
            face = Box(free.right - _FACE, free.bottom - _FACE - 2, _FACE, _FACE)
            paint_portrait(canvas, figure.spec.sprite, face, side == "b")

    held = dict(figure.guards), board.rule_state(figure), figure.place
    canvas.still(
        ("rules", side), (board, held, highlights.view, highlights.loses_dare, firing, news, dare), paint
    )


def _dare(dare: DareView | None, highlights: Highlights) -> Iterator[_Line]:
    if dare:
        progress = tr("at risk") if highlights.loses_dare else dare.progress
        name = tr("Dare: {progress}", progress=progress)
        text = name if dare.standing == "broken" else f"{name} – {dare.text}"
        light = theme.ORANGE if highlights.loses_dare else None
        yield _Line(text, text, name, f"{dare.name} – {dare.text}", light, _DARE_COLOURS[dare.standing])


def _guards(board: Board, figure: ShownWizard, highlights: Highlights) -> Iterator[_Line]:
    """A wizard in a team has no room beside it for its guards."""
    for place, strength in () if figure.place.lowest_guard else figure.guards.items():
        guard, colour = figure.spec.guards[place], guard_colour(figure, place, highlights)
        words = guard_words(guard, names=board.setup)
        about = describe_guard(guard, strength, names=board.setup)
        name, light = tr("Guard: {name}", name=guard.name), None if colour == theme.BLUE else colour
        yield _Line(tr("Guard – {words}", words=words), words, name, about, light, theme.BLUE, guard.symbol)


def _rules(
    board: Board, figure: ShownWizard, highlights: Highlights, firing: Mapping[RuleKey, str]
) -> Iterator[_Line]:
    for rule in board.rulebook.rules(board.rule_state(figure)):
        light = theme.VIOLET if rule.key in highlights.only_if_chanted else theme.GOLD
        short = rule.unnamed or rule.text
        about = "\n".join(filter(None, [short, rule.flavour]))
        yield _Line(rule.text, short, rule.name, about, light if rule.key in firing else None)


def _paint_lines(canvas: Canvas, board: Board, lines: Sequence[_Line], panel: Box) -> Box:
    """Returns the room that is left."""
    for setting, form, news in _forms(lines):
        body = panel.inset(8, 4) if setting.gap > 0 else panel.inset(5, 1)
        written = [(line, _picture(canvas, board, line, setting, body)) for line in form]
        spare = round(body.height - sum(picture.height + setting.gap for _, picture in written))
        if spare >= news * _NEWS_LINE:
            break
    loose = max(spare - 2 * _NEWS_LINE, 0)
    gap = setting.gap + min(loose // (len(written) + 1), 5)
    top = body.y + 3 * (loose > 30)
    for number, (line, picture) in enumerate(written):
        row = Box(panel.x + 3, top, panel.width - 6, round(picture.height + min(gap, 0)))
        if line.light:
            canvas.panel(row, PanelStyle(theme.mix(line.light, theme.WELL, 0.78), 1, line.light, 1, 6, 0))
        elif gap < 0 and number % 2:
            canvas.rect(row, theme.PLUM, 0.6)  # With no gaps, stripes tell the rules apart.
        if line.symbol:
            canvas.symbol(line.symbol, (body.x + 8, top + 11), 16, line.colour)
        canvas.put(picture, (body.centre[0] + _INDENT / 2 * bool(line.symbol), row.centre[1]))
        canvas.tip(row, line.name, line.about, board.art.chips)
        top += picture.height + gap
    return body._replace(y=top, height=body.bottom - top)


def _forms(lines: Sequence[_Line]) -> Iterator[tuple[_Setting, Sequence[_Line], int]]:
    """Ways to set the rules, from the best to the shortest, each with the lines that it leaves for news."""
    unnamed = [line._replace(text=line.short) for line in lines]
    for news in (2, 1, 0):
        yield from ((_LARGE, lines, news), (_SMALL, lines, news), (_SMALL, unnamed, news))
    yield from ((_TIGHT, unnamed, 0), (_TIGHTEST, unnamed, 0))
    for kept in reversed(range(len(lines))):
        yield _TIGHT, [*unnamed[:kept], _by_name(lines[kept:])], 0


def _picture(canvas: Canvas, board: Board, line: _Line, setting: _Setting, body: Box) -> Picture:
    style = TextStyle(setting.size, line.colour, chips=board.art.chips, line_spacing=setting.line_spacing)
    return canvas.picture(
        rich_text.paragraph, line.text, style, body.width - _INDENT * bool(line.symbol), body.height
    )


def _by_name(lines: Sequence[_Line]) -> _Line:
    names = join_list(line.name for line in lines)
    light = next((line.light for line in lines if line.light), None)
    return _Line(names, names, "", "\n".join(line.text for line in lines), light, theme.GOLD)


def _news(board: Board, team: Sequence[ShownWizard]) -> list[str]:
    return [
        tr("{name}: {news}", name=figure.name, news=line) if len(team) > 1 else line
        for figure in team
        for line in board.log.recent_news(figure.seat)
    ]


def _paint_news(canvas: Canvas, board: Board, news: Sequence[str], room: Box) -> bool:
    """As many lines as the rules leave room for. Returns whether there were any."""
    bottom = room.bottom
    for line in reversed(news):
        picture = canvas.paragraph_picture(line, room._replace(height=80), NEVER_ENLARGED, theme.MUTED)
        if bottom - picture.height < room.y + 4:
            break
        canvas.put(picture, (room.centre[0], bottom - picture.height / 2))
        bottom -= picture.height - 2
    if bottom < room.bottom:
        canvas.rect(Box(room.x, bottom - 4, room.width, 1), theme.PLUM)
    return bottom < room.bottom
