"""The choice of an opening, before the first floor."""

from dataclasses import replace

from wizard_duel.campaign.facts import fact, quoted
from wizard_duel.campaign.goods.good import GoodCard, card_of
from wizard_duel.campaign.goods.results import goods_of, is_possible
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.offers import OFFER_KINDS, OfferKind, OfferResult, mentions
from wizard_duel.campaign.stops.receiving import receive
from wizard_duel.campaign.stops.stop import StopContext
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.campaign_heroes import OpeningSpec
from wizard_duel.messages import tr

_OFFERED = 3


def opening_scene(tower: Tower, party: Party, *, guided: bool) -> Scene | None:
    """None if the content has no opening that would give this party anything."""
    luck, specs = tower.luck("openings"), list(tower.campaign.openings.values())
    left = []
    for number, spec in enumerate(specs):
        results = spec.then, spec.otherwise
        if all(is_possible(tower, party, each) for each in results):
            well, badly = (tuple(goods_of(tower, party, each, luck)) for each in results)
            left += [Offer("opening", well, option=number, otherwise=badly)] * bool(well)
    luck.shuffle(left)
    drawn: list[Offer] = []

    def misfit(offer: Offer) -> tuple[bool, bool]:
        spec = specs[offer.option]
        return guided and not spec.simple, any(specs[each.option].kind == spec.kind for each in drawn)

    while left and len(drawn) < _OFFERED:
        drawn.append(min(left, key=misfit))
        left.remove(drawn[-1])
    drawn.sort(key=lambda offer: offer.option)
    # What an opening takes may have been sold by the time that it is chosen.
    if drawn and all(any(good.rules.frees for good in each.at_stake) for each in drawn):
        drawn.append(Offer("walk_on"))
    return Scene("opening", tuple(drawn), (fact("choose_one"),)) if drawn else None


def opening_of(tower: Tower, offer: Offer) -> OpeningSpec:
    return list(tower.campaign.openings.values())[offer.option]


class OpeningOffer(OfferKind):
    def choice_kind(self, offer: Offer) -> str:
        return "opening"

    def label(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> str:
        return opening_of(tower, offer).label

    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        spec, text = opening_of(tower, offer), mentions(tower, party, offer.goods)
        picture = next(filter(None, (card_of(tower, party, good).picture for good in offer.goods)), "")
        card = GoodCard("opening", str(offer.option), spec.label, text, picture=picture)
        if spec.chance == 1:
            return card
        badly = mentions(tower, party, offer.otherwise) or tr("Nothing.")
        text = tr("{chance:.0%} chance: {well}\nIf not: {badly}", chance=spec.chance, well=text, badly=badly)
        return replace(card, text=text, label=tr("Gamble"), variety="gamble")

    def obstacle(self, tower: Tower, party: Party, offer: Offer) -> str:
        missing = any(good.rules.is_missing(party, good) for good in offer.at_stake)
        return tr("You no longer have what that asks for.") if missing else ""

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        """The result is shown only if the card did not state all of it."""
        spec = opening_of(here.tower, offer)
        well = here.tower.luck("opening", offer.option).random() < spec.chance
        says = quoted([(spec.then if well else spec.otherwise).says])
        result = receive(here, offer.goods if well else offer.otherwise, says)
        after, log = result.scene, (fact("chose_option", label=spec.label), *result.log)
        if after and (says or spec.chance < 1 or len(after.offers) > 1):
            return OfferResult(result.party, replace(after, kind="opening"), log)
        return OfferResult(result.party, None, log)


OFFER_KINDS["opening"] = OpeningOffer()
