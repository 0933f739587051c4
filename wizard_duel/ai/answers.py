"""What the enemy could do about a chant, and so the range in which it will land.

The chant is tried in a copy of the duel. That settles whose turn comes before it lands, what teeth bite, and
what wears off meanwhile. Each enemy's words are then searched for the letters that they could knock out.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, NamedTuple

from wizard_duel.ai.judge import Judge
from wizard_duel.engine import events as ev
from wizard_duel.engine.chant import GONE, Chant
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.playing.foresight import foresee
from wizard_duel.engine.resolving.aim import resolve_chant
from wizard_duel.engine.resolving.count import damage_after
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.tiles import letters_of
from wizard_duel.lexicon import WILD

Risk = Literal["safe", "weakened", "shattered"]


class Answer(NamedTuple):
    """The most that one enemy could do by itself."""

    seat: str
    knocked: int
    """How many letters it could knock out, its sparks included."""
    sparks: int
    """How many of them take a spark."""
    bite: bool
    """It is a monster's teeth, so it is certain."""
    shatters: bool
    places: frozenset[int]
    """The chant's places that one word or another of its could reach."""
    mute: bool = False
    """It can't cast."""


@dataclass(frozen=True)
class Forecast:
    unanswered: int
    """The most that the chant could land for, before shields. Teeth always bite, so they are allowed for."""
    answered: int
    """The least, which is 0 if it could be shattered."""
    needed: int
    risk: Risk
    answers: tuple[Answer, ...]
    """In the order of turns."""
    doomed: bool
    """The chanter will fall before it lands, to what is already coming."""
    outcome: Outcome
    """What it does as the duel stands, less the letters that teeth will bite out."""
    steps: tuple[ev.Step, ...]
    """Its count if every enemy passed. Monsters' threats land meanwhile, and a curse may change it."""
    blocked: int
    """How much of that a shield would take."""
    suffered: int
    """The health that the chanter would lose meanwhile."""
    cost: int
    """And as the chant landed."""


class _Reply(NamedTuple):
    """The ways in which one enemy could knock letters out."""

    seat: str
    words: list[str]
    sparks: int = 0
    bite: bool = False
    mute: bool = False
    unseen: int = 0
    """How many tiles it will be dealt first. Any of them might match."""


def forecast(duel: Duel, move: Move) -> Forecast:
    """For the actor's chant. An illegal one raises `IllegalMoveError`."""
    quiet = _Trial(duel, move)
    quiet.run()
    chant, replies = quiet.chant, quiet.replies
    answers = tuple(_answer(chant, reply) for reply in replies)
    worst, plan = _worst_case(duel, chant, replies)
    shattered = worst.needed <= 0
    outcome = foresee(duel.state, resolve_chant(duel.state, duel.actor, quiet.bitten))
    landings = [quiet.damage] if quiet.damage is not None else [outcome.impact.damage]
    if plan and not shattered:
        landings.append(_damage(duel, worst))
    # A word that knocks nothing out may still change a chant, by a status or by the health that it takes.
    for each in (plan, quiet.blows, quiet.chants):
        if (
            each
            and not (each is plan and shattered)
            and (damage := _Trial(duel, move, each).run()) is not None
        ):
            landings.append(damage)
    lowest = 0 if shattered else min(landings)
    weakened = lowest < max(landings) or any(answer.knocked for answer in answers)
    risk: Risk = "shattered" if shattered else "weakened" if weakened else "safe"
    return Forecast(
        max(landings), lowest, chant.needed, risk, answers, quiet.doomed,
        outcome, quiet.steps or outcome.steps, quiet.blocked, quiet.suffered, quiet.cost,
    )  # fmt: skip


