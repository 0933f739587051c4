"""One player's name, portrait, level and choice of words."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.engine.levels import DEFAULT_LEVEL, LEVELS, PlayerLevel
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.player.names import MAX_NAME_LENGTH
from wizard_duel.player.players import PORTRAITS, Player
from wizard_duel.player.settings import settings_store
from wizard_duel.text.levels import LEVEL_NAMES, LEVEL_NOTES
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.dialog import ask
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.letter_board import TextField
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.setting_controls import Switch
from wizard_duel.ui.toolkit.text_entry import TextEntry
from wizard_duel.ui.toolkit.widgets import Button, Control, card_buttons

_BOARD = Box(40, 88, 1200, 548)
_BODY = _BOARD.inset(40, 0)
_NAME = Box(340, 116, 600, 56)
_PROBLEM = _BODY.strip(88, 28)
_PORTRAITS = _BODY.strip(122, 104).columns(len(PORTRAITS), 9)
_LEVEL_HEADING = _BODY.strip(250, 36)
_LEVELS = _BODY.strip(296, 112).columns(len(LEVELS), 10)
_FAMILY = _BODY.strip(440, 72)
_REMOVE = Box(748, 652, 260, 46)


class PlayerEditor(Page):
    app: App
    panels = (_BOARD,)

    def __init__(
        self, app: App, player: Player | None, then: Callable[[Player], object], heading: str = ""
    ) -> None:
        """With no `player`, it adds one. `then` is given the saved player, and must leave the page."""
        super().__init__(app)
        self.heading = heading or (tr("Edit the player") if player else tr("New player"))
        self._player, self._then = player, then
        name = player.details.name if player else ""
        alphabet = app.content.language.alphabet + "- "
        self.entry: TextEntry = TextEntry(tr("Type a name"), MAX_NAME_LENGTH, alphabet, name)
        everyone = app.players.all()
        self._can_remove = player is not None and len(everyone) > 1
        in_use = [each.portrait for each in everyone]
        self._portrait = player.portrait if player else min(PORTRAITS, key=in_use.count)
        self._level = player.details.level if player else None
        self._suggested = player.suggested_level if player else None
        self._family_words = (player or app.player).family_words
        self._problem = ""

    @property
    def takes_text(self) -> bool:
        return True

    def type(self, character: str) -> None:
        """The entry's alphabet is only for the board of letters. A keyboard may type any name."""
        self.focus, self._problem = None, ""
        self.entry.text = (self.entry.text + character)[:MAX_NAME_LENGTH]

    def on_show_view(self) -> None:
        """On a keyboard nothing takes the focus, so that Enter saves."""
        if self.app.bindings.device == "controller" and not self.focus:
            self.focus = _NAME

    def controls(self) -> Sequence[Control]:
        level = self._level or self._suggested or DEFAULT_LEVEL
        faces, levels = zip(_PORTRAITS, PORTRAITS, strict=True), zip(_LEVELS, LEVELS, strict=True)
        toggle = partial(setattr, self, "_family_words", not self._family_words)
        controls = [
            TextField.of(self.app, _NAME, self.entry),
            *card_buttons(faces, partial(setattr, self, "_portrait"), _paint_face, [self._portrait]),
            *card_buttons(levels, partial(setattr, self, "_level"), self._paint_level, [level]),
            Switch(Box(_FAMILY.right - 130, _FAMILY.y + 14, 130, 42), toggle, self._family_words),
            self.back_button(),
        ]
        if self._can_remove:
            controls.append(Button(_REMOVE, self._ask_to_remove, tr("Remove this player")))
        return [*controls, Button(FORWARD, self._save, tr("Done"), primary=True)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(self._problem, _PROBLEM.centre, 18, theme.ORANGE, width=_PROBLEM.width)
        canvas.heading(tr("How well do you spell?"), _LEVEL_HEADING.centre, 26)
        x, y, room = _FAMILY.x + 52, _FAMILY.centre[1], _FAMILY.width - 200
        canvas.symbol("shield", (_FAMILY.x + 18, y), 34, theme.GOLD)
        canvas.text(tr("Family words"), (x, y - 14), 24, face="display", align="left")
        text = tr("The game also refuses swearing, sexual words and insults from this player.")
        canvas.text(text, (x, y + 16), 18, theme.MUTED, align="left", width=room)

    def _paint_level(self, level: PlayerLevel, canvas: Canvas, box: Box) -> None:
        (x, y), width = box.centre, box.width - 16
        canvas.heading(LEVEL_NAMES[level](), (x, y - 24), 26, width=width)
        canvas.text(LEVEL_NOTES[level](), (x, y + 8), 18, width=width)
        if level == self._suggested:
            canvas.text(tr("Suggested by your words"), (x, y + 36), 16, theme.GREEN, width=width)

    def _save(self) -> None:
        app, player, name = self.app, self._player, self.entry.text
        details = {"portrait": self._portrait, "level": self._level, "family_words": self._family_words}
        try:
            if player:
                saved = app.players.change(player, **details, **({"name": name} if name.strip() else {}))
            else:
                saved = app.players.add(name, **details)
                # Otherwise the window, the volume and the language would change with the player.
                app.notices.add(*settings_store(saved.profile).change(lambda _: app.settings).notices)
        except WizardDuelError as error:
            self._problem = str(error)
            app.audio.play("refuse")
            return
        app.reread_player()
        self._then(saved)

    def _ask_to_remove(self) -> None:
        if player := self._player:
            title = tr("Remove {name}?", name=player.name)
            text = tr("Their runs and words are kept, and Removed players brings them back.")
            answers = {tr("Keep"): None, tr("Remove"): partial(self._remove, player)}
            ask(self.app, title, text, answers)

    def _remove(self, player: Player) -> None:
        if self.app.change_players(lambda players: players.remove(player)):
            self.app.pop()


def _paint_face(sprite: str, canvas: Canvas, box: Box) -> None:
    paint_portrait(canvas, sprite, box.inset(7))
