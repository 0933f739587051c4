"""An example to copy. Try it with `wizard-duel simulate pip@wizard_duel.bots.greedy:Greedy pip`."""

from random import Random

from wizard_duel import Duel, Move


class Greedy:
    """Plays for the most damage now, counters included, and chants what the enemy can't shatter."""

    def choose(self, duel: Duel, rng: Random) -> Move:
        moves = duel.moves("everyday") or duel.moves()
        rng.shuffle(moves)  # so that ties fall at random
        return max(moves, key=lambda move: self.worth(duel, move))

    def worth(self, duel: Duel, move: Move) -> float:
        outcome = duel.preview(move)
        if move.action == "chant":
            held, needed = duel.exposure(move.word)
            return 0.6 * outcome.impact.damage if held < needed else 0
        threat = duel.threat(outcome.target)
        prevented = threat.impact.damage if threat and outcome.shatters else 0
        return outcome.impact.damage + prevented + 100 * outcome.impact.kills
