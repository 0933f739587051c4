"""Who takes the people's seats of `play`, and whether the odds are evened."""

import argparse

from wizard_duel.cli.console import eprint
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.even_odds import is_evened_by_default
from wizard_duel.engine.specs import HUMAN, Setup
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.player.names import checked_name
from wizard_duel.player.players import Players
from wizard_duel.referee.keyboard_duel import seated


def with_players(content: Content, setup: Setup, args: argparse.Namespace) -> Setup:
    if not (args.friend or args.even):
        return setup
    people = [seat for seat, each in setup.seats.items() if each.player == HUMAN]
    friends = _friends_by_seat(people, [checked_name(name) for name in args.friend])
    players = Players(args.profile.shared)
    own = players.of(args.profile)
    # A friend who is new must not be taken for the first player of an unused folder.
    seats = {seat: players.find(friends[seat]) or players.add(friends[seat]) for seat in friends}
    setup = seated(setup, {seat: seats.get(seat, own) for seat in people})
    if not (is_evened_by_default(setup, content.even_odds) if args.even is None else args.even):
        return setup
    setup = content.evened(setup)
    if not content.can_even(setup):
        eprint(tr("Everyone has the same level, so the odds are even already."))
    return setup


def _friends_by_seat(people: list[str], names: list[str]) -> dict[str, str]:
    """A single friend gets all the other side's seats. Several get one each, after the player's own."""
    others = [seat for seat in people if seat[0] != people[0][0]]
    if len(names) == 1 and others:
        return dict.fromkeys(others, names[0])
    if names and len(names) != len(people) - 1:
        raise WizardDuelError(
            tr("Give one --friend for each other person, as in `play pip rook@human --friend Ann`.")
        )
    return dict(zip(people[1:], names, strict=False))
