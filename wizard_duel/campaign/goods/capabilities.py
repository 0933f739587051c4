"""What a party can produce in a duel: casts, sparks, letter types, shields, poison and so on."""

from collections.abc import Iterable, Sequence
from itertools import compress
from math import inf
from typing import NamedTuple

from wizard_duel.campaign.party import Party
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.bound_traits import copied_by
from wizard_duel.engine.fields import MAX_BANK_SIZE, MIN_BANK_SIZE
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.moments import ENEMY_WORD
from wizard_duel.engine.language.quantities import QUANTITIES, is_of_word
from wizard_duel.engine.language.rule_effects import EffectiveRules
from wizard_duel.engine.language.tile_filters import TileFilter
from wizard_duel.engine.language.traits import PER_MATCH
from wizard_duel.engine.specs import WizardSpec

# The quantities that only a party's own effects produce, each with those effects. Any other may come from an
# enemy.
_SOURCES = {
    "shield": {"shield", "shield_percent"},
    "healing": {"heal", "heal_percent", "restore_percent", "drain_percent", "revive_percent"},
    "enemy_poison": {"poison"},
    "enemy_marked_tile": {"burn", "freeze"},
    "enemy_cursed_tile": {"curse"},
    "spark": {"spark"},
    "phase": {"next_phase"},
}
_MOMENTS_NEED = {"shielded": "shield", "healed": "healing", "ally_fell": "ally"}
_ALWAYS = Condition("always")


class _HeldTrait(NamedTuple):
    trait: Trait
    holder: str
    """The relic or status whose counters it reads. Empty for a wizard's own."""


