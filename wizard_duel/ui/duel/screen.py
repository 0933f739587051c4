"""A live duel: takes turns between people and computer players, and turns input into moves."""

from __future__ import annotations

import unicodedata
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import arcade
from arcade import key

from wizard_duel.ai.advice import better_word
from wizard_duel.arena.players import Players
from wizard_duel.arena.replays import keep_replay
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import Action, IllegalMoveError, Move
from wizard_duel.engine.specs import HUMAN
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import ALPHABET
from wizard_duel.storage import StorageError
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.text.phrases import sentence
from wizard_duel.text.previews import describe_missed
from wizard_duel.ui import theme
from wizard_duel.ui.canvas import Canvas
from wizard_duel.ui.duel import desk, layout
from wizard_duel.ui.duel.dragging import Drag, toggle
from wizard_duel.ui.duel.pieces import Piece
from wizard_duel.ui.duel.scene import DuelScene
from wizard_duel.ui.duel.spelling import Spelling
from wizard_duel.ui.duel.stage import Cues
from wizard_duel.ui.geometry import Point
from wizard_duel.ui.screen import ARROWS, ENTER_KEYS
from wizard_duel.ui.views.battle_log import BattleLog
from wizard_duel.ui.views.pause import Pause
from wizard_duel.ui.widgets import Button, Control

if TYPE_CHECKING:
    from wizard_duel.ui.app import App

Keystroke = str | tuple[int, int]
"""A typed character, or a key with its modifiers."""

_TYPE_AHEAD_HURRY = 3
_COMPLAINT_SECONDS = 2.5
_CHORDS = key.MOD_SHIFT | key.MOD_CTRL | key.MOD_COMMAND


