"""The bar over every screen between duels: health, gold, relics, allies and potions."""

from dataclasses import replace
from functools import partial
from math import dist

from wizard_duel.campaign.party import PartyMember
from wizard_duel.campaign.views import GoodCard
from wizard_duel.messages import Message, tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import WIDTH, Box, Point, easing_share
from wizard_duel.ui.toolkit.health_bar import paint_health_bar
from wizard_duel.ui.toolkit.item_art import paint_relic_level
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import WELL, Control
from wizard_duel.ui.tower.parts.dialogs import CardAction, CardDialog
from wizard_duel.ui.tower.parts.emblems import paint_emblem, paint_glow
from wizard_duel.ui.tower.parts.offer_cards import colour_of, paint_picture
from wizard_duel.ui.tower.run_controller import RunController

BAR = Box(-4, -4, WIDTH + 8, 68)
BAR_STYLE = PanelStyle(theme.NIGHT, 0.96, theme.mix(theme.GOLD, theme.NIGHT, 0.45), 2, 0, 0.05)
_HERO = Box(10, 6, 214, 50)
_GOLD = Box(234, 6, 106, 50)
_RELICS = Box(346, 6, 336, 50)
_POTIONS = Box(702, 6, 168, 50)
_SLOT_PITCH = 56
_DRAG = 8
_EMPTY_SLOTS = {
    "potion": (Message("An empty potion slot"), Message("You will find potions as you climb.")),
    "relic": (Message("An empty relic slot"), Message("You will find relics as you climb.")),
}


def _paint_ally(canvas: Canvas, box: Box, ally: PartyMember) -> None:
    canvas.panel(box, WELL._replace(border=theme.VIOLET))
    paint_portrait(canvas, ally.wizard.sprite, box._replace(width=box.height))
    meter = box.strip(box.height - 8, 10)
    if box.width > 1.5 * box.height:
        meter = Box(box.x + box.height + 4, box.bottom - 18, box.width - box.height - 10, 12)
        canvas.text(str(ally.health), (meter.centre[0], box.y + 17), 17, width=meter.width)
    paint_health_bar(canvas, meter, ally.health / ally.max_health)


