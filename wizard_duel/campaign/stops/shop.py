"""A place to spend gold."""

from collections.abc import Collection

from wizard_duel.campaign.facts import fact
from wizard_duel.campaign.goods.good import GoodCard, usual_price
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.offers import OFFER_KINDS, OfferKind, OfferResult
from wizard_duel.campaign.stops.stop import Placement, StopContext, StopKind
from wizard_duel.campaign.tower import Tower
from wizard_duel.messages import Message, tr


def _stock(here: StopContext, rerolls: int = 0, seen: Collection[str] = ()) -> Scene:
    """A reroll never brings back the relics in `seen`."""
    tower, stop, spec = here.tower, here.stop, here.tower.campaign.shop
    picker = GoodsPicker(tower, here.party, tower.luck("shop", stop.floor, stop.id, rerolls))
    goods = picker.relics(spec.relics, spec.rarities, seen)
    goods += picker.potions(spec.potions) + picker.engravings(spec.engravings)
    wares = [Offer("take", (good,), tower.price(usual_price(tower, good))) for good in goods]
    reroll = Offer("reroll", price=tower.price(spec.reroll * (rerolls + 1)))
    greeting = fact("speech", text=tower.luck("greeting", stop.floor).choice(tower.lines.shop_greetings))
    return Scene("shop", (*wares, reroll, Offer("leave")), (greeting,), rerolls=rerolls, takes_all=True)


class _Reroll(OfferKind):
    def choice_kind(self, offer: Offer) -> str:
        return "reroll"

    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        label, text = self.label(tower, party, scene, offer), tr("Replaces everything on the shelves.")
        return GoodCard("reroll", "reroll", label, text, symbol="spiral")

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        seen = [good.id for each in scene.offers for good in each.goods if good.kind == "relic"]
        return OfferResult(here.party, _stock(here, scene.rerolls + 1, seen))


OFFER_KINDS["reroll"] = _Reroll(Message("New stock"))
KIND = StopKind(
    "shop",
    Message("Shop"),
    symbol="coin",
    colour="GREEN",
    description=Message("Relics, potions and engravings, for gold."),
    placements={"shop": Placement(not_before=0.3, before_boss=True)},
    enter=_stock,
    title=lambda tower: tower.lines.shop_name,
    backdrop="places/shop",
    tips=(
        Message(
            "An engraving changes one of your letters for the whole run. You can sell here, as anywhere."
        ),
    ),
)
