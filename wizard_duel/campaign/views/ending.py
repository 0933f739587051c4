"""How a run came out."""

from dataclasses import dataclass
from math import isqrt

from wizard_duel.campaign.endless import Summit
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.suggestion import after_run
from wizard_duel.campaign.views.sentences import LineItem, visit_title
from wizard_duel.messages import tr, tr_plural

_FLOOR, _ELITE, _BOSS, _SHATTER, _PUZZLE, _WIN = 20, 50, 150, 5, 25, 500
_PERCENT_AN_ASCENSION = 15
# Keeps one huge hit from outweighing the rest of the run.
_MOST_FOR_A_WORD = 2_000
# Below the step between two difficulties' `win_score`, so that a harder win always scores more.
_MOST_FOR_PLAY = 9_999


@dataclass(frozen=True)
class VisitView:
    floor: int
    kind: str
    title: str


@dataclass(frozen=True)
class RunSummary:
    won: bool
    score: int
    points: tuple[LineItem, ...]
    """What the score is made of."""
    road: tuple[VisitView, ...]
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
    suggestion: str
    """Which difficulty to try next. It may be empty."""


def summary(run: Run) -> RunSummary:
    tower, journal, hero, points = run.tower, run.journal, run.party.hero, _points(run)
    road = tuple(VisitView(each.floor, each.kind, visit_title(tower, each)) for each in journal.road)
    return RunSummary(
        run.won, sum(line.amount for line in points), points, road,
        journal.best_word, journal.best_hit, hero.health, hero.max_health, journal.turns,
        tower.seed, hero.wizard.name, tower.difficulty.name, tower.ascension, run.floor,
        "" if run.summit else after_run(run),
    )  # fmt: skip


def _points(run: Run) -> tuple[LineItem, ...]:
    end, won = run.summit or Summit.of(run.journal, run.party), run.won
    journal, floors = end.journal, run.tower.floors if won else run.floor - 1
    beaten = [visit.kind for visit in journal.road if visit.floor <= floors]
    elites, bosses = beaten.count("elite"), beaten.count("boss")
    shatters, puzzles = journal.shatters, journal.puzzles_solved
    lines = [
        LineItem(tr_plural("{count} floor climbed", "{count} floors climbed", floors), floors * _FLOOR),
        LineItem(tr_plural("{count} elite beaten", "{count} elites beaten", elites), elites * _ELITE),
        LineItem(tr_plural("{count} boss beaten", "{count} bosses beaten", bosses), bosses * _BOSS),
        LineItem(
            tr_plural("{count} chant shattered", "{count} chants shattered", shatters), shatters * _SHATTER
        ),
        LineItem(tr_plural("{count} puzzle solved", "{count} puzzles solved", puzzles), puzzles * _PUZZLE),
        LineItem(tr("Gold earned"), journal.gold_earned // 2),
        LineItem(
            tr("Biggest hit, {word}", word=journal.best_word),
            min(isqrt(100 * journal.best_hit), _MOST_FOR_A_WORD),
        ),
        LineItem(tr("The top"), _WIN * won),
        LineItem(tr("Health left"), won * _WIN * end.health // end.max_health // 2),
    ]
    lines.append(LineItem(tr("Over the limit"), min(_MOST_FOR_PLAY - sum(line.amount for line in lines), 0)))
    # A loss earns up to half of the win's bonus, in proportion to the floors climbed.
    bonus = run.tower.difficulty.win_score
    lines.append(
        LineItem(run.tower.difficulty.name, bonus if won else bonus * floors // run.tower.floors // 2)
    )
    extra = sum(line.amount for line in lines) * run.tower.ascension * _PERCENT_AN_ASCENSION // 100
    lines.append(LineItem(tr("Ascension {level}", level=run.tower.ascension), extra))
    return tuple(line for line in lines if line.amount)
