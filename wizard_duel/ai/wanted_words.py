"""Finds the words that break a target's guard, or shatter its deadly threat."""

from collections.abc import Sequence
from itertools import islice

from wizard_duel.engine.chant import matches
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.guards import guard_hit
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.moves import tile_picker_for
from wizard_duel.engine.wizard import Wizard

_EACH_KIND = 2


def wanted_words(duel: Duel, words: Sequence[str], target: Wizard) -> list[str]:
    """The first few of `words` of each kind."""
    actor, wanted = duel.actor, list[str]()
    if target.standing_guards:
        picker = tile_picker_for(duel.state, actor)

        def breaks_a_guard(word: str) -> bool:
            tiles = picker.spell(word) or ()
            hit = guard_hit(target.spec.guards, Situation(duel.state, actor, target, word, tiles, tiles))
            return bool(hit and hit.met)

        wanted += islice(filter(breaks_a_guard, words), _EACH_KIND)
    if (chant := target.chant) and target.has_deadly_chant:
        needed = chant.needed - actor.sparks
        wanted += islice((word for word in words if matches(chant.standing, word) >= needed), _EACH_KIND)
    return wanted
