"""Whether a good could do anything for a party, judged from its rules and never from its id."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from wizard_duel.campaign.goods.capabilities import PartyCapabilities
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.run_counters import was_used
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.belongings import Relic
from wizard_duel.engine.fields import MAX_BANK_SIZE
from wizard_duel.engine.language import Trait
from wizard_duel.engine.language.moments import ENEMY_WORD

# A counter or a phase helps only through another trait, which is judged by itself.
_NO_HELP = {"gain", "reset", "next_phase", "say", "self_damage", "must_chant"}


class Usefulness:
    """Each method takes the id of a good that the party doesn't have."""

    def __init__(self, content: Content, party: Party) -> None:
        self._content, self._campaign, self._party = content, content.campaign, party

    def relic(self, key: str) -> bool:
        spec = self._campaign.relics[key]
        if was_used(self._party.pack, key, spec):
            return False
        if spec.between_duels:
            return True
        # Most relics work with what the party has already, which is quicker to check.
        changes_rules = any(trait.when.event == "always" for trait in spec.traits)
        if not changes_rules and self._works(self._capabilities, spec.traits, key):
            return True
        return self._works(
            PartyCapabilities(self._content, self._party.with_relic(Relic(key, spec))), spec.traits, key
        )

    def potion(self, key: str) -> bool:
        return self._works(self._capabilities, [self._campaign.potions[key].trait])

    def training(self, key: str) -> bool:
        spec = self._campaign.trainings[key]
        return spec.add_health > 0 or spec.add_tiles > 0 or any(map(self._type_works, spec.add_weights))

    def engraving(self, key: str) -> bool:
        spec = self._campaign.engravings[key]
        return bool(spec.add_value or (spec.type and self._type_works(spec.type)))

    @cached_property
    def _capabilities(self) -> PartyCapabilities:
        return PartyCapabilities(self._content, self._party)

    def _type_works(self, name: str) -> bool:
        kind = self._content.letter_types[name]
        capabilities = PartyCapabilities(self._content, self._party, more_types=[name])
        return kind.wild or self._works(capabilities, [Trait(name, kind.effects, kind.when)])

    def _works(self, capabilities: PartyCapabilities, traits: Iterable[Trait], holder: str = "") -> bool:
        """Whether any helpful effect can fire. For a good that has none, whether any effect can."""
        effects = [(trait, name, value) for trait in traits for name, value in trait.effects.given.items()]
        if benefits := [effect for effect in effects if self._is_benefit(*effect)]:
            return any(
                capabilities.can_fire(trait, holder) and _can_act(capabilities, name, value)
                for trait, name, value in benefits
            )
        return not effects or any(capabilities.can_fire(trait, holder) for trait, _, _ in effects)

    def _is_benefit(self, trait: Trait, name: str, value: Any) -> bool:
        if name in ("power", "damage_percent", "multiply"):
            return bool(value > (name == "multiply")) != (trait.when.event in ENEMY_WORD)
        if name == "take":
            statuses = self._content.statuses
            return any(
                (stacks > 0) != (statuses[key].damage > 0 or statuses[key].worth < 0)
                for key, stacks in value.items()
            )
        return name not in _NO_HELP and not (isinstance(value, int | float) and value < 0)


def _can_act(capabilities: PartyCapabilities, effect: str, value: Any) -> bool:
    """Whether an effect has anything to work on."""
    match effect:
        case "spark":
            return capabilities.uses_sparks
        case "extra_sparks":
            return capabilities.uses_sparks and capabilities.most("spark") > 0
        case "spark_length":
            return capabilities.casts and capabilities.uses_sparks
        case "keep_knocked_out":
            return capabilities.casts
        case "extra_tiles":
            return any(rules.bank_size - value < MAX_BANK_SIZE for rules in capabilities.own_rules)
        case "spread":
            return value in capabilities.types
        case "retype" | "revalue" | "shift" | "destroy" | "purify":
            return value.whose == "enemy" or capabilities.has_tile(value)
        case "copy_relic":
            return capabilities.relics > 1
        case "fire_trait":
            return value in capabilities.names
    return True
