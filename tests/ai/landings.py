"""Duels of bundled content in which every chant is forecast, and then compared with what lands.

`python -m tests.ai.landings FIRST LAST` sweeps those seeds and prints the counts.
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random

from tests.engine.table import CONTENT
from wizard_duel import Duel, Move
from wizard_duel.ai.forecast import forecast
from wizard_duel.engine import events as ev
from wizard_duel.engine.belongings import Belongings, Potion, Relic

RELICS, POTIONS = CONTENT.campaign.relics, CONTENT.campaign.potions


def side(luck, roster, packed):
    entrants = [
        CONTENT.entrant(each, "adept") for each in luck.sample(list(roster), luck.choice([1, 1, 2, 3]))
    ]
    if packed:
        pack = Belongings(
            tuple(Relic(key, RELICS[key]) for key in luck.sample(list(RELICS), luck.randint(1, 5))),
            tuple(Potion(key, POTIONS[key]) for key in luck.choices(list(POTIONS), k=luck.randint(0, 3))),
            luck.choice([0, 45, 120]),
        )
        entrants[0] = replace(entrants[0], pack=pack)
    return [replace(each, toughness=luck.choice([1, 3])) for each in entrants]


def any_move(duel, luck):
    """Wilder than an AI: it uses items at any time, and aims its sparks and its best counters at chanters."""
    chanters = [each for each in duel.enemies if each.chant]
    target = luck.choice(chanters if chanters and luck.random() < 0.6 else duel.enemies)
    if duel.items() and luck.random() < 0.2:
        return Move("use", target=target.seat, item=luck.choice(duel.items()).id)
    words = duel.words("everyday")
    if not words or luck.random() < 0.08:
        return Move("swap")
    word = max(luck.choices(words, k=luck.choice([1, 8, 40])), key=len)
    if duel.must_chant or luck.random() < 0.5:
        return Move("chant", word, target.seat)
    return Move("cast", word, target.seat, sparks=luck.randint(0, duel.actor.sparks) if target.chant else 0)


def landings(seed, turns=24):
    """Each chant's forecast, with the damage that got past shields and a phase's stop."""
    luck = Random(seed)
    foes = luck.choice(
        [CONTENT.wizards, CONTENT.monsters, CONTENT.monsters, CONTENT.bosses, CONTENT.fighters]
    )
    setup = CONTENT.setup(
        side(luck, CONTENT.wizards, luck.random() < 0.7), side(luck, foes, luck.random() < 0.2)
    )
    duel, hanging = Duel.start(setup, seed), {}
    while not duel.over and duel.turn < turns:
        move = any_move(duel, luck)
        if move.action == "chant":
            hanging[duel.actor.seat] = forecast(duel, move)
        for event in duel.play(move):
            match event:
                case ev.Countered(shattered=True) if event.chanter in hanging:
                    yield duel, hanging.pop(event.chanter), 0
                case ev.Damaged(cause="chant") if event.source in hanging:
                    yield duel, hanging.pop(event.source), event.amount + event.overkill


def lies_within(dealt, bounds):
    return bounds.least <= dealt and (dealt <= bounds.most or bounds.open_ended)


if __name__ == "__main__":
    counts = Counter()
    for seed in range(*map(int, sys.argv[1:])):
        for duel, seen, dealt in landings(seed):
            least, most, open_ended = seen.range
            kind = "team" if len(duel.state.living(seen.outcome.impact.seat[0])) > 1 else "alone"
            counts[kind, "chants"] += 1
            counts[kind, "exact"] += least == most and not open_ended
            counts[kind, "open-ended"] += open_ended
            counts[kind, "can be shattered"] += seen.risk == "shattered"
            counts[kind, "else from 0"] += seen.risk != "shattered" and not least and bool(most)
            if not lies_within(dealt, seen.range):
                counts[kind, "OUTSIDE"] += 1
                print(f"Seed {seed}: {seen.outcome.word} landed for {dealt}, outside {seen.range}")
    for (kind, name), count in sorted(counts.items()):
        print(kind, name, count)
