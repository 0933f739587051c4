"""Turns an event's YAML into offers with real goods, and a choice into its result."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from wizard_duel.campaign.act_map.stops import Stop
from wizard_duel.campaign.goods.cards import mention
from wizard_duel.campaign.goods.good import Good, given, lack_of_room, usual_price
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.goods.usefulness import Usefulness
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.puzzles import pose
from wizard_duel.campaign.scenes.scene import Offer, Scene, leave, refusal, takes
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.campaign_events import ChoiceSpec, ResultSpec
from wizard_duel.lexicon import bundled_lexicon

_CHOICES_WORTH_A_STOP = 2


def meeting(tower: Tower, party: Party, act: int, stop: Stop, seen: Sequence[str]) -> Scene:
    """An event that is new to the run and leaves this party a real choice. Every other one has a puzzle."""
    luck, events = tower.luck("event", stop.floor, stop.id), tower.campaign.events
    last_posed = [events[key].has_a_puzzle for key in seen[-1:]]

    def misfit(key: str) -> tuple[bool, ...]:
        event = events[key]
        elsewhere = bool(event.acts) and tower.act_id(act) not in event.acts
        return elsewhere, key in seen, event.has_a_puzzle in last_posed

    keys = sorted(luck.sample(sorted(events), len(events)), key=misfit)
    scenes = []
    for key in keys:
        scenes.append(open_event(tower, party, key, luck))
        open_choices = sum(not refusal(tower, party, offer) for offer in scenes[-1].offers)
        if open_choices >= min(_CHOICES_WORTH_A_STOP, len(events[key].choices)):
            return scenes[-1]
    return scenes[0]


def open_event(tower: Tower, party: Party, key: str, luck: Random) -> Scene:
    event, offers = tower.campaign.events[key], list[Offer]()
    for number, choice in enumerate(event.choices):
        if (
            _possible(party, choice.then)
            and _possible(party, choice.otherwise)
            and _of_use(tower, party, choice)
        ):
            well, badly = (
                tuple(_goods(tower, party, each, luck)) for each in (choice.then, choice.otherwise)
            )
            if well or replace(choice.then, says="") == ResultSpec():
                offers.append(Offer("option", well, choice.price, choice.label, number, badly))
    if all(
        offer.price or any(good.kind.startswith("lose_") for good in offer.goods + offer.otherwise)
        for offer in offers
    ):
        offers.append(leave("Walk on"))
    return Scene("event", event.name, "\n".join(event.text), tuple(offers), event=key)


def choice_of(tower: Tower, scene: Scene, offer: Offer) -> ChoiceSpec:
    return tower.campaign.events[scene.event].choices[offer.option]


def attempt(tower: Tower, party: Party, stop: Stop, scene: Scene, offer: Offer) -> tuple[Party, Scene]:
    """Takes an option, which has been paid for: it poses a puzzle, or comes to its result at once."""
    choice, luck = choice_of(tower, scene, offer), tower.luck("attempt", stop.floor, stop.id, offer.option)
    # Without a mod's added words, so that a class list doesn't change the puzzle that a seed gives.
    lexicon = bundled_lexicon((), tower.content.words.ban)
    if choice.puzzle and (puzzle := pose(choice.puzzle, lexicon, luck)):
        giving_up = replace(offer, price=0, label="Give up")
        return party, replace(scene, kind="puzzle", text="", offers=(giving_up,), puzzle=puzzle)
    return result(tower, party, stop, scene, offer, well=luck.random() < choice.chance)


def result(
    tower: Tower, party: Party, stop: Stop, scene: Scene, offer: Offer, *, well: bool
) -> tuple[Party, Scene]:
    """Goods for which there is no room stay on offer, so that the player can make some."""
    choice = choice_of(tower, scene, offer)
    lines = [(choice.then if well else choice.otherwise).says]
    if puzzle := scene.puzzle:
        lines.insert(0, f"{puzzle.guesses[-1]} is right." if well else f"{puzzle.answer} would have done.")
    waiting, picks = list[Good](), list[Good]()
    for good in offer.goods if well else offer.otherwise:
        if good.kind == "pick":
            stock = GoodsPicker(tower, party, tower.luck("pick", stop.floor, stop.id))
            picks = stock.of_kind(good.id, tower.cards, tower.campaign.dangers.middling.rarities)
        elif lack_of_room(tower, party, good):
            waiting.append(good)
        else:
            lines.append(mention(tower, party, good))
            party = given(tower, party, good)
    goods = list(dict.fromkeys(picks + waiting))
    offers = (*takes(goods), leave("Take nothing" if picks else "Leave it behind" if waiting else "Go on"))
    text = "\n".join(filter(None, lines))
    return party, Scene("reward", scene.title, text, offers, event=scene.event, takes_all=not picks)


def _possible(party: Party, spec: ResultSpec) -> bool:
    to_lose = {"relic": party.pack.relics, "potion": party.pack.potions, None: (None,)}[spec.lose]
    return bool(to_lose) and spec.named_relic not in party.relic_ids


def _of_use(tower: Tower, party: Party, choice: ChoiceSpec) -> bool:
    relic = choice.then.named_relic
    return not relic or Usefulness(tower.content, party).relic(relic)


def _goods(tower: Tower, party: Party, spec: ResultSpec, luck: Random) -> Iterator[Good]:
    stock, pack = GoodsPicker(tower, party, luck), party.pack
    if spec.lose:
        held = [Good(spec.lose, each.id) for each in (pack.relics if spec.lose == "relic" else pack.potions)]
        cheapest = min(held, key=lambda good: usual_price(tower, good))
        yield Good("lose_relic" if spec.lose == "relic" else "lose_potion", cheapest.id)
    amounts = [Good("gold", amount=spec.gold), Good("full_health", amount=spec.full_health)]
    yield from (good for good in [*amounts, Good("health", amount=spec.health_percent)] if good.amount)
    if spec.named_relic:
        yield Good("relic", spec.named_relic)
    if spec.relic:
        yield from stock.relics(1, {spec.relic: 1}, but=[spec.named_relic or ""])
    yield from (
        stock.potions(spec.potions) + stock.engravings(spec.engravings) + stock.trainings(spec.training)
    )
    if spec.ally:
        yield from stock.ally(sorted(tower.content.wizards))
    if spec.pick:
        yield Good("pick", spec.pick)
