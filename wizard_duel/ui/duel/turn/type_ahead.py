"""Queues the letters and commands that are typed before a person's turn."""

from collections import deque
from functools import partial

from wizard_duel.ui.duel.turn.turn_input import TurnInput
from wizard_duel.ui.toolkit.commands import TARGETS, Command
from wizard_duel.ui.toolkit.view import Actions

_AFTER_LETTERS = (Command.CAST, Command.CHANT, Command.SWAP, Command.ERASE, Command.OTHER_TILE)


class TypeAhead:
    def __init__(self) -> None:
        self._strokes: deque[str | Command] = deque()

    def __bool__(self) -> bool:
        return bool(self._strokes)

    @property
    def letters(self) -> str:
        return "".join(stroke for stroke in self._strokes if not isinstance(stroke, Command))

    def add(self, stroke: str | Command) -> None:
        self._strokes.append(stroke)

    def clear(self) -> None:
        self._strokes.clear()

    def commands(self) -> Actions:
        """The commands that can be queued. Those that act on a word are offered only after a letter."""
        waiting = {each: partial(self.add, each) for each in (*(_AFTER_LETTERS if self else ()), *TARGETS)}
        return {**waiting, Command.CLEAR: self.clear} if self else waiting

    def play_next(self, turn: TurnInput) -> None:
        stroke = self._strokes.popleft()
        if not isinstance(stroke, Command):
            turn.type(stroke)
        elif action := turn.commands().get(stroke):
            action()
