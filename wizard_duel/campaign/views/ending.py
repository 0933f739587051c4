"""How a run came out."""

from dataclasses import dataclass
from math import isqrt

from wizard_duel.campaign.goods.earnings import Earning
from wizard_duel.campaign.journal import Visit
from wizard_duel.campaign.run import Run
from wizard_duel.phrases import counted

_FLOOR, _ELITE, _BOSS, _SHATTER, _PUZZLE, _WIN = 20, 50, 150, 5, 25, 500
_PERCENT_AN_ASCENSION = 15


@dataclass(frozen=True)
class RunSummary:
    won: bool
    score: int
    points: tuple[Earning, ...]
    """What the score is made of."""
    road: tuple[Visit, ...]
    best_word: str
    best_hit: int
    health: int
    """The hero's, as the last duel left it."""
    max_health: int
    turns: int
    seed: int
    hero: str
    """Its name."""
    difficulty: str
    """Its name."""
    ascension: int
    floor: int


def summary(run: Run) -> RunSummary:
    tower, journal, hero, points = run.tower, run.journal, run.party.hero, _points(run)
    return RunSummary(
        run.phase == "won", sum(line.gold for line in points), points, tuple(journal.road),
        journal.best_word, journal.best_hit, hero.health, hero.max_health, journal.turns,
        tower.seed, hero.wizard.name, tower.difficulty.name, tower.ascension, run.floor,
    )  # fmt: skip


def _points(run: Run) -> tuple[Earning, ...]:
    journal, hero, won = run.journal, run.party.hero, run.phase == "won"
    floors = run.floor - (not won)
    beaten = [visit.kind for visit in journal.road if visit.floor <= floors]
    lines = [
        Earning(f"{counted(floors, 'floor')} climbed", floors * _FLOOR),
        Earning(f"{counted(beaten.count('elite'), 'elite')} beaten", beaten.count("elite") * _ELITE),
        Earning(f"Bosses beaten: {beaten.count('boss')}", beaten.count("boss") * _BOSS),
        Earning(f"{counted(journal.shatters, 'chant')} shattered", journal.shatters * _SHATTER),
        Earning(f"{counted(journal.puzzles_solved, 'puzzle')} solved", journal.puzzles_solved * _PUZZLE),
        Earning("Gold earned", journal.gold_earned // 2),
        # The root keeps one huge hit from drowning out the rest.
        Earning(f"Best word: {journal.best_word}", isqrt(100 * journal.best_hit)),
        Earning("The top", _WIN * won),
        Earning("Health left", won * _WIN * hero.health // hero.max_health // 2),
    ]
    extra = sum(line.gold for line in lines) * run.tower.ascension * _PERCENT_AN_ASCENSION // 100
    return tuple(line for line in (*lines, Earning(f"Ascension {run.tower.ascension}", extra)) if line.gold)
