from copy import deepcopy
from dataclasses import fields, replace

from pydantic import TypeAdapter

from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.goods.good import Good, given
from wizard_duel.campaign.trial_runs import start_trial
from wizard_duel.engine.snapshot import Snapshot, take

_SNAPSHOT = TypeAdapter(Snapshot)


def whole(run):
    """All that a live run holds but its content. It does not use the conversion that saving does."""
    held = {each.name: getattr(run, each.name) for each in fields(run)}
    tower = {each.name: getattr(run.tower, each.name) for each in fields(run.tower) if each.name != "content"}
    # As plain data, since a duel stores each monster as a plain wizard.
    duel = run.last_duel and _SNAPSHOT.dump_python(take(run.last_duel.state))
    return deepcopy(held | {"tower": tower, "last_duel": duel})


def pick(run, number):
    """Takes a choice by its place on the screen."""
    run.choose(run.offered()[number], wait=True)


def set_out(run):
    """Takes a new run to its first map, with no opening."""
    pick(run, 0)
    run.scene, run.climb = None, run.climb.scouted(run.tower, run.party.ids)


def at_a_puzzle(content):
    key = next(key for key, each in content.campaign.events.items() if each.choices[0].puzzle == "anagram")
    pick(run := start_trial(content, "pip", "normal", ("event", key), seed=1), 0)
    return run


def give(run, kind, *ids):
    for key in ids:
        run.party = given(run.tower, run.party, Good(kind, key))


def with_gold(run, gold):
    run.party = replace(run.party, pack=replace(run.party.pack, gold=gold))
    return run


def duel_step(run, stand_in):
    """One move of either side, or leaving a finished duel, as a front end does it."""
    duel = run.duel
    if duel.over:
        run.finish_duel()
    else:
        duel.play(choose_move(duel, duel.setup.seats[duel.actor.seat].ai or stand_in))
