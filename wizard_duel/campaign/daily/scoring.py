"""A daily duel's score, its par, and the result to share. The player's side is A."""

from datetime import date
from statistics import median

from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.daily.matchup import terms
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Countered, Damaged, Swapped, WordCast, WordChanted
from wizard_duel.engine.specs import AiSpec, Setup
from wizard_duel.phrases import counted

_Turn = WordCast | WordChanted | Swapped
_PAR_STEP = 10


def score_parts(duel: Duel) -> dict[str, int]:
    """The score so far, by what earned it."""
    points, turns = terms().points, _turns(duel)
    ours = [wizard for seat, wizard in duel.wizards.items() if seat[0] == "a"]
    to_deal = sum(wizard.max_health for seat, wizard in duel.wizards.items() if seat[0] == "b")
    dealt = sum(hit.amount for hit in duel.events if isinstance(hit, Damaged) and hit.seat[0] == "b")
    powers = [turn.power for turn in turns if not isinstance(turn, Swapped)]
    parts = {
        "Damage": round(points.damage * min(dealt / to_deal, 1)),
        "Best word": points.best_word * max(powers, default=0),
        "Chants shattered": points.shatter * min(_shatters(duel), points.max_shatters),
    }
    if duel.winner == "a":
        left = sum(wizard.health for wizard in ours) / sum(wizard.max_health for wizard in ours)
        parts["Victory"] = points.win
        parts["Health left"] = round(points.health * left)
        parts["Speed"] = points.turn_saved * max(points.turns - len(turns), 0)
    return parts


def par_for(setup: Setup, seed: int) -> int:
    """What the middle pacemaker scores in the player's place, so that a hard pairing has a lower par."""
    scores = [sum(score_parts(_played_by(ai, setup, seed)).values()) for ai in terms().pacemakers]
    return round(median(scores) / _PAR_STEP) * _PAR_STEP


def against_par(score: int, par: int) -> str:
    return (
        "level with par" if score == par else f"{abs(score - par)} {'above' if score > par else 'below'} par"
    )


def share_text(duel: Duel, day: date, twist: str, par: int) -> str:
    """It gives away no word."""
    score, turns = sum(score_parts(duel).values()), _turns(duel)
    verdict = {"a": "Won", "b": "Lost", None: "Drew"}[duel.winner]
    lines = [
        f"Wizard Duel {day}: {counted(score, 'point')}",
        f"{twist}, {against_par(score, par)}",
        f"{verdict} in {counted(len(turns), 'turn')}, {counted(_shatters(duel), 'chant')} shattered",
        f"Word lengths: {' '.join(map(_shape, turns))}",
    ]
    return "\n".join(lines)


def _played_by(ai: AiSpec, setup: Setup, seed: int) -> Duel:
    duel = Duel.start(setup, seed)
    while not duel.over:
        duel.play(choose_move(duel, setup.seats[duel.actor.seat].ai or ai))
    return duel


def _turns(duel: Duel) -> list[_Turn]:
    return [event for event in duel.events if isinstance(event, _Turn) and event.seat[0] == "a"]


def _shatters(duel: Duel) -> int:
    return sum(isinstance(each, Countered) and each.shattered and each.seat[0] == "a" for each in duel.events)


def _shape(turn: _Turn) -> str:
    """A cast is its length, a chant its length in brackets, and a swap a dash."""
    if isinstance(turn, Swapped):
        return "-"
    return f"({len(turn.word)})" if isinstance(turn, WordChanted) else str(len(turn.word))
