"""An event: its YAML becomes offers with real goods, and a choice becomes its result."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from random import Random

from wizard_duel.campaign.facts import fact, quoted
from wizard_duel.campaign.goods.good import Good, GoodCard, card_of, given, lack_of_room, usual_price
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.goods.usefulness import Usefulness
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.puzzles import pose
from wizard_duel.campaign.scene import Offer, Scene, takes
from wizard_duel.campaign.stops.offers import OFFER_KINDS, OfferKind, OfferResult, mentions, refusal
from wizard_duel.campaign.stops.stop import Placement, StopContext, StopKind
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.campaign_events import ChoiceSpec, ResultSpec
from wizard_duel.lexicon import bundled_lexicon
from wizard_duel.messages import Message, tr

_CHOICES_WORTH_A_STOP = 2


def _enter(here: StopContext) -> Scene:
    """An event that is new to the run and leaves this party a real choice. Every other one has a puzzle."""
    tower, party, act, stop, seen = here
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
        results = choice.then, choice.otherwise
        if all(_possible(party, each) for each in results) and _of_use(tower, party, choice):
            well, badly = (tuple(_goods(tower, party, each, luck)) for each in results)
            if well or replace(choice.then, says="") == ResultSpec():
                offers.append(Offer("option", well, choice.price, number, badly))
    if all(
        offer.price or any(good.rules.frees for good in offer.goods + offer.otherwise) for offer in offers
    ):
        offers.append(Offer("walk_on"))
    return Scene("event", tuple(offers), quoted(event.text), event=key)


def choice_of(tower: Tower, scene: Scene, offer: Offer) -> ChoiceSpec:
    return tower.campaign.events[scene.event].choices[offer.option]


def stakes(tower: Tower, party: Party, scene: Scene, offer: Offer) -> str:
    """What an option gives, and what it risks."""
    choice = choice_of(tower, scene, offer)
    well, badly = (
        mentions(tower, party, goods) or tr("Nothing.") for goods in (offer.goods, offer.otherwise)
    )
    if choice.puzzle:
        return tr("If solved: {well}\nIf not: {badly}", well=well, badly=badly)
    if choice.can_fail:
        return tr(
            "{chance:.0%} chance: {well}\nIf not: {badly}", chance=choice.chance, well=well, badly=badly
        )
    return well


def resolve(here: StopContext, scene: Scene, offer: Offer, *, well: bool) -> OfferResult:
    """Goods for which there is no room stay on offer, so that the player can make some."""
    tower, party, stop = here.tower, here.party, here.stop
    choice, waiting, picks = choice_of(tower, scene, offer), list[Good](), list[Good]()
    notes = list(quoted([(choice.then if well else choice.otherwise).says]))
    if puzzle := scene.puzzle:
        notes.insert(
            0, fact("solved", word=puzzle.guesses[-1]) if well else fact("unsolved", word=puzzle.answer)
        )
    for good in offer.goods if well else offer.otherwise:
        if good.kind == "pick":
            picker = GoodsPicker(tower, party, tower.luck("pick", stop.floor, stop.id))
            picks = picker.of_kind(good.id, tower.cards, tower.campaign.dangers.middling.rarities)
        elif lack_of_room(tower, party, good):
            waiting.append(good)
        else:
            before, party = party, given(tower, party, good)
            notes.append(fact("received", hero_gain=party.hero.health - before.hero.health, **asdict(good)))
    way_out = Offer("decline" if picks else "leave_behind" if waiting else "go_on")
    offers = (*takes(dict.fromkeys(picks + waiting)), way_out)
    result = Scene("reward", offers, tuple(notes), event=scene.event, takes_all=not picks)
    return OfferResult(party, result, result.notes)


class _EventOption(OfferKind):
    def choice_kind(self, offer: Offer) -> str:
        return "option"

    def label(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> str:
        return choice_of(tower, scene, offer).label

    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        choice, text = choice_of(tower, scene, offer), stakes(tower, party, scene, offer)
        variety = "puzzle" if choice.puzzle else "gamble" if choice.can_fail else ""
        label = {"puzzle": tr("Puzzle"), "gamble": tr("Gamble")}.get(variety, "")
        picture = next(filter(None, (card_of(tower, party, good).picture for good in offer.goods)), "")
        return GoodCard(
            "option", str(offer.option), choice.label, text, label, picture=picture, variety=variety
        )

    def obstacle(self, tower: Tower, party: Party, offer: Offer) -> str:
        missing = any(good.rules.is_missing(party, good) for good in offer.goods + offer.otherwise)
        return tr("You no longer have what that asks for.") if missing else ""

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        """It poses a puzzle, or comes to its result at once."""
        tower, stop = here.tower, here.stop
        choice, luck = (
            choice_of(tower, scene, offer),
            tower.luck("attempt", stop.floor, stop.id, offer.option),
        )
        chosen = fact("chose_option", label=choice.label)
        # Without a mod's added words, so that a class list doesn't change the puzzle that a seed gives.
        lexicon = bundled_lexicon((), tower.content.words.ban)
        if choice.puzzle and (puzzle := pose(choice.puzzle, lexicon, luck)):
            giving_up = replace(offer, action="give_up", price=0)
            return OfferResult(
                here.party, Scene("puzzle", (giving_up,), event=scene.event, puzzle=puzzle), (chosen,)
            )
        result = resolve(here, scene, offer, well=luck.random() < choice.chance)
        return result._replace(log=(chosen, *result.log))


class _GiveUpPuzzle(OfferKind):
    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        return super().card(tower, party, scene, replace(offer, goods=offer.otherwise))

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        return resolve(here, scene, offer, well=False)


def _possible(party: Party, spec: ResultSpec) -> bool:
    to_lose = {"relic": party.pack.relics, "potion": party.pack.potions, None: (None,)}[spec.lose]
    return bool(to_lose) and spec.named_relic not in party.relic_ids


def _of_use(tower: Tower, party: Party, choice: ChoiceSpec) -> bool:
    relic = choice.then.named_relic
    return not relic or Usefulness(tower.content, party).relic(relic)


def _goods(tower: Tower, party: Party, spec: ResultSpec, luck: Random) -> Iterator[Good]:
    picker, pack = GoodsPicker(tower, party, luck), party.pack
    if spec.lose:
        held = [Good(spec.lose, each.id) for each in (pack.relics if spec.lose == "relic" else pack.potions)]
        cheapest = min(held, key=lambda good: usual_price(tower, good))
        yield Good("lose_relic" if spec.lose == "relic" else "lose_potion", cheapest.id)
    amounts = [Good("gold", amount=spec.gold), Good("full_health", amount=spec.full_health)]
    yield from (good for good in [*amounts, Good("health", amount=spec.health_percent)] if good.amount)
    if spec.named_relic:
        yield Good("relic", spec.named_relic)
    if spec.relic:
        yield from picker.relics(1, {spec.relic: 1}, but=[spec.named_relic or ""])
    yield from (
        picker.potions(spec.potions) + picker.engravings(spec.engravings) + picker.trainings(spec.training)
    )
    if spec.ally:
        yield from picker.ally(sorted(tower.content.wizards))
    if spec.pick:
        yield Good("pick", spec.pick)


OFFER_KINDS.update(option=_EventOption(), give_up=_GiveUpPuzzle(Message("Give up")))
KIND = StopKind(
    "event",
    Message("Event"),
    symbol="scroll",
    colour="VIOLET",
    description=Message("A meeting, a choice, and perhaps a puzzle."),
    placements={"event": Placement(possible=lambda tower: bool(tower.campaign.events))},
    enter=_enter,
    tips=(Message("Each choice says exactly what it gives and what it risks."),),
)
