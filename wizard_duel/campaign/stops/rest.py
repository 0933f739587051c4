"""A place to heal, or to train."""

from wizard_duel.campaign.facts import quoted
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.scene import Scene, takes
from wizard_duel.campaign.stops.stop import Placement, StopContext, StopKind
from wizard_duel.messages import Message

_TRAININGS = 2


def _enter(here: StopContext) -> Scene:
    picker = GoodsPicker(here.tower, here.party, here.tower.luck("rest", here.stop.floor, here.stop.id))
    return Scene(
        "rest", takes([Good("rest"), *picker.trainings(_TRAININGS)]), quoted([here.tower.lines.rest])
    )


KIND = StopKind(
    "rest",
    Message("Rest"),
    symbol="tent",
    colour="ORANGE",
    description=Message("Heal, or train."),
    placements={"rest": Placement(not_before=0.4, before_boss=True)},
    enter=_enter,
    title=lambda tower: tower.lines.rest_name,
    backdrop="places/camp",
    heals=True,
    tips=(Message("Health carries over from duel to duel. Train only if you can spare the sleep."),),
)
