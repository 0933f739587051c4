"""A place to heal, to train, or to upgrade a relic."""

from wizard_duel.campaign.facts import quoted
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.goods.improvements import upgrades_for
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.scene import Offer, Scene, takes
from wizard_duel.campaign.stops.menus import with_menu_filled
from wizard_duel.campaign.stops.stop import Placement, StopContext, StopKind
from wizard_duel.messages import Message

_TRAININGS = 2


def _enter(here: StopContext) -> Scene:
    picker = GoodsPicker(here.tower, here.party, here.tower.luck("rest", here.stop.floor, here.stop.id))
    upgrades = (Offer("free_upgrades"),) if upgrades_for(here.tower, here.party) else ()
    goods = [Good("rest"), *picker.trainings(_TRAININGS - len(upgrades))]
    return Scene("rest", (*takes(goods), *upgrades), quoted([here.tower.lines.rest]))


KIND = StopKind(
    "rest",
    Message("Rest"),
    symbol="tent",
    colour="ORANGE",
    description=Message("Heal, train, or upgrade a relic."),
    placements={"rest": Placement(not_before=0.4, before_boss=True)},
    enter=_enter,
    refresh=with_menu_filled,
    title=lambda tower: tower.lines.rest_name,
    backdrop="places/camp",
    heals=True,
    tips=(Message("Health carries over from duel to duel. Train only if you can spare the sleep."),),
)
