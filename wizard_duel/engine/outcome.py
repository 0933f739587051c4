"""Works out what a word does. The player's preview, the AI and the real cast all call `resolve`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from wizard_duel.engine.chant import Chant, Strikes
from wizard_duel.engine.effects import Effects, Moment, Terms, total
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.triggers import Situation, holds, times_fired
from wizard_duel.engine.wizard import Wizard, most_hurt
from wizard_duel.lexicon import MIN_LENGTH, WILD

_OWN_MOMENTS: dict[str, frozenset[Moment]] = {
    "cast": frozenset({"word", "cast"}),
    "shatter": frozenset({"word", "cast", "chant_shattered"}),
    "chant": frozenset({"word", "chant_landed"}),
}
_ENEMY_MOMENTS: dict[str, frozenset[Moment]] = {
    "cast": frozenset({"enemy_word"}),
    "shatter": frozenset({"enemy_word", "chant_lost"}),
    "chant": frozenset({"enemy_word"}),
}
_value = attrgetter("value")


@dataclass(slots=True)
class Impact:
    """What one wizard's effects come to, against one enemy."""

    damage: int
    """Damage to the enemy, before its shield."""
    kills: bool
    traits: tuple[str, ...] = ()
    """The names of the traits that fire."""
    storm: int = 0
    shield: int = 0
    heal: int = 0
    healed: str = ""
    """The seat that gets `heal`."""
    drain: int = 0
    cleanse: int = 0
    poison: int = 0
    burned: tuple[Tile, ...] = ()
    frozen: tuple[Tile, ...] = ()
    stolen: tuple[Tile, ...] = ()
    self_damage: int = 0
    echo: str = ""
    """The enemy's own word that is repeated at it, as part of `damage`."""


@dataclass(slots=True)
class Outcome:
    """What a word does when it lands. For a chant, that is if nothing changes before then."""

    word: str
    tiles: tuple[Tile, ...]
    target: str
    power: int
    impact: Impact
    backlash: Impact | None
    """What the target's traits do in return. Like `impact`, it is worked out before either lands."""
    strikes: Strikes
    """The letters that it knocks out of the target's chant."""
    shatters: bool


def resolve(
    state: State,
    speller: Wizard,
    target: Wizard,
    action: Literal["cast", "chant"],
    word: str,
    tiles: tuple[Tile, ...],
    hanging: Chant | None = None,
) -> Outcome:
    """`hanging` is the chant itself, if the word has been chanted already."""
    rules, active_types = state.setup.rules, state.setup.active_types
    if hanging is None:
        working, previous_word, on_first_turn = tiles, speller.last_word, state.turn == 1
    else:
        working, previous_word, on_first_turn = (
            hanging.survivors,
            hanging.previous_word,
            hanging.on_first_turn,
        )

    strikes: Strikes = ()
    shatters = False
    if action == "cast" and target.chant is not None:
        strikes = target.chant.strikes_by(word)
        shatters = len(strikes) >= target.chant.needed
    occasion = "shatter" if shatters else action

    now, moments = Situation(speller, target, word, working, previous_word), _OWN_MOMENTS[occasion]
    parts, traits = _fire_traits(now, moments)
    for tile in working:
        kind = active_types.get(tile.type)
        if kind and kind.when.event in moments and (not kind.when.given or holds(kind.when, now)):
            parts.append(kind.effects.terms)
    effects = total(*parts)
    extra_power, damage_percent = effects.power, 100 + effects.damage_percent

    reacting: tuple[str, ...] = ()
    if target.spec.reacts:
        seen = Situation(target, speller, word, working, previous_word)
        parts, reacting = _fire_traits(seen, _ENEMY_MOMENTS[occasion])
        reaction = total(*parts)
        extra_power += reaction.power
        damage_percent += reaction.damage_percent

    whole_power = sum(map(_value, tiles)) + rules.length_bonus[len(word) - MIN_LENGTH] + extra_power
    power = max(whole_power, 0) * len(working) / len(tiles)
    damage = power * max(damage_percent, 0) / 100
    if action == "chant":
        damage *= rules.chant_multiplier
    if on_first_turn:
        damage *= rules.first_turn_percent / 100

    impact = _impact(state, speller, target, effects, traits, power, damage)
    backlash = None
    if reacting and not impact.kills:
        backlash = _impact(state, target, speller, reaction, reacting, power, spent=tiles)
    return Outcome(word, working, target.seat, _rounded(power), impact, backlash, strikes, shatters)


