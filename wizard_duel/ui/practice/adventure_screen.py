"""An adventure in the window: takes the pupil's input, and steps from one word to the next."""

from collections.abc import Sequence
from enum import Enum, auto

from wizard_duel.messages import tr
from wizard_duel.practice.adventure import Adventure, WordPrompt, WordVerdict
from wizard_duel.practice.letters import as_tile, as_tiles
from wizard_duel.practice.speech import SystemVoice
from wizard_duel.practice.spelling_list import JOINERS, is_letter, tidy_spelling
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.board_screen import SPEEDS
from wizard_duel.ui.practice import cards, desk
from wizard_duel.ui.practice.ending_screen import PracticeEndingScreen
from wizard_duel.ui.practice.stage import FLIGHT_SECONDS, PracticeStage
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.audio import first_tune
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.dialog import ask
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import BOARD, PANEL, WELL, Button, Control

_LEAVE, _HINT, _ERASE, _HEAR = Box(24, 658, 760, 52).columns(4, 8)
_MAIN = Box(956, 658, 300, 52)
_SECONDS_AFTER_A_HIT = 0.9
# A second press of Enter must not skip the right spelling.
_SECONDS_TO_SEE_A_MISS = 0.6
_MUSIC_UNDER_SPEECH = 0.2


class _Step(Enum):
    BOSS = auto()
    LOOK = auto()
    SPELL = auto()
    HIT = auto()
    MISS = auto()
    FATE = auto()


