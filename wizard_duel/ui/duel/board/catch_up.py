"""What no event tells, asked of a live duel whenever the board has caught up with it."""

from dataclasses import replace

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.resolving.aim import resolve_chant
from wizard_duel.ui.duel.board.board import Board


def catch_up(board: Board, duel: Duel) -> None:
    for seat, figure in board.figures.items():
        figure.counters = duel.counters(seat)
        if not figure.spec.is_monster:
            rules = duel.rules_of(seat)
            figure.spark_slots, figure.spark_length = rules.max_sparks, rules.spark_length
            figure.bank_size = rules.bank_size
        # A chant's target may have fallen, or a trait come into play, since it was made.
        if figure.chant and (threat := duel.threat(seat)):
            figure.chant.target, figure.chant.damage = threat.target, threat.impact.damage
        if (chant := duel.wizards[seat].chant) and figure.next_threat >= 0 and not duel.over:
            following = replace(chant, threat=figure.next_threat, standing=chant.word)
            figure.next_damage = resolve_chant(duel.state, duel.wizards[seat], following).impact.damage
    for side, belongings in board.belongings.items():
        for relic_id, relic in belongings.relics.items():
            relic.counters = duel.counters(f"{side}1", relic_id)
