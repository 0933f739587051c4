"""Puts a run where a test wants it, and opens it in the window."""

from dataclasses import replace

from tests.campaign.runs import duel_step, pick, set_out
from wizard_duel.campaign.dares import dare_at
from wizard_duel.campaign.goods.good import Good, given
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.stops.event_pages import open_page
from wizard_duel.campaign.stops.stop import StopContext


def new_run(game, seed=1, relics=0, potions=0, allies=(), gold=0, **terms):
    """On its first map."""
    run, campaign = Run.start(game.app.content, "cinder", seed=seed, **terms), game.app.content.campaign
    set_out(run)
    goods = [Good("relic", key) for key in list(campaign.relics)[:relics]]
    goods += [Good("potion", key) for key in list(campaign.potions)[:potions]]
    for good in (*goods, *(Good("ally", key) for key in allies), Good("gold", amount=gold)):
        run.party = given(run.tower, run.party, good)
    return run


def enter(run, kind, **changes):
    """Makes the first stop on offer one of this kind, and goes there."""
    stops, stop = list(run.climb.stops), run.climb.onward[0]
    plain = {} if kind == "fight" else {"size": 0, "prize": "", "foes": ()}
    stops[stop.id] = replace(stop, kind=kind, **plain | changes)
    run.climb = replace(run.climb, stops=tuple(stops))
    pick(run, 0)
    return run


def leap_to(run, stop):
    """Enters a stop further up its map."""
    below = next(each for each in run.climb.stops if stop.id in each.leads_to)
    run.climb = run.climb.entered(below).scouted(run.tower, run.party.ids)
    run.choose(next(each for each in run.choices() if each.target.id == stop.id), wait=True)
    return run


def at_the_boss(run):
    return leap_to(run, run.climb.stops[-1])


def dared(run):
    return leap_to(run, next(stop for stop in run.climb.stops if dare_at(run.tower, run.climb.act, stop)))


def meet(run, event):
    stop = enter(run, "event").stop
    run.scene = open_page(StopContext(run.tower, run.party, run.climb.act, stop), event)
    return run


def win(run):
    """Ends its duel with a word or two."""
    duel = run.duel
    while not duel.over:
        for seat, wizard in duel.wizards.items():
            wizard.health = min(wizard.health, 1) if seat.startswith("b") else wizard.max_health
        duel_step(run, run.tower.content.ai["adept"])
    run.finish_duel()
    return run


def show(game, run):
    from wizard_duel.ui.tower.routing import climb

    game.app.save_slot.load()
    climb(game.app, run)
    game.wait(2)
    return game.view
