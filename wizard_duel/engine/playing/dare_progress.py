"""How a duel's dare stands, and what a word does to it."""

from wizard_duel.engine.dares import Dare, DareProgress
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.state import State


def dare_progress(state: State) -> DareProgress:
    """The turn in progress counts once it has ended."""
    turns = sum(wizard.turns for seat, wizard in state.wizards.items() if seat[0] == "a")
    return DareProgress.read(state.memory, turns)


def progress_after(state: State, dare: Dare, outcome: Outcome, *, chanted: bool) -> DareProgress:
    """For a word that the actor is about to play. A chant is judged as it is begun."""
    word = Situation(
        state, state.actor, state.wizards[outcome.target], outcome.word, outcome.tiles, outcome.tiles,
        chanted, whole_bank=outcome.whole_bank, strikes=outcome.strikes, sparked=outcome.sparked,
    )  # fmt: skip
    return dare_progress(state).after(dare, word, shatters=outcome.shatters)


def kept_dare(state: State) -> bool:
    dare = state.setup.dare
    return bool(dare and state.winner == "a" and dare_progress(state).standing(dare, over=True) == "met")
