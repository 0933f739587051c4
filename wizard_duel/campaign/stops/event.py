"""An event: which one the party meets."""

from wizard_duel.campaign.facts import fact
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.event_options import EventOption, GiveUpPuzzle, HarderPuzzle, StopPuzzle
from wizard_duel.campaign.stops.event_pages import holds, open_page
from wizard_duel.campaign.stops.offers import OFFER_KINDS, refusal
from wizard_duel.campaign.stops.stop import Placement, StopContext, StopKind
from wizard_duel.content.schema.campaign_events import EventSpec
from wizard_duel.messages import Message

_CHOICES_WORTH_A_STOP = 2


def _enter(here: StopContext) -> Scene:
    """Picks an unseen event that offers a real choice. Sequels come first, and puzzles alternate."""
    tower, seen = here.tower, here.events_met
    luck, events = tower.luck("event", here.stop.floor, here.stop.id), tower.campaign.events
    last_posed = [events[key].has_a_puzzle for key in seen[-1:]]

    def misfit(key: str) -> tuple[bool, ...]:
        return key in seen, not events[key].follows, events[key].has_a_puzzle in last_posed

    keys = [key for key in luck.sample(sorted(events), len(events)) if _may_happen(events[key], here)]
    scenes = []
    for key in sorted(keys, key=misfit):
        scenes.append(open_page(here, key))
        open_choices = sum(not refusal(tower, here.party, offer) for offer in scenes[-1].offers)
        if open_choices >= (
            1 if events[key].follows else min(_CHOICES_WORTH_A_STOP, len(events[key].choices))
        ):
            return scenes[-1]
    return scenes[0] if scenes else Scene("event", (Offer("walk_on"),), (fact("nobody_here"),))


def _may_happen(event: EventSpec, here: StopContext) -> bool:
    in_its_act = not event.acts or here.tower.act_id(here.act) in event.acts
    return in_its_act and event.follows in (None, *here.events_met) and holds(event.when, here)


OFFER_KINDS.update(
    option=EventOption(),
    give_up=GiveUpPuzzle(Message("Give up")),
    stop_puzzle=StopPuzzle(Message("Stop, and take the prize")),
    harder_puzzle=HarderPuzzle(),
)
KIND = StopKind(
    "event",
    Message("Event"),
    symbol="scroll",
    colour="VIOLET",
    description=Message("A meeting, a choice, and perhaps a puzzle."),
    placements={"event": Placement(possible=lambda tower: bool(tower.campaign.events))},
    enter=_enter,
    tips=(Message("Each choice says exactly what it gives and what it risks."),),
)
