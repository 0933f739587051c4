"""What no event tells, asked of a live duel whenever the board has caught up with it."""

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.playing.monsters import threat_damage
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
        if duel.wizards[seat].chant and figure.next_threat >= 0 and not duel.over:
            figure.next_damage = threat_damage(duel.state, duel.wizards[seat], figure.next_threat)
    for side, belongings in board.belongings.items():
        for relic_id, relic in belongings.relics.items():
            relic.counters = duel.counters(f"{side}1", relic_id)
