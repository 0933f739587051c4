"""A duel with other wizards, one of whom may then join the party."""

from wizard_duel.campaign.stops.stop import Placement, StopKind
from wizard_duel.messages import Message

KIND = StopKind(
    "rival",
    Message("Rivals"),
    symbol="mask",
    colour="BLUE",
    description=Message("Other climbers, with banks of their own."),
    placements={"rival": Placement()},
    danger=2,
    prize="ally",
    tips=(Message("Rivals have banks, as you do. Read their letters before you chant."),),
    prize_tips=(
        Message("An ally takes a turn of its own and shares your relics, at the price on its card."),
    ),
)
