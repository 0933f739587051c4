"""The duel at the top of an act. It has no placement, since every road ends at it."""

from wizard_duel.campaign.stops.stop import StopKind
from wizard_duel.messages import Message

KIND = StopKind(
    "boss",
    Message("Boss"),
    symbol="crown",
    colour="GOLD",
    danger=4,
    tips=(Message("A boss changes its rules when it is hurt. This is what potions are for."),),
)
