"""The act's map."""

from dataclasses import dataclass, replace
from typing import Literal

from wizard_duel.campaign.dares import dare_at
from wizard_duel.campaign.goods.good import GoodCard
from wizard_duel.campaign.goods.results import plain_goods
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.stops.offers import mentions
from wizard_duel.campaign.stops.stop import LANES, Stop, StopPrize
from wizard_duel.engine.language.nouns import list_noun
from wizard_duel.engine.specs import MAX_SIDE_SIZE, Entrant
from wizard_duel.messages import Message, tr
from wizard_duel.text.dares import describe_dare
from wizard_duel.text.descriptions import describe_trait, without_phase
from wizard_duel.text.naming import NameSource, id_as_text

PlaceState = Literal["visited", "here", "open", "ahead", "missed"]

_GROUPS = {1: Message("A monster"), 2: Message("Two monsters"), 3: Message("Three monsters")}
_PRIZES = {
    "relic": Message("a relic"),
    "potion": Message("a potion"),
    "training": Message("a training"),
    "engraving": Message("an engraving"),
    "ally": Message("a relic or an ally"),
}
_RELICS_BY_DANGER = {3: Message("a rarer relic"), 4: Message("a boss relic")}
PRIZE_LABELS = {
    "gold": Message("Gold"),
    "potion": Message("Potion"),
    "relic": Message("Relic"),
    "training": Message("Training"),
    "engraving": Message("Engraving"),
    "ally": Message("Ally"),
}


@dataclass(frozen=True)
class StopView:
    id: int
    row: int
    lane: float
    kind: str
    danger: int
    prize: StopPrize
    size: int
    leads_to: tuple[int, ...]
    state: PlaceState
    card: GoodCard
    has_a_dare: bool
    health: int
    """Of all its enemies, once they are known."""


@dataclass(frozen=True)
class MapView:
    name: str
    arena: str
    rows: int
    lanes: int
    places: tuple[StopView, ...]


def chart(run: Run) -> MapView:
    climb, first = run.climb, run.climb.stops[0].floor
    states: dict[int, PlaceState] = dict.fromkeys(climb.reachable, "ahead")
    states |= {stop.id: "open" for stop in climb.onward if run.phase == "map"}
    states |= {each: "here" if each == climb.path[-1] else "visited" for each in climb.path}
    places = tuple(
        StopView(
            stop.id, stop.floor - first, stop.lane, stop.kind, stop.danger, stop.prize, stop.size,
            stop.leads_to, states.get(stop.id, "missed"), stop_card(run, stop),
            dare_at(run.tower, climb.act, stop) is not None,
            sum(each.full_health for each in run.foes(stop).entrants),
        )
        for stop in climb.stops
    )  # fmt: skip
    return MapView(run.region.name, run.region.arena, climb.stops[-1].floor - first + 1, LANES, places)


def stop_card(run: Run, stop: Stop) -> GoodCard:
    return _lesson_card(run, stop) if stop.lesson else _usual_card(run, stop)


def _lesson_card(run: Run, stop: Stop) -> GoodCard:
    """It says nothing of a lesson that is still ahead, and leaves a foe's rules for the duel to teach."""
    if stop.floor > run.floor:
        sprites = _usual_card(run, stop).sprites if stop.kind == "boss" else ()
        title = tr("Floor {floor}", floor=stop.floor)
        return GoodCard("stop", str(stop.id), title, tr("Further on."), title, sprites=sprites)
    lines = [tr("{health:,} health.", health=each.full_health) for each in run.foes(stop).entrants]
    lines += [_describe_prize(run, stop)] if stop.prize else []
    return replace(_usual_card(run, stop), text="\n".join(lines))


def _usual_card(run: Run, stop: Stop) -> GoodCard:
    kind, wizards = stop.rules, []
    title, lines = _GROUPS.get(stop.size, kind.label)(), [kind.description()] if kind.description else []
    terms = [_describe_prize(run, stop)] if stop.prize else []
    if stop.foes:
        foes = run.foes(stop)
        title, wizards = foes.title, [each.wizard for each in foes.entrants]
        lines = [
            _describe_foe(each, run.tower.names, named=foes.names != (each.wizard.name,))
            for each in foes.entrants
        ]
        if early := foes.early_sudden_death:
            terms.insert(0, tr("Sudden death from round {round}.", round=early))
    if dare := dare_at(run.tower, run.climb.act, stop):
        goal, prize = (
            describe_dare(dare, run.tower.content),
            mentions(run.tower, run.party, plain_goods(dare.prize)),
        )
        terms.append(tr("Dare: {goal} If you do: {prize}", goal=goal, prize=prize))
    # Three foes leave room for only one more line.
    lines += [" ".join(terms)] if len(wizards) == MAX_SIDE_SIZE else terms
    flavour = wizards[0].blurb if len(wizards) == 1 else ""
    text, sprites = "\n".join(filter(None, lines)), tuple(wizard.sprite for wizard in wizards)
    return GoodCard("stop", str(stop.id), title, text, kind.label(), flavour, kind.symbol, sprites=sprites)


def _describe_prize(run: Run, stop: Stop) -> str:
    campaign = run.tower.campaign
    gold = campaign.dangers.at(stop.danger).gold
    if stop.prize == "gold":
        return tr("Prize: {gold} gold.", gold=gold + campaign.gold.purse)
    prize = (_RELICS_BY_DANGER.get(stop.danger) if stop.prize == "relic" else None) or _PRIZES[stop.prize]
    sentence = Message("Prize: {prize}, and {gold} gold.") if gold else Message("Prize: {prize}.")
    return sentence(prize=prize(), gold=gold)


def _describe_foe(foe: Entrant, names: NameSource, *, named: bool) -> str:
    """Its rules as the duel starts."""
    wizard = foe.wizard
    first = [without_phase(trait) for trait in wizard.traits if trait.when.phase in (None, 1)]
    rules = [describe_trait(trait, theirs=True, names=names) for trait in first]
    if wizard.weak_to:
        rules.append(tr("Its weak spot is {theme} words.", theme=id_as_text(list_noun(wizard.weak_to))))
    health = Message("{name}, {health:,} health.") if named else Message("{health:,} health.")
    return " ".join([health(name=wizard.name, health=foe.full_health), *rules])
