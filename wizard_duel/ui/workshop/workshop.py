"""The Workshop: one wizard as its YAML stands, reloaded whenever that is saved."""

from collections.abc import Sequence
from itertools import count
from random import choice
from secrets import randbits

from wizard_duel.campaign.party import type_shares
from wizard_duel.content.mods.starter import write_starter
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Dealt
from wizard_duel.engine.specs import HUMAN, WizardSpec
from wizard_duel.matches.fairness import FairnessCheck
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.free_duel import FreeDuel
from wizard_duel.ui.menus.roster import describe_build
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control, Pager, Stepper
from wizard_duel.ui.workshop.mods import WatchfulPage, brief

_FIGURE = Box(40, 84, 340, 410)
_SHEET = Box(392, 84, 440, 296)
_WEIGHTS = Box(844, 84, 396, 296)
_BANK = Box(392, 392, 848, 102)
_PROBLEMS = Box(40, 506, 792, 132)
_FAIRNESS = Box(844, 506, 396, 132)
_MOST_BARS = 11


class Workshop(WatchfulPage):
    heading = "Workshop"
    scene = "library"
    panels = (_FIGURE, _SHEET, _WEIGHTS, _BANK, _PROBLEMS, _FAIRNESS)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        modded = [wizard for mod in app.live_content.library.mods for wizard in mod.wizards]
        self.wizard_id = modded[-1] if modded else next(iter(app.content.wizards))
        self.check: FairnessCheck | None = None
        self._problems = Pager(2)
        self._content = app.content
        self._seed = randbits(32)
        self.reloaded()

    @property
    def wizard(self) -> WizardSpec:
        return self._content.wizards[self.wizard_id]

    def reloaded(self) -> None:
        # A save with a mistake in it takes the wizard out of the content. It stays on show until that
        # is mended.
        mistakes = any(not problem.warning for problem in self.app.live_content.problems)
        if self.wizard_id in self.app.content.wizards or not mistakes:
            added = [key for key in self.app.content.wizards if key not in self._content.wizards]
            self._library = self.app.live_content.library
            self._content = self._library.content
            known = (
                self.wizard_id
                if self.wizard_id in self._content.wizards
                else next(iter(self._content.wizards))
            )
            self._art = TileArt(self._content.letter_types)
            # A sprite's file may have changed under the same name.
            self.app.canvas.forget()
            self._select(added[0] if added else known)

    def controls(self) -> Sequence[Control]:
        ids = list(self._content.wizards)
        new, folder, fair = Box(342, 652, 666, 46).columns(3, 12)
        return [
            Stepper.over(_FIGURE.inset(14).strip(0, 42), ids, self.wizard_id, self._select, self.wizard_id),
            Button(Box(_BANK.x + 14, _BANK.y + 48, 124, 38), self._deal_again, "Deal again"),
            *self._problems.controls(
                Box(_PROBLEMS.right - 160, _PROBLEMS.y + 8, 150, 30), len(self.app.live_content.problems)
            ),
            self.back_button(),
            Button(new, self._new_wizard, "New wizard", enabled=self.app.live_content.use_folder),
            Button(
                folder,
                lambda: self.open_folder(self._library.file_of("wizards", self.wizard_id).parent),
                "Open its folder",
            ),
            Button(fair, self._check_fairness, "Is it fair?"),
            Button(FORWARD, self._test, "Test duel", primary=True),
        ]

    def on_hide_view(self) -> None:
        self._stop_checking()

    def _stop_checking(self) -> None:
        if self.check:
            self.check.cancel()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        wizard, sheet = self.wizard, _SHEET.inset(18)
        paint_figure(canvas, wizard.sprite, (_FIGURE.centre[0], _FIGURE.bottom - 46), 312)
        file = self._library.file_of("wizards", self.wizard_id)
        canvas.text(
            file.name, (_FIGURE.centre[0], _FIGURE.bottom - 20), 16, theme.MUTED, width=_FIGURE.width - 24
        )
        canvas.tip(_FIGURE.strip(_FIGURE.height - 36, 32), "Its file", str(file))
        canvas.heading(wizard.name, (sheet.x, sheet.y + 12), 28, align="left", width=sheet.width)
        canvas.paragraph(wizard.blurb, sheet.strip(34, 42), 16, theme.MUTED)
        build = f"{describe_build(wizard)} · AI {wizard.ai}"
        canvas.text(build, (sheet.x, sheet.y + 92), 18, theme.GREEN, align="left", width=sheet.width)
        canvas.paragraph(
            describe_traits(wizard.traits) or "No trait.", sheet.strip(114, sheet.height - 114), 17
        )
        canvas.heading("Sample bank", (_BANK.x + 16, _BANK.y + 26), 21, align="left")
        self._art.draw_row(canvas, self._sample, Box(_BANK.x + 152, _BANK.y + 22, _BANK.width - 166, 58))
        self._paint_weights(canvas)
        self._paint_problems(canvas)
        self._paint_fairness(canvas)

    def _paint_weights(self, canvas: Canvas) -> None:
        canvas.heading("Letter weights", (_WEIGHTS.x + 18, _WEIGHTS.y + 26), 21, align="left")
        shares = sorted(type_shares(self.wizard).items(), key=lambda entry: -entry[1])[:_MOST_BARS]
        rows = _WEIGHTS.inset(18, 0).strip(46, 238).rows(max(len(shares), 6), 0)
        for row, (name, share) in zip(rows, shares, strict=False):
            y, thickness = row.centre[1], min(row.height - 4, 26)
            self._art.draw_swatch(canvas, name, (row.x + 13, y), round(thickness))
            canvas.text(name, (row.x + 34, y), 15, align="left", width=84)
            bar = Box(row.x + 124, y - thickness / 3, 186 * share / shares[0][1], thickness / 1.5)
            canvas.rect(bar, self._art.colour(name))
            canvas.text(f"{share:.0f}%", (bar.right + 8, y), 15, align="left")
            canvas.tip(row, name, self._art.describe(name))

    def _paint_problems(self, canvas: Canvas) -> None:
        problems = self.app.live_content.problems
        title = f"Problems: {len(problems)}" if problems else "No problems"
        colour = theme.ORANGE if problems else theme.GREEN
        canvas.text(title, (_PROBLEMS.x + 18, _PROBLEMS.y + 23), 21, colour, face="display", align="left")
        body = _PROBLEMS.inset(18, 0).strip(42, 84)
        for row, problem in zip(body.rows(2, 2), self._problems.shown(problems), strict=False):
            canvas.paragraph(brief(problem), row, 16)
            canvas.tip(row, "Problem", str(problem))
        if not problems:
            advice = (
                f"Open {self._library.file_of('wizards', self.wizard_id)} in any text editor."
                " This page follows each save."
            )
            canvas.paragraph(advice, body, 16, theme.MUTED)

    def _paint_fairness(self, canvas: Canvas) -> None:
        check, body = self.check, _FAIRNESS.inset(18, 0).strip(42, 66)
        canvas.heading("Is it fair?", (body.x, _FAIRNESS.y + 23), 21, align="left")
        if check is None:
            canvas.paragraph("Plays this wizard against the roster, AI against AI.", body, 16, theme.MUTED)
        elif check.error or check.result is None:
            canvas.paragraph(
                check.error or "Starting…", body, 16, theme.ORANGE if check.error else theme.MUTED
            )
        else:
            result, (low, high) = check.result, check.result.interval
            verdict = "Too strong" if low > 0.55 else "Too weak" if high < 0.45 else "About even"
            canvas.text(
                verdict,
                (body.right, _FAIRNESS.y + 23),
                19,
                theme.GREEN if verdict == "About even" else theme.ORANGE,
                align="right",
            )
            text = (
                f"Wins {result.win_rate:.0%} (likely {low:.0%} to {high:.0%}) of {result.matches} duels"
                f" against the roster. A duel lasts {result.mean_turns:.0f} turns."
            )
            canvas.paragraph(text, body, 17)
        if check and not check.done:
            trough = body.strip(68, 12)
            canvas.panel(trough, WELL._replace(radius=4))
            canvas.rect(trough.inset(2)._replace(width=(trough.width - 4) * check.progress), theme.GOLD)

    def _select(self, wizard_id: str) -> None:
        self.wizard_id = wizard_id
        self._stop_checking()
        self.check = None
        self._deal()

    def _deal(self) -> None:
        side = [self._content.entrant(self.wizard_id)]
        events = Duel.start(self._content.setup(side, side), self._seed).events
        self._sample = list(next(event for event in events if isinstance(event, Dealt)).tiles)

    def _deal_again(self) -> None:
        self._seed = randbits(32)
        self._deal()

    def _new_wizard(self) -> None:
        taken = {mod.name.split(".")[0] for mod in self.app.live_content.library.mods} | set(
            self.app.content.wizards
        )
        wizard_id = next(name for number in count(1) if (name := f"mywizard{number}") not in taken)
        self.app.notices.add(f"Wrote {write_starter(wizard_id)}")
        self.refresh()

    def _check_fairness(self) -> None:
        self._stop_checking()
        self.check = FairnessCheck(self._content, self.wizard_id)

    def _test(self) -> None:
        content = self._content
        rival = choice([key for key in content.wizards if key != self.wizard_id] or [self.wizard_id])
        self.app.push(
            FreeDuel(
                self.app, content.setup([content.entrant(self.wizard_id, HUMAN)], [content.entrant(rival)])
            )
        )
