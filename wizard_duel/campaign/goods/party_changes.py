"""The goods that change the party itself: trainings, engravings and allies."""

from collections.abc import Iterator, Sequence

from wizard_duel.campaign.goods.good import Good, GoodCard, GoodKind
from wizard_duel.campaign.goods.items import each_tile
from wizard_duel.campaign.party import Party, PartyMember, type_shares
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.campaign import CampaignSpec
from wizard_duel.engine.fields import NEUTRAL, Spec
from wizard_duel.engine.specs import MAX_SIDE_SIZE, Engraving
from wizard_duel.messages import Message, PluralMessage, tr, tr_plural
from wizard_duel.text.descriptions import describe_trait
from wizard_duel.text.naming import type_name

_MAX_VALUE = 999
# The frequency, per hundred letters, at which an engraving costs its listed price.
_MIDDLING_FREQUENCY = 6
_NEW_ODDS = Message("Your hero's odds of {type} tiles go from {before:.0f}% to {after:.0f}%.")
_MORE_TILES = PluralMessage(
    "Your hero's bank grows by {count} tile.", "Your hero's bank grows by {count} tiles."
)
_MORE_HEALTH = Message("Your hero gains {health} health and maximum health.")


class TrainingGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        return party.with_hero(party.hero.trained(tower.campaign.trainings[good.id]))

    def name(self, tower: Tower, good: Good) -> str:
        return tower.campaign.trainings[good.id].name

    def specs(self, tower: Tower, good: Good) -> Sequence[Spec]:
        return [tower.content.letter_types[name] for name in tower.campaign.trainings[good.id].add_weights]

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        training, sentences = tower.campaign.trainings[good.id], []
        before, after = type_shares(party.hero.wizard), type_shares(party.hero.trained(training).wizard)
        for name in training.add_weights:
            shown = type_name(name, tower.content)
            sentences.append(_NEW_ODDS(type=shown, before=before.get(name, 0), after=after[name]))
            sentences.append(each_tile(tower, name, party.act))
        if training.add_tiles:
            sentences.append(_MORE_TILES(training.add_tiles))
        if training.add_health:
            sentences.append(_MORE_HEALTH(health=training.add_health))
        text = "\n".join(sentences)
        return GoodCard("training", good.id, training.name, text, tr("Training"), symbol=training.symbol)

    def receipt(self, tower: Tower, party: Party, good: Good, hero_gain: int) -> str:
        """Only names it: by now its card would show the odds after a second training."""
        return tr("Your hero has a new training: {name}.", name=self.name(tower, good))


class EngravingGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        return party.with_hero(party.hero.engraved(good.letter, self._result(tower, party.hero, good)))

    def name(self, tower: Tower, good: Good) -> str:
        engraving = tower.campaign.engravings[good.id].name
        return tr("{engraving} {letter}", engraving=engraving, letter=good.letter)

    def specs(self, tower: Tower, good: Good) -> Sequence[Spec]:
        name = tower.campaign.engravings[good.id].type
        return [tower.content.letter_types[name]] if name else []

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        engraving = self._result(tower, party.hero, good)
        return engraving_card(tower, good.letter, engraving, self.name(tower, good), good.id, party.act)

    def receipt(self, tower: Tower, party: Party, good: Good, hero_gain: int) -> str:
        """Only names it: by now its card would show the value after a second engraving."""
        return tr("Your hero has a new engraving: {name}.", name=self.name(tower, good))

    def price(self, tower: Tower, good: Good) -> int:
        frequencies = tower.content.rules.letter_frequencies
        frequency = 100 * frequencies[good.letter] / sum(frequencies.values())
        return round(tower.campaign.engravings[good.id].price * (1 + frequency / _MIDDLING_FREQUENCY) / 2)

    def _result(self, tower: Tower, hero: PartyMember, good: Good) -> Engraving:
        """A new type replaces the letter's last one, and values add up."""
        spec, old = tower.campaign.engravings[good.id], hero.wizard.engravings.get(good.letter, Engraving())
        value = old.value
        if spec.add_value:
            value = tower.content.rules.letter_values[good.letter] if value is None else value
            value = min(value + spec.add_value, _MAX_VALUE)
        return Engraving(type=spec.type or old.type, value=value)


class AllyGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        wizard = tower.climber(good.id, tower.campaign.ally_health_percent)
        return party.with_members((*party.members, PartyMember(good.id, wizard, wizard.health)))

    def name(self, tower: Tower, good: Good) -> str:
        return tower.content.wizards[good.id].name

    def specs(self, tower: Tower, good: Good) -> Sequence[Spec]:
        return tower.content.wizards[good.id].traits

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        wizard = tower.climber(good.id, tower.campaign.ally_health_percent)
        joins = tr("Joins with {health} health, and shares your relics.", health=wizard.health)
        text = " ".join([joins, *(describe_trait(trait, names=tower.names) for trait in wizard.traits)])
        if costs := " ".join(_costs_of_an_ally(tower.campaign)):
            text += "\n" + tr("Price – {costs}", costs=costs)
        return GoodCard(
            "ally", good.id, wizard.name, text, tr("Ally"), wizard.blurb, sprites=(wizard.sprite,)
        )

    def lack_of_room(self, tower: Tower, party: Party) -> str:
        slots, free = tower.campaign.ally_slots, party.relic_slots(tower) - len(party.pack.relics)
        if len(party.members) >= MAX_SIDE_SIZE:
            return tr("Your party is full. Dismiss an ally first.")
        if slots <= max(free, 0):
            return ""
        need = tr_plural("An ally takes {count} relic slot.", "An ally takes {count} relic slots.", slots)
        return " ".join(
            [need, tr_plural("Sell {count} relic first.", "Sell {count} relics first.", slots - free)]
        )


def engraving_card(
    tower: Tower, letter: str, engraving: Engraving, title: str, key: str, act: int = 0
) -> GoodCard:
    value = tower.content.rules.letter_values[letter] if engraving.value is None else engraving.value
    if not engraving.type:
        template = Message("Your hero's every {letter} is worth {value}.")
    elif engraving.value:
        template = Message("Your hero's every {letter} is of type {type}, and worth {value}.")
    else:
        template = Message("Your hero's every {letter} is of type {type}.")
    text = template(letter=letter, type=type_name(engraving.type or NEUTRAL, tower.content), value=value)
    if engraving.type:
        text += "\n" + each_tile(tower, engraving.type, act)
    kind = engraving.type or NEUTRAL
    return GoodCard(
        "engraving", key, title, text, tr("Engraving"), letter=letter, letter_type=kind, value=value
    )


def _costs_of_an_ally(campaign: CampaignSpec) -> Iterator[str]:
    if campaign.ally_slots:
        yield tr_plural("Takes {count} relic slot.", "Takes {count} relic slots.", campaign.ally_slots)
    if campaign.ally_share_percent:
        yield tr("Keeps {percent}% of your winnings.", percent=campaign.ally_share_percent)
    if campaign.enemy_health_per_ally:
        yield tr("Enemies gain {percent}% health.", percent=campaign.enemy_health_per_ally)
    if campaign.enemy_damage_per_ally:
        yield tr("Enemies gain {percent}% damage.", percent=campaign.enemy_damage_per_ally)
