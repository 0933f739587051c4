"""The views of a run between its duels: choosing an encounter, choosing a reward, and the end."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.campaign.rewards import Reward
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.tower import Encounter
from wizard_duel.content.schema.campaign import FLOORS_PER_ACT
from wizard_duel.phrases import counted
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.painting.cards import paint_bar
from wizard_duel.ui.menus.roster import paint_type_chips
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.pictures import Style
from wizard_duel.ui.toolkit.portraits import paint_figure, paint_portrait
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import Button, Card, Control

_LADDER = Box(40, 84, 80, 554)
_STAGE = Box(132, 84, 1108, 442)
_PARTY = Box(132, 538, 680, 100)
_RELICS = Box(824, 538, 416, 100)
_KINDS = {
    "relic": ("Relic", theme.GOLD),
    "training": ("Training", theme.BLUE),
    "ally": ("Ally", theme.VIOLET),
    "rest": ("Rest", theme.GREEN),
}


class _RunPage(Page):
    panels: tuple[Box, ...] = (_LADDER, _PARTY, _RELICS)

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app)
        self.run = run
        self.scene = run.act.arena
        self._relics = list(zip(_RELICS.inset(10, 9).grid(9, 2, 3), run.relics, strict=False))

    def controls(self) -> Sequence[Control]:
        """Relics take the focus only so that the keyboard can read their tooltips."""
        relics = [Control(box, lambda: None) for box, _ in self._relics]
        return [*relics, Button(Box(40, 652, 220, 46), self.go_back, "Save and leave")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._paint_ladder(canvas)
        for box, member in zip(_PARTY.inset(10).columns(3, 10), self.run.party, strict=False):
            paint_portrait(canvas, member.wizard.sprite, Box(box.x, box.y, 80, 80))
            text = Box(box.x + 86, box.y, box.width - 86, 48)
            canvas.paragraph(member.wizard.name, text, 17, theme.GOLD, face="display", middle=True)
            canvas.tip(box, member.wizard.name, describe_traits(member.wizard.traits) or "No trait.")
            bar, health = text.strip(54, 22), 0 if self.run.phase == "lost" else member.health
            paint_bar(canvas, bar, health / member.max_health)
            canvas.text(str(health), bar.centre, 16, theme.WHITE, outline=True)
        for box, relic in self._relics:
            _paint_medal(canvas, relic.symbol, box.centre, 38, theme.GOLD)
            canvas.tip(box, relic.title, relic.description)
        if not self._relics:
            canvas.text("No relics yet", _RELICS.centre, 17, theme.MUTED)

    def _paint_ladder(self, canvas: Canvas) -> None:
        rows = _LADDER.inset(10).rows(self.run.floors, 0)[::-1]
        size = min(int(rows[0].height) - 6, 44)
        canvas.rect(Box(_LADDER.centre[0] - 1.5, rows[-1].centre[1], 3, rows[0].y - rows[-1].y), theme.EDGE)
        for floor, row in enumerate(rows, start=1):
            here, passed = floor == self.run.floor, floor < self.run.floor or self.run.phase == "won"
            fill = theme.GOLD if here else theme.PLUM if passed else theme.WELL
            canvas.panel(
                Box.around(row.centre, size, size),
                Style(fill, 1, theme.GOLD if passed else theme.EDGE, 2, size / 2),
            )
            colour = theme.INK if here else theme.GOLD if passed else theme.MUTED
            if floor % FLOORS_PER_ACT:
                canvas.text(str(floor), row.centre, size / 2, colour, face="display")
            else:
                canvas.symbol("crown", row.centre, round(size * 0.6), colour)


class EncounterChoice(_RunPage):
    def __init__(self, app: App, run: Run, choose: Callable[[int], None]) -> None:
        super().__init__(app, run)
        self._choose = choose
        self._art = TileArt(run.tower.letter_types)
        ask = "the boss awaits" if run.encounters[0].boss else "choose your foe"
        self.heading = f"{run.act.name}, floor {run.floor}: {ask}"

    def controls(self) -> Sequence[Control]:
        encounters = self.run.encounters
        boxes = (_STAGE if len(encounters) > 1 else _STAGE.inset(200, 0)).columns(len(encounters), 12)
        cards = [
            Card(box, partial(self._choose, index), partial(self._paint_encounter, encounters[index]))
            for index, box in enumerate(boxes)
        ]
        return [*cards, *super().controls()]

    def _paint_encounter(self, encounter: Encounter, canvas: Canvas, box: Box) -> None:
        canvas.heading(
            "Boss" if encounter.boss else encounter.title,
            (box.centre[0], box.y + 30),
            28,
            width=box.width - 30,
        )
        alone = len(encounter.entrants) == 1
        for cell, entrant in zip(
            box.inset(12, 0).columns(len(encounter.entrants), 8), encounter.entrants, strict=True
        ):
            wizard = entrant.wizard
            if alone:
                paint_figure(
                    canvas,
                    wizard.sprite,
                    (cell.x + cell.width * 0.26, cell.y + 380),
                    cell.width * 0.5,
                    mirrored=True,
                )
                text = Box(cell.x + cell.width * 0.53, cell.y + 96, cell.width * 0.45, 330)
            else:
                paint_figure(canvas, wizard.sprite, (cell.centre[0], cell.y + 226), 172, mirrored=True)
                text = cell.inset(4, 0).strip(238, 194)
            canvas.caption(wizard.name, text.strip(-6, 29), 24 if alone else 18, align="left")
            build = f"{entrant.starting_health} health · {entrant.player}"
            canvas.text(
                build,
                (text.x, text.y + (40 if alone else 32)),
                16,
                theme.GREEN,
                align="left",
                width=text.width,
            )
            story = f"{wizard.blurb}\n\n" if alone and wizard.blurb else ""
            top = 60 if alone else 46
            canvas.paragraph(
                story + describe_traits(wizard.traits),
                text.strip(top, text.height - top - 32),
                17 if alone else 14,
            )
            paint_type_chips(canvas, wizard, self._art, text.strip(text.height - 28, 28))


class RewardChoice(_RunPage):
    heading = "Choose a reward"

    def __init__(self, app: App, run: Run, choose: Callable[[int], None]) -> None:
        super().__init__(app, run)
        self._choose = choose

    def controls(self) -> Sequence[Control]:
        boxes = _STAGE.inset(40, 10).columns(3, 20)
        cards = [
            Card(boxes[index], partial(self._choose, index), partial(_paint_reward, reward))
            for index, reward in enumerate(self.run.rewards)
        ]
        return [*cards, *super().controls()]


class RunEnd(_RunPage):
    _SUMMARY = Box(780, 170, 440, 290)
    panels = (*_RunPage.panels, _SUMMARY)

    def __init__(self, app: App, run: Run, news: Sequence[str]) -> None:
        super().__init__(app, run)
        self._news = news
        self.heading = "The Tower is yours!" if run.phase == "won" else "The climb ends here"

    def controls(self) -> Sequence[Control]:
        return [Button(FORWARD, self.go_back, "To the gate", primary=True), *super().controls()[:-1]]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        run, body = self.run, self._SUMMARY.inset(28)
        for rank, member in reversed(list(enumerate(run.party))):
            x = 440 + 85 * (len(run.party) - 1) - 180 * rank
            paint_figure(
                canvas,
                member.wizard.sprite,
                (x, 490),
                240 if rank else 320,
                "cast" if run.phase == "won" else "defeated",
            )
        reached = (
            f"climbed all {run.floors} floors"
            if run.phase == "won"
            else f"fell on floor {run.floor} of {run.floors}"
        )
        text = (
            f"{run.hero.wizard.name} {reached} on {run.difficulty.name},"
            f" in {counted(run.turns, 'turn')} and with {counted(len(run.relic_ids), 'relic')}."
        )
        canvas.paragraph(text, body.strip(0, 130), 24, face="display", align="centre", middle=True)
        canvas.paragraph(
            "\n".join(self._news), body.strip(140, 114), 22, theme.GREEN, align="centre", middle=True
        )


def _paint_reward(reward: Reward, canvas: Canvas, box: Box) -> None:
    (kind, colour), centre = _KINDS[reward.kind], (box.centre[0], box.y + 124)
    canvas.text(kind, (centre[0], box.y + 26), 17, colour)
    canvas.put(
        canvas.picture(pictures.asset, "particles/glow.png", 230, 190), centre, colour=colour, alpha=0.55
    )
    if reward.sprite:
        paint_portrait(canvas, reward.sprite, Box.around(centre, 132, 132))
    else:
        _paint_medal(canvas, reward.symbol, centre, 124, colour)
    canvas.heading(reward.title, (centre[0], box.y + 226), 28, width=box.width - 28)
    canvas.paragraph(reward.description, box.inset(22, 0).strip(256, box.height - 268), 18, align="centre")


def _paint_medal(canvas: Canvas, symbol: str, centre: Point, size: float, colour: theme.Colour) -> None:
    style = Style(theme.mix(colour, theme.WELL, 0.78), 1, colour, max(size / 28, 1.5), size / 2, 0.16)
    canvas.panel(Box.around(centre, size, size), style)
    canvas.symbol(symbol, centre, round(size * 0.58), theme.mix(colour, theme.WHITE, 0.4))
