"""Advice on a person's last move, worked out while they think about the next.

Against a team it can take half a second, which would be felt as a stall between the key and the count.
"""

from concurrent.futures import Future, ThreadPoolExecutor, wait

from wizard_duel.ai.advice import Advice, review
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move

_THINKER = ThreadPoolExecutor(1, "adviser")


class Adviser:
    def __init__(self) -> None:
        self._played: tuple[Duel, Move] | None = None
        self._advice: Future[Advice | None] | None = None

    @property
    def advice(self) -> Advice | None:
        """None until it is ready."""
        return self._advice.result() if self._advice and self._advice.done() else None

    def note(self, before: Duel, move: Move) -> None:
        """`before` is a copy of the duel as it stood, which nothing else may use."""
        self._played, self._advice = (before, move), None

    def think(self, patience: float | None) -> None:
        """Waits that many seconds for the advice, or with None until it comes."""
        if self._played:
            self._advice, self._played = _THINKER.submit(review, *self._played), None
            wait([self._advice], patience)
