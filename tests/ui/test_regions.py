"""The door and each region, in the window."""

import pytest

from tests.campaign.test_regions import at_door
from wizard_duel.campaign.views import chart


@pytest.mark.slow
@pytest.mark.parametrize(("act", "region"), list(enumerate(["kitchen", "press", "observatory"])))
def test_a_region_chosen_at_the_door_has_its_own_map_backdrop_and_music(game, act, region):
    from wizard_duel.ui.tower.routing import climb

    climb(game.app, run := at_door(game.app.content, act))
    spec = game.app.content.campaign.regions[region]
    assert game.shows(spec.asks)
    game.click(spec.name)
    while run.phase != "map":
        game.click(game.view.controls()[0].box)
    assert game.view.backdrop.scene == f"places/{region}"
    assert all(game.shows(f"{each.health:,}") for each in chart(run).places if each.kind == "boss")
    game.click(game.view.controls()[0].box)
    game.until(lambda: hasattr(game.view, "board"))
    assert (game.view.backdrop.scene, game.view.music) == (region, f"music_{region}")
