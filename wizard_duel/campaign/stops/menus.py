"""Offers that open a choice of their own, such as which relic to upgrade. Opening and closing are free."""

from abc import ABC, abstractmethod
from dataclasses import replace

from wizard_duel.campaign.goods.good import Good, GoodCard, given, usual_price
from wizard_duel.campaign.growth import next_level
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.offers import OFFER_KINDS, OfferKind, OfferResult, TakeOffer, refusal
from wizard_duel.campaign.stops.stop import StopContext
from wizard_duel.campaign.tower import Tower
from wizard_duel.messages import Message, tr


class _Menu(OfferKind, ABC):
    def __init__(self, label: Message, about: Message, symbol: str) -> None:
        super().__init__(label)
        self._about, self._symbol = about, symbol

    @abstractmethod
    def menu(self, tower: Tower, party: Party, offer: Offer) -> tuple[Offer, ...]: ...

    def choice_kind(self, offer: Offer) -> str:
        return "menu"

    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        text = self._about()
        if price := min((each.price for each in self.menu(tower, party, offer)), default=0):
            text += " " + tr("From {price} gold.", price=price)
        return GoodCard(
            "menu", offer.action, self.label(tower, party, scene, offer), text, symbol=self._symbol
        )

    def obstacle(self, tower: Tower, party: Party, offer: Offer) -> str:
        """It opens only if something in it can be taken, so that always choosing the first ends a run."""
        cheapest = min(self.menu(tower, party, offer), key=lambda each: each.price, default=None)
        return refusal(tower, party, cheapest) if cheapest else tr("You have nothing that it could improve.")

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        opened = replace(scene, menu=offer, behind_menu=scene.offers)
        return OfferResult(here.party, with_menu_filled(here, opened))


class _UpgradeMenu(_Menu):
    def __init__(self, *, free: bool) -> None:
        super().__init__(Message("Upgrade a relic"), Message("Make one of your relics stronger."), "gem")
        self._free = free

    def menu(self, tower: Tower, party: Party, offer: Offer) -> tuple[Offer, ...]:
        step = 0 if self._free else tower.campaign.shop.upgrade_price
        return tuple(
            Offer("from_menu", (Good("upgrade", relic.id),), party.shop_price(tower, step * level))
            for relic in party.pack.relics
            if (level := next_level(tower.content, relic.id, relic.level))
        )


class _LetterMenu(_Menu):
    def __init__(self, kind: str, label: Message, about: Message) -> None:
        super().__init__(label, about, "book")
        self._kind = kind

    def menu(self, tower: Tower, party: Party, offer: Offer) -> tuple[Offer, ...]:
        key = tower.campaign.shop.chosen_engraving if self._kind == "engraving" else ""
        goods = (Good(self._kind, key or "", letter=letter) for letter in tower.content.language.alphabet)
        return tuple(
            Offer("from_menu", (good,), party.shop_price(tower, usual_price(tower, good)))
            for good in goods
            if given(tower, party, good).hero != party.hero
        )


class _FromMenu(TakeOffer):
    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        taken = OfferKind.accept(self, here, scene, offer)
        return taken._replace(scene=_closed(scene)) if scene.takes_all else taken


class _Back(OfferKind):
    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        return OfferResult(here.party, _closed(scene))


def with_menu_filled(here: StopContext, scene: Scene) -> Scene:
    """For the party as it is now, since a relic can be sold or moved while a menu is open."""
    if scene.menu is None:
        return scene
    offers = OFFER_KINDS[scene.menu.action].menu(here.tower, here.party, scene.menu)
    return replace(scene, offers=(*offers, Offer("back")))


def _closed(scene: Scene) -> Scene:
    return replace(scene, offers=scene.behind_menu, menu=None, behind_menu=())


OFFER_KINDS.update(
    upgrades=_UpgradeMenu(free=False),
    free_upgrades=_UpgradeMenu(free=True),
    engravings=_LetterMenu("engraving", Message("Engrave a letter"), Message("Choose a letter to improve.")),
    more_often=_LetterMenu("more_often", Message("More of a letter"), Message("Draw it more often.")),
    less_often=_LetterMenu("less_often", Message("Less of a letter"), Message("Draw it less often.")),
    from_menu=_FromMenu(),
    back=_Back(Message("Back")),
)
