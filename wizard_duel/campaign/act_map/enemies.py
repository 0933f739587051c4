"""A stop's enemies at the start of its duel, scaled to the floor and the difficulty."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.campaign.tower import Tower, more, with_health
from wizard_duel.content.schema.campaign import EncounterSpec
from wizard_duel.content.schema.campaign_rules import EnemyGroupSpec
from wizard_duel.engine.language import Effects, Trait
from wizard_duel.engine.specs import PATTERN, Entrant, Setup, WizardSpec
from wizard_duel.messages import join_and

_MAX_TRAITS = 50
_MAX_FURY = 1000
_MAX_POINTS = 999
# Below 1, so that a harder hit always makes a shorter fight.
_BRACING = 0.85
# Small enough that the shorter fight never costs the party more health.
_ANGER = 0.17


class EnemyStrength(NamedTuple):
    health: float
    damage: float


class StopEnemies:
    def __init__(self, tower: Tower, act: int, stop: Stop, allies: int, usual_hit: int = 0) -> None:
        self._tower, self._act, self._stop, self._allies = tower, act, stop, allies
        self._encounter = tower.acts[act].encounters.get(stop.encounter) or EncounterSpec("Unnamed")
        self._rules = [rule for rule in tower.ascensions if stop.kind in rule.stops or not rule.stops]
        self._usual_hit = usual_hit

    @cached_property
    def entrants(self) -> tuple[Entrant, ...]:
        entrants = (self._entrant(key, self.anger) for key in self._stop.foes)
        return tuple(replace(each, toughness=self.bracing) for each in entrants)

    @cached_property
    def bracing(self) -> float:
        """Multiplies their health, according to how hard the party has been hitting."""
        hits = self._tower.campaign.dangers.at(self._stop.danger).braces_for
        # The difficulty counts here too, or all difficulties would be alike for a strong party.
        wanted = hits * self._usual_hit * self._health_factor
        health = sum(self._entrant(key, 1).wizard.health for key in self._stop.foes)
        return round(float(max(wanted / health, 1) ** _BRACING), 1)

    @property
    def anger(self) -> float:
        """Multiplies their damage, for the same reason."""
        return round(float(self.bracing**_ANGER), 1)

    @property
    def _health_factor(self) -> float:
        by_ascension = more(sum(rule.enemy_health_percent for rule in self._rules))
        return self._tower.difficulty.enemy_health_percent / 100 * by_ascension

    @property
    def names(self) -> tuple[str, ...]:
        """The encounter's title, or else each one's name."""
        if self._stop.encounter:
            return (self._encounter.title,)
        return tuple(self._spec(key).name for key in self._stop.foes)

    @property
    def title(self) -> str:
        return join_and(self.names)

    def setup(self, party: tuple[Entrant, ...]) -> Setup:
        """Friends who wait to be summoned grow with the rest."""
        setup = self._tower.content.setup(party, self.entrants)
        seats = (
            replace(each, wizard=self._scaled_wizard(each.wizard, 1)) if each.waiting else each
            for each in setup.b
        )
        limit = min(setup.rules.drain_limit_percent, self._tower.difficulty.drain_limit_percent)
        rules = replace(setup.rules, drain_limit_percent=limit)
        return replace(setup, b=tuple(seats), rules=rules)

    def _spec(self, key: str) -> WizardSpec:
        tower, stop = self._tower, self._stop
        # Two acts may each have a boss of one id.
        own = tower.acts[self._act].bosses if stop.kind == "boss" else tower.content.wizards
        if stop.floor == tower.floors and tower.campaign.final_bosses:
            own = tower.campaign.final_bosses
        return own.get(key) or tower.content.fighters[key]

    def _entrant(self, key: str, anger: float) -> Entrant:
        tower, stop, wizard = self._tower, self._stop, self._spec(key)
        pack = tower.content.entrant(key).pack
        if wizard.is_monster:
            return Entrant(key, self._scaled_wizard(wizard, anger), PATTERN, pack=pack)
        difficulty = tower.difficulty
        ai_id = self._encounter.ai if stop.encounter else wizard.ai
        ai_id = difficulty.replace_ai.get(ai_id, ai_id)
        ai = tower.content.ai[ai_id]
        if difficulty.min_chant_chance:
            # A cautious rival would never chant at a player who holds sparks, and would be dull to fight.
            ai = replace(ai, chant_chance=max(ai.chant_chance, difficulty.min_chant_chance), caution=0)
        return Entrant(key, self._scaled_wizard(wizard, anger), ai_id, ai, pack=pack)

    def _scaled_wizard(self, wizard: WizardSpec, anger: float) -> WizardSpec:
        campaign, difficulty = self._tower.campaign, self._tower.difficulty
        is_ordinary = wizard.is_monster and self._stop.kind != "boss"
        act = self._in_this_act("monster" if is_ordinary else "wizard")
        health, damage = self._in_company(act) if is_ordinary else act
        if self._stop.kind == "boss":
            health, damage = _scaled(act, campaign.boss)
        health *= self._encounter.health_percent / 100 * self._health_factor
        health *= more(self._allies * campaign.enemy_health_per_ally)
        damage *= anger * difficulty.enemy_damage_percent / 100
        damage *= more(sum(rule.enemy_damage_percent for rule in self._rules))
        damage *= more(self._allies * campaign.enemy_damage_per_ally)
        traits = [replace(each, effects=_sturdier(each.effects, act.health)) for each in wizard.traits]
        traits += [*self._encounter.traits, *(trait for rule in self._rules for trait in rule.enemy_traits)]
        if not wizard.is_monster and (fury := min(round(100 * damage) - 100, _MAX_FURY)):
            name = self._tower.lines.stronger_rival if fury > 0 else self._tower.lines.weaker_rival
            traits.append(Trait(name, Effects(damage_percent=fury)))
        pattern = (
            replace(each, damage=_points(each.damage * damage), effects=_sturdier(each.effects, act.health))
            for each in wizard.pattern
        )
        wizard = replace(wizard, traits=tuple(traits[:_MAX_TRAITS]), pattern=tuple(pattern))
        return with_health(wizard, wizard.health * health)

    def _in_company(self, act: EnemyStrength) -> EnemyStrength:
        campaign = self._tower.campaign
        pack = (EnemyGroupSpec(), campaign.pair, campaign.trio)[len(self._stop.foes) - 1]
        height = self._stop.floor - self._tower.first_floors[self._act]
        return _scaled(
            EnemyStrength(act.health * more(height * campaign.floor_health_percent), act.damage), pack
        )

    def _in_this_act(self, who: str) -> EnemyStrength:
        """An act that names no percentage has that of the act below."""
        downwards = self._tower.acts[self._act :: -1]
        health, damage = (
            next(filter(None, (getattr(act, f"{who}_{what}_percent") for act in downwards)), 100)
            for what in EnemyStrength._fields
        )
        return EnemyStrength(health / 100, damage / 100)


def _scaled(strength: EnemyStrength, pack: EnemyGroupSpec) -> EnemyStrength:
    return EnemyStrength(
        strength.health * pack.health_percent / 100, strength.damage * pack.damage_percent / 100
    )


def _sturdier(effects: Effects, factor: float) -> Effects:
    """Healing and shields keep pace with the act's health."""
    if factor == 1 or not (effects.heal or effects.shield):
        return effects
    return replace(effects, heal=_points(effects.heal * factor), shield=_points(effects.shield * factor))


def _points(amount: float) -> int:
    return min(round(amount), _MAX_POINTS)
