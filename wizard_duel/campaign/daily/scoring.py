"""A daily duel's score, its par, and the result to share. The player's side is A."""

from datetime import date
from statistics import median
from typing import Literal

from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.daily.matchup import daily_spec
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Countered, Damaged, Swapped, WordCast, WordChanted
from wizard_duel.engine.specs import AiSpec, Setup
from wizard_duel.messages import Message, join_list, tr, tr_plural
from wizard_duel.player.records import DailyRecord
from wizard_duel.translations import SOURCE_LANGUAGE

_Turn = WordCast | WordChanted | Swapped
_PAR_STEP = 10
_PARTS = {
    "damage": Message("damage {points:,}"),
    "best_word": Message("best word {points:,}"),
    "shatters": Message("chants shattered {points:,}"),
    "victory": Message("victory {points:,}"),
    "health": Message("health left {points:,}"),
    "speed": Message("speed {points:,}"),
}
_MOVE_MARKS = {"cast": "{}", "chant": "({})", "swap": "-"}


def score_parts(duel: Duel) -> dict[str, int]:
    """The score so far, by what earned it."""
    points, turns = daily_spec().points, _turns(duel)
    ours = [wizard for seat, wizard in duel.wizards.items() if seat[0] == "a"]
    to_deal = sum(wizard.max_health for seat, wizard in duel.wizards.items() if seat[0] == "b")
    dealt = sum(hit.amount for hit in duel.events if isinstance(hit, Damaged) and hit.seat[0] == "b")
    powers = [turn.power for turn in turns if not isinstance(turn, Swapped)]
    parts = {
        "damage": round(points.damage * min(dealt / to_deal, 1)),
        "best_word": points.best_word * max(powers, default=0),
        "shatters": points.shatter * min(_shatters(duel), points.max_shatters),
    }
    if duel.winner == "a":
        left = sum(wizard.health for wizard in ours) / sum(wizard.max_health for wizard in ours)
        parts["victory"] = points.win
        parts["health"] = round(points.health * left)
        parts["speed"] = points.turn_saved * max(points.turns - len(turns), 0)
    return parts


def par_for(setup: Setup, seed: int) -> int:
    """The median score of the `pacemakers` AIs in the player's seat, so a hard pairing has a lower par."""
    scores = [sum(score_parts(_played_by(ai, setup, seed)).values()) for ai in daily_spec().pacemakers]
    return round(median(scores) / _PAR_STEP) * _PAR_STEP


def result_of(duel: Duel, twist: str, par: int) -> DailyRecord:
    score, moves = sum(score_parts(duel).values()), tuple(map(_move, _turns(duel)))
    return DailyRecord(
        score,
        duel.winner == "a",
        twist,
        par,
        duel.winner is None,
        _shatters(duel),
        moves,
        duel.setup.language.code,
    )


def points_text(score: int) -> str:
    return tr_plural("{count:,} point", "{count:,} points", score)


def score_text(duel: Duel, par: int) -> str:
    """The total, and what earned it."""
    parts = score_parts(duel)
    score = sum(parts.values())
    total = join_list([points_text(score), _against_par(score, par)])
    earned = join_list(_PARTS[part](points=points) for part, points in parts.items() if points)
    return tr("{total}: {parts}", total=total, parts=earned) if earned else total


def day_label(day: date | None, language: str) -> str:
    """Each language has its own daily games."""
    return str(day) if language == SOURCE_LANGUAGE else f"{day} ({language})"


def share_text(result: DailyRecord, day: date) -> str:
    """The result to share. It reveals no word."""
    turns = len(result.moves)
    if result.won:
        outcome = tr_plural("Won in {count} turn", "Won in {count} turns", turns)
    elif result.drawn:
        outcome = tr_plural("Drew in {count} turn", "Drew in {count} turns", turns)
    else:
        outcome = tr_plural("Lost in {count} turn", "Lost in {count} turns", turns)
    shatters = tr_plural("{count} chant shattered", "{count} chants shattered", result.shatters)
    lengths = " ".join(_MOVE_MARKS[action].format(length) for action, length in result.moves)
    lines = [
        tr(
            "Wizard Duel {day}: {points}",
            day=day_label(day, result.language),
            points=points_text(result.score),
        )
    ]
    if result.par is not None:
        lines.append(join_list([result.twist, _against_par(result.score, result.par)]))
    return "\n".join([*lines, join_list([outcome, shatters]), tr("Word lengths: {lengths}", lengths=lengths)])


def _against_par(score: int, par: int) -> str:
    if score > par:
        return tr("{points:,} above par", points=score - par)
    return tr("{points:,} below par", points=par - score) if score < par else tr("level with par")


def _played_by(ai: AiSpec, setup: Setup, seed: int) -> Duel:
    duel = Duel.start(setup, seed)
    while not duel.over:
        duel.play(choose_move(duel, setup.seats[duel.actor.seat].ai or ai))
    return duel


def _turns(duel: Duel) -> list[_Turn]:
    return [event for event in duel.events if isinstance(event, _Turn) and event.seat[0] == "a"]


def _shatters(duel: Duel) -> int:
    return sum(isinstance(each, Countered) and each.shattered and each.seat[0] == "a" for each in duel.events)


def _move(turn: _Turn) -> tuple[Literal["cast", "chant", "swap"], int]:
    if isinstance(turn, Swapped):
        return "swap", 0
    return "chant" if isinstance(turn, WordChanted) else "cast", len(turn.word)
