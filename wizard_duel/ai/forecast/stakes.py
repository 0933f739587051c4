"""The facts that decide a move, read from the events of playing it in a copy of the duel."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from wizard_duel.engine import events as ev
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.resolving.count import damage_after


@dataclass(frozen=True)
class Stakes:
    target: str = ""
    dealt: int = 0
    """The word's damage, less what is `blocked` and `stopped`. It may be more than the target's health."""
    blocked: int = 0
    """What the target's shield takes."""
    stopped: int = 0
    """What guards or a new phase stop."""
    taken: int = 0
    """The health that the target loses in all."""
    fells: tuple[str, ...] = ()
    """The seats of the enemies who fall."""
    shatters: bool = False
    shield: int = 0
    """What the speller gains."""
    cost: int = 0
    """The health that the speller loses, from any cause."""
    falls: bool = False
    """The speller falls."""
    guards: tuple[ev.GuardChanged, ...] = ()
    """What the word does to the target's guards."""
    new_phase: bool = False
    flees: bool = False
    """The target flees."""


def stakes_of_cast(duel: Duel, move: Move) -> Stakes:
    """To the end of the actor's turn, so burning tiles and curses count. An illegal move raises."""
    # The duel's own seed would reveal the tiles to come.
    trial = duel.copy(seed=0)
    return stakes_in(trial.play(move))


def stakes_in(events: Sequence[ev.Event]) -> Stakes:
    """For the word that lands in the first event, up to the next turn."""
    word = events[0]
    assert isinstance(word, ev.WordCast | ev.ChantLanded)
    turn = list(takewhile(lambda each: not isinstance(each, ev.TurnStarted), events))
    hits = [each for each in turn if isinstance(each, ev.Damaged)]
    hit = next((each for each in hits if each.cause in ("word", "chant")), None)
    dealt, blocked = (hit.amount + hit.overkill, hit.absorbed) if hit else (0, 0)
    before_hit = takewhile(lambda each: each is not hit, turn)
    fallen = [each.seat for each in turn if isinstance(each, ev.Fell)]
    return Stakes(
        target=word.target,
        dealt=dealt,
        blocked=blocked,
        stopped=damage_after(word.steps[-1]) - dealt - blocked,
        taken=sum(each.amount for each in hits if each.seat == word.target),
        fells=tuple(seat for seat in fallen if seat[0] != word.seat[0]),
        shatters=any(isinstance(each, ev.Countered) and each.shattered for each in turn),
        shield=sum(each.amount for each in turn if isinstance(each, ev.Shielded) and each.seat == word.seat),
        cost=sum(each.amount for each in hits if each.seat == word.seat),
        falls=word.seat in fallen,
        guards=tuple(each for each in before_hit if isinstance(each, ev.GuardChanged)),
        new_phase=any(isinstance(each, ev.PhaseChanged) and each.seat == word.target for each in turn),
        flees=ev.Fled(word.target) in turn,
    )
