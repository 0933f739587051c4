"""The rules, the tiles and the controls, with their numbers taken from the content."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.tiles import Tile
from wizard_duel.lexicon import WILD
from wizard_duel.ui.app import App
from wizard_duel.ui.options.controls_table import paint_controls
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.slots import slots
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control, Pager

_BODY = Box(40, 136, 1200, 500)
_TABS = ("The duel", "Tiles", "Controls")


class HowToPlay(Page):
    app: App
    heading = "How to play"
    panels = (_BODY,)

    def __init__(self, app: App, tutorial: Callable[[App], Screen] | None = None) -> None:
        super().__init__(app)
        self.music = app.top.music
        self._tutorial = tutorial
        self._art = TileArt(app.content.letter_types)
        self._tab = _TABS[0]
        self._types = Pager(12)

    def controls(self) -> Sequence[Control]:
        tabs = zip(Box(340, 80, 600, 44).columns(3, 10), _TABS, strict=True)
        controls: list[Control] = [
            Button(box, partial(self._show, tab), tab, tab == self._tab) for box, tab in tabs
        ]
        if self._tab == "Tiles":
            controls += self._types.controls(Box(540, 652, 200, 46), len(self._art.types))
        if tutorial := self._tutorial:
            controls.append(
                Button(FORWARD, lambda: self.app.replace(tutorial(self.app)), "Play the tutorial")
            )
        return [*controls, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        (self._paint_duel, self._paint_tiles, self._paint_controls)[_TABS.index(self._tab)](canvas)

    def _paint_duel(self, canvas: Canvas) -> None:
        rules = self.app.content.rules
        lessons = (
            (
                "Cast",
                "Spell a word of three or more letters from your bank. It lands at once, and deals its power:"
                " its tiles' values, plus a bonus for length. Coloured tiles and your wizard's trait"
                " add more.",
                ("SPARK",),
            ),
            (
                "Chant",
                f"Or hang the word in the air. It lands next turn for {rules.chant_multiplier:g}"
                " times the damage,"
                " and you still take that turn. Every bank is visible, so chant letters that the"
                " enemy lacks.",
                ("THUNDER",),
            ),
            (
                "Shatter",
                "Cast at a chanter, and each of your letters knocks a matching one out of the chant. With"
                f" {rules.shatter_percent}% of them gone, it shatters. A short word can be the best one.",
                ("THUNDER", "HUNT"),
            ),
        )
        for box, (title, text, words) in zip(
            _BODY.inset(20).strip(0, 384).columns(3, 16), lessons, strict=True
        ):
            canvas.panel(box, WELL)
            canvas.heading(title, (box.centre[0], box.y + 32), 30)
            for row, word in enumerate(words):
                strip = box.inset(12, 0).strip(100 - 32 * (len(words) - 1) + 66 * row, 50)
                self._paint_word(canvas, word, strip, title, lit=words[-1] if len(words) > 1 else "")
            canvas.paragraph(text, box.inset(20, 0).strip(204, 170), 19)
        ending = (
            "Stuck? Swap any tiles for new ones, which takes your turn. The last side standing wins."
            " From round"
            f" {rules.sudden_death_round} comes sudden death: healing stops, and every turn costs"
            " more health."
        )
        canvas.paragraph(
            ending, _BODY.inset(40, 0).strip(414, 72), 18, theme.MUTED, align="centre", middle=True
        )

    def _paint_word(self, canvas: Canvas, word: str, box: Box, lesson: str, lit: str) -> None:
        for letter, slot in zip(word, slots(box, len(word), 46), strict=True):
            if letter in lit or lesson == "Chant":
                halo = canvas.picture(pictures.halo, slot.size, slot.size, 5)
                canvas.put(halo, slot.centre, colour=theme.CYAN if lit else theme.VIOLET)
        for letter, slot in zip(word, slots(box, len(word), 46), strict=True):
            self._art.draw(canvas, self._tile(letter, NEUTRAL), *slot)

    def _paint_tiles(self, canvas: Canvas) -> None:
        cells = _BODY.inset(20).strip(0, 404).grid(3, 4, 12)
        for cell, name in zip(cells, self._types.shown(list(self._art.types)), strict=False):
            canvas.panel(cell, WELL)
            self._art.draw(canvas, self._tile("A", name), (cell.x + 44, cell.centre[1]), 60)
            canvas.heading(name, (cell.x + 88, cell.y + 22), 20, align="left", width=cell.width - 100)
            canvas.paragraph(self._art.describe(name), Box(cell.x + 88, cell.y + 38, cell.width - 98, 50))
        note = (
            "Each coloured tile in a word adds its effect. A burning tile costs"
            f" {self.app.content.rules.burn_damage} health unless it is used or swapped on the next turn."
            " A frozen one can't be used for a turn. Poison hurts at the start of each turn, then drops by 1."
        )
        canvas.paragraph(
            note, _BODY.inset(40, 0).strip(432, 58), 17, theme.MUTED, align="centre", middle=True
        )

    def _paint_controls(self, canvas: Canvas) -> None:
        paint_controls(canvas, _BODY, self.app.bindings)

    def _tile(self, letter: str, type_name: str) -> Tile:
        if self._art.types[type_name].wild:
            return Tile(0, WILD, 0, type_name)
        return Tile(0, letter, self.app.content.rules.letter_values[letter], type_name)

    def _show(self, tab: str) -> None:
        self._tab = tab