class AdventureScreen(Screen):
    app: App
    kept_clear = (cards.CARD, desk.LINE, desk.BANK)

    def __init__(self, app: App, adventure: Adventure, hero_sprite: str, voice: SystemVoice | None) -> None:
        super().__init__(app)
        self.adventure = adventure
        self._hero_sprite, self._voice = hero_sprite, voice
        self._stage = PracticeStage(hero_sprite, adventure.foe, app.audio)
        self._score, self._words_left = 0, 0
        """As they are shown, which is once a word has landed."""
        self._step, self._in_step = _Step.BOSS, 0.0
        self._verdict: WordVerdict
        self._prompt: WordPrompt
        self._line = desk.AnswerLine("", 0)
        self._begin_fight()

    @property
    def backdrop(self) -> Backdrop:
        panels = (cards.SCORE, PANEL), (cards.ENEMY, PANEL), (cards.CARD, BOARD)
        return Backdrop(
            self.adventure.place.arena, desk=True, panels=(*panels, (desk.LINE, WELL), (desk.BANK, WELL))
        )

    @property
    def takes_text(self) -> bool:
        return self._step in (_Step.LOOK, _Step.SPELL)

    def type(self, character: str) -> None:
        self._enter(_Step.SPELL)
        self.focus, typed = None, tidy_spelling(character) or character
        if is_letter(typed[0]) or (typed in JOINERS and (self._line.text or typed != " ")):
            self._add(as_tile(typed[0]))

    def controls(self) -> Sequence[Control]:
        buttons = [Button(_LEAVE, self.go_back, tr("Leave"), command=Command.MENU)]
        if self._has_voice and self._step in (_Step.LOOK, _Step.SPELL, _Step.MISS):
            # Practice has no chants, so their key is free.
            buttons.append(Button(_HEAR, self._speak, tr("Hear it"), command=Command.CHANT))
        if self._step is not _Step.SPELL:
            label = tr("Hide it") if self._step is _Step.LOOK else tr("Continue")
            return [*buttons, Button(_MAIN, self._go_on, label, primary=True, command=Command.CAST)]
        typed = bool(self._line.text)
        return [
            *self._line.bank_tiles(self._add),
            *buttons,
            Button(_HINT, self._hint, tr("Hint"), command=Command.HINT),
            Button(_ERASE, self._erase, tr("Erase"), enabled=typed, command=Command.ERASE),
            Button(_MAIN, self._cast, tr("Cast"), primary=True, enabled=typed, command=Command.CAST),
        ]

    def commands(self) -> Actions:
        if self._step is not _Step.SPELL:
            return {}
        if not self._line.text:
            # Enter would otherwise press a tile or a button that the pupil has not chosen.
            return {Command.CAST: lambda: None}
        return {Command.OTHER_TILE: self._change_accent} if self._line.other_accent else {}

    def click(self, at: Point) -> bool:
        for position, slot in enumerate(self._line.slots[: len(self._line.text)]):
            if self._step is _Step.SPELL and slot.box.holds(at):
                self._erase(position)
        return super().click(at)

    def focus_first(self) -> None:
        if self._step is _Step.SPELL and self.app.bindings.device == "keyboard" and not self.time:
            return  # The screen has just opened, and a pupil at a keyboard will type.
        super().focus_first()

    def go_back(self) -> None:
        text = tr("Your answers so far are saved. Next time is a new adventure.")
        answers = {tr("Stay"): None, tr("Leave"): self.app.pop}
        ask(self.app, tr("Leave the adventure?"), text, answers)

    def on_hide_view(self) -> None:
        if self._voice:
            self._voice.stop()
        self._set_music_share(1)

    def advance(self, seconds: float) -> None:
        stage, settings = self._stage, self.app.settings
        stage.particles.still = settings.reduced_motion
        stage.advance(seconds * SPEEDS[settings.speed])
        self._in_step += seconds
        self._set_music_share(_MUSIC_UNDER_SPEECH if self._voice and self._voice.speaking else 1)
        if not stage.flying:
            self._score, self._words_left = self.adventure.score, len(stage.foe.words)
        if self._step is _Step.HIT and not stage.flying:
            hit_is_over = self._in_step * SPEEDS[settings.speed] > FLIGHT_SECONDS + _SECONDS_AFTER_A_HIT
            if hit_is_over and not self._verdict.hinted:
                self._go_on()
        elif self._step is _Step.SPELL and not (self._prompt.clue or self._prompt.shown or self._has_voice):
            self._ask()  # The voice has failed, and the pupil has no clue either.

    def paint(self, canvas: Canvas) -> None:
        adventure, step, foe = self.adventure, self._step, self._stage.foe
        self._stage.paint(canvas)
        cards.paint_score(canvas, adventure, self._score)
        cards.paint_enemies(canvas, adventure, foe, self._words_left)
        canvas.protected.append(cards.CARD)
        if step is _Step.BOSS:
            cards.paint_boss(canvas, foe.spec, self._blurb)
        elif step is _Step.LOOK:
            cards.paint_prompt(canvas, self._prompt, showing=True)
            desk.paint_word(canvas, as_tiles(self._prompt.shown))
        elif step is _Step.SPELL:
            cards.paint_prompt(canvas, self._prompt, showing=False)
            self._line.paint(canvas)
            self._paint_accent_key(canvas)
        elif step is _Step.FATE:
            cards.paint_fate(canvas, self._verdict)
        else:
            cards.paint_verdict(canvas, self._verdict)
            if step is _Step.MISS:
                desk.paint_comparison(canvas, self._verdict.letters)

    def paint_over(self, canvas: Canvas) -> None:
        self._stage.paint_over(canvas)

    @property
    def _has_voice(self) -> bool:
        return bool(self._voice and self._voice.works)

    def _paint_accent_key(self, canvas: Canvas) -> None:
        if letter := self._line.other_accent:
            text = tr("{key}: change it to {letter}", key=canvas.shortcut(Command.OTHER_TILE), letter=letter)
            canvas.text(text, (desk.LINE.centre[0], 452), 20, theme.GOLD, outline=True)

    def _set_music_share(self, share: float) -> None:
        settings = self.app.settings
        self.app.audio.set_volumes(settings.effects_volume, round(settings.music_volume * share))

    def _enter(self, step: _Step) -> None:
        if step is not self._step:
            self._step, self._in_step, self.focus = step, 0, None
            if self.app.bindings.device == "controller":
                self.focus_first()

    def _begin_fight(self) -> None:
        adventure, foe = self.adventure, self.adventure.foe
        self.music = tune = first_tune([foe.spec.music, adventure.place.music])
        self.app.audio.play_music(tune)
        self._blurb, self._words_left = adventure.without_answer(foe.spec.blurb), len(foe.words)
        if foe.is_boss:
            self._enter(_Step.BOSS)
            self._stage.speech = adventure.without_answer(" ".join(foe.spec.lines.entrance))
        else:
            self._ask()
            self._stage.caption = self._blurb

    def _ask(self) -> None:
        self._prompt = self.adventure.ask(with_voice=self._has_voice)
        self._line = desk.AnswerLine(self._prompt.bank, self._prompt.length)
        self._stage.speech = self._stage.caption = ""
        self._enter(_Step.LOOK if self._prompt.shown else _Step.SPELL)
        self._speak()

    def _speak(self) -> None:
        if self._voice:
            self._voice.say(self._prompt.dictation)

    def _add(self, letter: str, place: int | None = None) -> None:
        if self._line.add(letter, place):
            self.app.audio.play_tile(len(self._line.text))

    def _erase(self, position: int = -1) -> None:
        self._line.erase(position)
        self.app.audio.play("tile_back")

    def _change_accent(self) -> None:
        letter = self._line.other_accent
        self._line.erase()
        self._add(letter)

    def _hint(self) -> None:
        self._line.replace_with(self.adventure.hint(self._line.text))
        self.app.audio.play("hint")

    def _cast(self) -> None:
        self._verdict = verdict = self.adventure.answer(self._line.text)
        self.app.notices.add(*self.adventure.results.take_notices())
        if self._voice:
            self._voice.stop()
        self._stage.show(verdict)
        self._enter(_Step.HIT if verdict.right else _Step.MISS)

    def _go_on(self) -> None:
        adventure, step = self.adventure, self._step
        if step is _Step.MISS and self._in_step < _SECONDS_TO_SEE_A_MISS:
            return
        self._stage.land()
        if step is _Step.LOOK:
            self._enter(_Step.SPELL)
        elif step is _Step.BOSS or self._verdict.fate == "stays":
            self._ask()
        elif step is not _Step.FATE:
            self._enter(_Step.FATE)
            if self._verdict.fate == "flees":
                self._stage.send_away()
        elif adventure.over:
            self.app.replace(PracticeEndingScreen(self.app, adventure, self._hero_sprite))
        else:
            self._stage.meet(adventure.foe)
            self._begin_fight()
