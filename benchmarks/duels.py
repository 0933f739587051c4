"""Plays the duels that balance.py measures, and counts what happens in them."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import cycle, islice
from math import inf
from random import Random

from wizard_duel import Content, Duel, Move, Setup, load_content
from wizard_duel.bots.greedy import Greedy
from wizard_duel.engine.specs import AiSpec
from wizard_duel.referee.computer_players import ComputerPlayers

CAREFUL = AiSpec(vocabulary="everyday", words_considered=25, chant_chance=0, patience=0.9)
TEN_LINE_BOT = "duels:Exhaustive"

Sides = tuple[str, str]
Tally = Counter[str]


class Exhaustive(Greedy):
    """The example bot, weighing every common word."""

    def choose(self, duel: Duel, rng: Random) -> Move:
        return max(duel.moves(), key=lambda move: self.worth(duel, move))


@cache
def content_with(mods: tuple[str, ...], language: str) -> Content:
    content = load_content(mods, language=language)
    yardsticks = {
        "careful": CAREFUL,
        "never-chants": replace(CAREFUL, patience=0),
        "always-chants": replace(CAREFUL, chant_chance=1),
        "shortsighted": replace(content.ai["oracle"], look_ahead=0),
    }
    return replace(content, ai=content.ai | yardsticks)


@lru_cache(maxsize=64)
def setup_of(mods: tuple[str, ...], language: str, sides: Sides, even: bool) -> Setup:
    content = content_with(mods, language)
    setup = content.setup(*sides)
    return content.evened(setup) if even else setup


def play_pair(mods: tuple[str, ...], language: str, even: bool, sides: Sides, seed: int) -> Tally:
    """Two duels that share their luck and swap the first mover. Points are 2 for a win and 1 for a draw."""
    setup, tally = setup_of(mods, language, sides, even), Tally()
    for first in ("a", "b"):
        duel, players = Duel.start(setup, seed, first), ComputerPlayers(setup)
        while not duel.over:
            move, actor = players.choose(duel), duel.actor.seat
            events = duel.play(move)
            tally[move.action] += 1
            tally["letters"] += len(move.word)
            shatters = sum(event.kind == "countered" and event.shattered for event in events)
            tally["shatters"] += shatters
            tally["a1_shattered"] += shatters * (actor != "a1")
            if actor == "a1" and move.action == "chant":
                tally["a1_chants"] += 1
                sparks = sparks_to_shatter(duel, actor)
                tally["a1_open"] += sparks <= 0
                tally["a1_open_to_sparks"] += sparks <= duel.actor.sparks
        tally["duels"] += 1
        tally["turns"] += duel.turn - 1
        tally["a_points"] += 1 if duel.winner is None else 2 * (duel.winner == "a")
        tally["first_points"] += 1 if duel.winner is None else 2 * (duel.winner == first)
        tally["long"] += duel.round >= 20
    return tally


def sparks_to_shatter(duel: Duel, chanter: str) -> float:
    """The fewest with which an everyday word in the actor's bank would shatter `chanter`'s chant."""
    chant = duel.wizards[chanter].chant
    if chant is None or duel.over:
        return inf
    return min((chant.needed - len(chant.strikes_by(word)) for word in duel.words("everyday")), default=inf)


@dataclass(frozen=True)
class Bench:
    executor: Executor
    mods: tuple[str, ...]
    matches: int
    seed: int
    language: str = "en"
    even: bool = False

    @property
    def roster(self) -> list[str]:
        return list(content_with(self.mods, self.language).wizards)

    def play(self, pairings: Sequence[Sides], matches: int | None = None, purpose: str = "") -> Tally:
        """At least `matches` duels, spread over `pairings`. Their luck is the same whatever else is run."""
        rng = Random(f"{self.seed} {pairings[0]} {purpose}")
        sides = list(islice(cycle(pairings), -(-(matches or self.matches) // 2)))
        seeds = [rng.getrandbits(48) for _ in sides]
        play = partial(play_pair, self.mods, self.language, self.even)
        return sum(self.executor.map(play, sides, seeds, chunksize=10), Tally())

    def play_random_teams(self, ai: str, size: int) -> Tally:
        rng = Random(self.seed)

        def team() -> str:
            return ",".join(f"{wizard}@{ai}" for wizard in rng.sample(self.roster, size))

        return self.play([(team(), team()) for _ in range(self.matches)])

    def play_mirrors(self, ai: str, rival: str, matches: int | None = None) -> Tally:
        return self.play([(f"{wizard}@{ai}", f"{wizard}@{rival}") for wizard in self.roster], matches)
