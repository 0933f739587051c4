"""Evens a duel: each seat gets the handicap that lets it play as strongly as the strongest."""

from dataclasses import replace

from wizard_duel.engine.handicaps import MAX_HANDICAP, EvenOddsSpec, Handicap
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
    force = {seat: strength * spec.team_strengths[sizes[seat[0]] - 1] for seat, strength in own.items()}
    # The strengths were measured with these sparks, so a seat gets them even if the strongest is its ally.
    sparks = {seat: sum(max(own.values()) / own[seat] > gap for gap in spec.sparks_beyond) for seat in own}
    return {seat: _handicap(max(force.values()) / force[seat], sparks[seat], spec) for seat in own}


def _handicap(shortfall: float, sparks: int, spec: EvenOddsSpec) -> Handicap | None:
    health = _rounded(shortfall**spec.health_share)
    handicap = Handicap(health, _rounded(shortfall / health), sparks)
    return None if handicap == Handicap() else handicap


def _rounded(multiplier: float) -> float:
    return min(max(round(multiplier * _STEP) / _STEP, 1), MAX_HANDICAP)
