"""How each good reads."""

from dataclasses import dataclass
from typing import Literal

from wizard_duel.campaign.goods.good import Good, engraving_of, given, recruit
from wizard_duel.campaign.party import Party, PartyMember, type_shares
from wizard_duel.campaign.tower import Tower
from wizard_duel.engine.fields import NEUTRAL, Spec
from wizard_duel.engine.references import references
from wizard_duel.engine.specs import Engraving
from wizard_duel.phrases import counted, listed, sentence, with_article
from wizard_duel.text.descriptions import (
    describe_letter_type,
    describe_potion,
    describe_relic,
    describe_trait,
)

CardKind = Literal[
    "relic", "potion", "training", "engraving", "ally", "rest", "gold", "option", "reroll", "leave", "stop"
]


@dataclass(frozen=True)
class GoodCard:
    """Its picture is the first that it has of `sprites`, `picture`, a tile of `letter`, and `symbol`."""

    kind: CardKind
    id: str
    title: str
    text: str
    label: str = ""
    """A small heading, such as "Rare relic"."""
    flavour: str = ""
    symbol: str = ""
    picture: str = ""
    sprites: tuple[str, ...] = ()
    color: str = ""
    letter: str = ""
    letter_type: str = ""
    value: int = 0


def card_of(tower: Tower, party: Party, good: Good) -> GoodCard:
    campaign = tower.campaign
    match good.kind:
        case "relic":
            relic = campaign.relics[good.id]
            label, text = f"{relic.rarity.capitalize()} relic", describe_relic(relic, names=tower.content)
            text += _strange_tiles(tower, party, relic)
            return GoodCard(
                "relic", good.id, relic.name, text, label, relic.flavour, relic.symbol, relic.picture
            )
        case "potion":
            potion = campaign.potions[good.id]
            text = describe_potion(potion, tower.content.statuses, names=tower.content) + _strange_tiles(
                tower, party, potion
            )
            return GoodCard(
                "potion", good.id, potion.name, text, "Potion", potion.flavour,
                "potion", potion.picture, color=potion.color,
            )  # fmt: skip
        case "training":
            return _training(tower, party.hero, good.id)
        case "engraving":
            name, engraving = campaign.engravings[good.id].name, engraving_of(tower, party.hero, good)
            return engraving_card(tower, good.letter, engraving, f"{name} {good.letter}", good.id)
        case "ally":
            return _ally(tower, good.id)
        case "rest":
            change = f"Your hero goes from {party.hero.health} to {given(tower, party, good).hero.health}."
            return GoodCard("rest", "rest", "Rest", f"{_rest(tower)}\n{change}", "Rest", symbol="tent")
        case _:
            return GoodCard("option", good.id, "", sentence(_change(tower, party, good)))


def engraving_card(tower: Tower, letter: str, engraving: Engraving, title: str, key: str) -> GoodCard:
    value = tower.content.rules.letter_values[letter] if engraving.value is None else engraving.value
    parts = [with_article(f"{engraving.type} tile")] * bool(engraving.type) + [f"worth {value}"] * bool(
        engraving.value
    )
    text = f"Your hero's every {letter} is {', '.join(parts)}."
    if engraving.type:
        text += f" {_each_tile(tower, engraving.type)}"
    kind = engraving.type or NEUTRAL
    return GoodCard("engraving", key, title, text, "Engraving", letter=letter, letter_type=kind, value=value)


def mention(tower: Tower, party: Party, good: Good) -> str:
    """A good among others, as one line."""
    card = card_of(tower, party, good)
    return f"{card.title} ({card.label.lower()}) – {card.text}" if card.title else card.text


def _change(tower: Tower, party: Party, good: Good) -> str:
    verb, amount = "gain" if good.amount > 0 else "lose", abs(good.amount)
    match good.kind:
        case "gold":
            return f"{verb} {amount} gold"
        case "health":
            hero = party.hero
            points = abs(hero.healed(good.amount).health - hero.health)
            verb = "heal" if good.amount > 0 else "lose"
            if not points:
                return f"{verb} {amount}% of full health"
            return f"{verb} {points} health{', and allies in proportion' if party.allies else ''}"
        case "full_health":
            return f"{verb} {amount} maximum health"
        case "lose_relic":
            return f"give up {tower.campaign.relics[good.id].name}"
        case "lose_potion":
            return f"give up {tower.campaign.potions[good.id].name}"
        case _:
            return f"choose one of {counted(tower.cards, good.id)}"


def _training(tower: Tower, hero: PartyMember, key: str) -> GoodCard:
    training = tower.campaign.trainings[key]
    before, after = type_shares(hero.wizard), type_shares(hero.trained(training).wizard)
    sentences = [
        f"Your hero's odds of {name} tiles go from {before.get(name, 0):.0f}% to {after[name]:.0f}%. "
        + _each_tile(tower, name)
        for name in training.add_weights
    ]
    if training.add_tiles:
        sentences.append(f"Your hero's bank grows by {counted(training.add_tiles, 'tile')}.")
    if training.add_health:
        sentences.append(f"Your hero's health and maximum health grow by {training.add_health}.")
    return GoodCard("training", key, training.name, " ".join(sentences), "Training", symbol=training.symbol)


def _each_tile(tower: Tower, letter_type: str) -> str:
    text = describe_letter_type(tower.content.letter_types[letter_type], names=tower.content)
    return f"Each: {text[:1].lower()}{text[1:]}"


def _strange_tiles(tower: Tower, party: Party, spec: Spec) -> str:
    """Explains the one letter type that a good is about, if the hero is never dealt it."""
    named = {each.name for each in references(spec) if each.kind == "letter type"}
    if len(named) > 1:
        return ""
    strange = (name for name in named if not party.hero.wizard.letter_weights.get(name))
    return "".join(
        f"\nEach {name} tile – {describe_letter_type(tower.content.letter_types[name], names=tower.content)}"
        for name in strange
    )


def _ally(tower: Tower, key: str) -> GoodCard:
    campaign, wizard = tower.campaign, recruit(tower, key).wizard
    prices = {
        counted(campaign.ally_slots, "relic slot"): campaign.ally_slots,
        f"{campaign.ally_share_percent}% of your winnings": campaign.ally_share_percent,
    }
    gains = {"health": campaign.enemy_health_per_ally, "damage": campaign.enemy_damage_per_ally}
    sentences = [f"Joins with {wizard.health} health, and shares your relics."]
    sentences += (describe_trait(trait, names=tower.content) for trait in wizard.traits)
    costs = []
    if any(prices.values()):
        costs.append(f"Takes {listed(price for price, amount in prices.items() if amount)}.")
    if any(gains.values()):
        costs.append(f"Enemies gain {listed(f'{size}% {what}' for what, size in gains.items() if size)}.")
    text = " ".join(sentences) + f"\nPrice – {' '.join(costs)}" * bool(costs)
    return GoodCard("ally", key, wizard.name, text, "Ally", wizard.blurb, sprites=(wizard.sprite,))


def _rest(tower: Tower) -> str:
    percent, extra = tower.healing(tower.campaign.rest_percent), tower.campaign.rest_health
    heals = "heals completely" if percent == 100 else f"heals {percent}% of its full health"
    return f"Each wizard {heals}{f', and gains {extra} maximum health' * bool(extra)}."
