"""A word puzzle, answered by typing or by pressing tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from wizard_duel.campaign.views import GuessView, PuzzleView
from wizard_duel.messages import tr, tr_plural
from wizard_duel.ui.toolkit import theme, tile_faces
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.dialog import ask
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.letter_tiles import paint_letter
from wizard_duel.ui.toolkit.slots import TileSlot, slots
from wizard_duel.ui.toolkit.text_entry import TextEntry
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.base import ONWARD, RunScreen
from wizard_duel.ui.tower.screens.event import paint_vignette

_PAGE = Box(346, 80, 918, 560)
_STAKES = Box(16, 420, 316, 220)
_QUESTION = Box(376, 92, 858, 66)
_BOARD = Box(376, 164, 858, 270)
_LINE = Box(376, 446, 700, 66)
_LETTERS = Box(466, 524, 678, 104)
_LONGEST = 14
# Each mark has a symbol too, for those who can't tell the colours apart.
_HITS = {"=": (theme.GREEN, "target"), "~": (theme.GOLD, "spiral")}
_MISS = (120, 116, 140)


def _paint_tile(canvas: Canvas, letter: str, slot: TileSlot, mark: str = "") -> None:
    if mark in _HITS:
        canvas.put(canvas.picture(tile_faces.tile, letter, "", *_HITS[mark], slot.size, "clear"), slot.centre)
    else:
        paint_letter(canvas, letter, slot, _MISS if mark else theme.WHITE)


def _stack(area: Box, count: int, tallest: float) -> list[Box]:
    height = min(area.height, count * tallest)
    return area.strip((area.height - height) / 2, height).rows(count, 0) if count else []


@dataclass
class _Key(Control):
    label: str
    mark: str = ""

    def draw(self, canvas: Canvas, lit: bool) -> None:
        x, y = self.box.centre
        _paint_tile(
            canvas,
            self.label,
            TileSlot((x, y - 3 * lit), round(min(self.box.width, self.box.height))),
            self.mark,
        )


class PuzzleScreen(RunScreen):
    panels = (_PAGE, _STAKES)

    def __init__(self, controller: RunController) -> None:
        super().__init__(controller)
        self.language = language = controller.run.tower.content.language
        self.entry: TextEntry = TextEntry(
            tr("Type your answer, or press the tiles"), _LONGEST, language.alphabet
        )

    @property
    def puzzle(self) -> PuzzleView:
        assert self.controller.view.puzzle is not None
        return self.controller.view.puzzle

    def choices(self) -> Sequence[Control]:
        known = {
            letter: mark
            for rank in ".~="
            for guess in self.puzzle.guesses
            for letter, mark in zip(guess.word, guess.marks, strict=False)
            if mark == rank
        }
        alphabet = self.entry.alphabet
        keys = [
            _Key(box, partial(self._add, letter), letter, known.get(letter, ""))
            for box, letter in zip(_LETTERS.grid(-(-len(alphabet) // 2), 2, 4), alphabet, strict=False)
        ]
        clues = [
            _Key(box, partial(self._add, letter), letter) for box, letter in self._clues() if letter.isalpha()
        ]
        typed = bool(self.entry.text)
        return [
            *keys,
            *clues,
            Button(
                Box(1086, _LINE.y + 6, 148, 54),
                self.entry.erase,
                tr("Erase"),
                enabled=typed,
                command=Command.ERASE,
            ),
            Button(ONWARD._replace(x=ONWARD.x - 238), self._ask_to_give_up, tr("Give up")),
            Button(ONWARD, self._answer, tr("Answer"), primary=True, enabled=typed, command=Command.CAST),
        ]

    def commands(self) -> Actions:
        """With nothing typed, the key that answers must not fall through to a tile under the pointer."""
        return {**super().commands(), **({} if self.entry.text else {Command.CAST: lambda: None})}

    def paint(self, canvas: Canvas) -> None:
        view, puzzle = self.controller.view, self.puzzle
        paint_vignette(canvas, view, (174, 244), 320)
        canvas.heading(view.title, (_STAKES.centre[0], _STAKES.y + 26), 22, width=_STAKES.width - 24)
        canvas.centred(view.text, _STAKES.inset(16, 0).strip(48, 130), 16, chips=self.controller.art.chips)
        tries = tr_plural("One try left", "{count} tries left", puzzle.tries_left)
        canvas.text(
            tries,
            (_STAKES.centre[0], _STAKES.bottom - 22),
            20,
            theme.CYAN if puzzle.tries_left > 1 else theme.ORANGE,
            face="display",
        )
        canvas.protected += [_QUESTION, _STAKES]
        canvas.centred(puzzle.question, _QUESTION, 23, face="display")
        for box, letter in self._clues():
            if letter == "_":
                canvas.panel(box.inset(2), WELL._replace(border=theme.GOLD, border_width=2))
        for area, guess in zip(
            _stack(self._halves()[1], len(puzzle.guesses), 54), puzzle.guesses, strict=True
        ):
            self._paint_guess(canvas, area, guess)
        canvas.panel(_LINE, WELL._replace(border=theme.GOLD))
        for place, slot in enumerate(slots(_LINE.inset(8, 3), len(self.entry.text), 54)):
            paint_letter(canvas, self.entry.text[place], slot)
        if not self.entry.text:
            canvas.text(self.entry.prompt, _LINE.centre, 19, theme.MUTED, width=_LINE.width - 20)

    def _paint_guess(self, canvas: Canvas, area: Box, guess: GuessView) -> None:
        for place, slot in enumerate(slots(area.inset(0, 2), len(guess.word), 50)):
            _paint_tile(canvas, guess.word[place], slot, guess.marks[place] if guess.marks else ".")
        canvas.tip(area, guess.word, guess.text)

    def _halves(self) -> tuple[Box, Box]:
        """For the clues, and for the guesses once there are any."""
        if not self.puzzle.guesses:
            return _BOARD, _BOARD
        return _BOARD._replace(width=530), _BOARD._replace(x=_BOARD.right - 310, width=310)

    def _clues(self) -> list[tuple[Box, str]]:
        rows, area = self.puzzle.rows, self._halves()[0]
        size = slots(area, max(map(len, rows), default=1), 76)[0].size
        return [
            (slot.box, letter)
            for strip, row in zip(_stack(area, len(rows), 86), rows, strict=True)
            for slot, letter in zip(slots(strip.inset(0, 3), len(row), size), row, strict=True)
        ]

    def _add(self, letter: str) -> None:
        if self.entry.type(letter):
            self.app.audio.play_tile(len(self.entry.text))

    def _answer(self) -> None:
        controller, solved = self.controller, self.controller.run.journal.puzzles_solved
        answer = partial(
            controller.run.answer, self.entry.text, family_words=controller.app.player.family_words
        )
        if controller.do(answer):
            self.entry.text = ""
            self.app.audio.play("reward" if controller.run.journal.puzzles_solved > solved else "refuse")
            if controller.view.puzzle is None:
                controller.move_on()

    def _ask_to_give_up(self) -> None:
        text = self.controller.view.choices[0].card.text or tr("You will be told the answer.")
        ask(self.app, tr("Give up?"), text, {tr("Think on"): None, tr("Give up"): partial(self.choose, 0)})
