"""A run's views as plain lines, with no colour or layout, for screen readers."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.views import Choice, GoodCard, PuzzleView, StopView, chart, holdings, summary, view
from wizard_duel.content.reader.problems import printable
from wizard_duel.phrases import counted, listed
from wizard_duel.player.mod_notices import named

_DANGERS = ("", "low danger", "middling danger", "high danger", "")


def party_lines(run: Run) -> Iterator[str]:
    has = holdings(run)
    yield f"Floor {run.floor} of {run.tower.floors}, {run.act.name}. {has.gold} gold."
    yield f"Party: {'; '.join(f'{each.title}, {each.label}' for each in has.party)}."
    yield f"Relics, {len(has.relics)} of {has.relic_slots}: {_titles(has.relics)}."
    if has.potions:
        yield f"Potions, {len(has.potions)} of {has.potion_slots}: {_titles(has.potions)}."


def belonging_lines(run: Run) -> Iterator[str]:
    has = holdings(run)
    for number, card in enumerate(has.party):
        yield f"{f'Ally {number}' if number else 'Hero'}: {card.title}, {card.label}. {card.text}"
    for kind, held in (("Relic", has.relics), ("Potion", has.potions)):
        for number, each in enumerate(held, start=1):
            yield f"{kind} {number}: {each.card.title}. {each.card.text} Sells for {each.price} gold."
    yield from (card.text for card in has.engravings)


def view_lines(run: Run) -> Iterator[str]:
    shown = view(run)
    yield "Which way?" if shown.phase == "map" else f"{shown.title}."
    yield from (f"{line.reason}: {line.gold} gold." for line in shown.earnings)
    yield from shown.text.splitlines()
    if shown.puzzle:
        yield from _puzzle_lines(shown.puzzle)
    places = {place.id: place for place in chart(run).places} if shown.phase == "map" else {}
    for number, choice in enumerate(shown.choices, start=1):
        yield f"{number}. {_choice_line(choice, places)}"
    if shown.tip:
        yield f"Tip: {shown.tip}"


def map_lines(run: Run) -> Iterator[str]:
    """The stops that can still be reached. A letter names each within its floor."""
    first_floor = run.climb.stops[0].floor
    places = [place for place in chart(run).places if place.state in ("open", "ahead")]
    letters = {
        each.id: "ABCD"[sum(other.row == each.row for other in places[:at])] for at, each in enumerate(places)
    }
    for place in places:
        onward = (
            f" Leads to {listed((letters[each] for each in place.leads_to), 'or')}." if place.leads_to else ""
        )
        yield f"Floor {first_floor + place.row}, {letters[place.id]}: {_brief(place)}.{onward}"


def ending_lines(run: Run, named_mods: Sequence[Path] = ()) -> Iterator[str]:
    shown, result = view(run), summary(run)
    yield f"{shown.title}. {'You won.' if result.won else 'You lost.'} {shown.text}"
    health, turns = f"{result.health} of {result.max_health} health", counted(result.turns, "turn")
    yield f"{result.hero} ended with {health}, after {turns}."
    yield f"Road: {'; '.join(visit.title for visit in result.road) or 'none'}."
    yield f"Build: {_titles(holdings(run).relics)}."
    if result.best_word:
        yield f"Best word: {result.best_word}, for {result.best_hit}."
    yield from (f"{line.reason}: {line.gold} points." for line in result.points)
    yield f"Score: {result.score}."
    yield _how_to_repeat(run, named_mods)


def _how_to_repeat(run: Run, named_mods: Sequence[Path]) -> str:
    tower = run.tower
    words = ["wizard-duel", "campaign", "--seed", str(tower.seed), "--hero", run.party.hero.id]
    words += [
        "--difficulty",
        tower.difficulty_id,
        *["--ascension", str(tower.ascension)] * bool(tower.ascension),
    ]
    if not tower.mod_changes:
        # The reader's own mods might change it.
        return f"Seed {tower.seed}. For the same Tower: {shlex.join([*words, '--no-mods'])}"
    words += [word for path in named_mods for word in ("--mod", printable(str(path)))]
    return (
        f"Seed {tower.seed}. Mods changed this Tower ({named(tower.mod_changes)})."
        f" For the same one, with the same mods: {shlex.join(words)}"
    )


def _titles(held: tuple[Choice, ...]) -> str:
    return ", ".join(each.card.title for each in held) or "none"


def _choice_line(choice: Choice, places: dict[int, StopView]) -> str:
    card, notes = choice.card, [choice.card.label.lower()] if choice.card.label != choice.card.title else []
    if choice.stop is not None:
        notes.append(_DANGERS[places[choice.stop].danger])
    notes.append(f"{choice.price} gold" * bool(choice.price))
    said = ", ".join(filter(None, notes))
    parts = [f"{card.title}{f' ({said})' * bool(said)}.", _one_line(card), choice.refusal]
    if choice.stop is not None and (onward := places[choice.stop].leads_to):
        kinds = dict.fromkeys(_kind(places[each]) for each in onward)
        parts.append(f"Then: {listed(kinds, 'or')}.")
    return " ".join(filter(None, parts))


def _kind(place: StopView) -> str:
    return counted(place.size, "monster") if place.size else place.card.label.lower()


def _one_line(card: GoodCard) -> str:
    return " ".join(card.text.splitlines())


def _brief(place: StopView) -> str:
    return ", ".join(
        filter(None, [place.card.title, _DANGERS[place.danger], place.prize and f"prize: {place.prize}"])
    )


def _puzzle_lines(puzzle: PuzzleView) -> Iterator[str]:
    yield puzzle.question
    for row in puzzle.rows:
        # Spelled out, since a screen reader would try to pronounce a jumble.
        yield "  " + ", ".join(" ".join(part).replace("_", "blank") for part in row.split())
    yield from (f"{guess.word}: {guess.text}" for guess in puzzle.guesses)
    yield f"Type your answer. Tries left: {puzzle.tries_left}."
