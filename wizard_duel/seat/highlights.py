"""What to highlight on the table for the word being spelled."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from wizard_duel.ai.forecast import ChantForecast, Stakes
from wizard_duel.engine.changes import MarkTiles, Theft
from wizard_duel.engine.chant import GONE, Chant
from wizard_duel.engine.events import Step
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.resolving.word_resolver import resolve_chant
from wizard_duel.engine.tiles import letters_of
from wizard_duel.lexicon import WILD
from wizard_duel.messages import join_list
from wizard_duel.seat.move_builder import MoveBuilder
from wizard_duel.seat.view import FiringRule, HighlightView, RuleKey, WeakenedChant
from wizard_duel.text.previews import describe_impact


class WordResults(NamedTuple):
    """What the engine says of the spell line. Each is None if that move would be illegal."""

    cast: Outcome | None
    stakes: Stakes | None
    chant: Outcome | None
    forecast: ChantForecast | None


def highlights(spelling: MoveBuilder, results: WordResults, as_chant: bool) -> HighlightView:
    duel, counters, sparked, weakened = spelling.duel, [], [], None
    if (chant := duel.wizards[spelling.target].chant) and not as_chant:
        strikes, places = chant.strikes_by(spelling.word), results.cast.sparked if results.cast else ()
        left = chant.after(strikes, places)
        counters = _still_matching(spelling, left)
        for in_word, in_chant in strikes:
            counters += [spelling.tiles[in_word].id, chant.tiles[in_chant].id]
        sparked = [chant.tiles[place].id for place in places]
        weakened = _weakened(spelling, left) if strikes or places else None
    if_cast, if_chanted = _firing(results.cast), _firing(results.chant)
    notes, losses = if_chanted | if_cast, {}
    if as_chant and (seen := results.forecast):
        notes = if_chanted
        losses = {seen.stakes.target: seen.stakes.taken, duel.actor.seat: seen.suffered + seen.stakes.cost}
    elif results.stakes:
        losses = {spelling.target: results.stakes.taken, duel.actor.seat: results.stakes.cost}
    firing = tuple(FiringRule(key, note, key not in if_cast) for key, note in notes.items())
    answers = tuple(_answering(spelling, results.forecast)) if results.forecast else ()
    cast_hit, chant_hit = (each.guard_hit if each else None for each in (results.cast, results.chant))
    hit = chant_hit if as_chant or not results.cast else cast_hit
    broken, if_chanting = (each.removed if each and each.met else () for each in (hit, chant_hit))
    other = tuple(place for place in if_chanting if place not in broken)
    marks = tuple(_marks(results.chant if as_chant else results.cast))
    answered = results.forecast.answers if as_chant and results.forecast else ()
    bitten = tuple(sorted({spelling.tiles[place].id for each in answered for place in each.places}))
    return HighlightView(
        tuple(counters), tuple(sparked), answers, weakened, losses, firing, hit, other, marks, bitten
    )


def notes_by_rule(steps: Sequence[Step]) -> dict[RuleKey, str]:
    """What each rule adds in these steps. A relic may have several. Plain damage is a bare number."""
    notes: dict[RuleKey, str] = {}
    for step in steps:
        key = RuleKey(step.seat, step.source, step.id or step.content_name)
        notes[key] = " ".join(filter(None, [notes.get(key), step.amounts]))
    return notes


def _marks(outcome: Outcome | None) -> Iterator[tuple[int, Literal["burning", "frozen", "stolen"]]]:
    for change in outcome.impact.changes if outcome else ():
        if isinstance(change, Theft):
            yield from ((tile.id, "stolen") for tile in change.tiles)
        elif isinstance(change, MarkTiles) and (mark := change.mark) != "clear":
            yield from ((tile.id, mark) for tile in change.tiles)


def _still_matching(spelling: MoveBuilder, chant: Chant) -> list[int]:
    """The unused tiles that could counter: one for each letter left in the chant, and any wild."""
    free = [tile for tile in spelling.duel.actor.bank.usable if tile not in spelling.tiles]
    matching = [free[at].id for at, _ in chant.strikes_by(letters_of(free))]
    return matching + [tile.id for tile in free if tile.letter == WILD and set(chant.standing) != {GONE}]


def _answering(spelling: MoveBuilder, forecast: ChantForecast) -> Iterator[int]:
    for answer in forecast.answers:
        letters = [spelling.word[place] for place in answer.places]
        for tile in spelling.duel.wizards[answer.seat].bank.tiles:
            if tile.letter in letters:
                letters.remove(tile.letter)
                yield tile.id


def _weakened(spelling: MoveBuilder, left: Chant) -> WeakenedChant:
    if left.needed <= 0:
        return WeakenedChant(0, 0, "")
    duel, chanter = spelling.duel, spelling.duel.wizards[spelling.target]
    impact = resolve_chant(duel.state, chanter, left).impact
    effects = describe_impact(duel, impact) if chanter.spec.is_monster else []
    return WeakenedChant(impact.damage, left.needed, join_list(effects))


def _firing(outcome: Outcome | None) -> dict[RuleKey, str]:
    if outcome is None:
        return {}
    impacts = filter(None, (outcome.impact, outcome.backlash, *outcome.aftermath))
    fired = {
        RuleKey(each.seat, bound.source, bound.id or bound.name): ""
        for each in impacts
        for bound in each.fired
    }
    return fired | notes_by_rule(outcome.steps)
