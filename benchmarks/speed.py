"""Measures the engine against a yardstick taken in the same run. Exits with 1 if a target is missed.

The yardstick is a *scan*: `(counts <= bank).all(axis=1)` over 40,000 words, which is what the obvious
numpy program pays every turn just to list words. The figures for the command need Linux or macOS.

python benchmarks/speed.py [--only engine|relics|copying|learning|oracle|command] [--rounds N]
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count, cycle, islice, permutations
from random import Random
from statistics import fmean, median
from typing import NamedTuple, TypeVar

import numpy as np
from figures import Figure, report

from wizard_duel import Content, Move, env
from wizard_duel.ai.player import choose_move
from wizard_duel.ai.word_scorer import WordScorer
from wizard_duel.content.loading import load_content
from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import Setup
from wizard_duel.lexicon import ENGLISH, WILD

SCAN_WORDS = 40_000
SCANS_A_ROUND = 100
SIXES_A_ROUND = 24
WORDS_WEIGHED = 100
COPIES = 2000
STEPS = 1000
MATCHES_FOR_JOBS = 4000
PAIRS_FOR_JOBS = 5

T = TypeVar("T")


def cpu_seconds(work: Callable[[T], object], inputs: Sequence[T]) -> float:
    """The mean for one input. Processor time leaves out the waits for a shared core."""
    start = time.process_time()
    for each in inputs:
        work(each)
    return (time.process_time() - start) / len(inputs)


def letter_counts(words: Sequence[str]) -> np.ndarray:
    return np.array([[word.count(letter) for letter in ENGLISH.alphabet] for word in words], dtype=np.uint8)


def yardstick(content: Content) -> Callable[[], float]:
    """Gives a function that times a scan."""
    counts = letter_counts(list(islice(cycle(content.words.lexicon.common.words), SCAN_WORDS)))
    setup = content.setup("cinder", "cinder")
    banks = list(letter_counts([Duel.start(setup, seed).actor.bank.letters for seed in range(SCANS_A_ROUND)]))
    return lambda: cpu_seconds(lambda bank: (counts <= bank).all(axis=1), banks)


def engine(rounds: int) -> Iterator[Figure]:
    content, seeds = load_content(), count()
    setups = [content.setup(f"{a}@adept", f"{b}@adept") for a, b in permutations(content.wizards, 2)]
    openings = (Duel.start(setup, next(seeds)).actor.bank.letters for setup in cycle(setups))
    banks = list(islice((bank for bank in openings if len(bank) == 10 and WILD not in bank), 1000))
    wild_banks = [bank[1:] + WILD for bank in banks]
    index = content.words.lexicon.common
    scan, turns = yardstick(content), []

    def play(setup: Setup) -> None:
        duel = Duel.start(setup, next(seeds))
        while not duel.over:
            duel.play(choose_move(duel, content.ai["adept"]))
        turns.append(duel.turn - 1)

    # Each round has a scan of its own, so that a change in the machine's load cancels out.
    timings = np.array(
        [
            (
                scan(),
                cpu_seconds(index.find, banks),
                cpu_seconds(index.find, wild_banks),
                cpu_seconds(play, setups),
            )
            for _ in range(rounds)
        ]
    )
    _, listing, wild_listing, match = np.median(timings / timings[:, :1], axis=0)
    yield Figure("a scan", 1000 * np.median(timings[:, 0]), unit="ms", digits=2)
    yield Figure("listing a 10-tile bank's words", listing, most=0.05, unit="scans", digits=3)
    yield Figure("listing them with a wild among the ten", wild_listing, unit="scans", digits=3)
    yield Figure("an adept 1 v 1, over the roster", match, most=4.2, unit="scans", digits=2)
    yield Figure("its mean length", sum(turns) / len(turns), unit="turns")


def relics(rounds: int) -> Iterator[Figure]:
    content, rng = load_content(), Random(1)
    heroes, bundled = cycle(content.wizards), [Relic(*each) for each in content.campaign.relics.items()]

    def position(hero: str, pack: Belongings, seed: int) -> Duel:
        duel = Duel.start(content.setup([replace(content.entrant(hero), pack=pack)], "rook"), seed)
        duel.play(Move("swap"))
        duel.play(Move("swap"))
        return duel

    def seconds_a_word(duel: Duel) -> float:
        words = list(islice(cycle(duel.words()), 0, 7 * WORDS_WEIGHED, 7))
        scorer = WordScorer(duel, duel.enemies[0])
        return cpu_seconds(scorer.cast, words)

    bare, laden = [], []
    for seed, hero in zip(range(SIXES_A_ROUND * rounds), heroes, strict=False):
        bare.append(seconds_a_word(position(hero, Belongings(), seed)))
        laden.append(seconds_a_word(position(hero, Belongings(tuple(rng.sample(bundled, 6))), seed)))
    yield Figure("weighing a word", 1e6 * fmean(bare), unit="µs")
    yield Figure("the same with six random relics", fmean(laden) / fmean(bare), most=2, unit="×", digits=2)


def copying(rounds: int) -> Iterator[Figure]:
    content = load_content()
    giant = content.entrant("cinder")
    giant = replace(giant, wizard=replace(giant.wizard, health=9999))
    setup = replace(content.setup([giant], [giant]), rules=replace(content.rules, sudden_death_round=200))
    early, late = Duel.start(setup, 1), Duel.start(setup, 1)
    while late.turn < 100:
        late.play(choose_move(late, content.ai["adept"]))
    ratios = [
        cpu_seconds(Duel.copy, [late] * COPIES) / cpu_seconds(Duel.copy, [early] * COPIES)
        for _ in range(rounds)
    ]
    yield Figure("copy() on turn 100, against turn 1", median(ratios), most=1.1, unit="×", digits=2)


def learning(rounds: int) -> Iterator[Figure]:
    """Random agents observe and step, as in PettingZoo's own benchmark."""
    scan, game, rng = yardstick(load_content()), env(), Random(1)
    game.reset(seed=1)

    def step(_: int) -> None:
        observation, _, over, _, _ = game.last()
        if over:
            game.reset()
            observation = game.last()[0]
        game.step(rng.choice(np.flatnonzero(observation["action_mask"])))

    steps = median(1000 * scan() / cpu_seconds(step, range(STEPS)) for _ in range(rounds))
    yield Figure("environment steps in the time of 1,000 scans", steps, least=3000, unit="", digits=0)


