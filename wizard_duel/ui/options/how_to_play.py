"""The rules, the tiles and the controls, with their numbers taken from the content."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.tiles import Tile
from wizard_duel.lexicon import WILD
from wizard_duel.messages import Message, tr
from wizard_duel.text.descriptions import describe_curse
from wizard_duel.ui.app import App
from wizard_duel.ui.options.controls_table import paint_controls
from wizard_duel.ui.options.rules_pages import chapters
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control, tab_buttons

_BODY = Box(40, 136, 1200, 500)
_SAMPLES = _BODY.inset(20).strip(0, 404)
_TILES, _CURSES, _CONTROLS = Message("Tiles"), Message("Curses"), Message("Controls")
_FOOTNOTES = {
    _TILES: Message(
        "Each coloured tile in a word adds its effect."
        " Poison hurts at the start of each turn, then drops by 1."
    ),
    _CURSES: Message(
        "A curse stays until its tile leaves your bank or is purified."
        " While you hold one, its remedy is on the desk."
    ),
}


class _Sample(NamedTuple):
    name: str
    text: str
    tile: Tile
    mark: str = "clear"
    curse: str = ""


class HowToPlay(Page):
    app: App
    music = None
    panels = (_BODY,)

    def __init__(self, app: App, tutorial: Callable[[App], Screen] | None = None) -> None:
        super().__init__(app)
        self.heading = tr("How to play")
        self._tutorial = tutorial
        self._art = TileArt(self.app.content)
        self._chapters = chapters(app.content.rules, self._art)
        types = [
            _Sample(self._art.name(name), self._art.describe(name), self._tile("A", name))
            for name in self._art.types
        ]
        self._samples = {_TILES: types, _CURSES: self._marked_and_cursed_tiles()}
        self._tabs = {tab: tab for tab in (*self._chapters, *self._samples, _CONTROLS)}
        self._tab = next(iter(self._tabs))
        self._pager = Pager(_SAMPLES.grid(3, 4, 12))

    def controls(self) -> Sequence[Control]:
        controls = tab_buttons(Box(100, 80, 1080, 44), self._tabs, self._tab, self._show)
        if self._tab in self._samples:
            controls += self._pager.controls(len(self._samples[self._tab]))
        if tutorial := self._tutorial:
            controls.append(
                Button(FORWARD, lambda: self.app.replace(tutorial(self.app)), tr("Play the tutorial"))
            )
        return [*controls, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._tab in self._chapters:
            self._chapters[self._tab].paint(canvas, _BODY, self.app.content.rules)
        elif self._tab in self._samples:
            self._paint_samples(canvas)
        else:
            paint_controls(canvas, _BODY, self.app.bindings)

    def _paint_samples(self, canvas: Canvas) -> None:
        samples = [sample for _, sample in self._pager.placed(self._samples[self._tab])]
        cells = _SAMPLES.grid(3, max(-(-len(samples) // 3), 3), 12)
        for cell, sample in zip(cells, samples, strict=False):
            canvas.panel(cell, WELL)
            face = self._art.picture(canvas, sample.tile, 60, mark=sample.mark, curse=sample.curse)
            canvas.put(face, (cell.x + 44, cell.centre[1]))
            canvas.heading(sample.name, (cell.x + 88, cell.y + 18), 20, align="left", width=cell.width - 100)
            canvas.paragraph(
                sample.text,
                Box(cell.x + 88, cell.y + 32, cell.width - 98, cell.height - 34),
                chips=self._art.chips,
            )
        note = _BODY.inset(40, 0).strip(432, 58)
        canvas.centred(_FOOTNOTES[self._tab](), note, 17, theme.MUTED)

    def _marked_and_cursed_tiles(self) -> list[_Sample]:
        content, tile = self.app.content, self._tile("A", NEUTRAL)
        burns = Message("Costs {damage} health, unless you use or swap it on your next turn.")
        return [
            _Sample(tr("Burning"), burns(damage=content.rules.burn_damage), tile, "burning"),
            _Sample(tr("Frozen"), tr("Can't be used for a turn."), tile, "frozen"),
            _Sample(
                tr("Sealed"), tr("An enemy forbids its letter. It crumbles after your turn."), tile, "sealed"
            ),
            *(
                _Sample(each.name, describe_curse(each, names=self.app.content), tile, curse=key)
                for key, each in content.curses.items()
            ),
        ]

    def _tile(self, letter: str, type_name: str) -> Tile:
        if self._art.types[type_name].wild:
            return Tile(0, WILD, 0, type_name)
        return Tile(0, letter, self.app.content.rules.letter_values.get(letter, 1), type_name)

    def _show(self, tab: Message) -> None:
        self._tab, self._pager.page = tab, 0
