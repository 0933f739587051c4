"""The goods that are an amount of something: gold, health, or a choice among other goods."""

from dataclasses import replace

from wizard_duel.campaign.goods.good import Good, GoodCard, GoodKind
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.tower import Tower
from wizard_duel.messages import Message, PluralMessage, tr

_PICKS = {
    "relic": PluralMessage("Choose one of {count} relic.", "Choose one of {count} relics."),
    "rare_relic": PluralMessage("Choose one of {count} rare relic.", "Choose one of {count} rare relics."),
    "upgrade": PluralMessage("Upgrade a relic.", "Upgrade one of up to {count} of your relics."),
    "potion": PluralMessage("Choose one of {count} potion.", "Choose one of {count} potions."),
    "training": PluralMessage("Choose one of {count} training.", "Choose one of {count} trainings."),
    "engraving": PluralMessage("Choose one of {count} engraving.", "Choose one of {count} engravings."),
}


class GoldGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        return party.with_gold(good.amount)

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        return _change(good, Message("Gain {amount} gold."), Message("Lose {amount} gold."))


class HealthGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        return replace(party, members=tuple(each.healed(good.amount) for each in party.members))

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        gain = party.hero.healed(good.amount).health - party.hero.health
        return GoodCard(good.kind, good.id, "", self.receipt(tower, party, good, gain))

    def receipt(self, tower: Tower, party: Party, good: Good, hero_gain: int) -> str:
        if not hero_gain:
            gain, loss = Message("Heal {amount}% of full health."), Message("Lose {amount}% of full health.")
        elif party.allies:
            gain = Message("Heal {amount} health, and allies in proportion.")
            loss = Message("Lose {amount} health, and allies in proportion.")
        else:
            gain, loss = Message("Heal {amount} health."), Message("Lose {amount} health.")
        return (gain if good.amount > 0 else loss)(amount=abs(hero_gain or good.amount))


class FullHealthGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        return party.with_hero(party.hero.grown(good.amount))

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        return _change(
            good, Message("Gain {amount} maximum health."), Message("Lose {amount} maximum health.")
        )


class RestGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        percent, extra = tower.healing(tower.campaign.rest_percent), tower.campaign.rest_health
        return replace(party, members=tuple(each.grown(extra).healed(percent) for each in party.members))

    def name(self, tower: Tower, good: Good) -> str:
        return tr("Rest")

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        percent, extra = tower.healing(tower.campaign.rest_percent), tower.campaign.rest_health
        before, after = party.hero.health, self.give(tower, party, good).hero.health
        text = tr("Each wizard heals {percent}% of its full health.", percent=percent)
        if percent == 100:
            text = tr("Each wizard heals completely.")
        if extra:
            text += " " + tr("Each gains {amount} maximum health.", amount=extra)
        text += "\n" + tr("Your hero goes from {before} to {after}.", before=before, after=after)
        return GoodCard("rest", "rest", tr("Rest"), text, tr("Rest"), symbol="tent")


class PickGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        """The event's next scene offers the goods."""
        return party

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        return GoodCard(good.kind, good.id, "", _PICKS[good.id](tower.prize_count))


def _change(good: Good, gain: Message, loss: Message) -> GoodCard:
    return GoodCard(good.kind, good.id, "", (gain if good.amount > 0 else loss)(amount=abs(good.amount)))
