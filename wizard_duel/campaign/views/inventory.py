"""What the party has."""

from dataclasses import dataclass, replace

from wizard_duel.campaign.goods.good import Good, GoodCard, card_of, selling_price
from wizard_duel.campaign.goods.improvements import letter_odds_card
from wizard_duel.campaign.goods.items import SOLD_FOR
from wizard_duel.campaign.goods.party_changes import engraving_card
from wizard_duel.campaign.party import PartyMember
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_counters import is_tally
from wizard_duel.campaign.tower_rules import uses_left
from wizard_duel.engine.belongings import Relic
from wizard_duel.engine.language.quantities import noun
from wizard_duel.messages import join_and, tr, tr_plural
from wizard_duel.text.descriptions import describe_tower_rules, describe_trait
from wizard_duel.text.naming import NameSource


@dataclass(frozen=True)
class HeldItem:
    card: GoodCard
    price: int
    """What selling it pays."""
    counter: int = 0
    """A relic's first counter, or the uses left before it is used up."""
    sellable: bool = True
    refusal = ""
    """Always empty. It lets a front end draw this as it draws a `ChoiceView`."""


@dataclass(frozen=True)
class InventoryView:
    gold: int
    relics: tuple[HeldItem, ...]
    relic_slots: int
    """The slots for relics, less those that allies occupy."""
    potions: tuple[HeldItem, ...]
    potion_slots: int
    party: tuple[GoodCard, ...]
    """Each one's label gives its health."""
    engravings: tuple[GoodCard, ...]
    ally_slots: int
    """How many relic slots another ally would take."""

    def room_for(self, kind: str, price: int) -> tuple[int, dict[int, HeldItem]]:
        """How many relics or potions must be sold to make room for a good, and those that could be, by place.

        It lists none unless selling them would both make the room and pay for the good.
        """
        if kind not in SOLD_FOR:
            return 0, {}
        is_potion = SOLD_FOR[kind] == "potion"
        held, slots = (self.potions, self.potion_slots) if is_potion else (self.relics, self.relic_slots)
        count = (self.ally_slots if kind == "ally" else 1) - max(slots - len(held), 0)
        able = {at: each for at, each in enumerate(held) if each.sellable and self.gold + each.price >= price}
        return (count, able) if 0 < count <= len(able) else (0, {})


def holdings(run: Run) -> InventoryView:
    """In a duel, as they stand in it."""
    tower, party = run.tower, run.party_now
    engravings = sorted(party.hero.wizard.engravings.items())
    return InventoryView(
        party.pack.gold,
        tuple(_held_relic(run, relic) for relic in party.pack.relics),
        max(party.relic_slots(tower), len(party.pack.relics)),
        tuple(_held(run, Good("potion", potion.id)) for potion in party.pack.potions),
        party.potion_slots(tower),
        tuple(
            _member(replace(member, wizard=party.with_tiles_grown(tower, member.wizard)), tower.names)
            for member in party.members
        ),
        tuple(
            engraving_card(tower, letter, each, tr("Engraved {letter}", letter=letter), letter, party.act)
            for letter, each in engravings
        )
        + tuple(
            letter_odds_card(tower, party, letter, tr("Odds of {letter}", letter=letter))
            for letter, odds in sorted(party.hero.wizard.letter_odds.items())
            if odds != tower.content.wizards[party.hero.id].letter_odds.get(letter)
        ),
        tower.campaign.ally_slots,
    )


def _held(run: Run, good: Good) -> HeldItem:
    return HeldItem(card_of(run.tower, run.party, good), selling_price(run.tower, good))


def _held_relic(run: Run, relic: Relic) -> HeldItem:
    held = _with_counters(_held(run, Good("relic", relic.id, relic.level)), relic)
    if relic.spec.used_up:
        left = uses_left(run.party_now, relic)
        text = " ".join([held.card.text, tr_plural("{count} use left.", "{count} uses left.", left)])
        held = replace(held, card=replace(held.card, text=text), counter=left)
    return replace(held, sellable=relic.spec.sellable)


def _with_counters(held: HeldItem, relic: Relic) -> HeldItem:
    counters = {name: value for name, value in relic.counters.items() if not is_tally(name)}
    if not counters:
        return held
    counts = (
        tr("{count} {counter}", count=value, counter=noun(name, value)) for name, value in counters.items()
    )
    text = " ".join([held.card.text, tr("So far: {counts}.", counts=join_and(counts))])
    return HeldItem(replace(held.card, text=text), held.price, next(iter(counters.values())))


def _member(member: PartyMember, names: NameSource) -> GoodCard:
    wizard, label = (
        member.wizard,
        tr("{health} of {full} health", health=member.health, full=member.max_health),
    )
    in_duels = (describe_trait(trait, names=names) for trait in wizard.traits)
    text = " ".join([*in_duels, *describe_tower_rules(wizard.between_duels)])
    return GoodCard("ally", member.id, wizard.name, text, label, wizard.blurb, sprites=(wizard.sprite,))
