"""A duel with one of the act's elite monsters."""

from wizard_duel.campaign.stops.stop import Placement, StopKind
from wizard_duel.messages import Message

KIND = StopKind(
    "elite",
    Message("Elite"),
    symbol="skull",
    colour="RED",
    description=Message("Something large, with a rule of its own."),
    placements={"elite": Placement(elites=1, not_before=0.3)},
    danger=3,
    tips=(Message("An elite's rule changes which word is best. Read it first: the prize is a rarer relic."),),
)