class _Trial:
    """The chant in a copy of the duel, where everyone follows `plan` or else passes, until it lands."""

    def __init__(self, duel: Duel, move: Move, plan: Mapping[str, Move] | None = None) -> None:
        # A fixed seed is not the duel's own luck, which would tell of the tiles to come.
        self._duel, self._seat, self._plan = duel.copy(seed=0), duel.actor.seat, plan
        self._tiles_seen = duel.state.tiles_made
        self._events = self._duel.play(move)
        made = next(event for event in self._events if isinstance(event, ev.WordChanted))
        self.chant = self.bitten = Chant(
            made.word, made.tiles, made.target, made.word, made.needed,
            duel.actor.last_word, duel.turn == 1, made.whole_bank,
            tiles_left=len(duel.actor.bank.tiles) - len(made.tiles),
        )  # fmt: skip
        self._watch_closely = plan is None and _is_changeable(duel)
        self.replies: list[_Reply] = []
        self.blows: dict[str, Move] = {}
        self.chants: dict[str, Move] = {}
        self.damage: int | None = None
        self.steps: tuple[ev.Step, ...] = ()
        self.doomed = False
        self.blocked = self.suffered = self.cost = 0

    def run(self) -> int | None:
        """Its damage, or None if it never lands."""
        duel = self._duel
        while not self._settled_by(self._events) and not duel.over:
            if self._plan is None and duel.actor.seat[0] != self._seat[0]:
                self._study_actor()
            self._events = self._take_turn()
        return self.damage

    def _take_turn(self) -> list[ev.Event]:
        if self._plan and (move := self._plan.get(self._duel.actor.seat)):
            # An earlier move in the plan may have ruled it out.
            with suppress(IllegalMoveError):
                return self._duel.play(move)
        return self._duel.play(Move("swap"))

    def _settled_by(self, events: list[ev.Event]) -> bool:
        for at, event in enumerate(events):
            match event:
                case ev.Countered(chanter=self._seat):
                    struck = "".join(event.word[place] for _, place in event.strikes)
                    self.replies.append(_Reply(event.seat, [struck], len(event.sparked), bite=True))
                    self.bitten = self.bitten.after(event.strikes, event.sparked)
                    if event.shattered:
                        self.damage = 0
                        return True
                case ev.ChantLanded(seat=self._seat, steps=(*_, total)):
                    self.damage, self.steps = damage_after(total), event.steps
                    turn = takewhile(lambda each: not isinstance(each, ev.TurnStarted), events[at:])
                    blows = [each for each in turn if isinstance(each, ev.Damaged)]
                    self.blocked = next((each.absorbed for each in blows if each.cause == "chant"), 0)
                    self.cost = sum(each.amount for each in blows if each.seat == self._seat)
                    return True
                case ev.Damaged(seat=self._seat):
                    self.suffered += event.amount
                case ev.Fell(seat=self._seat):
                    self.doomed = True
                    return True
        return False

    def _study_actor(self) -> None:
        duel, enemy = self._duel, self._duel.actor
        ai = duel.setup.seats[enemy.seat].ai
        # A computer player keeps to the words that it knows. A person or a bot may know any.
        words = duel.words(ai.vocabulary if ai else "accepted")
        words = [word for word in words if not ai or len(word) <= ai.max_word_length]
        if duel.must_chant:
            self.replies.append(_Reply(enemy.seat, [], mute=True))
        elif unseen := sum(tile.id > self._tiles_seen for tile in enemy.bank.usable):
            held = letters_of(tile for tile in enemy.bank.usable if tile.id <= self._tiles_seen)
            self.replies.append(_Reply(enemy.seat, [held], enemy.sparks, unseen=unseen + held.count(WILD)))
        else:
            self.replies.append(_Reply(enemy.seat, _counters(duel, self.chant, words), enemy.sparks))
        if self._watch_closely and words:
            self.chants[enemy.seat] = Move("chant", words[0], self._seat)
            if not duel.must_chant:
                judge = Judge(duel, duel.wizards[self._seat])
                casts = [judge.cast(word, 0) for word in words]
                self.blows[enemy.seat] = max(casts, key=lambda cast: cast.outcome.impact.damage).move


def _is_changeable(duel: Duel) -> bool:
    """Whether any rule about a word looks at how the duel stands, which an enemy's move may change."""
    traits = (bound for loadout in duel.setup.loadouts.values() for bound in loadout.traits)
    return any(bound.duel_tests or bound.scales for bound in traits)


def _counters(duel: Duel, chant: Chant, words: list[str]) -> list[str]:
    """A word for each set of the chant's letters that is not part of a larger one."""
    index = duel.lexicon.common
    target = index.needs_of(chant.word)
    by_letters = {index.needs_of(word) & target: word for word in words}
    largest: dict[int, str] = {}
    for letters in sorted(by_letters, key=int.bit_count, reverse=True):
        if not any(letters & other == letters for other in largest):
            largest[letters] = by_letters[letters]
    return list(largest.values())


def _after(chant: Chant, word: str, sparks: int) -> Chant:
    strikes = chant.strikes_by(word)
    return chant.after(strikes, chant.dearest(min(sparks, max(chant.needed - len(strikes), 0)), strikes))


def _answer(chant: Chant, reply: _Reply) -> Answer:
    strikes = [chant.strikes_by(word) for word in reply.words]
    most = min(max(map(len, strikes), default=0) + reply.unseen, len(chant.word))
    sparks = min(reply.sparks, max(chant.needed - most, 0)) if reply.words else 0
    places = frozenset(place for each in strikes for _, place in each)
    return Answer(
        reply.seat, most + sparks, sparks, reply.bite, most + sparks >= chant.needed, places, reply.mute
    )


def _worst_case(duel: Duel, chant: Chant, replies: list[_Reply]) -> tuple[Chant, dict[str, Move]]:
    """The weakest that the replies could leave the chant, one after another, and the casts that do it."""
    ways: dict[str, tuple[Chant, dict[str, Move]]] = {chant.standing: (chant, {})}
    for reply in filter(lambda reply: reply.words, replies):
        before, ways = ways, {}
        for left, plan in before.values():
            for word in reply.words:
                cast = (
                    {}
                    if reply.bite
                    else {reply.seat: Move("cast", word, duel.actor.seat, sparks=reply.sparks)}
                )
                after = _after(left, word, reply.sparks + reply.unseen)
                if after.needed <= 0:
                    return after, plan | cast
                ways[after.standing] = after, plan | cast
    return min(ways.values(), key=lambda way: (_damage(duel, way[0]), -way[0].standing.count(GONE)))


def _damage(duel: Duel, chant: Chant) -> int:
    return resolve_chant(duel.state, duel.actor, chant).impact.damage
