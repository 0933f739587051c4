"""The page for a dropped list: any question that the file leaves open, then what was taken and left out."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from wizard_duel.content.class_lists.facts import (
    ALL,
    FIRST,
    NO,
    NONE,
    REST,
    YES,
    ListReading,
    OpenQuestion,
    PossibleAnswer,
    Question,
)
from wizard_duel.content.class_lists.reading import read_list
from wizard_duel.content.class_lists.wording import changed_lines, left_out_lines, question_text, sample_text
from wizard_duel.content.mods.installed import open_library
from wizard_duel.content.mods.list_mods import ListMod, id_for_list, write_list_mod
from wizard_duel.content.reader.problems import printable
from wizard_duel.content.schema.validation import name_from_id
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.widgets import Button, CardButton, Control, Pager

_TOP = Box(40, 84, 1200, 72)
_BODY = Box(40, 166, 1200, 472)
_WORDS = Box(40, 166, 560, 472)
_NOTES = Box(612, 166, 628, 472)
_WORD_CELLS = _WORDS.inset(20, 0).strip(54, 406).grid(3, 14, 0)
_NOTE_ROWS = _NOTES.inset(20, 0).strip(54, 406).rows(9, 0)
_CHOICE_ROWS = _BODY.inset(16).rows(6, 8)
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


class ListImport(Page):
    def __init__(self, app: App, folder: Path, file: Path, advice: str = "") -> None:
        """Makes the mod, unless there is a question. Raises `WizardDuelError` if the file can't be used."""
        super().__init__(app)
        self.heading = printable(file.name)
        self._advice = advice
        self._folder, self._file = folder, file
        self._answers: dict[Question, str] = {}
        self._choice_pager = Pager(len(_CHOICE_ROWS))
        self._word_pager = Pager(len(_WORD_CELLS))
        self._note_pager = Pager(len(_NOTE_ROWS))
        self._read()

    @property
    def finished(self) -> bool:
        return isinstance(self._result, ListReading)

    def _read(self) -> None:
        language = self.app.word_language
        result, mod = read_list(self._file, self._answers, language), None
        if isinstance(result, ListReading) and result.words:
            wizard_id = id_for_list(self._folder, self._file, open_library([], self._folder))
            mod = write_list_mod(self._folder, wizard_id, result.words, self._file, language=language.code)
        self._result, self._mod = result, mod
        self._notes = [] if isinstance(result, OpenQuestion) else _notes(result, mod)
        self.panels = (_TOP, _BODY) if isinstance(result, OpenQuestion) else (_TOP, _WORDS, _NOTES)

    def _answer(self, question: Question, answer: str) -> None:
        self._answers[question], self._choice_pager.page = answer, 0
        try:
            self._read()
        except WizardDuelError as error:
            self.app.notices.add(str(error))

    def controls(self) -> Sequence[Control]:
        result = self._result
        if isinstance(result, ListReading):
            return [
                Button(FORWARD, self.go_back, tr("Done"), primary=True),
                *self._word_pager.controls(Box(_WORDS.x, 652, 200, 46), len(result.taken)),
                *self._note_pager.controls(Box(_NOTES.x, 652, 200, 46), len(self._notes)),
            ]
        question = result.question
        cards = [
            CardButton(
                row, partial(self._answer, question, each.answer), partial(_paint_choice, question, each)
            )
            for row, each in zip(_CHOICE_ROWS, self._choice_pager.shown(result.choices), strict=False)
        ]
        pages = self._choice_pager.controls(Box(540, 652, 200, 46), len(result.choices))
        return [*cards, self.back_button(), *pages]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        result, top = self._result, _TOP.inset(20, 6)
        if isinstance(result, OpenQuestion):
            canvas.paragraph(question_text(result), top, 22, align="centre", middle=True)
            return
        canvas.paragraph(self._outcome(), top, 19, align="centre", middle=True)
        title = tr_plural("{count} word taken", "{count} words taken", len(result.taken))
        canvas.heading(title, (_WORDS.centre[0], _WORDS.y + 28), 22)
        for cell, taken in zip(_WORD_CELLS, self._word_pager.shown(result.taken), strict=False):
            colour = theme.ORANGE if taken.changed else theme.IVORY
            canvas.text(taken.word, (cell.x, cell.centre[1]), 18, colour, align="left", width=cell.width - 8)
        counts = tr(
            "{changed} changed, {left_out} left out",
            changed=len(result.changed),
            left_out=len(result.left_out),
        )
        canvas.heading(counts, (_NOTES.centre[0], _NOTES.y + 28), 22)
        for row, (text, colour) in zip(_NOTE_ROWS, self._note_pager.shown(self._notes), strict=False):
            canvas.paragraph(text, row, 16, colour, middle=True)
        if not self._notes:
            canvas.text(tr("Every word was taken as it is written."), _NOTES.centre, 18, theme.MUTED)

    def _outcome(self) -> str:
        if not self._mod:
            return tr("This file has no word that can be played, so nothing was made or changed.")
        name = name_from_id(self._mod.wizard_id)
        if not self._mod.updated:
            news = tr("Made the wizard {name}, who is dealt these words in a free duel.", name=name)
        elif self._mod.earlier_copy:
            news = tr(
                'Updated the list of {name}. The earlier mod is kept in the folder "replaced mods".',
                name=name,
            )
        else:
            news = tr("The wizard {name} has these words already.", name=name)
        advice = self._advice or tr("To correct the list, edit the file and drop it here again.")
        return f"{news} {advice}"


def _notes(reading: ListReading, mod: ListMod | None) -> list[tuple[str, Colour]]:
    return [
        *((line, theme.ORANGE) for line in changed_lines(reading)),
        *((line, theme.IVORY) for line in left_out_lines(reading)),
        *(
            (tr("{word} is no longer in the list.", word=word), theme.MUTED)
            for word in (mod.dropped if mod else ())
        ),
    ]


def _paint_choice(question: Question, choice: PossibleAnswer, canvas: Canvas, box: Box) -> None:
    numbered = question is Question.COLUMN and choice.answer.isdecimal()
    name = tr("Column {answer}", answer=choice.answer) if numbered else printable(choice.answer[:60])
    label = _LABELS[key]() if (key := (question, choice.answer)) in _LABELS else name
    middle = box.centre[1]
    canvas.heading(label, (box.x + 18, middle), 22, align="left", width=280)
    canvas.text(sample_text(choice.sample), (box.x + 320, middle), 18, align="left", width=box.width - 340)
