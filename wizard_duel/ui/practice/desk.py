"""The two rows of tiles: the answer above the bank, or a misspelling above the right spelling."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from wizard_duel.messages import tr
from wizard_duel.practice.letters import LetterPair, without_accent
from wizard_duel.practice.spelling_list import MAX_WORD_LENGTH
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.letter_tiles import paint_letter
from wizard_duel.ui.toolkit.slots import TileSlot, slots
from wizard_duel.ui.toolkit.widgets import WELL, Control

LINE = Box(24, 486, 1232, 72)
BANK = Box(24, 576, 1232, 72)
_LARGEST_TILE = 62
_LABEL_WIDTH = 170


def tile_row(area: Box, count: int) -> list[TileSlot]:
    return slots(area.inset(8, 0), count, _LARGEST_TILE)


@dataclass
class BankTile(Control):
    letter: str
    taken: bool

    def draw(self, canvas: Canvas, lit: bool) -> None:
        x, y = self.box.centre
        if self.taken:
            canvas.panel(self.box.inset(3), WELL)
        else:
            paint_letter(canvas, self.letter, TileSlot((x, y - 3 * lit), round(self.box.width)))

    @property
    def usable(self) -> bool:
        return not self.taken


class AnswerLine:
    """What the pupil has spelled. A letter that the bank lacks may be typed too, as it could be on paper."""

    def __init__(self, bank: str, length: int) -> None:
        self._bank, self._length = bank, length
        self._placed: list[tuple[str, int | None]] = []
        """Each letter, and its place in the bank."""

    @property
    def text(self) -> str:
        return "".join(letter for letter, _ in self._placed)

    @property
    def slots(self) -> list[TileSlot]:
        return tile_row(LINE, max(self._length, len(self._placed)))

    @property
    def other_accent(self) -> str:
        """The next free tile that differs from the last letter only in its accent, if there is one."""
        if not (last := self.text[-1:]):
            return ""
        free = {self._bank[place] for place in self._free()}
        # The sharp S is typed as S on a keyboard that lacks it.
        alike = sorted(
            each for each in free if without_accent(each.upper()[0]) == without_accent(last.upper()[0])
        )
        return next(
            (each for each in alike if each > last), next((each for each in alike if each != last), "")
        )

    def add(self, letter: str, place: int | None = None) -> bool:
        """Whether there was room."""
        if len(self._placed) >= MAX_WORD_LENGTH:
            return False
        if place is None:
            place = next((each for each in self._free() if self._bank[each] == letter), None)
        self._placed.append((letter, place))
        return True

    def erase(self, position: int = -1) -> None:
        del self._placed[position]

    def replace_with(self, letters: str) -> None:
        self._placed = []
        for letter in letters:
            self.add(letter)

    def bank_tiles(self, take: Callable[[str, int], object]) -> list[Control]:
        free = self._free()
        return [
            BankTile(slot.box, partial(take, self._bank[place], place), self._bank[place], place not in free)
            for place, slot in enumerate(tile_row(BANK, len(self._bank)))
        ]

    def paint(self, canvas: Canvas) -> None:
        for position, slot in enumerate(self.slots):
            if position < len(self._placed):
                paint_letter(canvas, self._placed[position][0], slot)
            else:
                border = theme.GOLD if position == len(self._placed) else theme.EDGE
                canvas.panel(slot.box.inset(3), WELL._replace(border=border, border_width=1.5, radius=8))

    def _free(self) -> list[int]:
        taken = {place for _, place in self._placed}
        return [place for place in range(len(self._bank)) if place not in taken]


def paint_word(canvas: Canvas, tiles: str) -> None:
    for slot, letter in zip(tile_row(LINE, len(tiles)), tiles, strict=True):
        paint_letter(canvas, letter, slot)


def paint_comparison(canvas: Canvas, letters: Sequence[LetterPair]) -> None:
    """A wrong column has a frame as well as a colour, for those who can't tell the colours apart."""
    rows = (
        (LINE, tr("You wrote"), theme.RED, [each.typed for each in letters]),
        (BANK, tr("It is spelled"), theme.GREEN, [each.right for each in letters]),
    )
    for area, label, colour, row in rows:
        places = tile_row(
            area._replace(x=area.x + _LABEL_WIDTH, width=area.width - _LABEL_WIDTH - 8), len(row)
        )
        at = places[0].box.x - 16, area.centre[1]
        canvas.text(label, at, 22, colour, face="display", align="right", width=_LABEL_WIDTH - 20)
        for slot, letter, pair in zip(places, row, letters, strict=True):
            if letter:
                paint_letter(canvas, letter, slot, theme.WHITE if pair.matches else colour)
            if area is BANK and not pair.matches:
                column = slot.box.strip(LINE.y - BANK.y, slot.size + BANK.y - LINE.y)
                canvas.frame(column.inset(-2, -3), theme.GOLD, 2.5, 10)
