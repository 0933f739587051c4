"""The choice of a region, as an act with several begins."""

from wizard_duel.campaign.act_map.enemies import StopEnemies
from wizard_duel.campaign.act_map.generator import draw_map
from wizard_duel.campaign.facts import Fact, fact, quoted
from wizard_duel.campaign.goods.good import GoodCard
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.offers import OFFER_KINDS, OfferKind, OfferResult
from wizard_duel.campaign.stops.stop import StopContext
from wizard_duel.campaign.tower import Tower
from wizard_duel.messages import tr

_MOST_CARDS = 3


def door_scene(tower: Tower, act: int, notes: tuple[Fact, ...]) -> Scene | None:
    """None for an act with one region. If there are more than fit on the screen, the seed picks some."""
    regions = list(tower.regions(act))
    shown = tower.luck("door", act).sample(regions, min(len(regions), _MOST_CARDS))
    offers = tuple(Offer("region", option=act, region=key) for key in regions if key in shown)
    return Scene("door", offers, notes) if len(offers) > 1 else None


class RegionOffer(OfferKind):
    def choice_kind(self, offer: Offer) -> str:
        return "region"

    def label(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> str:
        return tower.region(offer.option, offer.region).name

    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        act, region = offer.option, tower.region(offer.option, offer.region)
        top = next(stop for stop in draw_map(tower, act, offer.region) if stop.kind == "boss")
        (boss,) = StopEnemies(tower, act, top, len(party.allies), offer.region).entrants
        named = tr("Boss: {name}, {health:,} health.", name=boss.wizard.name, health=boss.full_health)
        return GoodCard(
            "region",
            offer.region or tower.act_id(act),
            region.name,
            "\n".join(filter(None, [region.asks, named])),
            tr("Region"),
            " ".join(region.opening),
            picture=region.arena,
            sprites=(boss.wizard.sprite,),
        )

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        region = here.tower.region(here.act, offer.region)
        log = fact("chose_option", label=region.name), *quoted(region.opening)
        return OfferResult(here.party, None, log, region=offer.region)


OFFER_KINDS["region"] = RegionOffer()
