"""A stop's enemies at the start of its duel, scaled to the floor and the difficulty."""

from dataclasses import replace
from functools import cached_property

from wizard_duel.campaign.act_map.curve import EnemyStrength, strength_on
from wizard_duel.campaign.act_map.enemy_picker import EnemyPicker
from wizard_duel.campaign.first_climb.duels import plain_boss, plain_foe, plain_rules
from wizard_duel.campaign.first_climb.script import lesson_at
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.campaign.tower import Tower, entry_for_act, percent_factor, with_health
from wizard_duel.content.schema.campaign import EncounterSpec
from wizard_duel.content.schema.campaign_rules import EnemyGroupSpec
from wizard_duel.engine.fields import MAX_AMOUNT, MAX_HEALTH, MAX_POINTS, MAX_TRAITS
from wizard_duel.engine.guards import Guards
from wizard_duel.engine.language import Effects, Trait
from wizard_duel.engine.specs import PATTERN, Entrant, Setup, WizardSpec
from wizard_duel.messages import join_and

_MAX_DAMAGE_PERCENT = 1000


class StopEnemies:
    def __init__(self, tower: Tower, act: int, stop: Stop, allies: int, region: str = "") -> None:
        self._tower, self._act, self._stop, self._allies = tower, act, stop, allies
        self._region_id, self._region = region, tower.region(act, region)
        self._encounter = self._region.encounters.get(stop.encounter) or EncounterSpec("Unnamed")
        self._rules = [
            rule
            for rule in tower.ascensions
            if (stop.kind in rule.stops or not rule.stops) and act + 1 >= rule.from_act
        ]

    @cached_property
    def entrants(self) -> tuple[Entrant, ...]:
        lesson = lesson_at(self._tower.content.language, self._stop)
        if lesson and lesson.foe:
            return tuple(plain_foe(self._tower, key, lesson.foe) for key in self._stop.foes)
        usual = _only_first_deadly([self._scaled_entrant(self._entrant(key)) for key in self._stop.foes])
        return tuple(map(plain_boss, usual)) if lesson else usual

    @property
    def _health_factor(self) -> float:
        by_ascension = percent_factor(sum(rule.enemy_health_percent for rule in self._rules))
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

    @property
    def early_sudden_death(self) -> int | None:
        """Its round, if the difficulty brings it forward. Rivals' chants already make a slow duel costly."""
        by_act = self._tower.difficulty.rounds_past_par
        if not by_act or self._stop.kind == "rival" or self._stop.lesson:
            return None
        start = self._tower.campaign.dangers.at(self._stop.danger).par + entry_for_act(by_act, self._act)
        return max(start, 1) if start < self._tower.content.rules.sudden_death_round else None

    def setup(self, party: tuple[Entrant, ...]) -> Setup:
        """The duel's setup. Friends who can be summoned are scaled as the other enemies are."""
        setup = self._tower.content.setup(party, self.entrants)
        seats = (self._scaled_entrant(each) if each.waiting else each for each in setup.b)
        rules = replace(setup.rules, drain_limit_percent=self._tower.names.rules.drain_limit_percent)
        if early := self.early_sudden_death:
            rules = replace(rules, sudden_death_round=early, sudden_death_spares_b=True)
        rules = plain_rules(setup.language, rules, self._stop) if self._stop.lesson else rules
        return replace(setup, b=tuple(seats), rules=rules)

    def _spec(self, key: str) -> WizardSpec:
        tower, stop = self._tower, self._stop
        # Two acts may each have a boss of one id.
        own = self._region.bosses if stop.kind == "boss" else tower.content.wizards
        if tower.has_final_boss(stop.floor):
            own = tower.campaign.final_bosses
        return own.get(key) or tower.content.fighters[key]

    def _entrant(self, key: str) -> Entrant:
        tower, stop, wizard = self._tower, self._stop, self._spec(key)
        pack = tower.content.entrant(key).pack
        if wizard.is_monster:
            return Entrant(key, wizard, PATTERN, pack=pack)
        difficulty = tower.difficulty
        ai_id = self._encounter.ai if stop.encounter else wizard.ai
        ai_id = difficulty.replace_ai.get(ai_id, ai_id)
        ai = tower.content.ai[ai_id]
        if difficulty.min_chant_chance:
            # A cautious rival would never chant at a player who holds sparks, and would be dull to fight.
            ai = replace(ai, chant_chance=max(ai.chant_chance, difficulty.min_chant_chance), caution=0)
        return Entrant(key, wizard, ai_id, ai, pack=pack)

    def _scaled_entrant(self, entrant: Entrant) -> Entrant:
        campaign, difficulty, wizard = self._tower.campaign, self._tower.difficulty, entrant.wizard
        is_ordinary = wizard.is_monster and self._stop.kind != "boss"
        act = strength_on(self._tower, self._stop.floor, "monster" if is_ordinary else "wizard")
        health, damage = self._strength_in_group(act) if is_ordinary else act
        if self._stop.kind == "boss":
            health, damage = _scaled(act, campaign.boss)
        elif self._stop.kind == "elite":
            health, damage = _scaled(EnemyStrength(health, damage), campaign.elite)
        health *= self._encounter.health_percent / 100 * self._health_factor
        health *= percent_factor(self._allies * campaign.enemy_health_per_ally)
        damage *= difficulty.enemy_damage_percent / 100
        damage *= percent_factor(sum(rule.enemy_damage_percent for rule in self._rules))
        damage *= percent_factor(self._allies * campaign.enemy_damage_per_ally)
        traits = [
            replace(each, effects=_with_scaled_defences(each.effects, act.health)) for each in wizard.traits
        ]
        traits += [*self._encounter.traits, *(trait for rule in self._rules for trait in rule.enemy_traits)]
        if not wizard.is_monster and (extra := min(round(100 * damage) - 100, _MAX_DAMAGE_PERCENT)):
            name = self._tower.lines.stronger_rival if extra > 0 else self._tower.lines.weaker_rival
            traits.append(Trait(name, Effects(damage_percent=extra)))
        pattern = (
            replace(
                each,
                damage=_points(each.damage * damage),
                effects=_with_scaled_defences(each.effects, act.health),
            )
            for each in wizard.pattern
        )
        guards = self._encounter.guards or wizard.guards or self._lent_guards(entrant.id)
        guards = guards[max(len(guards) - self._group.max_guards, 0) :]
        wizard = replace(wizard, traits=tuple(traits[:MAX_TRAITS]), pattern=tuple(pattern), guards=guards)
        full = round(min(wizard.health * health, MAX_AMOUNT))
        # A spec's health can't exceed `MAX_HEALTH`, so `toughness` multiplies it to reach more.
        return replace(entrant, wizard=with_health(wizard, full), toughness=max(full / MAX_HEALTH, 1))

    def _lent_guards(self, key: str) -> Guards:
        """A guest from a lower act has its leader's guards, or else those of one of the region's monsters."""
        picker, monsters = (
            EnemyPicker(self._tower, self._act, region=self._region_id),
            self._tower.content.monsters,
        )
        if self._stop.kind != "fight" or key not in self._stop.foes or key not in picker.guests:
            return ()
        lenders = (monsters[each] for each in (*self._stop.foes, *picker.natives) if each in picker.natives)
        return next((each.guards for each in lenders if each.guards), ())

    @property
    def _group(self) -> EnemyGroupSpec:
        campaign = self._tower.campaign
        return (EnemyGroupSpec(), campaign.pair, campaign.trio)[len(self._stop.foes) - 1]

    def _strength_in_group(self, act: EnemyStrength) -> EnemyStrength:
        campaign = self._tower.campaign
        height = self._stop.floor - self._tower.first_floor(self._act)
        return _scaled(
            EnemyStrength(act.health * percent_factor(height * campaign.floor_health_percent), act.damage),
            self._group,
        )


def _only_first_deadly(entrants: list[Entrant]) -> tuple[Entrant, ...]:
    """Only the first enemy with deadly threats keeps them deadly, since a word can shatter only one."""
    deadly = [at for at, each in enumerate(entrants) if any(threat.deadly for threat in each.wizard.pattern)]
    for at in deadly[1:]:
        wizard = entrants[at].wizard
        pattern = tuple(replace(threat, deadly=False) for threat in wizard.pattern)
        entrants[at] = replace(entrants[at], wizard=replace(wizard, pattern=pattern))
    return tuple(entrants)


def _scaled(strength: EnemyStrength, group: EnemyGroupSpec) -> EnemyStrength:
    return EnemyStrength(
        strength.health * group.health_percent / 100, strength.damage * group.damage_percent / 100
    )


def _with_scaled_defences(effects: Effects, factor: float) -> Effects:
    """Scales healing and shields by the same factor as the act's health."""
    if factor == 1 or not (effects.heal or effects.shield):
        return effects
    return replace(effects, heal=_points(effects.heal * factor), shield=_points(effects.shield * factor))


def _points(amount: float) -> int:
    return min(round(amount), MAX_POINTS)
