"""A place to spend gold."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from wizard_duel.campaign.facts import fact
from wizard_duel.campaign.goods.good import Good, GoodCard, usual_price
from wizard_duel.campaign.goods.improvements import has_room_for_a_slot
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.scene import Offer, Scene, takes
from wizard_duel.campaign.stops.menus import with_menu_filled
from wizard_duel.campaign.stops.offers import OFFER_KINDS, OfferKind, OfferResult
from wizard_duel.campaign.stops.stop import Placement, StopContext, StopKind
from wizard_duel.campaign.tower import Tower
from wizard_duel.messages import Message, tr


def stock(here: StopContext, rerolls: int = 0, seen: Collection[str] = ()) -> Scene:
    """A reroll never brings back the relics in `seen`."""
    tower, stop, spec = here.tower, here.stop, here.tower.campaign.shop
    picker = GoodsPicker(tower, here.party, tower.luck("shop", stop.floor, stop.id, rerolls))
    goods = picker.relics(spec.relics, spec.rarities, seen)
    goods += picker.potions(spec.potions) + picker.engravings(spec.engravings)
    offers = (*takes(goods), *_services(here), Offer("reroll"), Offer("leave"))
    greeting = fact("speech", text=tower.luck("greeting", stop.floor).choice(tower.lines.shop_greetings))
    return _priced(here, Scene("shop", offers, (greeting,), rerolls=rerolls, takes_all=True))


def _services(here: StopContext) -> Iterator[Offer]:
    tower, spec = here.tower, here.tower.campaign.shop
    if here.party.extra_slots < len(spec.slot_prices) and has_room_for_a_slot(tower, here.party):
        yield Offer("take", (Good("slot"),))
    if tower.campaign.growth.most_upgrades:
        yield Offer("upgrades")
    if spec.chosen_engraving:
        yield Offer("engravings")
    if spec.letter_odds_price is not None:
        yield from (Offer("more_often"), Offer("less_often"))


def _priced(here: StopContext, scene: Scene) -> Scene:
    """For the party as it is now, since a relic that changes prices can be bought or sold here."""
    tower, spec = here.tower, here.tower.campaign.shop

    def usual(offer: Offer) -> int:
        if offer.action == "reroll":
            return spec.reroll * (scene.rerolls + 1)
        return sum(
            spec.slot_prices[here.party.extra_slots] if good.kind == "slot" else usual_price(tower, good)
            for good in offer.goods
        )

    if scene.menu:
        return with_menu_filled(here, scene)
    offers = (replace(each, price=here.party.shop_price(tower, usual(each))) for each in scene.offers)
    return replace(scene, offers=tuple(offers))


class _Reroll(OfferKind):
    def choice_kind(self, offer: Offer) -> str:
        return "reroll"

    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        label, text = self.label(tower, party, scene, offer), tr("Replaces everything on the shelves.")
        return GoodCard("reroll", "reroll", label, text, symbol="spiral")

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        seen = [good.id for each in scene.offers for good in each.goods if good.kind == "relic"]
        return OfferResult(here.party, stock(here, scene.rerolls + 1, seen))


OFFER_KINDS["reroll"] = _Reroll(Message("New stock"))
KIND = StopKind(
    "shop",
    Message("Shop"),
    symbol="coin",
    colour="GREEN",
    description=Message("Relics, upgrades, potions and engravings, for gold."),
    placements={"shop": Placement(not_before=0.3, before_boss=True)},
    enter=stock,
    refresh=_priced,
    title=lambda tower: tower.lines.shop_name,
    backdrop="places/shop",
    tips=(
        Message(
            "An engraving changes one of your letters for the whole run. You can sell here, as anywhere."
        ),
    ),
)
