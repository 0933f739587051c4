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
    gifts = {
        tr("×{factor:g} health", factor=health): health > 1,
        tr("×{factor:g} damage", factor=damage): damage > 1,
        tr_plural("{count} spark against each chant", "{count} sparks against each chant", sparks): sparks
        > 0,
    }
    return join_and([text for text, given in gifts.items() if given] or [tr("nothing")])
