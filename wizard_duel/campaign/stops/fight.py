"""A duel with one, two or three ordinary monsters."""

from wizard_duel.campaign.stops.stop import Placement, StopKind
from wizard_duel.messages import Message

KIND = StopKind(
    "fight",
    Message("Fight"),
    symbol="sword",
    colour="MUTED",
    placements={
        "fight": Placement(size=1, starts_act=True),
        "pair": Placement(size=2, not_before=0.2),
        "trio": Placement(size=3, not_before=0.5),
    },
    tips=(
        Message(
            "A monster's chant shows what it will do next. Cast a word that holds its letters to knock them"
            " out: half of them shatters it."
        ),
        Message(
            "A cast of five letters or more earns a spark. A spark knocks one more letter out of a chant."
        ),
        Message(
            "A monster's teeth bite their letters out of your chants. Chant a word that has none of them."
        ),
    ),
    prize_tips=(
        Message("A relic works for the rest of the run. Choose one that likes the words that you like."),
        Message("Gold comes from playing well: shatters, long words, themed words, overkill and speed."),
        Message(
            "Relics that multiply are worth most alongside those that add."
            " Between duels you can reorder them, or sell one."
        ),
    ),
)
