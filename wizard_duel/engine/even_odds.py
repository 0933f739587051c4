"""Evens a duel: each seat gets the handicap that lets it play as strongly as the strongest."""

from dataclasses import replace

from wizard_duel.engine.levels import MAX_HANDICAP, EvenOddsSpec, Handicap
from wizard_duel.engine.specs import Entrant, Setup
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import join_and, tr

_STEP = 20
"""Multipliers are rounded to a twentieth, so that players read them exactly."""


def level_of(entrant: Entrant) -> str:
    """A person's level, or an AI's preset."""
    return entrant.person.level if entrant.person else entrant.player


def can_even(setup: Setup, spec: EvenOddsSpec) -> bool:
    """Whether everyone has a level, and someone would be given something."""
    return not _without_level(setup, spec) and any(_handicaps(setup, spec).values())


def is_evened_by_default(setup: Setup, spec: EvenOddsSpec) -> bool:
    """Whether people of different levels face each other."""
    a, b = ({each.person.level for each in side if each.person} for side in (setup.a, setup.b))
    return bool(a and b) and len(a | b) > 1 and can_even(setup, spec)


def evened(setup: Setup, spec: EvenOddsSpec) -> Setup:
    """Any earlier handicap is replaced. Raises `WizardDuelError` if a seat has no level."""
    if unknown := _without_level(setup, spec):
        raise WizardDuelError(
            tr(
                "The odds can't be evened: {name} is played by {player}, and only {levels} are levels.",
                name=unknown[0].name,
                player=unknown[0].player,
                levels=join_and(spec.strengths),
            )
        )
    given = _handicaps(setup, spec)
    return setup.with_seats({seat: replace(each, handicap=given[seat]) for seat, each in setup.seats.items()})


def _without_level(setup: Setup, spec: EvenOddsSpec) -> list[Entrant]:
    return [each for each in setup.seats.values() if level_of(each) not in spec.strengths]


def _handicaps(setup: Setup, spec: EvenOddsSpec) -> dict[str, Handicap | None]:
    own = {seat: spec.strengths[level_of(each)] for seat, each in setup.seats.items()}
    sizes = {"a": len(setup.a), "b": len(setup.b)}
    force = {seat: strength * _team_strength(sizes[seat[0]]) for seat, strength in own.items()}

    def sparks(seat: str) -> int:
        gap = max(strength for other, strength in own.items() if other[0] != seat[0]) / own[seat]
        return sum(gap > step for step in spec.sparks_beyond)

    return {seat: _handicap(max(force.values()) / force[seat], sparks(seat), spec) for seat in own}


def _team_strength(size: int) -> int:
    """A team that falls one wizard at a time deals 1 + 2 + ... times what one wizard deals in its life."""
    return sum(range(size + 1))


def _handicap(shortfall: float, sparks: int, spec: EvenOddsSpec) -> Handicap | None:
    health = _rounded(shortfall**spec.health_share)
    handicap = Handicap(health, _rounded(shortfall / health), sparks)
    return None if handicap == Handicap() else handicap


def _rounded(multiplier: float) -> float:
    return min(max(round(multiplier * _STEP) / _STEP, 1), MAX_HANDICAP)
