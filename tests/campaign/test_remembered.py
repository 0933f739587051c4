"""What lasts a run can't be renewed, lost or handed on by rearranging the party."""

from random import Random

import pytest

from tests.campaign.conftest import WALKOVER
from tests.campaign.runs import give
from wizard_duel.campaign.goods.good import Good, given
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.run import Run
from wizard_duel.engine.bound_traits import copied_by
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move

# Each owner pays a different sum once a run, so the purse says who has paid, and how often.
PAYERS = """
wizards:
  rook:
    traits: [{name: Tip, when: {event: duel_start}, uses: 1, lasts: run, effects: {gold: 7}}]
  zahir:
    traits: [{name: Tip, when: {event: duel_start}, uses: 1, lasts: run, effects: {gold: 50}}]
campaign:
  relics:
    ones:
      name: Ones
      traits: [{name: Tip, when: {event: duel_start}, uses: 1, lasts: run, effects: {gold: 1}}]
    hundreds:
      name: Hundreds
      traits: [{name: Tip, when: {event: duel_start}, uses: 1, lasts: run, effects: {gold: 100}}]
"""


@pytest.fixture(scope="module")
def payers(modded):
    return modded(WALKOVER, PAYERS)


def sit_down(run):
    """Starts a duel and leaves it, and returns the gold that its start paid."""
    before = run.party.pack.gold
    content = run.tower.content
    duel = Duel.start(content.setup(run.party.entrants, [content.entrant("cinder")]), 1)
    run.party = run.party.as_in(duel)
    return run.party.pack.gold - before


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_each_owner_pays_exactly_once_however_the_party_is_rearranged(payers, seed):
    run, luck, paid = Run.start(payers, "pip", seed=1), Random(seed), set()
    for _ in range(40):
        party, key = (
            run.party,
            luck.choice(["ones", "hundreds", "mirror", "mirror", "pistol", "rook", "zahir"]),
        )
        if key in party.ids:
            run.party = party.without_member(party.ids.index(key))
        elif key not in party.relic_ids:
            run.party = given(run.tower, party, Good("ally" if key in payers.wizards else "relic", key))
        elif luck.random() < 0.3:
            run.party = party.without_relic(party.relic_ids.index(key))
        else:
            run.party = party.with_relic_moved(
                party.relic_ids.index(key), luck.randrange(len(party.relic_ids))
            )
        if luck.random() < 0.6:
            relics = run.party.pack.relics
            owners = {(key, "own") for key in run.party.ids + run.party.relic_ids}
            owners |= {(model.id, "copy") for at in range(len(relics)) if (model := copied_by(relics, at))}
            pays = {"ones": 1, "hundreds": 100, "rook": 7, "zahir": 50}
            assert sit_down(run) == sum(pays.get(key, 0) for key, _ in owners - paid)
            paid |= owners


def test_a_copys_tally_for_one_relic_is_not_read_as_anothers(content):
    run = Run.start(content, "pip", seed=1)
    give(run, "relic", "pistol", "clock", "mirror")
    duel = Duel.start(content.setup(run.party.entrants, [content.entrant("basalt")]), 1)
    duel.play(Move("cast", duel.words()[0]))
    run.party = run.party.as_in(duel).with_relic_moved(2, 1)
    duel = Duel.start(content.setup(run.party.entrants, [content.entrant("basalt")]), 1)
    assert duel.counters("a1", "mirror") == {"left": 2}


def test_what_is_set_aside_is_saved(payers, launch):
    run = Run.start(payers, "pip", seed=1)
    give(run, "relic", "ones", "mirror")
    give(run, "ally", "rook")
    assert sit_down(run) == 1 + 1 + 7
    run.move_relic(0, 1)
    run.dismiss(1)
    launch().save(run)
    run = launch().load().run
    run.move_relic(0, 1)
    give(run, "ally", "rook")
    assert sit_down(run) == 0


@pytest.mark.parametrize("used", [False, True])
def test_a_relic_that_was_used_up_and_sold_is_not_offered_again(payers, used):
    run = Run.start(payers, "pip", seed=1)
    give(run, "relic", "ones")
    if used:
        sit_down(run)
    run.sell_relic(0)
    offered = GoodsPicker(run.tower, run.party, Random(1)).relics(999, {})
    assert (Good("relic", "ones") in offered) != used
