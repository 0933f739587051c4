"""The goods that improve what a party has: a relic's upgrade, another slot, and a letter's odds."""

from dataclasses import replace

from wizard_duel.campaign.goods.good import Good, GoodCard, GoodKind, card_of
from wizard_duel.campaign.growth import next_level, relic_at
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.tower import Tower
from wizard_duel.engine.belongings import MAX_RELICS, Relic
from wizard_duel.engine.fields import MAX_LETTER_ODDS, NEUTRAL
from wizard_duel.messages import Message, tr
from wizard_duel.text.descriptions import describe_relic

_LEAST_ODDS = 0.1


class UpgradeGood(GoodKind):
    """Its id is that of a relic that the party holds."""

    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        def upgraded(relic: Relic) -> Relic:
            level = next_level(tower.content, relic.id, relic.level) if relic.id == good.id else None
            return (
                replace(relic_at(tower.content, relic.id, level), counters=relic.counters) if level else relic
            )

        relics = tuple(map(upgraded, party.pack.relics))
        return replace(party, pack=replace(party.pack, relics=relics))

    def name(self, tower: Tower, good: Good) -> str:
        return tr("an upgrade of {name}", name=tower.campaign.relics[good.id].name)

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        level = next((each.level for each in party.pack.relics if each.id == good.id), 0)
        higher = next_level(tower.content, good.id, level) or level
        before, after = (
            describe_relic(relic_at(tower.content, good.id, each).spec, names=tower.names)
            for each in (level, higher)
        )
        text = tr("Now – {before}\nAfter – {after}", before=before, after=after)
        card = card_of(tower, party, Good("relic", good.id, higher))
        return replace(card, kind="upgrade", text=text, label=tr("Upgrade"))

    def receipt(self, tower: Tower, party: Party, good: Good, hero_gain: int) -> str:
        return tr("{name} is upgraded.", name=tower.campaign.relics[good.id].name)

    def is_missing(self, party: Party, good: Good) -> bool:
        return good.id not in party.relic_ids


class SlotGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        return replace(party, extra_slots=party.extra_slots + 1)

    def name(self, tower: Tower, good: Good) -> str:
        return tr("Another slot")

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        text = tr("Your row holds one more relic.")
        return GoodCard("slot", "slot", self.name(tower, good), text, symbol="ring")


class LetterOddsGood(GoodKind):
    def __init__(self, name: Message, *, more: bool) -> None:
        self._name, self._more = name, more

    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        wizard, factor = party.hero.wizard, tower.campaign.shop.letter_odds_factor
        odds = round(wizard.letter_odds.get(good.letter, 1) * (factor if self._more else 1 / factor), 3)
        if not _LEAST_ODDS <= odds <= MAX_LETTER_ODDS:
            return party
        all_odds = {
            key: each for key, each in (wizard.letter_odds | {good.letter: odds}).items() if each != 1
        }
        return party.with_hero(replace(party.hero, wizard=replace(wizard, letter_odds=all_odds)))

    def name(self, tower: Tower, good: Good) -> str:
        return self._name(letter=good.letter)

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        return letter_odds_card(tower, self.give(tower, party, good), good.letter, self.name(tower, good))

    def receipt(self, tower: Tower, party: Party, good: Good, hero_gain: int) -> str:
        return tr("Your hero's tiles change: {name}.", name=self.name(tower, good))

    def price(self, tower: Tower, good: Good) -> int:
        return tower.campaign.shop.letter_odds_price or 0


def letter_odds_card(tower: Tower, party: Party, letter: str, title: str) -> GoodCard:
    odds, value = party.hero.wizard.letter_odds.get(letter, 1), tower.content.rules.letter_values[letter]
    text = tr("Your hero's odds of {letter} are ×{odds:g}.", letter=letter, odds=odds)
    return GoodCard("letter_odds", letter, title, text, letter=letter, letter_type=NEUTRAL, value=value)


def upgrades_for(tower: Tower, party: Party) -> list[Good]:
    """One for each held relic that can take it."""
    relics = party.pack.relics
    return [Good("upgrade", each.id) for each in relics if next_level(tower.content, each.id, each.level)]


def has_room_for_a_slot(tower: Tower, party: Party) -> bool:
    return party.row_length(tower) < MAX_RELICS