def resolve_chant(state: State, chanter: Wizard, chant: Chant) -> Outcome:
    """What a hanging chant would do if it landed now."""
    target = state.wizards[chant.target]
    if target.fallen:
        target = most_hurt(state.enemies_of(chanter))
    return resolve(state, chanter, target, "chant", chant.word, chant.tiles, chant)


def resolve_moment(state: State, owner: Wizard, enemy: Wizard, moment: Moment) -> Impact | None:
    """What `owner`'s traits do at a moment that has no word."""
    parts, traits = _fire_traits(Situation(owner, enemy), (moment,))
    return _impact(state, owner, enemy, total(*parts), traits) if traits else None


def burn_damage(state: State, wizard: Wizard, leaving: Sequence[Tile]) -> int:
    """The damage from the burning tiles that stay in the bank if these leave it."""
    burning = wizard.bank.burning
    return (
        len(burning.difference([tile.id for tile in leaving])) * state.setup.rules.burn_damage
        if burning
        else 0
    )


def _fire_traits(now: Situation, moments: Collection[Moment]) -> tuple[list[Terms], tuple[str, ...]]:
    parts: list[Terms] = []
    names: tuple[str, ...] = ()
    for trait in now.owner.spec.traits:
        if trait.when.event in moments and (times := times_fired(trait, now)):
            parts += [trait.effects.terms] * times
            names += (trait.name,)
    return parts, names


def _impact(
    state: State,
    owner: Wizard,
    enemy: Wizard,
    effects: Effects,
    traits: tuple[str, ...],
    power: float = 0,
    word_damage: float = 0,
    spent: Sequence[Tile] = (),
) -> Impact:
    echo = _last_common_word(state, enemy) if effects.echo_percent else ""
    if echo:
        word_damage += state.setup.rules.power_of(echo) * effects.echo_percent / 100
    damage = _rounded(word_damage) + effects.damage
    impact = Impact(damage, damage + effects.storm >= enemy.health + enemy.shield, traits, effects.storm)
    impact.echo = echo
    impact.self_damage = effects.self_damage
    if effects.shield or effects.shield_percent:
        impact.shield = effects.shield + _rounded(power * effects.shield_percent / 100)
    if effects.cleanse:
        impact.cleanse = min(effects.cleanse, owner.poison)
    if (effects.heal or effects.heal_percent or effects.drain_percent) and not state.sudden_death:
        _add_healing(impact, state, owner, enemy, effects, power)
    if not impact.kills:
        impact.poison = effects.poison
        if effects.steal or effects.burn or effects.freeze:
            _add_tile_effects(impact, state, enemy, effects, spent)
    return impact


def _add_healing(
    impact: Impact, state: State, owner: Wizard, enemy: Wizard, effects: Effects, power: float
) -> None:
    room = owner.max_health - owner.health
    if effects.heal or effects.heal_percent:
        patient = most_hurt(state.allies_of(owner))
        offered = effects.heal + _rounded(power * effects.heal_percent / 100)
        impact.heal, impact.healed = min(offered, patient.max_health - patient.health), patient.seat
        if patient is owner:
            room -= impact.heal
    if effects.drain_percent:
        taken = 0
        for each in state.enemies_of(owner) if impact.storm else (enemy,):
            damage = impact.storm + (impact.damage if each is enemy else 0)
            taken += min(max(damage - each.shield, 0), each.health)
        impact.drain = min(_rounded(taken * effects.drain_percent / 100), room)


def _add_tile_effects(
    impact: Impact, state: State, enemy: Wizard, effects: Effects, spent: Sequence[Tile]
) -> None:
    bank = enemy.bank
    best_first = sorted(bank.tiles, key=_value, reverse=True)
    if spent:
        best_first = [tile for tile in best_first if tile not in spent]
    if effects.steal:
        active_types = state.setup.active_types
        typed = [tile for tile in best_first if tile.type in active_types and tile.letter != WILD]
        impact.stolen = tuple(typed[: effects.steal])
    if impact.stolen or bank.burning or bank.frozen or bank.forbidden:
        best_first = [
            tile
            for tile in best_first
            if bank.can_use(tile) and tile.id not in bank.burning and tile not in impact.stolen
        ]
    impact.frozen = tuple(best_first[: effects.freeze])
    impact.burned = tuple(best_first[effects.freeze : effects.freeze + effects.burn])


def _last_common_word(state: State, wizard: Wizard) -> str:
    # The game never says a word that it would not choose itself.
    return next(filter(state.setup.words.lexicon.is_common, reversed(wizard.words)), "")


def _rounded(amount: float) -> int:
    """Halves round up. The margin keeps a half that floating point left a hair short."""
    return int(amount + 0.500001)
