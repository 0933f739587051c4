"""The fields in which a list is typed: its name, and each word and clue."""

from dataclasses import dataclass

from wizard_duel.practice.spelling_list import (
    MAX_CLUE_LENGTH,
    MAX_WORD_LENGTH,
    ListWord,
    one_line,
    tidy_spelling,
)
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.text_entry import TextEntry
from wizard_duel.ui.toolkit.widgets import WELL, Control

_TEXT_SIZE = 20
_LETTER_WIDTH = 10


@dataclass(eq=False)
class CaretEntry(TextEntry):
    """Takes any character, at a caret. Its alphabet is only for the board of letters."""

    after_caret: int = 0

    @property
    def caret(self) -> int:
        return len(self.text) - self.after_caret

    def type(self, character: str) -> bool:
        taken = len(self.text) + len(character) <= self.longest
        self.text = self.text[: self.caret] + character * taken + self.text[self.caret :]
        return taken

    def erase(self) -> None:
        self.text = self.text[: max(self.caret - 1, 0)] + self.text[self.caret :]

    def move_caret(self, step: int) -> None:
        self.after_caret = min(max(self.after_caret - step, 0), len(self.text))


class WordRow:
    def __init__(self, word: ListWord | None = None) -> None:
        self.spelling = CaretEntry("", MAX_WORD_LENGTH, text=word.spelling if word else "")
        self.clue = CaretEntry("", MAX_CLUE_LENGTH, text=word.clue if word else "")

    @property
    def word(self) -> ListWord:
        return ListWord(tidy_spelling(self.spelling.text), one_line(self.clue.text))

    @property
    def is_empty(self) -> bool:
        return not (self.spelling.text.strip() or self.clue.text.strip())


@dataclass
class CaretField(Control):
    entry: CaretEntry
    active: bool
    prompt: str = ""

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, text, caret = self.box, self.entry.text, self.entry.caret
        border = theme.GOLD if self.active else theme.VIOLET if lit else theme.WALNUT
        canvas.panel(box, WELL._replace(border=border, border_width=2 if self.active else 1.5, opacity=1))
        if text and self.active:
            # A text that is longer than its field shows the part around the caret.
            room = int(box.width // _LETTER_WIDTH) - 4
            start = max(min(caret - room // 2, len(text) - room), 0)
            text = f"{text[start:caret]}|{text[caret : start + room]}"
        shown, colour = (text, theme.IVORY) if text else (self.prompt or "|" * self.active, theme.MUTED)
        canvas.text(
            shown, (box.x + 12, box.centre[1]), _TEXT_SIZE, colour, align="left", width=box.width - 24
        )
