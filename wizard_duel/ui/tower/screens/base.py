"""What the screens between duels share: the bar, the tip, and taking a choice."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.campaign.views import ChoiceView
from wizard_duel.campaign.views.sentences import floor_text
from wizard_duel.messages import tr
from wizard_duel.ui.options.settings import SettingsScreen
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.dialog import ask
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.sprites import Pose
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import DIALOG, PANEL, Button, Control
from wizard_duel.ui.tower.parts.dialogs import LogDialog, MakeRoomDialog
from wizard_duel.ui.tower.parts.offer_cards import OfferCard, paint_picture, spread
from wizard_duel.ui.tower.parts.party_bar import BAR, BAR_STYLE, PartyBar
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.map_preview import MapPreviewScreen

ONWARD = Box(1034, 654, 230, 54)
"""Where the button that leaves the screen goes."""
_SOUNDS = {"leave": "", "option": "", "menu": "", "rest": "heal"}
_TOOLS = Box(1030, 4, 240, 55).columns(3, 6)


class RunScreen(Screen):
    music = "music_map"
    dim = 0.5
    panels: tuple[Box, ...] = ()
    tip_box = Box(16, 654, 770, 54)
    shows_engravings = True
    """In the tip's place, while there is none."""

    def __init__(self, controller: RunController) -> None:
        super().__init__(controller.app)
        self.controller = controller
        self.scene = controller.view.backdrop or controller.run.arena
        self.bar = PartyBar(controller, self)
        self.tip = controller.view.tip
        self._floor = controller.run.floor

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(
            self.scene, self.dim, panels=((BAR, BAR_STYLE), *((box, PANEL) for box in self.panels))
        )

    def choices(self) -> Sequence[Control]:
        """The screen's own controls, which come before the bar's."""
        return ()

    def controls(self) -> Sequence[Control]:
        controller, push = self.controller, self.app.push
        on_the_map, label = controller.view.phase == "map", self.app.bindings.label
        # A button shows no key that would type a letter instead, or that the map has taken.
        map_key = None if self.entry and len(label(Command.MAP)) == 1 else Command.MAP
        log_key = Command.LOG if on_the_map or label(Command.LOG) != label(Command.MAP) else None
        tools = [
            Button(_TOOLS[0], lambda: push(MapPreviewScreen(controller)), tr("Map"), command=map_key),
            Button(_TOOLS[1], lambda: push(LogDialog(controller)), tr("Log"), command=log_key),
            Button(_TOOLS[2], self.go_back, tr("Menu"), command=Command.MENU),
        ]
        # There is no map until the region has been chosen.
        no_map = on_the_map or controller.view.phase == "door"
        return [*self.choices(), *self.bar.controls(), *tools[no_map:]]

    def commands(self) -> Actions:
        return self.bar.commands()

    def go_back(self) -> None:
        answers = {
            tr("Climb on"): None,
            tr("Settings"): lambda: self.app.push(SettingsScreen(self.controller.app)),
            self.controller.leave_label: self.app.pop,
        }
        text = tr("The run is saved after everything that you do.")
        text = text if self.controller.slot else tr("This is a test run. Nothing is saved.")
        ask(self.app, tr("The Tower"), text, answers)

    def press_at(self, at: Point) -> None:
        if not self.bar.grab(at):
            super().press_at(at)

    def drag_to(self, at: Point) -> None:
        self.bar.drag(at)

    def release_at(self, at: Point) -> None:
        self.bar.drop(at)

    def advance(self, seconds: float) -> None:
        self.bar.advance(seconds)

    def paint_over(self, canvas: Canvas) -> None:
        controller = self.controller
        canvas.heading(floor_text(controller.run.tower, self._floor), (950, 31), 22, width=148)
        self.bar.paint(canvas)
        if note := controller.refusal or self.tip:
            box, colour = self.tip_box, theme.ORANGE if controller.refusal else theme.CYAN
            canvas.protected.append(box)
            canvas.panel(box, DIALOG._replace(border=colour, border_width=1.5, radius=12))
            canvas.symbol("lock" if controller.refusal else "candle", (box.x + 28, box.centre[1]), 26, colour)
            canvas.paragraph(
                note, Box(box.x + 54, box.y + 4, box.width - 66, box.height - 8), 18, middle=True
            )
        elif controller.holdings.engravings and self.shows_engravings:
            self._paint_engravings(canvas)

    def _paint_engravings(self, canvas: Canvas) -> None:
        cards, box = self.controller.holdings.engravings, self.tip_box
        pitch = min(46, (box.width - 120) // len(cards))
        canvas.panel(box._replace(width=124 + pitch * len(cards)), PANEL)
        canvas.text(tr("Engraved"), (box.x + 58, box.centre[1]), 19, theme.ORANGE, face="display", width=96)
        for number, card in enumerate(cards):
            centre = box.x + 114 + pitch * (number + 0.5), box.centre[1]
            paint_picture(canvas, self.controller.art, card, centre, pitch * 1.16)
            canvas.tip(Box.around(centre, pitch, pitch), card.title, card.text, self.controller.art.chips)

    def paint_party(self, canvas: Canvas, feet: Point, size: float, pose: Pose = "idle") -> None:
        members = self.controller.run.party.members
        # A lone ally has room to stand clear of the hero's hat.
        step = 0.42 if len(members) == 2 else 0.3
        for rank, member in reversed(list(enumerate(members))):
            x = feet[0] + size * (0.14 * (len(members) - 1) - step * rank)
            paint_figure(
                canvas, member.wizard.sprite, (x, feet[1] - 14 * rank), size * (0.8 if rank else 1), pose
            )

    def goods(self) -> list[tuple[int, ChoiceView]]:
        """The choices that are drawn as cards, each with its number."""
        return [
            each
            for each in enumerate(self.controller.view.choices)
            if each[1].card.kind not in ("leave", "reroll")
        ]

    def offers(self, area: Box) -> list[Control]:
        goods = self.goods()
        return [self.offer(box, *good) for box, good in zip(spread(area, len(goods)), goods, strict=True)]

    def offer(
        self, box: Box, index: int, choice: ChoiceView, shape: type[OfferCard] = OfferCard
    ) -> OfferCard:
        controller = self.controller
        terms = controller.explain(choice.choice.target)
        return shape(
            box, partial(self.choose, index), choice, controller.art, controller.holdings.gold, terms
        )

    def way_out(self) -> list[Control]:
        """The button that leaves. It is the main button only when no goods are on offer."""
        return [
            Button(
                ONWARD,
                partial(self.choose, index),
                choice.card.title,
                not self.goods(),
                note=choice.card.text,
            )
            for index, choice in enumerate(self.controller.view.choices)
            if choice.card.kind == "leave"
        ]

    def choose(self, index: int) -> None:
        controller = self.controller
        choice = controller.view.choices[index]
        if not self._ask_for_room(index, choice):
            sound = "buy" if choice.price else _SOUNDS.get(choice.card.kind, "reward")
            if controller.do(partial(controller.run.choose, choice.choice), sound):
                self.chosen(index, choice)

    def chosen(self, index: int, choice: ChoiceView) -> None:
        self.controller.move_on()

    def _ask_for_room(self, index: int, choice: ChoiceView) -> bool:
        controller = self.controller
        count, sellable = controller.holdings.room_for(choice.card.kind, choice.price)
        if not (choice.refusal and count):
            return False

        def pick(*places: int) -> None:
            """Asks for one more until there are enough. Only then is anything sold."""
            if len(places) < count:
                left = {at: each for at, each in sellable.items() if at not in places}
                then = partial(pick, *places)
                self.app.push(MakeRoomDialog(controller, choice.card, left, count - len(places), then))
            elif controller.do(partial(controller.run.choose, choice.choice, replacing=places), "buy"):
                self.chosen(index, choice)

        pick()
        return True
