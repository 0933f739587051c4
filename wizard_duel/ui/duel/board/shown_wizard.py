"""A wizard or a monster as it is shown."""

import math
from dataclasses import InitVar, dataclass, field

from wizard_duel.engine.fighter import POISON, SHIELD
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.specs import Entrant, WizardSpec
from wizard_duel.engine.threats import Threat
from wizard_duel.engine.tiles import Tile
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.duel.layout import WizardLayout
from wizard_duel.ui.toolkit.geometry import WIDTH, Box, easing_share, lerp
from wizard_duel.ui.toolkit.sprites import Pose

GESTURE_SECONDS = 0.65
_GUARD_PITCH = 45
_TRAIL_DELAY = 0.45
_SPEECH_GAP = 16


@dataclass
class HangingChant:
    pieces: list[ShownTile | None]
    """None where a tile was knocked out."""
    target: str
    damage: int
    needed: int
    threat: Threat | None = None
    effects: str = ""
    """What a monster's chant does besides damage."""
    brief_effects: tuple[str, ...] = ()
    word: str = ""

    @property
    def deadly(self) -> bool:
        return bool(self.threat and self.threat.deadly)


@dataclass(eq=False)
class ShownWizard:
    seat: str
    name: str
    entrant: Entrant
    place: WizardLayout
    rules: InitVar[Rules]
    statuses: dict[str, int] = field(default_factory=dict)
    sparks: int = 0
    phase: int = 1
    sealed: str = ""
    bank: list[ShownTile] = field(default_factory=list)
    chant: HangingChant | None = None
    next_threat: int = -1
    """A place in a monster's pattern."""
    next_damage: int | None = None
    """What that threat would deal as the duel stands, if the duel is there to ask."""
    counters: dict[str, int] = field(default_factory=dict)
    guards: dict[int, int] = field(default_factory=dict)
    """The strength of each guard that stands, by its place in the spec."""
    fallen: bool = False
    fled: bool = False
    speech: str = ""
    speech_seconds: float = 0
    """How much longer its speech stays up."""
    gesture: Pose = "idle"
    gesture_age: float = math.inf
    since_hurt: float = math.inf
    since_arrival: float = math.inf
    since_spark: float = math.inf

    def __post_init__(self, rules: Rules) -> None:
        self.health = self.entrant.starting_health
        self.bar: float = self.health
        """The health that the bar shows, which follows `health` quickly."""
        self.trail: float = self.health
        """The health that the bar's trail shows, which follows it slowly."""
        self.x = self.place.feet[0]
        """Where it stands, which follows its place."""
        self.spark_slots = 0 if self.spec.is_monster else rules.max_sparks
        self.spark_length, self.bank_size = rules.spark_length, self.spec.bank_size

    @property
    def spec(self) -> WizardSpec:
        return self.entrant.wizard

    @property
    def is_boss(self) -> bool:
        return self.spec.music is not None

    @property
    def shield(self) -> int:
        return self.statuses.get(SHIELD, 0)

    @property
    def poison(self) -> int:
        return self.statuses.get(POISON, 0)

    @property
    def pose(self) -> Pose:
        if self.fled:
            return "idle"
        return "defeated" if self.fallen else self.gesture if self.gesture_age < GESTURE_SECONDS else "idle"

    def guard_box(self, place: int) -> Box:
        """In a team, where guards have no boxes of their own, it is the figure's."""
        box, above = self.place.lowest_guard, sum(other > place for other in self.guards)
        if box is None:
            return self.place.body
        return box._replace(y=box.y - above * _GUARD_PITCH)

    @property
    def speech_box(self) -> Box:
        """In front of any guards that stand beside it."""
        box = self.place.speech
        guards = [self.guard_box(place) for place in self.guards if self.place.portrait]
        if not any(box.overlap(each) for each in guards):
            return box
        apart = (guards[0].width + box.width) / 2 + _SPEECH_GAP
        return box._replace(x=guards[0].centre[0] + self.place.facing * apart - box.width / 2)

    def make_gesture(self, pose: Pose) -> None:
        self.gesture, self.gesture_age = pose, 0

    def set_status(self, status: str, stacks: int) -> None:
        self.statuses = {name: held for name, held in (self.statuses | {status: stacks}).items() if held}

    def hold(self, piece: ShownTile) -> None:
        piece.is_tooth = self.spec.is_monster
        self.bank.append(piece)

    def piece_for(self, tile: Tile) -> ShownTile:
        """The tile must be in its bank."""
        return {piece.tile.id: piece for piece in self.bank}[tile.id]

    @property
    def _goal_x(self) -> float:
        return WIDTH / 2 - self.place.facing * WIDTH * 0.8 if self.fled else self.place.feet[0]

    def advance(self, seconds: float) -> None:
        self.gesture_age += seconds
        self.since_hurt += seconds
        self.since_arrival += seconds
        self.since_spark += seconds
        self.speech_seconds = max(self.speech_seconds - seconds, 0)
        self.x = _follow(self.x, self._goal_x, 2 if self.fled else 8, seconds)
        self.bar = _follow(self.bar, self.health, 16, seconds)
        if self.since_hurt > _TRAIL_DELAY:
            self.trail = _follow(self.trail, self.health, 4, seconds)

    def settle(self) -> None:
        self.bar = self.trail = self.health
        self.x, self.speech_seconds = self._goal_x, 0
        self.gesture_age = self.since_arrival = self.since_spark = math.inf


def _follow(value: float, goal: float, rate: float, seconds: float) -> float:
    return goal if abs(goal - value) < 0.05 else lerp(value, goal, easing_share(rate, seconds))
