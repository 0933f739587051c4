"""What the party has."""

from dataclasses import dataclass, replace

from wizard_duel.campaign.goods.cards import GoodCard, card_of, engraving_card
from wizard_duel.campaign.goods.good import Good, selling_price
from wizard_duel.campaign.party import PartyMember
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.views.choices import Choice
from wizard_duel.engine.belongings import Relic
from wizard_duel.engine.language.quantities import noun
from wizard_duel.phrases import listed
from wizard_duel.text.descriptions import describe_trait
from wizard_duel.text.naming import NameSource


@dataclass(frozen=True)
class InventoryView:
    gold: int
    relics: tuple[Choice, ...]
    """Each one's price is what selling it pays."""
    relic_slots: int
    """Those that no ally takes up."""
    potions: tuple[Choice, ...]
    potion_slots: int
    party: tuple[GoodCard, ...]
    """Each one's label gives its health."""
    engravings: tuple[GoodCard, ...]


def holdings(run: Run) -> InventoryView:
    """In a duel, as they stand in it."""
    tower, party = run.tower, run.party_now
    engravings = sorted(party.hero.wizard.engravings.items())
    return InventoryView(
        party.pack.gold,
        tuple(_with_counters(_held(run, Good("relic", relic.id)), relic) for relic in party.pack.relics),
        max(party.relic_slots(tower.campaign), len(party.pack.relics)),
        tuple(_held(run, Good("potion", potion.id)) for potion in party.pack.potions),
        tower.campaign.potion_slots,
        tuple(_member(member, tower.content) for member in party.members),
        tuple(
            engraving_card(tower, letter, each, f"Engraved {letter}", letter) for letter, each in engravings
        ),
    )


def _held(run: Run, good: Good) -> Choice:
    return Choice(card_of(run.tower, run.party, good), selling_price(run.tower, good))


def _with_counters(held: Choice, relic: Relic) -> Choice:
    counts = [f"{value} {noun(name, value)}" for name, value in relic.counters.items() if name.isalpha()]
    if not counts:
        return held
    return replace(held, card=replace(held.card, text=f"{held.card.text} So far: {listed(counts)}."))


def _member(member: PartyMember, names: NameSource) -> GoodCard:
    wizard, label = member.wizard, f"{member.health} of {member.max_health} health"
    text = " ".join(describe_trait(trait, names=names) for trait in wizard.traits)
    return GoodCard("ally", member.id, wizard.name, text, label, wizard.blurb, sprites=(wizard.sprite,))
