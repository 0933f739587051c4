"""Raises the amounts in rules: a relic's with each upgrade, and those of potions and tiles with each act."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from wizard_duel.campaign.tower import entry_for_act
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.belongings import Potion, Relic
from wizard_duel.engine.fields import MAX_POINTS
from wizard_duel.engine.fighter import SHIELD
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.effect_context import EFFECTS
from wizard_duel.engine.language.moments import ENEMY_WORD
from wizard_duel.engine.language.tile_filters import WordTile
from wizard_duel.engine.specs import WizardSpec

_LEAST_LET_THROUGH = 0.05


def relic_at(content: Content, key: str, level: int) -> Relic:
    """The relic with that many upgrades, and with no counters."""
    spec = content.campaign.relics[key]
    if level:
        raiser = _Upgrade(content, level)
        spec = replace(spec, traits=tuple(replace(each, effects=raiser.of(each)) for each in spec.traits))
    return Relic(key, spec, level=level)


def next_level(content: Content, key: str, level: int) -> int | None:
    """After one more upgrade, if any is allowed. It skips a level at which every amount rounds as before."""
    now, levels = (
        relic_at(content, key, level).spec,
        range(level + 1, content.campaign.growth.most_upgrades + 1),
    )
    return next((each for each in levels if relic_at(content, key, each).spec != now), None)


def level_on_offer(content: Content, key: str, act: int, more: int = 0) -> int:
    wanted, level = entry_for_act(content.campaign.growth.relic_levels, act) + more, 0
    while level < wanted and (higher := next_level(content, key, level)) and higher <= wanted:
        level = higher
    return level


def potion_in(content: Content, key: str, act: int) -> Potion:
    spec = content.campaign.potions[key]
    grown = _grown(content, spec.effects, act)
    return Potion(key, replace(spec, effects=Effects(**spec.effects.given | grown)) if grown else spec)


def tile_effects_in(content: Content, letter_type: str, act: int) -> Effects:
    """What each of the party's tiles of that type does, with its growth."""
    kind = content.letter_types[letter_type]
    return (
        kind.effects
        if kind.when.given
        else Effects(**kind.effects.given | _grown(content, kind.effects, act))
    )


def tile_traits(content: Content, wizard: WizardSpec, act: int) -> Iterator[Trait]:
    """Enemies share the letter types, so the growth of the party's own types is a trait of its wizards."""
    own = {name for name, weight in wizard.letter_weights.items() if weight}
    own.update(each.type for each in wizard.engravings.values() if each.type)
    for name in sorted(own & content.letter_types.keys()):
        usual, grown = content.letter_types[name].effects.given, tile_effects_in(content, name, act).given
        if extra := {key: amount - usual[key] for key, amount in grown.items() if amount != usual[key]}:
            when = Condition(tile=WordTile(types=(name,)))
            yield Trait(content.campaign.growth.tile_trait, Effects(**extra), when, per="tile")


def _grown(content: Content, effects: Effects, act: int) -> dict[str, int]:
    growth = content.campaign.growth
    percents = {
        "attack": entry_for_act(growth.attack_percent, act),
        "defence": entry_for_act(growth.defence_percent, act),
    }
    return {
        name: min(amount * percents[kind] // 100, EFFECTS[name].most)
        for name, amount in effects.given.items()
        if (kind := EFFECTS[name].grows) in percents
    }


class _Upgrade:
    """Raises what helps a relic's holder, and leaves its drawbacks as they are."""

    def __init__(self, content: Content, level: int) -> None:
        self._statuses = content.statuses
        self._scale = 1 + level * content.campaign.growth.upgrade_percent / 100

    def of(self, trait: Trait) -> Effects:
        given = trait.effects.given
        raised = {name: self._raised(name, value) for name, value in given.items()}
        if trait.when.event in ENEMY_WORD:
            counts = given.keys() & {"power", "damage_percent", "multiply"}
            raised |= {name: self._against_a_word(name, given[name]) for name in counts}
        return Effects(**raised)

    def _raised(self, name: str, value: Any) -> Any:
        match name:
            case "multiply" if value > 1:
                return min(max(round(1 + (value - 1) * self._scale, 2), value), EFFECTS[name].most)
            case "extra_chant_multiplier" if value > 0:
                return min(max(round(value * self._scale, 2), value), EFFECTS[name].most)
            case "revalue" if (value.by > 0) != (value.whose == "enemy"):
                return replace(value, by=self._whole(value.by))
            case "give" | "take":
                return {
                    key: self._whole(stacks) if (stacks > 0) == self._helps(key, name) else stacks
                    for key, stacks in value.items()
                }
            case _ if EFFECTS[name].grows and value > 0:
                return self._whole(value, EFFECTS[name].most)
        return value

    def _against_a_word(self, name: str, value: float) -> float:
        """Each upgrade shrinks the share of damage that is taken, but never to 0, so none gives immunity."""
        if name == "power":
            return self._whole(int(value)) if value < 0 else value
        share = value if name == "multiply" else 1 + value / 100
        if not _LEAST_LET_THROUGH < share < 1:
            return value
        share = min(max(round(share**self._scale, 2), _LEAST_LET_THROUGH), share)
        return share if name == "multiply" else round(100 * (share - 1))

    def _helps(self, key: str, effect: str) -> bool:
        """Whether stacks of the status help the holder, when it gives or takes them."""
        status = self._statuses[key]
        worth = 1 if key == SHIELD else -1 if status.damage else status.worth
        return worth >= 0 if effect == "take" else worth < 0

    def _whole(self, amount: int, most: int = MAX_POINTS) -> int:
        size = min(round(abs(amount) * self._scale), most)
        return size if amount > 0 else -size if amount else 0
