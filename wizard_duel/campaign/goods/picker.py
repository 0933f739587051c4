"""Draws goods to offer, leaving out whatever would do nothing for this party."""

from collections import Counter
from collections.abc import Collection, Mapping
from heapq import nlargest
from random import Random
from typing import TypeVar

from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.goods.usefulness import Usefulness
from wizard_duel.campaign.growth import level_on_offer
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.tower import Tower
from wizard_duel.engine.belongings import Rarity, RelicSpec
from wizard_duel.engine.fields import MAX_BANK_SIZE
from wizard_duel.engine.specs import MAX_SIDE_SIZE

T = TypeVar("T")

_ANY_RARITY: dict[Rarity, float] = {"common": 1, "uncommon": 1, "rare": 1}
# A relic is this much likelier for each held relic that shares a build with it, up to two.
_SHARED_BUILD_BONUS = 0.75
# Per hundred letters. An engraving on a rarer letter would hardly ever be dealt.
_LEAST_FREQUENCY = 2.5


class GoodsPicker:
    def __init__(self, tower: Tower, party: Party, luck: Random) -> None:
        self._tower, self._campaign, self._party, self._luck = tower, tower.campaign, party, luck
        self._useful = Usefulness(tower.content, party)

    def of_kind(self, kind: str, count: int, rarities: Mapping[Rarity, float]) -> list[Good]:
        """If the kind runs out, relics fill the rest. If relics run out, trainings do."""
        draws = {"potion": self.potions, "training": self.trainings, "engraving": self.engravings}
        goods = draws[kind](count) if kind in draws else []
        return goods or self.relics(count, rarities) or self.trainings(count)

    def relics(self, count: int, rarities: Mapping[Rarity, float], but: Collection[str] = ()) -> list[Good]:
        """If a rarity runs out, others fill the rest, though never boss relics."""
        party = self._party
        barred = {*party.relic_ids, *self._tower.locked_relics, *but}
        live = {key: each for key, each in self._campaign.relics.items() if key not in barred}
        live = {key: each for key, each in live.items() if each.offered and self._useful.relic(key)}
        builds = Counter(build for relic in party.pack.relics for build in relic.spec.builds)
        numbers = Counter(each.rarity for each in live.values())

        def weight(relic: RelicSpec, odds: Mapping[Rarity, float]) -> float:
            shared = min(max((builds[build] for build in relic.builds), default=0), 2)
            return odds.get(relic.rarity, 0) / numbers[relic.rarity] * (1 + _SHARED_BUILD_BONUS * shared)

        keys: list[str] = []
        for odds in (rarities, _ANY_RARITY):
            weights = {key: weight(each, odds) for key, each in live.items() if key not in keys}
            keys += self._sample(weights, count - len(keys))
        more = party.constant_effect(self._tower, "relic_levels")
        return [Good("relic", key, level_on_offer(self._tower.content, key, party.act, more)) for key in keys]

    def potions(self, count: int) -> list[Good]:
        keys = filter(
            self._useful.potion, self._campaign.potions if self._party.potion_slots(self._tower) else ()
        )
        return [Good("potion", key) for key in self._sample(dict.fromkeys(keys, 1.0), count)]

    def trainings(self, count: int) -> list[Good]:
        room = MAX_BANK_SIZE - self._party.hero.wizard.bank_size
        fitting = (key for key, each in self._campaign.trainings.items() if each.add_tiles <= room)
        weights = dict.fromkeys(filter(self._useful.training, fitting), 1.0)
        return [Good("training", key) for key in self._sample(weights, count)]

    def engravings(self, count: int) -> list[Good]:
        """Each on a different letter. None undoes a type that the hero has had engraved."""
        engraved, frequencies = (
            self._party.hero.wizard.engravings,
            self._tower.content.rules.letter_frequencies,
        )
        least = _LEAST_FREQUENCY * sum(frequencies.values()) / 100
        letters = {letter: frequency for letter, frequency in frequencies.items() if frequency >= least}
        specs, goods = self._campaign.engravings, []
        weights = {key: each.weight for key, each in specs.items() if self._useful.engraving(key)}
        for key in self._sample(weights, count):
            typed = {letter for letter, each in engraved.items() if each.type and specs[key].type}
            for letter in self._sample({each: letters[each] for each in letters if each not in typed}, 1):
                goods.append(Good("engraving", key, letter=letter))
                del letters[letter]
        return goods

    def ally(self, among: Collection[str]) -> list[Good]:
        """One of these wizards, if the party has a seat for it."""
        party, campaign = self._party, self._campaign
        if len(party.members) >= MAX_SIDE_SIZE or party.relic_slots(self._tower) < campaign.ally_slots:
            return []
        free = {key: 1.0 for key in among if key in self._tower.content.wizards and key not in party.ids}
        return [Good("ally", key) for key in self._sample(free, 1)]

    def _sample(self, weights: Mapping[T, float], count: int) -> list[T]:
        """Weighted and without replacement, by Efraimidis and Spirakis's keys."""
        keyed = {item: self._luck.random() ** (1 / weight) for item, weight in weights.items() if weight > 0}
        return nlargest(count, keyed, key=keyed.__getitem__)
