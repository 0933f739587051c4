"""Makes or corrects a list, from what is typed, pasted or dropped. Nothing is stored until it is saved."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from wizard_duel.content.languages import language_packs
from wizard_duel.content.loading import language_coded
from wizard_duel.content.mods.file_names import without_copy_number
from wizard_duel.engine.fields import fold_id
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr, tr_plural
from wizard_duel.practice.dictionary_check import is_too_long_to_check, is_unknown, nearest_spellings
from wizard_duel.practice.list_files.facts import ListReading
from wizard_duel.practice.list_files.reading import read_list, read_pasted
from wizard_duel.practice.list_files.wording import left_out_lines
from wizard_duel.practice.list_store import EXPORT_ENDING, ListStore, read_exported_list
from wizard_duel.practice.spelling_list import (
    MAX_LIST_WORDS,
    MAX_NAME_LENGTH,
    ListWord,
    SpellingList,
    checked_words,
    one_line,
    spelling_fault,
)
from wizard_duel.ui.app import App
from wizard_duel.ui.practice.list_dialogs import LeftOutLines, SpellingQuery, read_asking
from wizard_duel.ui.practice.list_fields import CaretEntry, CaretField, WordRow
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.dialog import ask
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.letter_board import LetterBoard
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import Button, CardButton, Control, Stepper, card_buttons

_BOARD = Box(40, 84, 1200, 554)
_NAME, _LANGUAGE, _PASTE = Box(68, 104, 560, 46), Box(640, 104, 260, 46), Box(912, 104, 300, 46)
_ADVICE = Box(68, 154, 1144, 30)
_ROWS = Box(68, 188, 1144, 386).rows(10, 3)
_ACCENT_KEYS = Box(68, 582, 1144, 38)
_PUT_BACK, _LEFT_OUT = Box(222, 652, 280, 46), Box(768, 652, 240, 46)
_ACCENTS = "áàâäçéèêëíîïñóôöœßúùûü"


class ListEditor(Page):
    app: App
    panels = (_BOARD,)

    def __init__(
        self,
        app: App,
        earlier: SpellingList | None = None,
        then: Callable[[SpellingList], object] | None = None,
    ) -> None:
        """With no `earlier` list, it makes one. `then` is given the list once it is saved."""
        super().__init__(app)
        self.heading = tr("Edit the list") if earlier else tr("New list")
        self._store, self._earlier, self._then = ListStore(app.profile.shared), earlier, then
        self._languages = language_packs()
        self._language: str = earlier.language if earlier else app.word_language.code
        self._name = CaretEntry("", MAX_NAME_LENGTH, text=earlier.name if earlier else "")
        self._rows = [*map(WordRow, earlier.words if earlier else ()), WordRow()]
        self._taken_out: list[tuple[int, WordRow]] = []
        self._kept = {row.word.spelling for row in self._rows}
        """Spellings that the teacher has settled on, which saving doesn't ask about."""
        self._left_out: list[str] = []
        self._problem = ""
        self._pager = Pager(_ROWS)
        self.entry: CaretEntry = self._rows[0].spelling if earlier else self._name

    def take_file(self, file: Path) -> None:
        """Adds its words. Raises `WizardDuelError` if it can't be read."""
        name = without_copy_number(file.stem)
        if file.suffix.lower() != EXPORT_ENDING:
            read = partial(read_list, file, language=self._language)
            read_asking(self.app, read, partial(self._add, name=name), {})
            return
        given = read_exported_list(file)
        if not self._words():
            self._language = given.language
        self._kept |= {each.spelling for each in given.words}
        self._add(ListReading(given.words), given.name)

    @property
    def takes_text(self) -> bool:
        return True

    def type(self, character: str) -> None:
        self.focus, self._problem = None, ""
        if character == "," and any(self.entry is row.spelling for row in self._rows):
            self._next_word()
        elif (self.entry.text or character != " ") and not self.entry.type(character):
            self.app.audio.play("refuse")
        self._go_to(self.entry)

    def on_show_view(self) -> None:
        """On a keyboard nothing takes the focus, so that keys go to the field."""
        self._go_to(self.entry)
        if self.app.bindings.device == "controller" and not self.focus:
            self.focus = _NAME

    def commands(self) -> Actions:
        if self.focus or self.app.bindings.device == "controller":
            return {}
        return {
            Command.CONFIRM: self._next_word,
            Command.LEFT: partial(self.entry.move_caret, -1),
            Command.RIGHT: partial(self.entry.move_caret, 1),
            Command.NEXT: partial(self._step, 1),
            Command.PREVIOUS: partial(self._step, -1),
            Command.DOWN: partial(self._step, 2),
            Command.UP: partial(self._step, -2),
        }

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = [
            self._field(_NAME, self._name, tr("The list's name, such as Week 3")),
            Stepper.among(_LANGUAGE, self._languages, self._language, partial(setattr, self, "_language")),
            Button(_PASTE, self._paste, tr("Paste words"), command=Command.PASTE),
        ]
        for box, row in self._pager.placed(self._rows):
            controls += self._row_controls(box, row)
        keys = zip(_ACCENT_KEYS.columns(len(_ACCENTS), 6), _ACCENTS, strict=True)
        controls += card_buttons(keys, self.type, _paint_key)
        controls += [self.back_button(), *self._pager.controls(len(self._rows))]
        if self._taken_out:
            label = tr("Put back {word}", word=self._taken_out[-1][1].word.spelling)
            controls.append(Button(_PUT_BACK, self._put_back, label))
        if lines := self._left_out:
            label = tr_plural("{count} line left out", "{count} lines left out", len(lines))
            controls.append(Button(_LEFT_OUT, lambda: self.app.push(LeftOutLines(self.app, lines)), label))
        return [*controls, Button(FORWARD, self._save, tr("Save the list"), primary=True)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if count := len(self._rows) - sum(row.is_empty for row in self._rows):
            advice = tr_plural(
                "{count} word. Enter goes to the next word, and Tab to its clue.",
                "{count} words. Enter goes to the next word, and Tab to its clue.",
                count,
            )
        else:
            advice = tr("Type the words, paste them, or drop a Word, Excel or text file on this window.")
        colour = theme.ORANGE if self._problem else theme.MUTED
        canvas.text(self._problem or advice, _ADVICE.centre, 18, colour, width=_ADVICE.width)
        for box, row in self._pager.placed(self._rows):
            if is_too_long_to_check(row.word.spelling, language_coded(self._language)):
                cell = _cells(box)[2]
                canvas.text(tr("Not checked"), cell.centre, 16, theme.MUTED, width=cell.width)

    def go_back(self) -> None:
        earlier, now = self._earlier, (one_line(self._name.text), self._language, self._words())
        if now == (earlier.name, earlier.language, earlier.words) if earlier else not self._words():
            self.app.pop()
            return
        answers = {tr("Keep editing"): None, tr("Leave"): self.app.pop}
        ask(self.app, tr("Leave without saving?"), tr("Your changes to this list will be lost."), answers)

    def _row_controls(self, box: Box, row: WordRow) -> list[Control]:
        word, clue, query, remove = _cells(box)
        is_last, spelling = row is self._rows[-1], row.word.spelling
        controls: list[Control] = [
            self._field(word, row.spelling, tr("Type a word") if is_last else ""),
            self._field(clue, row.clue, tr("A clue or a sentence, if you like") if is_last else ""),
        ]
        is_being_typed = self.entry is row.spelling and self._rows[-2:][0] is row
        if not is_being_typed and is_unknown(spelling, language_coded(self._language)):
            controls.append(
                CardButton(query, partial(self._query, row), partial(_paint_query, spelling in self._kept))
            )
        if not is_last:
            controls.append(CardButton(remove, partial(self._take_out, row), partial(_paint_key, "\xd7")))
        return controls

    def _field(self, box: Box, entry: CaretEntry, prompt: str) -> CaretField:
        return CaretField(box, partial(self._open, entry), entry, entry is self.entry, prompt)

    def _open(self, entry: CaretEntry) -> None:
        self._go_to(entry)
        if self.app.bindings.device == "controller":
            letters = language_coded(self._language).alphabet.lower()
            entry.alphabet = "".join(dict.fromkeys(f"{letters}{_ACCENTS}-' ."))
            self.app.push(LetterBoard(self.app, entry))
        else:
            self.focus = None

    def _entries(self) -> list[CaretEntry]:
        return [self._name, *(entry for row in self._rows for entry in (row.spelling, row.clue))]

    def _place(self) -> int:
        return next((at for at, each in enumerate(self._entries()) if each is self.entry), 0)

    def _go_to(self, entry: CaretEntry) -> None:
        """Also keeps an empty row at the end, for the next word."""
        if not self._rows[-1].is_empty:
            self._rows.append(WordRow())
        self.entry = entry
        if place := self._place():
            self._pager.reveal((place - 1) // 2)

    def _step(self, fields: int) -> None:
        """Past the last field or the first, the focus goes on to the buttons."""
        entries, place = self._entries(), self._place()
        to = 1 if place == 0 and fields > 0 else max(place + fields, -1 if place == 0 else 0)
        if 0 <= to < len(entries):
            self._go_to(entries[to])
        else:
            self.focus = FORWARD if fields > 0 else _PASTE

    def _next_word(self) -> None:
        self._step(1 + self._place() % 2)

    def _take_out(self, row: WordRow) -> None:
        at, page = self._rows.index(row), self._pager.page
        del self._rows[at]
        if not row.is_empty:
            self._taken_out.append((at, row))
        self._go_to(self._rows[at].spelling)
        self._pager.page = page

    def _put_back(self) -> None:
        at, row = self._taken_out.pop()
        self._rows.insert(min(at, len(self._rows) - 1), row)
        self._go_to(row.spelling)

    def _paste(self) -> None:
        text = self.window.get_clipboard_text().strip()
        is_one_line = len(text.splitlines()) == 1
        into_clue = any(self.entry is row.clue for row in self._rows)
        if not text:
            self._problem = tr("Copy the words first, from a document, a sheet or an email.")
        elif is_one_line and into_clue:
            self.type(one_line(text))
        else:
            read_asking(self.app, partial(read_pasted, text, language=self._language), self._add, {})

    def _add(self, reading: ListReading, name: str = "") -> None:
        if len(self._rows) - 1 + len(reading.words) > MAX_LIST_WORDS:
            raise WizardDuelError(tr("A list has at most {limit:,} words.", limit=MAX_LIST_WORDS))
        self._name.text = self._name.text or one_line(name)[:MAX_NAME_LENGTH]
        self._left_out = left_out_lines(reading)
        self._problem = "" if reading.words else tr("There was no word in that.")
        rows = [row for row in self._rows if not row.is_empty]
        known, first_new = {row.word.spelling.lower(): row for row in rows}, len(rows)
        for word in reading.words:
            if not (row := known.get(word.spelling.lower())):
                rows.append(WordRow(word))
            elif not row.clue.text:
                row.clue.text = word.clue
        self._rows, self.focus = [*rows, WordRow()], None
        self._go_to(self._rows[-1].spelling if self._name.text else self._name)
        self._pager.reveal(min(first_new, len(self._rows) - 1))

    def _words(self) -> tuple[ListWord, ...]:
        return tuple(row.word for row in self._rows if not row.is_empty)

    def _query(self, row: WordRow, then: Callable[[], object] | None = None) -> None:
        def settle(chosen: str) -> None:
            if chosen == spelling:
                self._kept.add(chosen)
            row.spelling.text, row.spelling.after_caret = chosen, 0
            if then:
                then()

        spelling = row.word.spelling
        self._go_to(row.spelling)
        self.focus = None
        nearest = nearest_spellings(spelling, language_coded(self._language))
        self.app.push(SpellingQuery(self.app, spelling, nearest, settle))

    def _refuse(self, problem: str, entry: CaretEntry) -> None:
        self._problem, self.focus = problem, None
        self._go_to(entry)
        self.app.audio.play("refuse")

    def _save(self) -> None:
        """Stops at the first thing that the teacher must mend or decide."""
        if not (name := one_line(self._name.text)):
            return self._refuse(tr("Give the list a name."), self._name)
        if not self._words():
            return self._refuse(tr("A list needs at least one word."), self._rows[0].spelling)
        for row in (row for row in self._rows if not row.is_empty):
            if not (spelling := row.word.spelling):
                return self._refuse(tr("This clue has no word."), row.spelling)
            if fault := spelling_fault(spelling, self._language):
                return self._refuse(fault, row.spelling)
            if spelling not in self._kept and is_unknown(spelling, language_coded(self._language)):
                return self._query(row, self._save)
        words = checked_words(self._words(), self._language)
        if self._earlier:
            return self._replace(self._earlier, replace(self._earlier, name=name, words=words))
        same = next((each for each in self._store.all() if fold_id(each.name) == fold_id(name)), None)
        if same is None:
            return self._create(name, words)
        answers = {
            tr("Keep both"): partial(self._create, self._unused_name(name), words),
            tr("Replace it"): partial(self._replace, same, same.corrected(words)),
        }
        text = tr(
            "There is a list called {name} already. If you replace its words, its results stay.",
            name=same.name,
        )
        return ask(self.app, tr("Replace the list?"), text, answers)

    def _unused_name(self, name: str) -> str:
        taken = {fold_id(each.name) for each in self._store.all()}
        names = (f"{name[: MAX_NAME_LENGTH - 7]} ({number})" for number in range(2, len(taken) + 3))
        return next(each for each in names if fold_id(each) not in taken)

    def _create(self, name: str, words: Iterable[ListWord]) -> None:
        self._close(self._store.create(name, self._language, words))

    def _replace(self, earlier: SpellingList, corrected: SpellingList) -> None:
        if not set(earlier.words) <= set(corrected.words):
            self._store.keep_earlier(earlier)
        self._close(self._store.save(replace(corrected, language=self._language)))

    def _close(self, saved: SpellingList) -> None:
        if self._then:
            self._then(saved)
        self.app.pop()


def _cells(row: Box) -> list[Box]:
    """The word, its clue, the dictionary's query, and the button that takes the word out."""
    return [
        row._replace(x=row.x + x, width=width) for x, width in ((0, 290), (296, 650), (952, 144), (1102, 42))
    ]


def _paint_key(character: str, canvas: Canvas, box: Box) -> None:
    canvas.text(character, box.centre, 22)


def _paint_query(is_kept: bool, canvas: Canvas, box: Box) -> None:
    text, colour = (tr("Your own word"), theme.MUTED) if is_kept else (tr("A slip?"), theme.ORANGE)
    canvas.text(text, box.centre, 18, colour, width=box.width - 12)
