"""How often advice praises a move, and how often it offers a better one. An AI grade plays the person."""

from collections import Counter
from dataclasses import replace
from random import Random

from wizard_duel.ai.player import choose_move
from wizard_duel.content.loading import bundled_content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.levels import Person, PlayerLevel
from wizard_duel.engine.specs import HUMAN
from wizard_duel.seat.advice import Adviser

_DUELS = 10


def verdicts(level: PlayerLevel, enemies: list[str]) -> Counter[str]:
    content, found = bundled_content(), Counter[str]()
    for seed in range(_DUELS):
        rng, adviser = Random(seed), Adviser()
        hero = replace(content.entrant("pip", HUMAN), person=Person("Ann", level))
        duel = Duel.start(content.setup([hero], [content.entrant(rng.choice(enemies), level)]), seed)
        while not duel.over:
            move = choose_move(duel, content.ai[level], rng)
            if duel.actor.seat == "a1" and move.action != "use":
                adviser.note(Duel(duel.state.copy(0)), move)
                advice = adviser.advice(None)
                found[advice.verdict if advice else "silent"] += 1
            duel.play(move)
    return found


def main() -> None:
    content = bundled_content()
    for level in ("novice", "adept"):
        for kind, enemies in (("wizards", content.wizards), ("monsters", content.monsters)):
            found = verdicts(level, sorted(enemies))
            print(f"{level} against {kind}: {found.total()} moves,", end=" ")
            print(f"{found['best']} praised, {found['missed']} with a better move offered")


if __name__ == "__main__":
    main()