class DuelScreen(DuelScene):
    """Each way of playing says what a move is recorded in, and what follows the duel."""

    leaving = "Leave the duel"

    def __init__(self, app: App, duel: Duel, arena: str, caption: str = "") -> None:
        people = [seat for seat, entrant in duel.setup.seats.items() if entrant.player == HUMAN]
        super().__init__(app, duel.setup, people, arena, caption)
        self.duel = duel
        self.spelling: Spelling | None = None
        """Set while a person is choosing a move."""
        self._players = Players(duel.setup)
        self._typed_ahead: deque[Keystroke] = deque()
        self._drag: Drag | None = None
        self._last_target = ""
        self._missed = ""
        self._complaint = ("", 0.0)
        self.playback.add(duel.events)
        if duel.turn > 1:
            self.playback.skip()
            self.board.settle()

    def play(self, move: Move) -> list[Event]:
        return self.duel.play(move)

    def play_computer(self) -> list[Event]:
        return self.play(self._players.choose(self.duel))

    def refused(self, word: str) -> None:
        """Called when the player tries to play what is not a legal word."""

    def finish(self) -> None:
        """Called once the last event of the duel has been shown."""
        raise NotImplementedError

    def advance(self, seconds: float) -> None:
        self.play_back(seconds * (_TYPE_AHEAD_HURRY if self._typed_ahead else 1), self.app.settings.speed)
        if not self.playback.busy:
            self._take_next_turn()

    def _take_next_turn(self) -> None:
        if self.duel.over:
            try:
                keep_replay(self.duel)
            except StorageError as error:
                self.app.notices.add(f"{error}. This duel's replay was not kept.")
            self.finish()
        elif self.duel.actor.seat not in self.board.people:
            try:
                self.playback.add(self.play_computer())
            except WizardDuelError as error:
                self.app.abandon(error)
        elif self.spelling is None:
            self.spelling = Spelling(self.duel, self.board, self._last_target)
            self._refresh_threats()
            self._catch_up()

    def _refresh_threats(self) -> None:
        """A chant's target may have fallen, or a trait come into play, since it was made."""
        for seat, figure in self.board.figures.items():
            if figure.chant and (threat := self.duel.threat(seat)):
                figure.chant.target, figure.chant.damage = threat.target, threat.impact.damage

    def _catch_up(self) -> None:
        intact = True
        while self.spelling and self._typed_ahead:
            stroke = self._typed_ahead.popleft()
            if isinstance(stroke, str):
                intact &= self._type(self.spelling, stroke)
            elif intact or stroke[0] not in ENTER_KEYS:
                # With a letter refused, Enter would cast some other word than the one meant.
                self.press_key(*stroke)

    def controls(self) -> Sequence[Control]:
        spelling = self.spelling
        hint, shuffle, clear, swap, log, menu = layout.BUTTONS.columns(6, 8)
        shared = [
            Button(log, self._open_log, "Log", key="F2"),
            Button(menu, self.go_back, "Menu", key="Esc"),
        ]
        if not self.board.people:
            return [Button(swap, self.playback.skip, "Skip", key="Space"), *shared]
        rules, choosing, has_tiles = self.duel.setup.rules, spelling is not None, bool(self.board.line)
        about_cast = "Lands at once. Its letters knock matching letters out of the target's chant."
        about_chant = (
            f"Lands next turn for {rules.chant_multiplier:g}× the damage, unless the enemy shatters it."
        )
        return [
            *(self._turn_controls(spelling) if spelling else ()),
            desk.SpellButton(layout.CAST_PANEL, partial(self._commit, "cast"), "cast", spelling, about_cast),
            desk.SpellButton(
                layout.CHANT_PANEL, partial(self._commit, "chant"), "chant", spelling, about_chant
            ),
            Button(hint, self._hint, "Hint", enabled=choosing, key="F1"),
            Button(shuffle, self._shuffle, "Shuffle", enabled=choosing, key="Space"),
            Button(clear, self._clear, "Clear", enabled=choosing and has_tiles, key="Delete"),
            Button(
                swap,
                partial(self._commit, "swap"),
                "Swap" if has_tiles else "Pass",
                enabled=choosing,
                key="Ctrl+Enter",
            ),
            *shared,
        ]

    def _turn_controls(self, spelling: Spelling) -> list[Control]:
        slots = self.board.bank_slots(self.board.figures[self.board.desk_seat])
        tiles = [
            *zip(slots, spelling.bank, strict=False),
            *zip(self.board.line_slots(), spelling.line, strict=True),
        ]
        controls = [Control(slot.box, partial(self._toggle, spelling, piece)) for slot, piece in tiles]
        for enemy in self.duel.enemies:
            controls.append(
                Control(self.board.figures[enemy.seat].place.card, partial(self._aim, enemy.seat))
            )
        return controls

    def paint(self, canvas: Canvas) -> None:
        spelling = self.spelling
        self.cues = spelling.cues() if spelling else Cues()
        super().paint(canvas)
        self.paint_status(canvas, *self._status())
        if not self.board.people:
            self.paint_commentary(canvas)
            return
        if spelling and not spelling.line:
            canvas.text("Spell here", layout.SPELL_LINE.centre, 20, theme.EDGE, face="display")
        self.paint_note(canvas)

    def paint_note(self, canvas: Canvas) -> None:
        note = layout.NOTE_PANEL.inset(8, 4)
        if self.spelling and self.spelling.hints:
            canvas.paragraph(desk.hint(self.spelling), note, 17, theme.GOLD, align="centre", middle=True)
        elif self._missed:
            canvas.paragraph(self._missed, note, 14, theme.MUTED, align="centre", middle=True)
        elif self.spelling:
            traits = describe_traits(self.duel.wizards[self.spelling.target].spec.traits)
            canvas.paragraph(f"Enemy: {traits or 'no trait.'}", note, 14, theme.MUTED, middle=True)

    def _status(self) -> tuple[str, theme.Colour]:
        text, until = self._complaint
        if self.time < until:
            return text, theme.ORANGE
        if self.spelling:
            return desk.status(self.spelling, self.board.narrator.names.__getitem__)
        if ahead := "".join(stroke for stroke in self._typed_ahead if isinstance(stroke, str)):
            return f"Typed ahead: {ahead}", theme.GOLD
        if self.board.actor and self.board.actor not in self.board.people:
            return f"{self.board.figures[self.board.actor].name}'s turn", theme.MUTED
        return "", theme.MUTED

    def go_back(self) -> None:
        self.app.push(Pause(self.app, self.leaving))

    def on_text(self, text: str) -> None:
        # An accented letter, as typed in CAFÉ, is its plain tile.
        for character in unicodedata.normalize("NFKD", text).upper():
            if character not in ALPHABET + "123" or not self.board.people:
                continue
            self.focus = None
            if self.spelling:
                self._type(self.spelling, character)
            else:
                self._typed_ahead.append(character)

    def on_text_motion(self, motion: int) -> None:
        """Unlike a key press, this repeats while Backspace is held."""
        if motion == key.MOTION_BACKSPACE:
            self.press_key(motion, -1)

    def press_key(self, symbol: int, modifiers: int) -> None:
        spelling = self.spelling
        shortcuts: dict[int, Callable[[], None]] = {
            key.F1: self._hint,
            key.F2: self._open_log,
            key.DELETE: self._clear,
        }
        if symbol in shortcuts:
            shortcuts[symbol]()
        elif symbol == key.BACKSPACE and modifiers != -1:
            return
        elif symbol in ARROWS or (
            symbol in ENTER_KEYS and not modifiers & _CHORDS and self.focused(self.controls())
        ):
            super().press_key(symbol, modifiers)
        elif symbol == key.ESCAPE:
            self._clear() if self._typed_ahead or (spelling and spelling.line) else self.go_back()
        elif spelling:
            self._spelling_key(spelling, symbol, modifiers)
        elif self._typed_ahead and symbol in (*ENTER_KEYS, key.BACKSPACE, key.TAB):
            self._typed_ahead.append((symbol, modifiers))
        elif symbol in (*ENTER_KEYS, key.SPACE):
            self.playback.skip()

    def _spelling_key(self, spelling: Spelling, symbol: int, modifiers: int) -> None:
        if symbol in ENTER_KEYS:
            held = modifiers & _CHORDS
            self._commit("chant" if held == key.MOD_SHIFT else "swap" if held else "cast")
        elif symbol == key.SPACE:
            self._shuffle()
        elif symbol == key.BACKSPACE and spelling.line:
            self._toggle(spelling, spelling.line[-1])
        elif symbol == key.TAB and spelling.line:
            self._exchange(spelling, spelling.line[-1])

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        super().on_mouse_press(x, y, button, modifiers)
        piece = self._piece_at(self.app.pointer)
        if button == arcade.MOUSE_BUTTON_RIGHT and self.spelling and piece in self.spelling.line and piece:
            self._exchange(self.spelling, piece)

    def press_at(self, at: Point) -> None:
        if self.spelling is None:
            if not any(control.box.holds(at) and isinstance(control, Button) for control in self.controls()):
                self.playback.skip()
            else:
                self.click(at)
        elif piece := self._piece_at(at):
            self._drag = Drag(self.board, self.spelling, piece, at)
        elif not self.click(at):
            for enemy in self.duel.enemies:
                place = self.board.figures[enemy.seat].place
                if place.body.holds(at) or place.chant.holds(at):
                    self._aim(enemy.seat)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, _buttons: int, _modifiers: int) -> None:
        at = self.app.point_at(x, y)
        if self._drag:
            self._drag.move(at)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self._drag and self.spelling:
            self._sound_for(self.spelling, self._drag.drop(self.app.point_at(x, y)))
        self._drag = None

    def on_hide_view(self) -> None:
        self._drag = self.board.held = None

    def on_show_view(self) -> None:
        """Typing needs no focus, and Enter must cast."""

    def _piece_at(self, at: Point) -> Piece | None:
        bank = self.spelling.bank if self.spelling else []
        return next((piece for piece in bank if piece.home.box.holds(at)), None)

    def _type(self, spelling: Spelling, character: str) -> bool:
        if character.isdigit():
            for enemy in self.duel.enemies:
                if enemy.seat[1] == character:
                    self._aim(enemy.seat)
        elif spelling.type_letter(character):
            self._sound_for(spelling, spelling.line[-1])
        else:
            self._complain(f"No usable {character} in your bank")
            return False
        return True

    def _toggle(self, spelling: Spelling, piece: Piece) -> None:
        toggle(spelling, piece)
        self._sound_for(spelling, piece)

    def _exchange(self, spelling: Spelling, piece: Piece) -> None:
        if spelling.exchange(piece):
            self.app.audio.play("tile_back")

    def _sound_for(self, spelling: Spelling, piece: Piece) -> None:
        self._complaint = ("", 0)
        if piece in spelling.line:
            self.app.audio.play_tile(spelling.line.index(piece) + 1)
        else:
            self.app.audio.play("tile_back")

    def _aim(self, seat: str) -> None:
        if self.spelling:
            self.spelling.target = self._last_target = seat
            self.app.audio.play("click")

    def _hint(self) -> None:
        if self.spelling:
            self.spelling.hints += 1
            self.app.audio.play("hint")

    def _shuffle(self) -> None:
        if self.spelling:
            self.spelling.shuffle()
            self.app.audio.play("shuffle")

    def _clear(self) -> None:
        self._typed_ahead.clear()
        if self.spelling and self.spelling.line:
            self.spelling.put_back(self.spelling.line)
            self.app.audio.play("tile_back")

    def _open_log(self) -> None:
        self.app.push(BattleLog(self.app, self.board))

    def _commit(self, action: Action) -> None:
        if (spelling := self.spelling) is None:
            return
        missed = better_word(
            self.duel, spelling.target, spelling.word if spelling.reading.chant and action != "swap" else ""
        )
        try:
            events = self.play(spelling.move(action))
        except IllegalMoveError as refusal:
            self._complain(sentence(str(refusal)))
            self.refused(spelling.word)
            for piece in spelling.line:
                piece.wobble = 0 if self.app.settings.reduced_motion else 0.3
            return
        self._missed = describe_missed(missed.outcome) if missed else "You found the best common word."
        self.spelling = self._drag = self.board.held = self.focus = None
        self._complaint = ("", 0)
        self.playback.add(events)

    def _complain(self, text: str) -> None:
        self._complaint = text, self.time + _COMPLAINT_SECONDS
        self.app.audio.play("refuse")