def oracle(rounds: int) -> Iterator[Figure]:
    content, rng, seconds = load_content(), Random(1), []
    for seed in range(rounds):
        duel = Duel.start(
            content.setup(*(",".join(rng.sample(list(content.wizards), 3)) for _ in "ab")), seed
        )
        while not duel.over:
            start = time.process_time()
            move = choose_move(duel, content.ai["oracle"])
            seconds.append(time.process_time() - start)
            duel.play(move)
    yield Figure("an oracle's move at 3 v 3, mean", fmean(seconds), unit="s", digits=3)
    yield Figure("the slowest", max(seconds), most=0.5, unit="s", digits=3)


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process, workers included."""


def simulate(matches: int, jobs: int) -> Run:
    arguments = f"-m wizard_duel simulate --no-mods --seed 1 --matches {matches} --jobs {jobs}".split()
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("simulate failed")
    return Run(
        time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    )


def command(rounds: int) -> Iterator[Figure]:
    single = median(simulate(1, 1).seconds for _ in range(rounds))
    yield Figure("simulate --matches 1", single, most=1, unit="s", digits=2)
    # A shared machine's speed drifts from one run to the next, so one pair of runs says little.
    pairs = [(simulate(MATCHES_FOR_JOBS, 1), simulate(MATCHES_FOR_JOBS, 2)) for _ in range(PAIRS_FOR_JOBS)]
    rate = median(MATCHES_FOR_JOBS / one.seconds for one, _ in pairs)
    gain = median(one.seconds / two.seconds for one, two in pairs)
    memory = max(run.megabytes for pair in pairs for run in pair)
    yield Figure("matches a second on one job", rate, unit="", digits=0)
    yield Figure("two jobs against one, given two free cores", gain, least=1.7, unit="×", digits=2)
    yield Figure("memory of the largest process", memory, most=150, unit="MB", digits=0)


# A child's peak memory starts from its parent's, so the command is measured while this process is small.
SECTIONS = {section.__name__: section for section in (command, engine, relics, copying, learning, oracle)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=SECTIONS, help="a section to run; repeatable")
    parser.add_argument("--rounds", type=int, default=15, help="how many timings each median is taken from")
    options = parser.parse_args()
    return report(figure for name in options.only or SECTIONS for figure in SECTIONS[name](options.rounds))


if __name__ == "__main__":
    sys.exit(main())
