"""The list editor's dialogs: how to read a file, the lines left out, and a word that may be misspelled."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.content.reader.problems import printable
from wizard_duel.messages import Message, tr
from wizard_duel.practice.list_files.facts import (
    ALL,
    FIRST,
    NO,
    NONE,
    REST,
    YES,
    Answers,
    ListReading,
    OpenQuestion,
    PossibleAnswer,
    Question,
)
from wizard_duel.practice.list_files.wording import question_text, sample_text
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import PAGE, Box
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.screen import Overlay
from wizard_duel.ui.toolkit.widgets import Button, Control, card_buttons

Reader = Callable[[Answers], ListReading | OpenQuestion]

_BOARD = Box(120, 84, 1040, 554)
_TOP = _BOARD.inset(32, 0).strip(20, 64)
_BODY = _BOARD.inset(28, 0).strip(92, 380)
_CLOSE, _, _PAGES, _, _ = _BOARD.inset(28, 0).strip(484, 46).columns(5, 0)
_CHOICES = _BODY.rows(6, 8)
_NOTES = _BODY.rows(8, 0)
_LABELS = {
    (Question.SHEET, ALL): Message("Every sheet"),
    (Question.COLUMN, ALL): Message("Every column"),
    (Question.PART, FIRST): Message("The first word"),
    (Question.PART, REST): Message("The rest of the line"),
    (Question.PART, ALL): Message("The whole line"),
    (Question.PART, NONE): Message("None: they are phrases"),
    (Question.HEADINGS, YES): Message("Yes: leave out"),
    (Question.HEADINGS, NO): Message("No: keep in the list"),
}


def read_asking(app: App, read: Reader, then: Callable[[ListReading], object], answers: Answers) -> None:
    """Asks each question that the text leaves open, and gives `then` the words."""
    result = read(answers)
    if isinstance(result, ListReading):
        then(result)
        return

    def answered(answer: str) -> None:
        read_asking(app, read, then, {**answers, result.question: answer})

    app.push(ReadingQuestion(app, result, answered))


class ReadingQuestion(Overlay):
    def __init__(self, app: App, asked: OpenQuestion, then: Callable[[str], object]) -> None:
        super().__init__(app, _BOARD)
        self._asked, self._then, self._pager = asked, then, Pager(_CHOICES, _PAGES)

    def controls(self) -> Sequence[Control]:
        choices = self._asked.choices
        return [
            *card_buttons(self._pager.placed(choices), self._answer, self._paint_choice),
            Button(_CLOSE, self.go_back, tr("Cancel")),
            *self._pager.controls(len(choices)),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.centred(question_text(self._asked), _TOP, 24)

    def _answer(self, choice: PossibleAnswer) -> None:
        self.leave_then(self._then, choice.answer)

    def _paint_choice(self, choice: PossibleAnswer, canvas: Canvas, box: Box) -> None:
        question, middle = self._asked.question, box.centre[1]
        numbered = question is Question.COLUMN and choice.answer.isdecimal()
        name = tr("Column {answer}", answer=choice.answer) if numbered else printable(choice.answer[:60])
        label = _LABELS[key]() if (key := (question, choice.answer)) in _LABELS else name
        canvas.heading(label, (box.x + 18, middle), 22, align="left", width=280)
        canvas.text(
            sample_text(choice.sample), (box.x + 320, middle), 18, align="left", width=box.width - 340
        )


class LeftOutLines(Overlay):
    def __init__(self, app: App, lines: Sequence[str]) -> None:
        super().__init__(app, _BOARD)
        self._lines, self._pager = lines, Pager(_NOTES, _PAGES)

    def controls(self) -> Sequence[Control]:
        return [
            Button(_CLOSE, self.go_back, tr("Done"), primary=True),
            *self._pager.controls(len(self._lines)),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.heading(
            tr("If one of these is a word of the list, type it in"), _TOP.centre, 26, width=_TOP.width
        )
        for row, line in self._pager.placed(self._lines):
            canvas.paragraph(line, row, 18, middle=True)


class SpellingQuery(Overlay):
    def __init__(
        self, app: App, spelling: str, nearest: Sequence[str], then: Callable[[str], object]
    ) -> None:
        """`then` is given the spelling to keep, unless the teacher goes back to retype it."""
        super().__init__(app, Box.around(PAGE.centre, 760, 300))
        self._spelling, self._nearest, self._then = spelling, nearest, then

    def controls(self) -> Sequence[Control]:
        body, words = self.box.inset(32, 0), self._nearest
        choose = partial(self.leave_then, self._then)
        boxes = body.strip(136, 56).columns(max(len(words), 1), 12)
        retype, keep = body.strip(220, 48).columns(2, 12)
        return [
            *(Button(box, partial(choose, word), word) for box, word in zip(boxes, words, strict=False)),
            Button(retype, self.go_back, tr("Retype it")),
            Button(keep, partial(choose, self._spelling), tr("Keep it as it is")),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x, width = self.box.centre[0], self.box.width - 64
        canvas.heading(self._spelling, (x, self.box.y + 50), 38, width=width)
        text = (
            tr("The dictionary lacks this word. Did you mean one of these?")
            if self._nearest
            else tr("The dictionary lacks this word, and has none like it.")
        )
        canvas.text(text, (x, self.box.y + 102), 20, width=width)