def _slots(area: Box, count: int) -> list[Box]:
    pitch = min(_SLOT_PITCH, area.width // max(count, 1))
    return [
        Box.around((area.x + (n + 0.5) * pitch, area.centre[1]), pitch - 6, pitch - 6) for n in range(count)
    ]


class PartyBar:
    def __init__(self, controller: RunController, screen: Screen) -> None:
        self._controller = controller
        self._screen = screen
        self.gold = float(controller.holdings.gold)
        """The amount shown, which counts towards the true amount."""
        self._grip: tuple[int, Point] | None = None
        """The relic that the pointer holds, and where it was picked up."""
        self._carried_to: Point | None = None

    def controls(self) -> list[Control]:
        held, relics, allies, potions = self._controller.holdings, *self._boxes()
        return [
            Control(_HERO, partial(self._open, self._hero(), [])),
            *(Control(relics[n], partial(self._open_relic, n)) for n in range(len(held.relics))),
            *(Control(box, partial(self._open_ally, n)) for n, box in enumerate(allies, start=1)),
            *(Control(potions[n], partial(self._open_potion, n)) for n in range(len(held.potions))),
        ]

    def commands(self) -> Actions:
        """The commands for the item in focus, or else under the pointer. Selling opens its card first."""
        screen, (relics, _, _) = self._screen, self._boxes()
        at = screen.focus.centre if screen.focus else screen.app.input.pointer
        control = next((each for each in self.controls()[1:] if each.box.holds(at)), None)
        if control is None:
            return {}
        actions = self._moves(relics.index(control.box)) if control.box in relics else []
        return {
            Command.SELL: control.action,
            **{command: action for _, action, command in actions if command},
        }

    def grab(self, at: Point) -> bool:
        place = self._relic_at(at)
        self._grip = None if place is None else (place, at)
        return self._grip is not None

    def drag(self, at: Point) -> None:
        if self._grip and (self._carried_to or dist(at, self._grip[1]) > _DRAG):
            self._carried_to = at

    def drop(self, at: Point) -> None:
        grip, carried, self._grip, self._carried_to = self._grip, self._carried_to, None, None
        if grip and not carried:
            self._open_relic(grip[0])
        elif grip and at[1] < 2 * BAR.bottom:
            boxes = self._boxes()[0][: len(self._controller.holdings.relics)]
            self._move(grip[0], min(range(len(boxes)), key=lambda place: dist(at, boxes[place].centre)))

    def advance(self, seconds: float) -> None:
        self.gold += (self._controller.holdings.gold - self.gold) * easing_share(6, seconds)

    def paint(self, canvas: Canvas) -> None:
        held, members = self._controller.holdings, self._controller.run.party.members
        relics, allies, potions = self._boxes()
        hero, meter = members[0], Box(_HERO.x + 58, 16, _HERO.width - 58, 30)
        paint_portrait(canvas, hero.wizard.sprite, _HERO._replace(width=50))
        paint_health_bar(canvas, meter, hero.health / hero.max_health)
        canvas.text(
            f"{hero.health} / {hero.max_health}", meter.centre, 19, theme.WHITE, outline=True, width=140
        )
        self._tip(canvas, _HERO, self._hero())
        canvas.tip(_GOLD, tr("Gold"), tr("To spend between duels."))
        paint_emblem(canvas, "coin", (_GOLD.x + 18, 31), 34)
        canvas.heading(str(round(self.gold)), (_GOLD.x + 40, 31), 26, align="left", width=62)
        for box, member, card in zip(allies, members[1:], held.party[1:], strict=True):
            _paint_ally(canvas, box, member)
            self._tip(canvas, box, card)
        for kind, boxes, things in (("potion", potions, held.potions), ("relic", relics, held.relics)):
            for box in boxes[len(things) :]:
                canvas.panel(box, WELL._replace(radius=box.width / 2 if kind == "potion" else 10))
                canvas.symbol("potion" if kind == "potion" else "ring", box.centre, 22, theme.PLUM)
                title, text = _EMPTY_SLOTS[kind]
                canvas.tip(box, title(), text())
            for box, thing in zip(boxes, things, strict=False):
                self._paint_held(canvas, box, thing.card)
        for box, relic in zip(relics, held.relics, strict=False):
            paint_relic_level(canvas, relic.card.level, box)
            if relic.counter:
                corner = box.right - 2, box.bottom - 8
                canvas.text(
                    str(relic.counter), corner, 17, theme.GOLD, align="right", outline=True, width=box.width
                )
        if self._grip and self._carried_to:
            paint_picture(canvas, self._controller.art, held.relics[self._grip[0]].card, self._carried_to, 60)
            canvas.tips.clear()

    def _paint_held(self, canvas: Canvas, box: Box, card: GoodCard) -> None:
        lit = box.holds(self._screen.app.input.pointer)
        border = theme.mix(colour_of(card), theme.NIGHT, 0 if lit else 0.4)
        canvas.panel(
            box,
            WELL._replace(
                border=border, border_width=1.5, radius=box.width / 2 if card.kind == "potion" else 10
            ),
        )
        if card.id in self._controller.gained:
            paint_glow(canvas, box.centre, 110, theme.GOLD, 0.9)
        if not (self._grip and self._carried_to and box.holds(self._grip[1])):
            paint_picture(canvas, self._controller.art, card, box.centre, box.width - 6)
        self._tip(canvas, box, card)

    def _tip(self, canvas: Canvas, box: Box, card: GoodCard) -> None:
        canvas.tip(box, card.title, f"{card.label}\n{card.text}", self._controller.art.chips)

    def _boxes(self) -> tuple[list[Box], list[Box], list[Box]]:
        """For relics, for the allies in the slots that they take, and for potions."""
        held = self._controller.holdings
        run = self._controller.run
        campaign, row = run.tower.campaign, run.party.row_length(run.tower)
        fits = held.relic_slots + campaign.ally_slots * (len(held.party) - 1) <= row
        each = max(campaign.ally_slots, 1) if fits else 1
        slots = _slots(_RELICS, held.relic_slots + each * (len(held.party) - 1))
        taken = slots[held.relic_slots :]
        allies = [
            first._replace(width=last.right - first.x)
            for first, last in zip(taken[::each], taken[each - 1 :: each], strict=True)
        ]
        potions = _slots(_POTIONS, max(held.potion_slots, len(held.potions)))
        return slots[: held.relic_slots], allies, potions

    def _relic_at(self, at: Point) -> int | None:
        boxes = self._boxes()[0][: len(self._controller.holdings.relics)]
        return next((place for place, box in enumerate(boxes) if box.holds(at)), None)

    def _hero(self) -> GoodCard:
        held = self._controller.holdings
        lines = [held.party[0].text, *(card.text for card in held.engravings)]
        return replace(held.party[0], text="\n".join(filter(None, lines)))

    def _moves(self, place: int) -> list[CardAction]:
        ways = (
            (tr("Move left"), place - 1, Command.RELIC_LEFT),
            (tr("Move right"), place + 1, Command.RELIC_RIGHT),
        )
        places = range(len(self._controller.holdings.relics))
        return [
            (label, partial(self._move, place, to), command) for label, to, command in ways if to in places
        ]

    def _move(self, place: int, to: int) -> None:
        self._controller.do(partial(self._controller.run.move_relic, place, to), "clack")
        if self._screen.focus:
            self._screen.focus = self._boxes()[0][to]

    def _open_relic(self, place: int) -> None:
        controller, relic = self._controller, self._controller.holdings.relics[place]
        sell = partial(controller.do, partial(controller.run.sell_relic, place), "sell")
        selling: CardAction = tr("Sell for {price} gold", price=relic.price), sell, Command.SELL
        self._open(relic.card, [selling] * relic.sellable + self._moves(place))

    def _open_potion(self, place: int) -> None:
        controller, potion = self._controller, self._controller.holdings.potions[place]
        sell = partial(controller.do, partial(controller.run.sell_potion, place), "sell")
        self._open(potion.card, [(tr("Sell for {price} gold", price=potion.price), sell, Command.SELL)])

    def _open_ally(self, place: int) -> None:
        controller = self._controller
        part = partial(controller.do, partial(controller.run.dismiss, place), "step")
        self._open(controller.holdings.party[place], [(tr("Part ways"), part, Command.SELL)])

    def _open(self, card: GoodCard, actions: list[CardAction]) -> None:
        self._controller.app.push(CardDialog(self._controller, card, actions))
