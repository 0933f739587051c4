"""Rules, and keys of rules, that load and can never do anything.

A wizard may meet any relic, status or curse, so a rule counts as dead only if it is dead with all of them.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from wizard_duel.content.reader.problems import did_you_mean, quoted, with_advice
from wizard_duel.content.schema.campaign import EncounterSpec
from wizard_duel.content.schema.campaign_rules import AscensionSpec
from wizard_duel.content.schema.contradictions import contradictions
from wizard_duel.content.schema.owned_rules import LikelyMistake, RuleOwner, WrittenRule
from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.engine.language import Trait
from wizard_duel.engine.language.traits import MAX_TIMES
from wizard_duel.engine.specs import WEAK_SPOT, LetterType, WizardSpec
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.engine.threats import Threat
from wizard_duel.messages import tr

_ONCE_A_DUEL = ("duel_start", "duel_won")
_MOST_COMPARED = 300


class _Abilities:
    """What the rules of some owners can do together."""

    def __init__(self, owners: Iterable[RuleOwner]) -> None:
        self.traits: dict[str, bool] = {}
        """By name, whether `fire_trait` can set one off."""
        self.fired: set[str] = set()
        self.counters_read: set[str] = set()
        self.phases_left: set[int] = set()
        self.other_steps = 0
        """How often the rules that ask for no phase can lead to the next."""
        self.summons = self.has_a_friend = False
        for owner in owners:
            if isinstance(owner.spec, WizardSpec):
                self.has_a_friend |= bool(owner.spec.friend)
                self.traits |= {WEAK_SPOT: True} if owner.spec.weak_to else {}
            for rule in owner.rules:
                self._add(rule, owner)

    def _add(self, rule: WrittenRule, owner: RuleOwner) -> None:
        trait, effects = rule.trait, rule.effects
        self.fired.add(effects.fire_trait)
        self.summons |= bool(effects.summon)
        self.counters_read.update(_quantities_read(rule))
        if trait and (name := _name_of(trait, owner)):
            can_fire = bool(effects.copy_relic) or not (trait.remembers or trait.when.event == "always")
            self.traits[name] = can_fire or self.traits.get(name, False)
        if effects.next_phase and rule.when.phase:
            self.phases_left.add(rule.when.phase)
        elif effects.next_phase:
            self.other_steps += (trait and trait.uses) or MAX_TIMES


class _RuleReach:
    """An owner of rules, and the other owners whose rules could be on the same wizard."""

    def __init__(self, owner: RuleOwner, others: Sequence[_Abilities]) -> None:
        self._owner, self._others = owner, others

    @cached_property
    def own(self) -> _Abilities:
        return _Abilities([self._owner])

    @property
    def all(self) -> list[_Abilities]:
        return [self.own, *self._others]

    def reaches(self, phase: int) -> bool:
        gaps = set(range(1, phase)).difference(*(each.phases_left for each in self.all))
        return len(gaps) <= sum(each.other_steps for each in self.all)


def dead_rules(owners: Sequence[RuleOwner]) -> Iterator[LikelyMistake]:
    fighters = [each for each in owners if isinstance(each.spec, WizardSpec)]
    shared = _Abilities(each for each in owners if not isinstance(each.spec, WizardSpec))
    added = _Abilities(each for each in owners if isinstance(each.spec, EncounterSpec | AscensionSpec))
    anyone = _Abilities(fighters)
    carriers = _Abilities(each for each in fighters if _carries_goods(each))
    for owner in owners:
        if isinstance(owner.spec, WizardSpec):
            reach, readers = _RuleReach(owner, [shared]), [added]
            yield from _idle_friends(owner, owner.spec, reach)
        else:
            is_good = isinstance(owner.spec, RelicSpec | PotionSpec)
            reach = _RuleReach(owner, [shared, carriers if is_good else anyone])
            readers = [added, anyone] if isinstance(owner.spec, EncounterSpec | AscensionSpec) else []
        for rule in owner.rules:
            yield from _dead_conditions(rule, owner, reach)
            yield from _dead_effects(rule, owner, reach)
            yield from _unread_counters(rule, [reach.own, *readers])
            if rule.trait:
                yield from _dead_trait_keys(rule, rule.trait, owner, reach)


def _carries_goods(fighter: RuleOwner) -> bool:
    spec = fighter.spec
    return fighter.path[0] == "wizards" or (
        isinstance(spec, WizardSpec) and bool(spec.relics or spec.potions)
    )


def _is_always_an_enemy(owner: RuleOwner) -> bool:
    is_foe = isinstance(owner.spec, WizardSpec) and owner.path[0] != "wizards"
    return is_foe or isinstance(owner.spec, EncounterSpec | AscensionSpec)


def _name_of(trait: Trait, owner: RuleOwner) -> str:
    is_part = isinstance(owner.spec, RelicSpec | StatusSpec | CurseSpec)
    return trait.name or (getattr(owner.spec, "name", "") if is_part else "")


def _quantities_read(rule: WrittenRule) -> Iterator[str]:
    if rule.trait:
        yield rule.trait.per
    for _, when in rule.conditions:
        yield from (*(when.at_least or ()), *(when.at_most or ()), when.length_is or "")


def _dead_conditions(rule: WrittenRule, owner: RuleOwner, reach: _RuleReach) -> Iterator[LikelyMistake]:
    for path, when in rule.conditions:
        if "all" not in path[len(rule.path) :][-2:-1]:  # It was checked with the condition that holds `all`.
            yield from (LikelyMistake(path, message) for message in contradictions(when))
        if when.phase and not reach.reaches(when.phase):
            message = tr(
                "nothing leads to phase {phase}: each phase before it needs a rule with next_phase",
                phase=when.phase,
            )
            yield LikelyMistake((*path, "phase"), message)
    if "stack" in _quantities_read(rule) and not isinstance(owner.spec, StatusSpec | CurseSpec):
        yield LikelyMistake(
            rule.path, tr("stack is always 0 here: it counts only in a status's or a curse's traits")
        )
    about_the_row = rule.when.like_relic or {"relic_to_left", "relic_to_right"} & {*_quantities_read(rule)}
    if about_the_row and not isinstance(owner.spec, RelicSpec):
        yield LikelyMistake(rule.path, tr("this works only in a relic"))


def _dead_effects(rule: WrittenRule, owner: RuleOwner, reach: _RuleReach) -> Iterator[LikelyMistake]:
    effects, path = rule.effects, (*rule.path, "effects")
    may_do_nothing = isinstance(rule.spec, Threat) or (
        isinstance(rule.spec, LetterType) and not rule.when.given
    )
    if not (effects.given or may_do_nothing):
        yield LikelyMistake(path, tr("this rule has no effect"))
    for key in ("give", "take", "gain"):
        for name in (name for name, amount in (getattr(effects, key) or {}).items() if not amount):
            yield LikelyMistake((*path, key, name), tr("an amount of 0 has no effect"))
    if effects.revalue and not effects.revalue.by:
        yield LikelyMistake((*path, "revalue", "by"), tr("an amount of 0 has no effect"))
    if effects.copy_relic and not isinstance(owner.spec, RelicSpec):
        yield LikelyMistake((*path, "copy_relic"), tr("this works only in a relic"))
    if effects.fire_trait and (complaint := _why_it_cannot_fire(effects.fire_trait, reach)):
        yield LikelyMistake((*path, "fire_trait"), complaint)
    if effects.summon and not any(each.has_a_friend for each in reach.all):
        yield LikelyMistake((*path, "summon"), tr("there is nobody to call: the summoner needs a friend"))
    elif isinstance(owner.spec, WizardSpec) and effects.summon > owner.spec.friends:
        message = tr("too few can come: give the summoner `friends: {summon}`", summon=effects.summon)
        yield LikelyMistake((*path, "summon"), message)


def _why_it_cannot_fire(name: str, reach: _RuleReach) -> str:
    answers = [each.traits[name] for each in reach.all if name in each.traits]
    if not answers:
        known = islice((known for each in reach.all for known in each.traits), _MOST_COMPARED)
        message = tr("there is no trait or relic called {name} to set off", name=quoted(name))
        return with_advice(message, did_you_mean(name, known))
    return (
        ""
        if any(answers)
        else tr("{name} has `uses`, `every` or `event: always`, so it can't be set off", name=quoted(name))
    )


def _unread_counters(rule: WrittenRule, readers: Sequence[_Abilities]) -> Iterator[LikelyMistake]:
    for name in rule.effects.gain or ():
        if not any(name in each.counters_read for each in readers):
            message = tr("no rule here reads the counter {name}", name=quoted(name))
            yield LikelyMistake((*rule.path, "effects", "gain"), message)


def _dead_trait_keys(
    rule: WrittenRule, trait: Trait, owner: RuleOwner, reach: _RuleReach
) -> Iterator[LikelyMistake]:
    event, path = trait.when.event, rule.path
    if trait.per == "word" and trait.per_every > 1:
        yield LikelyMistake((*path, "per_every"), tr("this has no effect without `per`"))
    if trait.per == "word" and trait.max_times < MAX_TIMES:
        yield LikelyMistake(
            (*path, "max_times"), tr("this has no effect without `per`: to limit firings, set `uses`")
        )
    if trait.lasts == "run" and not (trait.remembers or trait.effects.gain):
        yield LikelyMistake(
            (*path, "lasts"), tr("this has no effect on a trait without `uses`, `every` or `gain`")
        )
    elif trait.lasts == "run" and _is_always_an_enemy(owner):
        message = tr("this has no effect on an enemy, who remembers nothing between duels")
        yield LikelyMistake((*path, "lasts"), message)
    if event in _ONCE_A_DUEL and trait.every > 1 and trait.lasts == "duel":
        message = tr("event {event} comes once a duel, so this needs lasts: run", event=event)
        yield LikelyMistake((*path, "every"), message)
    name = _name_of(trait, owner)
    if event == "set_off" and not (name and any(name in each.fired for each in reach.all)):
        message = tr("this never fires, since no fire_trait names {name}", name=quoted(name))
        yield LikelyMistake((*path, "when", "event"), message)


def _idle_friends(owner: RuleOwner, fighter: WizardSpec, reach: _RuleReach) -> Iterator[LikelyMistake]:
    if fighter.friend and not any(each.summons for each in reach.all):
        yield LikelyMistake((*owner.path, "friend"), tr("it never comes, since no rule has `summon`"))
    if fighter.friends > 1 and not fighter.friend:
        yield LikelyMistake((*owner.path, "friends"), tr("this has no effect without `friend`"))
