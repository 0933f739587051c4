"""What "Even the odds" gives, as text that both sides read."""

from wizard_duel.engine.handicaps import Handicap
from wizard_duel.engine.specs import Setup
from wizard_duel.messages import join_and, tr, tr_plural
from wizard_duel.text.narration import seat_names


def odds_lines(setup: Setup) -> tuple[str, ...]:
    """A sentence for each seat that is given something."""
    names = seat_names(setup)
    return tuple(
        tr("{name} gets {gifts}.", name=names[seat], gifts=describe_handicap(each.handicap))
        for seat, each in setup.seats.items()
        if each.handicap
    )


def odds_in_brief(setup: Setup) -> str:
    """For where only one sentence fits. Empty if nothing is given."""
    lines = odds_lines(setup)
    if len(lines) < 2:
        return "".join(lines)
    return tr_plural("{count} wizard gets help.", "{count} wizards get help.", len(lines))


def describe_handicap(handicap: Handicap) -> str:
    health, damage, sparks = handicap.health, handicap.damage, handicap.sparks
    gifts = [
        tr("×{factor:g} health", factor=health) if health > 1 else "",
        tr("×{factor:g} damage", factor=damage) if damage > 1 else "",
        tr_plural("{count} spark against each chant", "{count} sparks against each chant", sparks)
        if sparks
        else "",
    ]
    return join_and([*filter(None, gifts)] or [tr("nothing")])
