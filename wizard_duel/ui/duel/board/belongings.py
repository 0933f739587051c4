"""A side's relics and gold as they are shown."""

import math
from dataclasses import dataclass

from wizard_duel.engine.belongings import Belongings, RelicSpec
from wizard_duel.engine.specs import Setup
from wizard_duel.text.descriptions import describe_relic


@dataclass
class ShownRelic:
    spec: RelicSpec
    text: str
    counters: dict[str, int]
    title: str
    level: int
    since_fired: float = math.inf


class ShownBelongings:
    def __init__(self, pack: Belongings, setup: Setup) -> None:
        self.relics = {
            relic.id: ShownRelic(
                relic.spec, describe_relic(relic.spec, names=setup), {}, relic.title, relic.level
            )
            for relic in pack.relics
        }
        self.gold = pack.gold or None
        """None until the side has had any."""

    def fire(self, relic_id: str) -> None:
        if relic := self.relics.get(relic_id):
            relic.since_fired = 0

    def advance(self, seconds: float) -> None:
        for relic in self.relics.values():
            relic.since_fired += seconds
