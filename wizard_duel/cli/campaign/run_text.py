"""A run's views as plain lines, with no colour or layout, for screen readers."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.views import (
    ChoiceView,
    HeldItem,
    PuzzleView,
    StopView,
    chart,
    holdings,
    summary,
    view,
)
from wizard_duel.campaign.views.map_view import PRIZE_LABELS
from wizard_duel.campaign.views.sentences import floor_text
from wizard_duel.content.reader.problems import printable
from wizard_duel.messages import Message, join_list, join_or, tr, tr_plural
from wizard_duel.player.mod_notices import summary_of
from wizard_duel.translations import SOURCE_LANGUAGE

_DANGERS = {1: Message("low danger"), 2: Message("middling danger"), 3: Message("high danger")}
_RELIC = Message("Relic {number}: {name}. {rules} Sells for {price} gold.")
_UNSELLABLE = Message("Relic {number}: {name}. {rules}")
_POTION = Message("Potion {number}: {name}. {rules} Sells for {price} gold.")


def party_lines(run: Run) -> Iterator[str]:
    has, floor = holdings(run), floor_text(run.tower, run.floor)
    yield tr("{floor}, {act}. {gold} gold.", floor=floor, act=run.region.name, gold=has.gold)
    yield tr(
        "Party: {wizards}.", wizards="; ".join(join_list([each.title, each.label]) for each in has.party)
    )
    if has.relics or not run.in_lessons:
        yield _slots(Message("Relics, {held} of {slots}: {names}."), has.relics, has.relic_slots)
    if has.potions:
        yield _slots(Message("Potions, {held} of {slots}: {names}."), has.potions, has.potion_slots)


def belonging_lines(run: Run) -> Iterator[str]:
    has = holdings(run)
    for number, card in enumerate(has.party):
        line = (
            Message("Ally {number}: {name}, {health}. {rules}")
            if number
            else Message("Hero: {name}, {health}. {rules}")
        )
        yield line(number=number, name=card.title, health=card.label, rules=card.text)
    for line, held in ((_RELIC, has.relics), (_POTION, has.potions)):
        for number, each in enumerate(held, start=1):
            template = line if each.sellable else _UNSELLABLE
            yield template(number=number, name=each.card.title, rules=each.card.text, price=each.price)
    yield from (card.text for card in has.engravings)


def view_lines(run: Run) -> Iterator[str]:
    shown = view(run)
    yield tr("Which way?") if shown.phase == "map" else tr("{place}.", place=shown.title)
    yield from (tr("{reason}: {gold} gold.", reason=reason, gold=gold) for reason, gold in shown.earnings)
    yield from [tr("{place}.", place=shown.menu)] if shown.menu else shown.text.splitlines()
    if shown.puzzle:
        yield from _puzzle_lines(shown.puzzle)
    places = {place.id: place for place in chart(run).places} if shown.phase == "map" else {}
    for place in places.values():
        if place.kind == "boss" and place.state == "ahead" and not run.in_lessons:
            yield tr("Ahead: {boss}, {health:,} health.", boss=place.card.title, health=place.health)
    for number, choice in enumerate(shown.choices, start=1):
        yield f"{number}. {_choice_line(choice, places, looks_ahead=not run.in_lessons)}"
    if shown.tip:
        yield tr("Tip: {tip}", tip=shown.tip)


def map_lines(run: Run) -> Iterator[str]:
    """The stops that can still be reached. A letter names each within its floor."""
    places = [place for place in chart(run).places if place.state in ("open", "ahead")]
    letters = {
        each.id: "ABCD"[sum(other.row == each.row for other in places[:at])] for at, each in enumerate(places)
    }
    for place in places:
        prize = [tr("prize: {prize}", prize=PRIZE_LABELS[place.prize]())] if place.prize else []
        floor, stop = run.climb.stops[place.id].floor, join_list([place.card.title, *_danger(place), *prize])
        line = tr("Floor {floor}, {letter}: {stop}.", floor=floor, letter=letters[place.id], stop=stop)
        if place.kind == "boss":
            line += " " + tr("{health:,} health.", health=place.health)
        if place.leads_to:
            line += " " + tr("Leads to {stops}.", stops=join_or(letters[each] for each in place.leads_to))
        yield line


def ending_lines(run: Run, named_mods: Sequence[Path] = (), trial: Sequence[str] = ()) -> Iterator[str]:
    """`trial` holds the options that started a test run."""
    shown, result = view(run), summary(run)
    outcome = Message("{title}. You won. {story}") if result.won else Message("{title}. You lost. {story}")
    yield outcome(title=shown.title, story=shown.text)
    yield tr_plural(
        "{hero} ended with {health:,} of {full:,} health, after {count} turn.",
        "{hero} ended with {health:,} of {full:,} health, after {count} turns.",
        result.turns,
        hero=result.hero,
        health=result.health,
        full=result.max_health,
    )
    yield tr("Road: {stops}.", stops="; ".join(visit.title for visit in result.road) or tr("none"))
    yield tr("Build: {relics}.", relics=_titles(holdings(run).relics))
    if result.best_word:
        yield tr(
            "Biggest hit: {word}, worth {hit:,} damage, counting overkill.",
            word=result.best_word,
            hit=result.best_hit,
        )
    for reason, points in result.points:
        yield tr_plural("{reason}: {count:,} point.", "{reason}: {count:,} points.", points, reason=reason)
    yield tr("Score: {score:,}.", score=result.score)
    if result.suggestion:
        yield result.suggestion
    yield _how_to_repeat(run, named_mods, trial)


def _how_to_repeat(run: Run, named_mods: Sequence[Path], trial: Sequence[str]) -> str:
    tower = run.tower
    # The day's hero may be locked in an ordinary run.
    which = ["--daily"] if run.day else ["--seed", str(tower.seed), "--hero", run.party.hero.id]
    words = ["wizard-duel", "campaign", *which, "--difficulty", tower.difficulty_id, *trial]
    if tower.ascension:
        words += ["--ascension", str(tower.ascension)]
    if (language := tower.content.language.code) != SOURCE_LANGUAGE:
        words += ["--language", language]
    if run.day:
        line = Message("Seed {seed}. For the same Tower, on {day}: {command}")
        return line(seed=tower.seed, day=run.day, command=shlex.join(words))
    if not tower.mod_changes:
        # Whoever runs the command may have mods that would change the Tower.
        command = shlex.join([*words, "--no-mods"])
        return tr("Seed {seed}. For the same Tower: {command}", seed=tower.seed, command=command)
    words += [word for path in named_mods for word in ("--mod", printable(str(path)))]
    line = Message(
        "Seed {seed}. Mods changed this Tower ({changes}). For the same one, with the same mods: {command}"
    )
    return line(seed=tower.seed, changes=summary_of(tower.mod_changes), command=shlex.join(words))


def _slots(line: Message, held: Sequence[HeldItem], slots: int) -> str:
    return line(held=len(held), slots=slots, names=_titles(held))


def _titles(held: Sequence[HeldItem]) -> str:
    return join_list(each.card.title for each in held) or tr("none")


def _danger(place: StopView) -> list[str]:
    return [_DANGERS[place.danger]()] if place.danger in _DANGERS else []


def _choice_line(choice: ChoiceView, places: dict[int, StopView], *, looks_ahead: bool) -> str:
    card, place = choice.card, None if choice.stop is None else places[choice.stop]
    notes = [card.label] if card.label not in ("", card.title) else []
    notes += _danger(place) if place else []
    notes += [tr("{price} gold", price=choice.price)] if choice.price else []
    heading = Message("{name} ({notes}).") if notes else Message("{name}.")
    parts = [
        card.title and heading(name=card.title, notes=join_list(notes)),
        card.flavour if card.kind == "region" else "",
        *card.text.splitlines(),
        choice.refusal,
    ]
    if place and place.leads_to and looks_ahead:
        parts.append(
            tr("Then: {stops}.", stops=join_or(dict.fromkeys(_kind(places[each]) for each in place.leads_to)))
        )
    return " ".join(filter(None, parts))


def _kind(place: StopView) -> str:
    return tr_plural("{count} monster", "{count} monsters", place.size) if place.size else place.card.label


def _puzzle_lines(puzzle: PuzzleView) -> Iterator[str]:
    yield puzzle.question
    for row in puzzle.rows:
        # Spelled out, since a screen reader would try to pronounce a jumble.
        yield "  " + join_list(" ".join(part).replace("_", tr("blank")) for part in row.split())
    yield from (f"{guess.word}: {guess.text}" for guess in puzzle.guesses)
    yield tr("Type your answer. Tries left: {tries}.", tries=puzzle.tries_left)
