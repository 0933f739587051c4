"""Chooses a stop's enemies, so that none is met twice in an act."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.campaign import EncounterSpec
from wizard_duel.content.schema.campaign_rules import Battle
from wizard_duel.content.schema.content import Content

# How often a fight or an elite is one of the act's titled encounters, when one fits.
_TITLED = 0.6


class EnemyPicker:
    """The enemies of one region."""

    def __init__(self, tower: Tower, act: int, titles_met: Collection[str] = (), region: str = "") -> None:
        self._titles_met = titles_met
        self._tower, self._act, self._first_floor = tower, tower.act(act), tower.first_floor(act)
        self._encounters = tower.region(act, region).encounters
        monsters = {key: each for key, each in tower.content.monsters.items() if not each.minion}
        homes = {key: monsters[key].act for key in monsters if not monsters[key].elite}
        here = region or tower.act_id(act)
        below = [key or tower.act_id(number) for number in range(act) for key in tower.regions(number)]
        self.guests = [key for key, home in homes.items() if home in below]
        """Monsters of the acts below, used when the act's own run out."""
        self.natives = [key for key, home in homes.items() if home == here] or self.guests
        self.elites = [key for key, each in monsters.items() if each.elite and each.act == here]
        self.has_rivals = tower.campaign.stops.get("rival") != 0

    def natives_needed(self, size: int) -> int:
        return 1 if self.guests and self.guests is not self.natives else size

    def fill(self, stop: Stop, met: Collection[str], others: Collection[Stop], luck: Random) -> Stop:
        """`met` holds the enemies that are excluded, and `others` the other stops on offer."""
        if stop.foes or not stop.danger:
            return stop
        beside = {key for each in others for key in each.foes}
        # With no rivals to replace them, monsters are repeated.
        for excluded in ({*met, *beside}, set(met), *([] if self.has_rivals else [set[str]()])):
            if filled := self._monsters(stop, excluded, luck):
                return filled
        return self._rivals(stop, met, beside, {each.encounter for each in others}, luck)

    def _monsters(self, stop: Stop, excluded: set[str], luck: Random) -> Stop | None:
        if stop.kind == "rival":
            return None
        titled = self._titled(stop, stop.kind, excluded)
        pools = (self.elites,) if stop.kind == "elite" else (self.natives, self.guests)
        leaders: list[str] = next(
            filter(None, ([key for key in pool if key not in excluded] for pool in pools)), []
        )
        if titled and (not leaders or luck.random() < _TITLED):
            key = luck.choice(titled)
            return replace(stop, foes=self._encounters[key].members, encounter=key)
        if not leaders:
            return None
        leader = luck.choice(leaders)
        others = [key for key in self.guests or self.natives if key not in excluded and key != leader]
        wanted = max(stop.size - 1, 0)
        return replace(stop, foes=(leader, *luck.sample(others, wanted))) if len(others) >= wanted else None

    def _rivals(
        self,
        stop: Stop,
        met: Collection[str],
        beside: Collection[str],
        titles_beside: Collection[str],
        luck: Random,
    ) -> Stop:
        """Rivals also replace monsters when those run out. Only a tiny roster makes one repeat."""
        stop = replace(stop, kind="rival", size=0)
        titled = self._titled(stop, "rival", set(met))
        titled = [each for each in titled if each not in self._titles_met] or titled
        key = luck.choice(titled)
        if key in titles_beside and (unused := [each for each in titled if each not in titles_beside]):
            key = luck.choice(unused)
        encounter, roster = self._encounters[key], sorted(self._tower.content.wizards)
        luck.shuffle(roster)
        roster.sort(key=lambda wizard: (wizard in met, wizard in beside))
        foes = encounter.members or (roster * encounter.size)[: encounter.size]
        return replace(stop, foes=tuple(foes), encounter=key)

    def _titled(self, stop: Stop, kind: str, excluded: set[str]) -> list[str]:
        half = 1 + (2 * (stop.floor - self._first_floor) >= self._act.floors - 1)
        return [
            key
            for key, each in self._encounters.items()
            if each.floor in (half, None)
            and encounter_kind(self._tower.content, each) == kind
            and excluded.isdisjoint(each.members)
            and (kind != "fight" or len(each.members) == stop.size)
        ]


def encounter_kind(content: Content, encounter: EncounterSpec) -> Battle:
    if all(key in content.wizards for key in encounter.members):
        return "rival"
    known = (content.monsters.get(key) for key in encounter.members if key not in content.wizards)
    return "fight" if all(monster and not monster.elite for monster in known) else "elite"
