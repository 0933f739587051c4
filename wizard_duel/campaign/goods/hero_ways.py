"""A "way" is a rule that the hero can gain after a boss, for the rest of the run."""

from dataclasses import fields, replace

from wizard_duel.campaign.goods.good import Good, GoodCard, GoodKind
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.campaign_heroes import WaySpec
from wizard_duel.engine.fields import MAX_LETTER_ODDS, MAX_TRAITS
from wizard_duel.engine.language import Trait
from wizard_duel.messages import tr
from wizard_duel.text.descriptions import describe_letter_odds, describe_trait

_OFFERED = 2


class WayGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        way, wizard = tower.campaign.ways[good.id], party.hero.wizard
        odds = {
            letter: min(wizard.letter_odds.get(letter, 1) * factor, MAX_LETTER_ODDS)
            for letter, factor in way.letter_odds.items()
        }
        wizard = replace(wizard, traits=wizard.traits + _traits(way), letter_odds=wizard.letter_odds | odds)
        return party.with_hero(replace(party.hero, wizard=wizard))

    def name(self, tower: Tower, good: Good) -> str:
        return tower.campaign.ways[good.id].name

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        way = tower.campaign.ways[good.id]
        rules = [describe_trait(each, names=tower.names) for each in way.traits if each.effects.is_described]
        text = "\n".join(filter(None, [*rules, describe_letter_odds(way.letter_odds)]))
        return GoodCard("way", good.id, way.name, text, tr("New rule"), way.flavour, symbol=way.symbol)


def ways_after(tower: Tower, party: Party, boss: int) -> list[Good]:
    """The hero's own come before the general ones. Among more than two, the seed chooses."""
    hero, ways = party.hero, tower.campaign.ways
    room = MAX_TRAITS - len(hero.wizard.traits)
    keys = [
        key
        for key, way in ways.items()
        if way.boss == boss and way.hero in (hero.id, None) and len(way.traits) <= room
    ]
    tower.luck("ways", boss).shuffle(keys)
    keys.sort(key=lambda key: ways[key].hero is None)
    return [Good("way", key) for key in keys[:_OFFERED]]


def _traits(way: WaySpec) -> tuple[Trait, ...]:
    """The way's rules as a wizard's own traits, which must have names."""
    named = (replace(each, name=each.name or way.name) for each in way.traits)
    return tuple(Trait(**{key.name: getattr(each, key.name) for key in fields(Trait)}) for each in named)
