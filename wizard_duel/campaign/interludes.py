"""The scenes outside any stop: the opening before floor 1, and the hero's new rule after a boss."""

from wizard_duel.campaign.facts import fact
from wizard_duel.campaign.goods.hero_ways import ways_after
from wizard_duel.campaign.scene import Scene, takes
from wizard_duel.campaign.stops.opening import opening_scene
from wizard_duel.campaign.stops.stop import StopContext


def interlude_after(here: StopContext, closed: Scene, *, guided: bool) -> Scene | None:
    """The one that comes between `closed` and the map, if any does."""
    if closed.kind in ("story", "door") and here.act == 0:
        return opening_scene(here.tower, here.party, guided=guided)
    if closed.kind == "reward" and here.stop.kind == "boss":
        ways = ways_after(here.tower, here.party, here.act + 1)
        return Scene("way", takes(ways), (fact("choose_way"),)) if ways else None
    return None
