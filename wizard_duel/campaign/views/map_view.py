"""The act's map."""

from dataclasses import dataclass
from typing import Literal

from wizard_duel.campaign.act_map.stops import LANES, Stop, StopKind, StopPrize
from wizard_duel.campaign.goods.cards import GoodCard
from wizard_duel.campaign.run import Run
from wizard_duel.engine.specs import Entrant
from wizard_duel.text.descriptions import describe_trait, without_phase
from wizard_duel.text.naming import NameSource, spaced

PlaceState = Literal["visited", "here", "open", "ahead", "missed"]

_LOOKS: dict[StopKind, tuple[str, str, str]] = {
    "fight": ("Fight", "sword", ""),
    "rival": ("Rivals", "mask", "Other climbers, with banks of their own."),
    "elite": ("Elite", "skull", "Something large, with a rule of its own."),
    "boss": ("Boss", "crown", ""),
    "shop": ("Shop", "coin", "Relics, potions and engravings, for gold."),
    "event": ("Event", "scroll", "A meeting, a choice, and perhaps a puzzle."),
    "rest": ("Rest", "tent", "Heal, or train."),
}
_PACKS = ("", "A monster", "Two monsters", "Three monsters")
_PRIZES: dict[StopPrize, str] = {
    "potion": "a potion",
    "training": "a training",
    "engraving": "an engraving",
    "ally": "a relic or an ally",
}
_RELICS = {3: "a rarer relic", 4: "a boss relic"}


@dataclass(frozen=True)
class StopView:
    id: int
    row: int
    lane: float
    kind: StopKind
    danger: int
    prize: StopPrize
    size: int
    leads_to: tuple[int, ...]
    state: PlaceState
    card: GoodCard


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
        )
        for stop in climb.stops
    )  # fmt: skip
    return MapView(run.act.name, run.act.arena, climb.stops[-1].floor - first + 1, LANES, places)


def stop_card(run: Run, stop: Stop) -> GoodCard:
    label, symbol, text = _LOOKS[stop.kind]
    title, lines, wizards = _PACKS[stop.size] or label, [text], []
    terms = [_describe_prize(run, stop)] if stop.prize else []
    if stop.foes:
        foes = run.foes(stop)
        wizards = [each.wizard for each in foes.entrants]
        title, lines = (
            foes.title,
            [_describe_foe(each, foes.title, run.tower.content) for each in foes.entrants],
        )
        if foes.bracing > 1:
            anger = f" and ×{foes.anger:g} damage" * (foes.anger > 1)
            terms.append(
                f"Braced for your hits of {run.journal.usual_hit:,}: ×{foes.bracing:g} health{anger}."
            )
    # They share a line, since three foes leave room for only one.
    lines.append(" ".join(terms))
    flavour = wizards[0].blurb if len(wizards) == 1 else ""
    text, sprites = "\n".join(filter(None, lines)), tuple(wizard.sprite for wizard in wizards)
    return GoodCard("stop", str(stop.id), title, text, label, flavour, symbol, sprites=sprites)


def _describe_prize(run: Run, stop: Stop) -> str:
    campaign = run.tower.campaign
    gold = campaign.dangers.at(stop.danger).gold
    if stop.prize == "gold":
        return f"Prize: a purse of {gold + campaign.gold.purse} gold."
    prize = _RELICS.get(stop.danger, "a relic") if stop.prize == "relic" else _PRIZES[stop.prize]
    return f"Prize: {prize}, and {gold} gold." if gold else f"Prize: {prize}."


def _describe_foe(foe: Entrant, title: str, names: NameSource) -> str:
    """Its rules as the duel starts."""
    wizard = foe.wizard
    first = [without_phase(trait) for trait in wizard.traits if trait.when.phase in (None, 1)]
    rules = [describe_trait(trait, theirs=True, names=names) for trait in first]
    weakness = [f"Weak to {spaced(wizard.weak_to)} words."] if wizard.weak_to else []
    name = "" if wizard.name == title else f"{wizard.name}, "
    return " ".join([f"{name}{foe.full_health:,} health.", *rules, *weakness])
