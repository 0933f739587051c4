"""All that changes during a run, and the facts that follow from it."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal
from uuid import uuid4

from wizard_duel.campaign.act_map.enemies import StopEnemies
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.endless import Summit
from wizard_duel.campaign.journal import Journal
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.scene import Scene
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.campaign.tower import RunError, Tower
from wizard_duel.content.schema.campaign import ActSpec, PlaceSpec
from wizard_duel.engine.duel import Duel
from wizard_duel.messages import tr


@dataclass(eq=False)
class RunState:
    """Its methods only read. `Run` adds the player's actions."""

    tower: Tower
    party: Party
    climb: Route
    scene: Scene | None = None
    last_duel: Duel | None = None
    """The duel at this stop, until the party leaves it."""
    after_duel: Scene | None = None
    """In a duel that an event started, the scene whose offer a win gives."""
    result: Literal["won", "lost"] | None = None
    journal: Journal = field(default_factory=Journal)
    guided: bool = False
    """Whether each feature comes with a tip when it first appears."""
    id: str = field(default_factory=lambda: uuid4().hex)
    summit: Summit | None = None
    """Set once a won run has climbed on."""
    day: date | None = None
    """The date of a daily Tower."""
    ended_by_player: bool = False
    """The player has given up, or declined to climb on. It is not stored, since the save is then deleted."""

    @property
    def phase(self) -> str:
        """`map`, `duel`, `won`, `lost`, or the kind of the scene."""
        return self.result or (self.scene.kind if self.scene else "duel" if self.last_duel else "map")

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def won(self) -> bool:
        """It stays true in the endless climb, however that ends."""
        return self.result == "won" or self.summit is not None

    @property
    def can_climb_on(self) -> bool:
        is_at_the_top = self.result == "won" and self.summit is None and not self.ended_by_player
        return is_at_the_top and self.tower.campaign.endless is not None

    @property
    def is_closed(self) -> bool:
        """It is over, with no offer to climb on left to answer."""
        return self.over and not self.can_climb_on

    @property
    def in_lessons(self) -> bool:
        """It is in the guided act of a first climb."""
        return bool(self.climb.stops[0].lesson)

    @property
    def gold(self) -> int:
        return self.party_now.pack.gold

    @property
    def act(self) -> ActSpec:
        return self.tower.act(self.climb.act)

    @property
    def region(self) -> PlaceSpec:
        """Until the player has chosen the act's region, it is the first."""
        return self.tower.region(self.climb.act, self.climb.region)

    @property
    def arena(self) -> str:
        """The backdrop of the place where the party stands."""
        campaign, here = self.tower.campaign, self.climb.here
        at_the_top = here and self.tower.has_final_boss(here.floor)
        return campaign.final_arena if at_the_top and campaign.final_arena else self.region.arena

    @property
    def floor(self) -> int:
        """The one that the party is on or, on the map, is about to climb to."""
        here = self.climb.here
        return here.floor if here and (self.scene or self.last_duel) else self.climb.onward[0].floor

    @property
    def stop(self) -> Stop:
        if self.climb.here is None:
            raise RunError(tr("The party has not set out."))
        return self.climb.here

    @property
    def duel(self) -> Duel | None:
        """None outside a duel. The party is side A, and its seats are `human`."""
        return self.last_duel if self.phase == "duel" else None

    @property
    def party_now(self) -> Party:
        """During a duel, `party` stays as it was at the start, and this follows the duel."""
        return self.party.as_in(self.duel) if self.duel else self.party

    def foes(self, stop: Stop) -> StopEnemies:
        return StopEnemies(self.tower, self.climb.act, stop, len(self.party.allies), self.climb.region)
