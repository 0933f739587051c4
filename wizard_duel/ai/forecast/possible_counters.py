"""The letters that each enemy could knock out of a chant."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from wizard_duel.ai.forecast.possible_changes import PossibleChanges, most_times
from wizard_duel.ai.forecast.unanswered_chant import UnansweredChant
from wizard_duel.engine.chant import GONE, Chant
from wizard_duel.engine.effective_rules import rules_of
from wizard_duel.engine.fields import MAX_BANK_SIZE
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import letters_of
from wizard_duel.engine.wizard import Wizard
from wizard_duel.lexicon import WILD

if TYPE_CHECKING:
    from wizard_duel.lexicon.index import Indices, WordIndex


class PossibleCounter(NamedTuple):
    seat: str
    words: list[str]
    """Any one of these may strike. For teeth, or for tiles that may change, it is just their letters."""
    sparks: int = 0
    more: int = 0
    """How many other letters it might reach: by effects, by potions, or with tiles that it has yet to get."""
    certain: bool = False
    teeth: bool = False
    mute: bool = False
    """It can't cast."""


def possible_counters(trial: UnansweredChant, possible: PossibleChanges) -> list[PossibleCounter]:
    """In the order of turns."""
    replies = [
        PossibleCounter(
            event.seat,
            ["".join(event.word[place] for _, place in event.strikes)],
            len(event.sparked),
            certain=True,
            teeth=event.bite,
        )
        for event, certain in trial.knocks
        # An ally's move may change which teeth bite, and whom a trait targets. Those are found below.
        if certain or not possible.allies
    ]
    state = possible.state
    replies += [_of_wizard(trial, possible, foe) for foe in possible.foes]
    for enemy in state.enemies_of(possible.chanter) if possible.allies else ():
        if enemy.spec.is_monster and (more := _by_effects(possible, enemy)):
            replies.append(PossibleCounter(enemy.seat, [], more=more))
    monster = state.wizards[trial.chant.target]
    yet_to_bite = (
        monster.has_teeth and possible.choosers and state.moves_before_next_turn(monster, possible.chanter)
    )
    if yet_to_bite and not monster.fallen and not any(each.teeth for each in replies):
        more = MAX_BANK_SIZE * possible.gets_new_letters(monster)
        teeth = letters_of(monster.bank.tiles if possible.allies else monster.bank.usable)
        if more or trial.chant.strikes_by(teeth):
            replies.append(PossibleCounter(monster.seat, [teeth], more=more, teeth=True))
    after = state.order.index(trial.seat)
    return sorted(replies, key=lambda reply: (state.order.index(reply.seat) - after) % len(state.order))


def known_words(state: State, wizard: Wizard) -> list[str]:
    index, found = _find_known(state, wizard)
    return [index.words[at] for at in found.tolist()]


def _find_known(state: State, wizard: Wizard, letters: str | None = None) -> "tuple[WordIndex, Indices]":
    """A computer player keeps to the words that it knows. A person or a bot may know any."""
    ai, lexicon = state.setup.seats[wizard.seat].ai, state.setup.lexicon
    barred = wizard.bank.forbidden if letters is None else ""
    letters = letters_of(wizard.bank.usable) if letters is None else letters
    if ai:
        return lexicon.common, lexicon.find(letters, ai.vocabulary, ai.max_word_length, barred)
    found = lexicon.accepted.find(letters)
    return lexicon.accepted, found[lexicon.accepted.shared(found, barred) == 0] if barred else found


def weakest_chants(chant: Chant, replies: Iterable[PossibleCounter]) -> list[Chant]:
    """Each way in which the replies, one after another, could leave it. Empty if they could shatter it."""
    ways = [chant]
    for reply in replies:
        ways = _distinct(_after(way, word, reply.sparks) for way in ways for word in reply.words or [""])
        if any(way.needed <= reply.more for way in ways):
            return []
        for _ in range(reply.more):
            ways = _distinct(
                way.after((), (place,))
                for way in ways
                for place, letter in enumerate(way.standing)
                if letter != GONE
            )
    return ways


def _distinct(chants: Iterable[Chant]) -> list[Chant]:
    return list({chant.standing: chant for chant in chants}.values())


def _after(chant: Chant, word: str, sparks: int) -> Chant:
    strikes = chant.strikes_by(word)
    spent = min(sparks, max(chant.needed - len(strikes), 0))
    return chant.after(strikes, chant.most_valuable(spent, strikes))


def _of_wizard(trial: UnansweredChant, possible: PossibleChanges, foe: Wizard) -> PossibleCounter:
    # A wizard who falls when everyone passes may be saved by another's move.
    state = trial.choices.get(foe.seat, possible.state)
    enemy, more = state.wizards[foe.seat], _by_effects(possible, foe)
    if rules_of(state, enemy).must_chant:
        return PossibleCounter(enemy.seat, [], more=more, mute=not more)
    sparks = max(enemy.sparks, foe.sparks) if possible.allies else enemy.sparks
    # An ally's word may lead to a repair, which thaws tiles, or may free a sealed letter.
    tiles = enemy.bank.tiles if possible.allies else enemy.bank.usable
    if possible.gets_new_letters(foe) or foe.seat not in trial.choices:
        return PossibleCounter(enemy.seat, [letters_of(tiles)], sparks, MAX_BANK_SIZE)
    seen = letters_of(tile for tile in tiles if tile.id <= trial.tiles_seen)
    if unseen := len(tiles) - len(seen):
        return PossibleCounter(enemy.seat, [seen], sparks, more + unseen + seen.count(WILD))
    if _makes_a_wild(possible, foe):
        return PossibleCounter(enemy.seat, [seen], sparks, more + 1)
    index, found = _find_known(state, enemy, seen if possible.allies else None)
    return PossibleCounter(enemy.seat, _counters(trial.chant, index, found), sparks, more)


def _by_effects(possible: PossibleChanges, foe: Wizard) -> int:
    """The letters that its traits, relics and potions could knock out, or give it sparks for."""
    total = 0
    for bound in possible.rules[foe.seat]:
        trait = bound.trait
        # `UnansweredChant` has counted these, unless an ally's move changes their target.
        if trait.when.event not in ("turn_start", "turn_end") or possible.allies:
            sparks = max(trait.effects.spark, 0) if trait.when.event == "use" else 0
            times = most_times(trait) * (
                possible.occasions(bound) if foe.chant or bound.source == "tile" else 1
            )
            total += (trait.effects.knock_out + sparks) * times * (trait.uses or 1)
    return min(total, MAX_BANK_SIZE)


def _makes_a_wild(possible: PossibleChanges, foe: Wizard) -> bool:
    """Whether it could gain a wild that it does not gain when everyone passes."""
    rules = [bound.trait for bound in possible.rules[foe.seat] if bound.trait.when.event != "turn_start"]
    return any(each.effects.retype and possible.state.is_wild(each.effects.retype.to) for each in rules)


def _counters(chant: Chant, index: "WordIndex", found: "Indices") -> list[str]:
    """A word for each set of the chant's letters that is not part of a larger one."""
    by_letters = dict(zip(index.shared(found, chant.word).tolist(), found.tolist(), strict=True))
    largest: dict[int, str] = {}
    for letters in sorted(by_letters, key=int.bit_count, reverse=True):
        if not any(letters & other == letters for other in largest):
            largest[letters] = index.words[by_letters[letters]]
    return list(largest.values())