class PartyCapabilities:
    """Treats the party's wizards as one and assumes the best luck, so it can only overestimate."""

    def __init__(self, content: Content, party: Party, more_types: Iterable[str] = ()) -> None:
        self._content, self._allies = content, len(party.allies)
        wizards, relics = [member.wizard for member in party.members], party.pack.relics
        shared = [
            _HeldTrait(trait, source.id)
            for place, relic in enumerate(relics)
            for source in filter(None, (relic, copied_by(relics, place)))
            for trait in source.spec.traits
        ]
        held = shared + [_HeldTrait(trait, "") for wizard in wizards for trait in wizard.traits]
        self.relics = len(relics)
        self.names = {each.trait.name for each in held} | {relic.spec.name for relic in relics}
        self.own_rules = [self._at_best(wizard, [each.trait for each in shared]) for wizard in wizards]
        self.casts = any(not rules.must_chant for rules in self.own_rules)
        self._most_sparks = max(0, *(rules.max_sparks for rules in self.own_rules))
        self._longest = min(max(MIN_BANK_SIZE, *(rules.bank_size for rules in self.own_rules)), MAX_BANK_SIZE)
        self.uses_sparks = self._most_sparks > 0 and (
            self.casts or any(_reads_sparks(each.trait) for each in held)
        )
        self.types = {name for each in wizards for name, weight in each.letter_weights.items() if weight}
        self.types |= {each.type for wizard in wizards for each in wizard.engravings.values() if each.type}
        self.types.update(more_types)
        self._brought = {"spark"} if self.casts else set()
        self._counters: set[tuple[str, str]] = set()
        self._statuses: set[str] = set()
        self._follow(held)

    def can_fire(self, trait: Trait, holder: str) -> bool:
        event = trait.when.event
        if event in ("cast", "chant_shattered") and not self.casts:
            return False
        if event in _MOMENTS_NEED and not self.most(_MOMENTS_NEED[event]):
            return False
        own_word = event not in ENEMY_WORD
        scales = trait.per not in ("word", *PER_MATCH)
        if scales and self.most(trait.per, holder, own_word=own_word) < trait.per_every:
            return False
        return self._can_hold(trait.when, holder, own_word)

    def most(self, name: str, holder: str = "", *, own_word: bool = True) -> float:
        """An upper bound on a quantity or a counter."""
        if is_of_word(name) and not own_word:
            return inf
        if name in _SOURCES:
            return 0 if name not in self._brought else self._most_sparks if name == "spark" else inf
        limits = {
            "ally": self._allies,
            "relic_to_left": self.relics - 1,
            "relic_to_right": self.relics - 1,
            "letter": self._longest,
            "knocked_out": inf if self.casts else 0,
            "spark_spent": self._most_sparks if self.casts else 0,
            "colour": len(self._active_types),
        }
        return limits.get(name, inf if name in QUANTITIES or (holder, name) in self._counters else 0)

    def has_tile(self, wanted: TileFilter) -> bool:
        types = self._active_types if wanted.typed else self.types
        return not types.isdisjoint(wanted.types) if wanted.types else bool(types)

    @property
    def _active_types(self) -> set[str]:
        return {name for name in self.types if not self._content.letter_types[name].plain}

    def _can_hold(self, when: Condition, holder: str, own_word: bool) -> bool:
        least = dict(when.at_least or {})
        if when.enemy_poisoned or when.enemy_status == "poison":
            least["enemy_poison"] = 1
        if when.status == "shield":
            least["shield"] = 1
        if when.phase and when.phase > 1:
            least["phase"] = 1
        if when.like_relic:
            least[f"relic_to_{when.like_relic}"] = 1
        if when.min_length:
            least["letter"] = when.min_length
        if any(self.most(name, holder, own_word=own_word) < amount for name, amount in least.items()):
            return False
        if own_word and when.tile_types and self.types.isdisjoint(when.tile_types):
            return False
        if own_word and when.tile and not self.has_tile(when.tile):
            return False
        return all(self._can_hold(part, holder, own_word) for part in when.all) and (
            not when.any or any(self._can_hold(part, holder, own_word) for part in when.any)
        )

    def _at_best(self, wizard: WizardSpec, shared: Sequence[Trait]) -> EffectiveRules:
        """The wizard's best rules, before their limits apply. A conditional trait counts only if it helps."""
        base = self._content.rules
        rules = EffectiveRules(
            base.chant_multiplier, base.shatter_percent, wizard.bank_size, base.max_sparks, base.spark_length
        )
        for trait in (*wizard.traits, *shared):
            if trait.when == _ALWAYS and trait.per == "word":
                for work, value in trait.effects.rule_changes:
                    work(rules, value)
            elif trait.when.event == "always":
                times = 1 if trait.per == "word" else min(trait.max_times, MAX_BANK_SIZE)
                rules.bank_size += max(trait.effects.extra_tiles, 0) * times
                rules.max_sparks += max(trait.effects.extra_sparks, 0) * times
        return rules

    def _follow(self, waiting: list[_HeldTrait]) -> None:
        """Adds what each trait produces, and repeats until no more can fire, since one can enable another."""
        types: set[str] = set()
        statuses: set[str] = set()
        while True:
            for name in self.types - types:
                kind = self._content.letter_types[name]
                waiting.append(_HeldTrait(Trait(name, kind.effects, kind.when), ""))
            for name in self._statuses - statuses:
                waiting += [
                    _HeldTrait(trait, f"status {name}") for trait in self._content.statuses[name].traits
                ]
            types, statuses = set(self.types), set(self._statuses)
            firing = [self.can_fire(*each) for each in waiting]
            if not any(firing):
                return
            for trait, holder in compress(waiting, firing):
                self._bring(trait.effects, holder)
            waiting = [each for each, fires in zip(waiting, firing, strict=True) if not fires]

    def _bring(self, effects: Effects, holder: str) -> None:
        given = {name for name, value in effects.given.items() if not isinstance(value, int) or value > 0}
        self._brought |= {name for name, sources in _SOURCES.items() if sources & given}
        self._counters |= {(holder, name) for name in effects.gain or ()}
        self._statuses |= {name for name, stacks in (effects.take or {}).items() if stacks > 0}
        if "shield" in self._statuses:
            self._brought.add("shield")
        if (effects.give or {}).get("poison", 0) > 0:
            self._brought.add("enemy_poison")
        if effects.retype and effects.retype.whose == "own":
            self.types.add(effects.retype.to)
        if effects.add_tile and effects.add_tile.type:
            self.types.add(effects.add_tile.type)


def _reads_sparks(trait: Trait) -> bool:
    """Whether the trait depends on sparks at some moment other than a cast."""
    conditions = (trait.when, *trait.when.parts)
    reads = trait.per == "spark" or any("spark" in (each.at_least or ()) for each in conditions)
    return reads and trait.when.event not in ("cast", "chant_shattered")
