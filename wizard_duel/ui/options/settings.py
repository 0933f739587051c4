"""The settings, in sections on two boards."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from wizard_duel.messages import Message, tr
from wizard_duel.ui.app import App
from wizard_duel.ui.options.credits import CreditsPage
from wizard_duel.ui.options.key_settings import KeySettings
from wizard_duel.ui.options.own_words_page import OwnWordsPage
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import Page, paint_flourish
from wizard_duel.ui.toolkit.setting_controls import Slider, Switch
from wizard_duel.ui.toolkit.widgets import Button, Control, Stepper

_CONTROL_WIDTH, _CONTROL_HEIGHT = 230, 42
_SLIDER_WIDTH, _SWITCH_WIDTH = 290, 130
_TALLEST_ROW = 66
SPEED_NAMES = {
    "slow": Message("Slow"),
    "normal": Message("Normal"),
    "fast": Message("Fast"),
    "instant": Message("Instant"),
}


def _set(app: App, setting: str, value: object) -> None:
    app.change_settings(**{setting: value})


def _slider(setting: str, app: App, box: Box) -> Control:
    box = box._replace(x=box.right - _SLIDER_WIDTH, width=_SLIDER_WIDTH)
    return Slider.of(box, getattr(app.settings, setting), partial(_set, app, setting))


def _switch(setting: str, app: App, box: Box) -> Control:
    on, box = getattr(app.settings, setting), box._replace(x=box.right - _SWITCH_WIDTH, width=_SWITCH_WIDTH)
    return Switch(box, partial(_set, app, setting, not on), on)


def _stepper(setting: str, labels: Mapping[str, Message], app: App, box: Box) -> Control:
    value = getattr(app.settings, setting)
    return Stepper.over(box, list(labels), value, partial(_set, app, setting), labels[value]())


def _language(app: App, box: Box, *, of_menus: bool) -> Control:
    live = app.live_content
    names = {code: pack.name for code, pack in live.languages.items() if pack.has_texts or not of_menus}
    now = live.menu_language if of_menus else live.language

    def choose(code: str) -> None:
        words, menus = (live.language, code) if of_menus else (code, live.menu_language)
        if app.use_languages(words, menus):
            _set(app, "menu_language" if of_menus else "word_language", code)

    return Stepper.over(box, sorted({now, *names}), now, choose, names.get(now, now))


class _Row(NamedTuple):
    label: Message
    symbol: str
    control: Callable[[App, Box], Control]


_BOARDS: dict[Box, list[Message | _Row]] = {
    Box(60, 92, 570, 540): [
        Message("Sound"),
        _Row(Message("Sound effects"), "bell", partial(_slider, "effects_volume")),
        _Row(Message("Music"), "note", partial(_slider, "music_volume")),
        Message("Picture"),
        _Row(Message("Full screen"), "target", partial(_switch, "full_screen")),
        _Row(Message("Animation speed"), "hourglass", partial(_stepper, "speed", SPEED_NAMES)),
        _Row(Message("Reduced motion"), "anchor", partial(_switch, "reduced_motion")),
    ],
    Box(650, 92, 570, 540): [
        Message("Reading"),
        _Row(Message("High contrast"), "sun", partial(_switch, "high_contrast")),
        _Row(Message("Easy-reading font"), "book", partial(_switch, "easy_font")),
        _Row(Message("Larger text"), "eye", partial(_switch, "large_text")),
        Message("Words and help"),
        _Row(Message("Language of the menus"), "scroll", partial(_language, of_menus=True)),
        _Row(Message("Language of the words"), "feather", partial(_language, of_menus=False)),
        _Row(Message("Advice"), "candle", partial(_switch, "advice")),
    ],
}
"""Each board's headings and rows. A board has room for ten."""


def _lines() -> Iterator[tuple[Box, Message | _Row]]:
    for board, lines in _BOARDS.items():
        body = board.inset(34, 26)
        height = min(body.height / len(lines), _TALLEST_ROW)
        yield from ((body.strip(number * height, height), line) for number, line in enumerate(lines))


class SettingsScreen(Page):
    app: App
    music = None
    panels = tuple(_BOARDS)

    def controls(self) -> Sequence[Control]:
        app = self.app
        rows = [line.control(app, _control_box(box)) for box, line in _lines() if isinstance(line, _Row)]
        credit, words, keys = Box(490, 652, 750, 46).columns(3, 12)
        return [
            *rows,
            self.back_button(),
            Button(credit, lambda: app.push(CreditsPage(app)), tr("Credits")),
            Button(words, lambda: app.push(OwnWordsPage(app)), tr("My words")),
            Button(keys, lambda: app.push(KeySettings(app)), tr("Keys and buttons")),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.heading = tr("Settings")  # The language changes on this screen.
        super().paint(canvas)
        for box, line in _lines():
            x, y = box.centre
            if isinstance(line, _Row):
                room = line.control(self.app, _control_box(box)).box.x - box.x - 54
                canvas.symbol(line.symbol, (box.x + 15, y), 28, theme.GOLD)
                canvas.text(line.label(), (box.x + 44, y), 22, align="left", width=room)
            else:
                canvas.heading(line(), (x, y - 8), 26, width=box.width)
                paint_flourish(canvas, (x, y + 17), theme.BRONZE)


def _control_box(row: Box) -> Box:
    return Box.around((row.right - _CONTROL_WIDTH / 2, row.centre[1]), _CONTROL_WIDTH, _CONTROL_HEIGHT)
