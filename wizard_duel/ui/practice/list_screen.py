"""The lists on this computer: a pupil practises one, and a teacher makes, gives and deletes them."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.content.mods.installed import load_installed
from wizard_duel.lexicon import ENGLISH
from wizard_duel.messages import tr, tr_plural
from wizard_duel.paths import ASSETS
from wizard_duel.player.players import player_of
from wizard_duel.practice.list_files.facts import ListReading
from wizard_duel.practice.list_files.reading import read_list
from wizard_duel.practice.list_store import ListStore
from wizard_duel.practice.results import ListResult, PupilResults
from wizard_duel.practice.spelling_list import SpellingList
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.free_duel import FreeDuel
from wizard_duel.ui.practice.list_dialogs import read_asking
from wizard_duel.ui.practice.list_editor import ListEditor
from wizard_duel.ui.practice.results_screen import ClassResultsScreen
from wizard_duel.ui.practice.rewards import paint_stars
from wizard_duel.ui.practice.start_screen import PracticeStartScreen
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.dialog import ask
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.system_open import open_in_system
from wizard_duel.ui.toolkit.widgets import Button, Control, SymbolButton, card_buttons

_LISTS = Box(40, 84, 600, 554)
_CHOSEN = Box(652, 84, 588, 554)
_ROWS = _LISTS.inset(20).rows(7, 8)
_WORD_CELLS = _CHOSEN.inset(28, 0).strip(68, 310).grid(3, 10, 4)
_WORD_PAGES = Box.around((_CHOSEN.centre[0], _CHOSEN.y + 400), 200, 36)
_FOR_THE_TEACHER = _CHOSEN.inset(20).strip(412, 46).columns(3, 10)
_ACTIONS = _CHOSEN.inset(20).strip(468, 46).columns(2, 10)
_NEW, _LIST_PAGES, _DELETED = Box(222, 652, 206, 46), Box(440, 652, 200, 46), Box(652, 652, 240, 46)
_WELCOME = Box(240, 110, 800, 500)
_FIRST_STEPS = _WELCOME.inset(48, 0).strip(356, 100).columns(2, 16)
_EXAMPLE = ASSETS / "lists" / "example.tsv"


class ListsScreen(Page):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._store = ListStore(app.profile.shared)
        self._pager, self._word_pager = Pager(_ROWS, _LIST_PAGES), Pager(_WORD_CELLS, _WORD_PAGES)
        self._lists: list[SpellingList] = []
        self._results: dict[str, ListResult] = {}
        self._chosen: SpellingList | None = None
        self._has_deleted = self._shows_deleted = False

    def on_show_view(self) -> None:
        deleted, results = self._store.removed(), PupilResults(self.app.profile)
        self._has_deleted = bool(deleted)
        self._lists = deleted if self._shows_deleted else self._store.all()
        self._results = {each.id: results.of(each.id) for each in self._lists}
        self.app.notices.add(*self._store.notices, *results.take_notices())
        same = (each for each in self._lists if self._chosen and each.id == self._chosen.id)
        self._chosen = next(same, next(iter(self._lists), None))
        if self._chosen:
            self._pager.reveal(self._lists.index(self._chosen))
        self.heading = tr("Deleted lists") if self._shows_deleted else tr("Practice")
        self.panels = (_LISTS, _CHOSEN) if self._chosen else (_WELCOME,)
        super().on_show_view()

    def go_back(self) -> None:
        if self._shows_deleted:
            self._show_deleted(False)
        else:
            super().go_back()

    def controls(self) -> Sequence[Control]:
        offers_deleted = self._has_deleted and not self._shows_deleted
        deleted = [Button(_DELETED, partial(self._show_deleted, True), tr("Deleted lists"))] * offers_deleted
        if not (chosen := self._chosen):
            return [
                SymbolButton(_FIRST_STEPS[0], self._edit, tr("New list"), symbol="feather"),
                SymbolButton(_FIRST_STEPS[1], self._add_example, tr("Try an example"), symbol="scroll"),
                self.back_button(),
                *deleted,
            ]
        app = self.app
        controls = card_buttons(self._pager.placed(self._lists), self._choose, self._paint_list, [chosen])
        controls += self._pager.controls(len(self._lists))
        controls += self._word_pager.controls(len(chosen.words))
        if self._shows_deleted:
            restore = Button(FORWARD, partial(self._restore, chosen), tr("Bring it back"), primary=True)
            return [*controls, self.back_button(), restore]
        return [
            *controls,
            Button(_FOR_THE_TEACHER[0], partial(self._edit, chosen), tr("Edit")),
            Button(_FOR_THE_TEACHER[1], partial(self._share, chosen), tr("Share")),
            Button(_FOR_THE_TEACHER[2], partial(self._ask_to_delete, chosen), tr("Delete")),
            Button(_ACTIONS[0], lambda: app.push(ClassResultsScreen(app, chosen)), tr("Results")),
            Button(_ACTIONS[1], partial(self._duel, chosen), tr("Duel with it")),
            self.back_button(),
            Button(_NEW, self._edit, tr("New list")),
            *deleted,
            Button(FORWARD, lambda: app.push(PracticeStartScreen(app, chosen)), tr("Practise"), primary=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not (chosen := self._chosen):
            _paint_welcome(canvas)
            return
        canvas.heading(chosen.name, (_CHOSEN.centre[0], _CHOSEN.y + 40), 28, width=_CHOSEN.width - 56)
        for cell, word in self._word_pager.placed(chosen.words):
            colour = theme.GREEN if self._results[chosen.id].of(word.spelling).known else theme.IVORY
            canvas.text(word.spelling, (cell.x, cell.centre[1]), 22, colour, align="left", width=cell.width)

    def editor(self, spelling_list: SpellingList | None = None) -> ListEditor:
        """The list that it saves becomes the chosen one."""
        return ListEditor(self.app, spelling_list, self._choose)

    def _edit(self, spelling_list: SpellingList | None = None) -> None:
        self.app.push(self.editor(spelling_list))

    def _add_example(self) -> None:
        def add(reading: ListReading) -> None:
            self._store.create(tr("Tricky words"), ENGLISH.code, reading.words)
            self.on_show_view()

        read_asking(self.app, partial(read_list, _EXAMPLE), add, {})

    def _share(self, spelling_list: SpellingList) -> None:
        path = self._store.export(spelling_list)
        text = tr(
            "The list is in the file {file}. Drop that on the game's window on another computer.",
            file=path.name,
        )
        answers = {
            tr("Show the file"): partial(open_in_system, path.parent, self.app.notices.add),
            tr("Done"): None,
        }
        ask(self.app, tr("Share the list"), text, answers)

    def _ask_to_delete(self, spelling_list: SpellingList) -> None:
        def delete() -> None:
            self._store.remove(spelling_list)
            self.on_show_view()

        title = tr("Delete {name}?", name=spelling_list.name)
        text = tr("It goes for every player. Deleted lists brings it back, with its results.")
        ask(self.app, title, text, {tr("Keep"): None, tr("Delete"): delete})

    def _restore(self, spelling_list: SpellingList) -> None:
        self._store.save(spelling_list)
        self._show_deleted(False)

    def _show_deleted(self, shown: bool) -> None:
        self._shows_deleted = shown
        self.on_show_view()

    def _choose(self, spelling_list: SpellingList) -> None:
        self._chosen, self._word_pager.page = spelling_list, 0

    def _duel(self, spelling_list: SpellingList) -> None:
        wizard = self._store.duel_wizard(spelling_list)
        content = load_installed([], self.app.profile.shared.mods, spelling_list.language).content
        level = player_of(self.app.profile).level
        self.app.push(FreeDuel(self.app, content.setup(content.side(wizard, "human"), f"pip@{level}")))

    def _paint_list(self, spelling_list: SpellingList, canvas: Canvas, box: Box) -> None:
        result, (_, y) = self._results[spelling_list.id], box.centre
        canvas.heading(spelling_list.name, (box.x + 18, y - 13), 23, align="left", width=box.width - 150)
        known = tr_plural(
            "You know {known} of {count} word.",
            "You know {known} of {count} words.",
            len(spelling_list.words),
            known=result.known_count(spelling_list),
        )
        canvas.text(known, (box.x + 18, y + 15), 17, theme.MUTED, align="left", width=box.width - 150)
        paint_stars(canvas, result.stars, self.app.content.practice.most_stars, (box.right - 66, y), 30)


def _paint_welcome(canvas: Canvas) -> None:
    x, body = _WELCOME.centre[0], _WELCOME.inset(64, 0)
    canvas.symbol("book", (x, _WELCOME.y + 90), 104, theme.BRONZE)
    canvas.heading(tr("Your spelling list, as an adventure"), (x, _WELCOME.y + 184), 34, width=body.width)
    text = tr(
        "Type or paste this week's words, or drop a file of them on this window. Pupils spell them to beat"
        " monsters, and you see how each pupil did with each word."
    )
    canvas.centred(text, body.strip(216, 120), 22)
