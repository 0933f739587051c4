"""A page of an event becomes a scene: the choices that are open to this party, with real goods."""

from wizard_duel.campaign.facts import quoted
from wizard_duel.campaign.goods.results import goods_of, is_possible
from wizard_duel.campaign.goods.usefulness import Usefulness
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.stop import StopContext
from wizard_duel.content.schema.campaign_events import ChoiceSpec, EventConditionSpec


def open_page(here: StopContext, key: str, name: str = "") -> Scene:
    """With no name, it is the event's first page."""
    tower, party, offers = here.tower, here.party, list[Offer]()
    page, luck = (
        tower.campaign.events[key].page(name),
        tower.luck("page", here.stop.floor, here.stop.id, name),
    )
    for number, choice in enumerate(page.choices):
        if _is_open(here, choice):
            results = (choice.otherwise, *choice.results)
            badly, well, *further = (tuple(goods_of(tower, party, each, luck)) for each in results)
            if well or further or not choice.results[0].has_goods:
                offers.append(Offer("option", well, choice.price, number, badly, tuple(further)))
    if all(offer.price or any(good.rules.frees for good in offer.at_stake) for offer in offers):
        offers.append(Offer("walk_on"))
    return Scene("event", tuple(offers), quoted(page.text), event=key, page=name)


def holds(when: EventConditionSpec, here: StopContext) -> bool:
    party, remembered = here.party, here.remembered
    health = 100 * party.hero.health / party.hero.max_health
    return (
        when.min_gold <= party.pack.gold
        and (when.max_gold is None or party.pack.gold <= when.max_gold)
        and when.min_health_percent <= health <= when.max_health_percent
        and when.min_act <= here.act + 1
        and (when.max_act is None or here.act + 1 <= when.max_act)
        and when.min_relics <= len(party.pack.relics)
        and when.relic in (None, *party.relic_ids)
        and (not when.hero or party.hero.id in when.hero)
        and all(remembered.get(name, 0) >= least for name, least in when.at_least.items())
        and all(remembered.get(name, 0) <= most for name, most in when.at_most.items())
    )


def _is_open(here: StopContext, choice: ChoiceSpec) -> bool:
    relic = choice.then.named_relic
    return (
        holds(choice.when, here)
        and all(is_possible(here.tower, here.party, each) for each in (*choice.results, choice.otherwise))
        and (not relic or Usefulness(here.tower.content, here.party).relic(relic))
    )
