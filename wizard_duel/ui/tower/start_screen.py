"""Before a run: continue the saved one, or choose a hero, a difficulty, an ascension and a seed."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from string import digits

from wizard_duel.campaign import run_options
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.tower import RunError, Tower
from wizard_duel.content.mod_changes import ModChanges, changes_in_tower
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.messages import Message, tr
from wizard_duel.player.mod_notices import added_words_notice, run_notice
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.roster import RosterGrid, paint_sheet
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.dialog import ask
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.letter_board import TextField
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.text_entry import TextEntry
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import PANEL, Button, Control, Stepper
from wizard_duel.ui.tower.daily_screen import DailyTowerScreen
from wizard_duel.ui.tower.routing import climb

_ROSTER = Box(40, 84, 520, 554)
_COLUMNS, _ROWS = 4, 3
_SHEET = Box(572, 84, 668, 324)
_TERMS = Box(572, 420, 668, 218)
_DIFFICULTY, _ASCENSION, _SEED = (Box(588, 436 + 70 * row, 210, 46) for row in range(3))
_PASTE = Box(1124, _SEED.y, 100, 46)
_CONTINUE = Box(668, 652, 340, 46)
_CONTINUE_ONE, _OTHER_RUN = Box(668, 652, 228, 46), Box(904, 652, 104, 46)
_NOTICE = Box(226, 646, 430, 60)
_DAILY = Box(1020, 22, 220, 46)
_FIRST_HERO = "cinder"
_SEED_DIGITS = 20


class TowerStartScreen(Page):
    app: App
    panels = (_ROSTER, _SHEET, _TERMS)

    def __init__(
        self,
        app: App,
        difficulty: str = run_options.DEFAULT_DIFFICULTY,
        hero: str | None = None,
        ascension: int = 0,
        seed: int | None = None,
    ) -> None:
        super().__init__(app)
        self.heading = tr("The Tower")
        self._content = app.content
        self._art_for = cache(lambda level: TileArt(Tower(self._content, level, 0, 0).names))
        self.difficulty = difficulty
        records = app.grimoire.read().data
        led = [run.hero for run in records.runs if run.hero in self._content.wizards and not run.day]
        self.hero = hero or (led[-1] if led else _FIRST_HERO)
        self.ascension = ascension
        self.entry: TextEntry = TextEntry(
            tr("Any seed"), _SEED_DIGITS, digits, "" if seed is None else str(seed)
        )
        self._saved: Run | None = None
        self._grid = _hero_grid({hero.id: hero.wizard for hero in run_options.heroes(self._content, records)})
        self._changes_for = cache(partial(changes_in_tower, self._content))
        self._words_notice = added_words_notice(self._content.words)

    @property
    def _art(self) -> TileArt:
        return self._art_for(self.difficulty)

    def on_show_view(self) -> None:
        self._saved, news, notices = self.app.save_slot.load()
        self.app.notices.add(*notices, *news)
        self._records = self.app.grimoire.read().data
        self._heroes = {hero.id: hero for hero in run_options.heroes(self._content, self._records)}
        self._ascensions_for = cache(partial(run_options.ascensions, self._content, self._records))
        super().on_show_view()

    def controls(self) -> Sequence[Control]:
        difficulties, saved = self._content.campaign.difficulties, self._saved
        locked = {key for key, hero in self._heroes.items() if hero.locked}
        controls = [
            *self._grid.controls(self.hero, partial(setattr, self, "hero"), locked),
            Stepper.among(_DIFFICULTY, difficulties, self.difficulty, partial(setattr, self, "difficulty")),
            self._ascension_control(),
            TextField.of(self.app, _SEED, self.entry),
            Button(_PASTE, self._paste_seed, tr("Paste")),
            self.back_button(),
            Button(_DAILY, lambda: self.app.push(DailyTowerScreen(self.app)), tr("Daily Tower")),
        ]
        if saved:
            several = len(self.app.save_slot.runs) > 1
            box, where = _CONTINUE_ONE if several else _CONTINUE, _describe_run(saved, brief=several)
            controls.append(
                Button(box, partial(climb, self.app, saved), tr("Continue"), primary=True, note=where)
            )
            if several:
                controls.append(Button(_OTHER_RUN, self._offer_next_run, tr("Other run")))
        return [
            *controls,
            Button(FORWARD, self._ask_to_begin, tr("New run"), not saved, not self._obstacle()),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        wizard = Tower(self._content, self.difficulty, self._level, 0).climber(self.hero)
        paint_figure(canvas, wizard.sprite, (_SHEET.x + 150, _SHEET.bottom - 24), 284)
        paint_sheet(canvas, wizard, self._art, Box(_SHEET.x + 300, _SHEET.y + 16, 352, _SHEET.height - 30))
        notes = (
            (
                _DIFFICULTY,
                run_options.describe_difficulty(self._content.campaign.difficulties[self.difficulty]),
            ),
            (_ASCENSION, self._describe_ascension()),
            (_SEED, self._describe_seed()),
        )
        for box, note in notes:
            canvas.paragraph(
                note,
                Box(box.right + 16, box.y - 9, 412 - 110 * (box == _SEED), 64),
                16,
                middle=True,
                chips=self._art.chips,
            )
        if self._level:
            rules = "\n".join(f"{each.level}. {each.text}" for each in self._ascensions[: self._level])
            canvas.tip(_ASCENSION, tr("Ascension {level}", level=self._level), rules, self._art.chips)
        if obstacle := self._obstacle():
            canvas.text(obstacle, (226, 675), 18, theme.ORANGE, align="left", width=430, outline=True)
        elif notice := run_notice(self._mod_changes) or self._words_notice:
            canvas.panel(_NOTICE, PANEL)
            canvas.paragraph(notice, _NOTICE.inset(10, 4), 16, theme.ORANGE, middle=True)

    @property
    def _mod_changes(self) -> ModChanges:
        return self._changes_for(self.hero, self.difficulty, self._level)

    @property
    def _ascensions(self) -> list[run_options.AscensionOption]:
        return self._ascensions_for(self.hero)

    @property
    def _level(self) -> int:
        return self.ascension if run_options.has_ascensions(self._content, self.difficulty) else 0

    def _has_ascensions(self) -> bool:
        return run_options.has_ascensions(self._content, self.difficulty) and any(
            not each.locked for each in self._ascensions
        )

    def _ascension_control(self) -> Control:
        label = tr("Ascension {level}", level=self._level) if self._level else tr("No ascension")
        if not (self._has_ascensions() or self._level):
            return Button(_ASCENSION, lambda: None, label, enabled=False)
        levels = range(len(self._ascensions) + 1)
        return Stepper.over(
            _ASCENSION, levels, self._level, partial(setattr, self, "ascension"), label, wraps=False
        )

    def _describe_ascension(self) -> str:
        if not self._level:
            return tr("Each ascension adds a rule. A win on Normal opens the first, and each opens the next.")
        rule = self._ascensions[self._level - 1]
        return (
            Message("{name}. {rule} The rules below it hold too.")
            if self._level > 1
            else Message("{name}. {rule}")
        )(name=rule.name, rule=rule.text)

    def _describe_seed(self) -> str:
        if self._mod_changes:
            return tr(
                "Mods change this Tower, so a friend's seed gives the same one only with the same mods."
            )
        return tr("Type a friend's seed to climb the same Tower, or leave it empty for a new one.")

    def _obstacle(self) -> str:
        if self._heroes[self.hero].locked:
            return tr("Locked. The grimoire says what opens each hero.")
        if self._level and self._ascensions[self._level - 1].locked:
            return tr("Locked, until you win the ascension below it.")
        return ""

    def _paste_seed(self) -> None:
        try:
            self.entry.text = str(run_options.parse_seed(self.window.get_clipboard_text()))
        except RunError as error:
            self.app.notices.add(tr("The clipboard holds no seed: {problem}.", problem=error))

    def _offer_next_run(self) -> None:
        runs = self.app.save_slot.runs
        place = next(place for place, run in enumerate(runs) if run is self._saved)
        self._saved = runs[(place + 1) % len(runs)]
        self.app.save_slot.switch_to(self._saved)

    def _ask_to_begin(self) -> None:
        if (saved := self._saved) and not saved.over:
            text = tr(
                "A new run ends {hero}'s, on floor {floor}.",
                hero=saved.party.hero.wizard.name,
                floor=saved.floor,
            )
            ask(self.app, tr("Give up your run?"), text, {tr("Keep it"): None, tr("Start anew"): self._begin})
        else:
            self._begin()

    def _begin(self) -> None:
        if self._saved:
            self._saved.give_up()
            news, notices = self.app.save_slot.save(self._saved)
            self.app.notices.add(*notices, *news)
        content, records = self._content, self._records
        seed = (
            run_options.parse_seed(self.entry.text)
            if self.entry.text
            else run_options.fresh_seed(content, records)
        )
        self.entry.text = ""
        climb(
            self.app,
            Run.start(content, self.hero, self.difficulty, seed, self._level, guided=not records.runs),
        )


def _hero_grid(heroes: Mapping[str, WizardSpec]) -> RosterGrid:
    """If they need several pages, the stepper takes the foot of the board."""
    area, stepper = _ROSTER.inset(12), Box(_ROSTER.centre[0] - 90, _ROSTER.bottom - 46, 180, 34)
    if len(heroes) > _COLUMNS * _ROWS:
        area = area.strip(0, area.height - stepper.height - 8)
    return RosterGrid(heroes, area.grid(_COLUMNS, _ROWS, 8), stepper)


def _describe_run(run: Run, brief: bool) -> str:
    if brief:
        place = Message("{hero}, floor {floor}")
    elif run.summit:
        place = Message("{hero}, {difficulty}, floor {floor}")
    elif run.tower.mod_changes:
        place = Message("{hero}, {difficulty}, floor {floor} of {floors}, with mods")
    else:
        place = Message("{hero}, {difficulty}, floor {floor} of {floors}")
    hero, difficulty = run.party.hero.wizard.name, run.tower.difficulty.name
    return place(hero=hero, difficulty=difficulty, floor=run.floor, floors=run.tower.floors)
