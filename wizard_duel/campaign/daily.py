"""The daily duel: the same wizards and the same luck for everyone on a UTC date."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache
from random import Random

import yaml
from pydantic import TypeAdapter

from wizard_duel.content.loading import load_content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Countered, Damaged, Swapped, WordCast, WordChanted
from wizard_duel.engine.fields import Spec
from wizard_duel.engine.specs import HUMAN
from wizard_duel.paths import ASSETS
from wizard_duel.phrases import counted
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.records import DailyRecord
from wizard_duel.player.report import Report
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee

_PLAYER, _ENEMY = "a1", "b1"


@dataclass(frozen=True)
class _Points(Spec):
    damage: int
    win: int
    health: int
    turn_saved: int
    par: int
    best_word: int
    shatter: int
    max_shatters: int


@dataclass(frozen=True)
class _Terms(Spec):
    enemy_ai: str
    arenas: tuple[str, ...]
    points: _Points


class Daily:
    """A day's duel, from the bundled content alone. Play `duel`, then show `result` and call `record`."""

    def __init__(self, day: date | None = None) -> None:
        """With no date, it is today's."""
        self.day = day or datetime.now(UTC).date()
        content, luck = load_content(), Random(f"daily {self.day}")
        hero, enemy = luck.sample(sorted(content.wizards), 2)
        setup = content.setup([content.entrant(hero, HUMAN)], [content.entrant(enemy, _terms().enemy_ai)])
        self.duel = Duel.start(setup, luck.getrandbits(48))
        self.arena = luck.choice(_terms().arenas)

    @property
    def score_parts(self) -> dict[str, int]:
        """The score so far, by what earned it."""
        points, duel = _terms().points, self.duel
        player, enemy = duel.wizards[_PLAYER], duel.wizards[_ENEMY]
        powers = [move.power for move in self._moves() if not isinstance(move, Swapped)]
        dealt = sum(hit.amount for hit in duel.events if isinstance(hit, Damaged) and hit.seat == _ENEMY)
        parts = {
            "Damage": round(points.damage * min(dealt / enemy.max_health, 1)),
            "Best word": points.best_word * max(powers, default=0),
            "Chants shattered": points.shatter * min(self._shatters(), points.max_shatters),
        }
        if duel.winner == "a":
            parts["Victory"] = points.win
            parts["Health left"] = round(points.health * player.health / player.max_health)
            parts["Speed"] = points.turn_saved * max(points.par - player.turns, 0)
        return parts

    @property
    def result(self) -> DailyRecord:
        """The `score`, and the text to `share`, which gives away no word."""
        score, player = sum(self.score_parts.values()), self.duel.wizards[_PLAYER]
        verdict = {"a": "Won", "b": "Lost", None: "Drew"}[self.duel.winner]
        shapes = [_shape(move) for move in self._moves()]
        lines = [
            f"Wizard Duel {self.day}: {counted(score, 'point')}",
            f"{verdict} in {counted(player.turns, 'turn')}, {counted(self._shatters(), 'chant')} shattered",
            f"Word lengths: {' '.join(shapes)}",
        ]
        return DailyRecord(score, self.duel.winner == "a", "\n".join(lines))

    def earlier_result(self, grimoire: Grimoire) -> DailyRecord | None:
        """The result that already stands for this day. Playing again is only practice."""
        return grimoire.read().data.dailies.get(self.day.isoformat())

    def referee(self, grimoire: Grimoire) -> Referee:
        return Referee(self.duel, at_end=[lambda _: self.record(grimoire), replay_keeper(self.arena)])

    def record(self, grimoire: Grimoire) -> Report:
        """Records the finished duel and its result."""
        words = grimoire.record_duel(self.duel)
        score = grimoire.record_daily(self.day.isoformat(), self.result)
        return Report(score.news + words.news, list(dict.fromkeys(words.notices + score.notices)))

    def _moves(self) -> list[WordCast | WordChanted | Swapped]:
        kinds = (WordCast, WordChanted, Swapped)
        return [event for event in self.duel.events if isinstance(event, kinds) and event.seat == _PLAYER]

    def _shatters(self) -> int:
        counters = [event for event in self.duel.events if isinstance(event, Countered)]
        return sum(counter.shattered and counter.seat == _PLAYER for counter in counters)


def _shape(move: WordCast | WordChanted | Swapped) -> str:
    """A cast is its length, a chant its length in brackets, and a swap a dash."""
    if isinstance(move, Swapped):
        return "-"
    return f"({len(move.word)})" if isinstance(move, WordChanted) else str(len(move.word))


@cache
def _terms() -> _Terms:
    return TypeAdapter(_Terms).validate_python(yaml.safe_load((ASSETS / "duels" / "daily.yaml").read_bytes()))
