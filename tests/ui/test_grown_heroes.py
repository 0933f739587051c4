import pytest

from tests.campaign.runs import give, pick, set_out
from tests.ui.climber import enter, show
from wizard_duel.campaign.run import Run
from wizard_duel.content.loading import bundled_content
from wizard_duel.text.descriptions import describe_trait

pytestmark = pytest.mark.slow


def test_an_opening_is_chosen_with_the_mouse(game):
    run = Run.start(game.app.content, "pip", seed=1, guided=True)
    pick(run, 0)
    show(game, run)
    before = run.party
    game.click(run.choices()[0].label)
    assert run.phase == "map"
    assert run.party != before


@pytest.mark.parametrize("size", [(960, 540), (1280, 720)])
@pytest.mark.parametrize("hero", bundled_content().wizards)
def test_a_heros_panel_holds_all_its_rules_with_its_three_longest_ways(game, hero, size):
    game.resize(*size)
    content = game.app.content
    ways, run = content.campaign.ways, Run.start(content, hero, seed=1)
    set_out(run)
    for boss in (1, 2, 3):
        pair = [key for key, way in ways.items() if (way.hero, way.boss) == (hero, boss)]
        give(run, "way", max(pair, key=lambda key: len(describe_trait(ways[key].traits[0], names=content))))
    show(game, enter(run, "fight"))
    shown = " ".join(text for text, _ in game.texts())
    rules = [describe_trait(trait, names=content) for trait in run.party.hero.wizard.traits]
    assert [rule for rule in rules if rule not in shown] == []


def test_the_wait_for_a_way_is_shown_on_the_heros_card(game):
    content = game.app.content
    key, way = next((key, way) for key, way in content.campaign.ways.items() if way.traits[0].every > 1)
    run = Run.start(content, way.hero, seed=1)
    set_out(run)
    give(run, "way", key)
    card = show(game, enter(run, "fight")).board.figures["a1"].place.card
    assert f"{way.traits[0].every} To Go" in [text for text, box in game.texts() if card.holds(box.centre)]
