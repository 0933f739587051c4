"""What a win offers, and how each offer reads."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from wizard_duel.campaign.party import Member, type_shares
from wizard_duel.campaign.tower import MAX_TRAITS, Encounter, Tower, scaled
from wizard_duel.engine.belongings import RelicSpec
from wizard_duel.engine.specs import MAX_SIDE_SIZE
from wizard_duel.phrases import counted, listed
from wizard_duel.text.descriptions import describe_letter_type, describe_trait

REWARDS_SHOWN = 3
_MAX_BANK_SIZE = 12

RewardKind = Literal["relic", "training", "ally", "rest"]


@dataclass(frozen=True)
class Reward:
    """A card to show. An ally has a `sprite`, and every other kind a `symbol`."""

    kind: RewardKind
    id: str
    title: str
    description: str
    symbol: str = ""
    sprite: str = ""


def draw_rewards(
    tower: Tower, party: Sequence[Member], held: Collection[str], beaten: Encounter, luck: Random
) -> tuple[Reward, ...]:
    """A relic, then a rest if anyone is below half health, an ally if there is room, and a training.

    A boss offers relics in place of the last two.
    """
    relics, trainings = _relics(tower, party, held, luck), _trainings(tower, party[0], luck)
    rest = _rest(tower)
    wanted = relics[:1]
    if any(member.badly_hurt for member in party):
        wanted.append(rest)
    if not beaten.boss:
        wanted += _allies(tower, party, beaten)[:1] + trainings[:1]
    return tuple(dict.fromkeys([*wanted, *relics, *trainings, rest]))[:REWARDS_SHOWN]


def relic_card(key: str, relic: RelicSpec) -> Reward:
    return Reward("relic", key, relic.name, " ".join(map(describe_trait, relic.traits)), relic.symbol)


def recruit(tower: Tower, key: str) -> Member:
    percentages = tower.difficulty.party_health_percent, tower.campaign.ally_health_percent
    wizard = scaled(tower.rivals[key], *percentages)
    return Member(key, wizard, wizard.health)


def _relics(tower: Tower, party: Sequence[Member], held: Collection[str], luck: Random) -> list[Reward]:
    relics = tower.campaign.relics
    room = MAX_TRAITS - len(party[0].wizard.traits) - sum(len(relics[key].traits) for key in held)
    keys = [key for key, relic in relics.items() if key not in held and len(relic.traits) <= room]
    return [relic_card(key, relics[key]) for key in luck.sample(keys, min(len(keys), REWARDS_SHOWN))]


def _trainings(tower: Tower, hero: Member, luck: Random) -> list[Reward]:
    room = _MAX_BANK_SIZE - hero.wizard.bank_size
    keys = [key for key, training in tower.campaign.trainings.items() if training.add_tiles <= room]
    return [_training(tower, hero, key) for key in luck.sample(keys, min(len(keys), REWARDS_SHOWN))]


def _training(tower: Tower, hero: Member, key: str) -> Reward:
    training = tower.campaign.trainings[key]
    before, after = type_shares(hero.wizard), type_shares(hero.trained(training).wizard)
    sentences = [
        f"{name} goes from {before.get(name, 0):.0f}% to {after[name]:.0f}% of your hero's tiles. "
        f"Each: {_lower_first(describe_letter_type(tower.letter_types[name]))}"
        for name in training.add_weights
    ]
    if training.add_tiles:
        sentences.append(f"Your hero's bank grows by {counted(training.add_tiles, 'tile')}.")
    if training.add_health:
        sentences.append(f"+{training.add_health} full health.")
    return Reward("training", key, training.name, " ".join(sentences), training.symbol)


def _allies(tower: Tower, party: Sequence[Member], beaten: Encounter) -> list[Reward]:
    present = {member.id for member in party}
    keys = [entrant.id for entrant in beaten.entrants if entrant.id not in present]
    return [_ally(tower, key) for key in keys] if len(party) < MAX_SIDE_SIZE else []


def _ally(tower: Tower, key: str) -> Reward:
    wizard = recruit(tower, key).wizard
    sentences = [f"Joins you with {wizard.health} health.", *map(describe_trait, wizard.traits)]
    gains = {"health": tower.campaign.enemy_health_per_ally, "damage": tower.campaign.enemy_damage_per_ally}
    if prices := [f"{percent}% {what}" for what, percent in gains.items() if percent]:
        sentences.append(f"Enemies gain {listed(prices)}.")
    return Reward("ally", key, wizard.name, " ".join(sentences), sprite=wizard.sprite)


def _rest(tower: Tower) -> Reward:
    extra = tower.campaign.rest_health
    gain = f", and each wizard gains {extra} full health" if extra else ""
    return Reward("rest", "rest", "Rest", f"The party heals completely{gain}.", "tent")


def _lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]
