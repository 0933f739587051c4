"""Settings, the player's own words, and the credits."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from wizard_duel.messages import Message, tr
from wizard_duel.player.settings import Speed
from wizard_duel.ui.app import App
from wizard_duel.ui.options.key_settings import KeySettings
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.widgets import Button, Control, Pager, Stepper

_OPTIONS = Box(40, 84, 640, 446)
_WORDS = Box(700, 84, 540, 446)
_CREDITS = Box(40, 542, 1200, 98)
_VOLUMES = range(0, 101, 10)
_SPEEDS = {
    "slow": Message("Slow"),
    "normal": Message("Normal"),
    "fast": Message("Fast"),
    "instant": Message("Instant"),
}
_CHOICES: dict[str, tuple[Message, Sequence[object]]] = {
    "effects_volume": (Message("Sound effects"), _VOLUMES),
    "music_volume": (Message("Music"), _VOLUMES),
    "full_screen": (Message("Full screen"), (False, True)),
    "speed": (Message("Animation speed"), get_args(Speed)),
    "reduced_motion": (Message("Reduced motion"), (False, True)),
    "high_contrast": (Message("High contrast"), (False, True)),
    "easy_font": (Message("Easy-reading font"), (False, True)),
    "large_text": (Message("Larger text"), (False, True)),
}
_ROWS = _OPTIONS.inset(28, 18).rows(len(_CHOICES), 10)
_CREDIT = Message(
    "Words from SCOWL by Kevin Atkinson, which includes the UK Advanced Cryptics Dictionary,"
    " Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
    " Theme candidates from WordNet 3.0, Copyright 2006 Princeton University."
    " Fonts: Averia Serif by Dan Sayers, Lato by Łukasz Dziedzic and Atkinson Hyperlegible by the Braille"
    " Institute of America, under the SIL Open Font License."
)


class SettingsScreen(Page):
    app: App
    panels = (_OPTIONS, _WORDS, _CREDITS)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heading = tr("Settings")
        self.music = app.top.music
        self._pager = Pager(15)
        self._words = self._read_words()

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        for row, (name, (_, values)) in zip(_ROWS, _CHOICES.items(), strict=True):
            value = getattr(self.app.settings, name)
            box = Box(row.right - 260, row.y, 260, row.height)
            stepper = Stepper.over(
                box, values, value, partial(self._choose, name), _label(value), wraps=values != _VOLUMES
            )
            controls.append(stepper)
        cells = _WORDS.inset(20, 0).strip(112, 240).grid(3, 5, 8)
        for cell, word in zip(cells, self._pager.shown(self._words), strict=False):
            controls.append(Button(cell, partial(self._remove, word), word))
        pages = self._pager.controls(
            Box.around((_WORDS.centre[0], _WORDS.bottom - 38), 200, 40), len(self._words)
        )
        keys = Button(FORWARD, lambda: self.app.push(KeySettings(self.app)), tr("Keys and buttons"))
        return [*controls, *pages, self.back_button(), keys]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for row, (label, _) in zip(_ROWS, _CHOICES.values(), strict=True):
            canvas.text(label(), (row.x, row.centre[1]), 22, align="left", width=row.width - 272)
        canvas.heading(tr("My words"), (_WORDS.centre[0], _WORDS.y + 30))
        about = tr("When a free duel refuses a word, you can add it. Choose one here to remove it.")
        canvas.paragraph(about, _WORDS.inset(28, 0).strip(54, 48), 16, theme.MUTED, align="centre")
        canvas.paragraph(_CREDIT(), _CREDITS.inset(24, 8), 15, theme.MUTED, align="centre", middle=True)

    def _choose(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})

    def _remove(self, word: str) -> None:
        removed = tr("{word} is no longer one of your words.", word=word)
        self.app.notices.add(*self.app.own_words.remove(word), removed)
        self._words = self._read_words()

    def _read_words(self) -> tuple[str, ...]:
        own, notices = self.app.own_words.read()
        self.app.notices.add(*notices)
        return own.words


def _label(value: object) -> str:
    if isinstance(value, bool):
        return tr("On") if value else tr("Off")
    return f"{value}%" if isinstance(value, int) else _SPEEDS[str(value)]()
