"""A kind of stop needs only its one definition."""

import pytest

from tests.campaign.runs import set_out, whole
from wizard_duel.campaign.facts import quoted
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.scene import Offer, Scene, takes
from wizard_duel.campaign.stops.stop import STOP_KINDS, Placement, StopKind
from wizard_duel.campaign.views import chart, log_lines, summary, view
from wizard_duel.cli.campaign.run_text import map_lines, view_lines
from wizard_duel.messages import Message

WELL = StopKind(
    "well",
    Message("Wishing Well"),
    symbol="spiral",
    colour="CYAN",
    description=Message("Somebody's wishes, in coin."),
    placements={"well": Placement(starts_act=True, odds=1000)},
    enter=lambda here: Scene(
        "well", (*takes([Good("gold", amount=30 * here.stop.floor)]), Offer("leave")), quoted(["It glints."])
    ),
)


def at_the_well(content, monkeypatch):
    monkeypatch.setitem(STOP_KINDS, "well", WELL)
    run = Run.start(content, "pip", seed=1)
    set_out(run)
    return run, next(choice for choice in run.choices() if choice.kind == "well")


def test_a_new_kind_is_placed_shown_saved_and_played(content, monkeypatch, launch):
    run, well = at_the_well(content, monkeypatch)
    card = chart(run).places[well.target.id].card
    assert (well.label, card.symbol, card.text) == ("Wishing Well", "spiral", "Somebody's wishes, in coin.")
    assert any("Wishing Well" in line for line in map_lines(run))
    run.choose(well)
    assert launch().save(run).notices == []
    loaded = launch().load().run
    assert whole(loaded) == whole(run)
    assert list(view_lines(loaded)) == ["Wishing Well.", "It glints.", "1. Gain 30 gold.", "2. Leave."]
    loaded.choose(loaded.choices()[0])
    assert (loaded.gold, view(loaded).phase, loaded.floor) == (run.gold + 30, "map", 2)
    assert (summary(loaded).road[0].title, log_lines(loaded)[-1]) == ("Wishing Well", (1, "Wishing Well."))


def test_a_save_with_an_unknown_kind_is_left_for_the_release_that_wrote_it(content, launch):
    with pytest.MonkeyPatch.context() as patch:
        launch().save(at_the_well(content, patch)[0])
    run, _, [notice] = launch().load()
    assert (run, "newer" in notice) == (None, True)
