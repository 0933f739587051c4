"""Times what a teacher opens, for 35 pupils who have each practised 40 lists of 20 words.

Exits with 1 if a target is missed. Run it as python benchmarks/practice.py
"""

import sys
import time
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from figures import Figure, report

from wizard_duel.content.loading import load_content
from wizard_duel.paths import UserFolder
from wizard_duel.player.players import Players
from wizard_duel.practice.class_results import class_results
from wizard_duel.practice.letters import as_tiles
from wizard_duel.practice.list_store import ListStore
from wizard_duel.practice.report import write_class_report
from wizard_duel.practice.results import RESULTS_FORMAT, HelpLevel, ListResult, PupilResults, WordResult
from wizard_duel.practice.spelling_list import ListWord, SpellingList
from wizard_duel.practice.starting import start_adventure

PUPILS, LISTS, WORDS = 35, 40, 20
ROUNDS = 5
AT_ONCE = 0.5
"""In seconds."""


def fill(shared: UserFolder) -> None:
    """Every word has been misspelled in two ways."""
    rng, store, players = Random(1), ListStore(shared), Players(shared)
    common = [word.lower() for word in load_content().words.lexicon.common.words]
    pupils = [players.add(f"Pupil {number}") for number in range(PUPILS)]
    for number in range(LISTS):
        words = rng.sample(common, WORDS)
        listed = store.save(
            SpellingList(f"week{number}", f"Week {number}", "en", tuple(map(ListWord, words)))
        )
        results = {
            as_tiles(word): WordResult(
                word, 6, 4, 2, 1, {word[1:]: 1, word[:-1]: 1}, None, date(2026, 1, 5), True
            )
            for word in words
        }
        for pupil in pupils:
            RESULTS_FORMAT.write(pupil.profile.folder / "practice" / f"{listed.id}.json", ListResult(results))


def seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def figures(shared: UserFolder) -> Iterator[Figure]:
    fill(shared)
    content, store, profile = load_content(), ListStore(shared), Players(shared).all()[-1].profile
    listed = store.get("week7")
    results = class_results(shared, listed)
    work: dict[str, Callable[[], object]] = {
        "the lists, with a pupil's progress": lambda: [
            PupilResults(profile).of(each.id).known_count(each) for each in store.all()
        ],
        "a list's results for the class": lambda: class_results(shared, listed),
        "writing them as CSV": lambda: write_class_report(results, shared.root / "results.csv"),
        "writing them as a page": lambda: write_class_report(results, shared.root / "results.html"),
        "starting an adventure": lambda: start_adventure(profile, content, listed, HelpLevel.MIXED).ask(
            with_voice=False
        ),
    }
    for name, each in work.items():
        yield Figure(name, seconds(each), most=AT_ONCE, unit="s", digits=3)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(report(figures(UserFolder(Path(folder)))))
