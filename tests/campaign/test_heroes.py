"""Openings, and the ways in which a hero's rule grows."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.campaign.runs import give, whole
from wizard_duel.campaign.goods.good import Good, card_of
from wizard_duel.campaign.goods.hero_ways import ways_after
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.views import view
from wizard_duel.content.loading import bundled_content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move

EXAMPLE = (Path(__file__).parents[2] / "examples" / "hero" / "hero.yaml").read_text("utf-8")
WAYS = bundled_content().campaign.ways


def offered_ways(run, boss):
    return {good.id for good in ways_after(run.tower, run.party, boss)}


def test_each_hero_has_two_ways_of_its_own_after_each_boss(content):
    for hero in content.wizards:
        run = Run.start(content, hero, seed=1)
        for boss in range(1, len(run.tower.acts) + 1):
            assert [WAYS[key].hero for key in offered_ways(run, boss)] == [hero, hero]


def test_every_way_multiplies_and_no_two_of_the_heroes_are_one_rule():
    own = [trait for way in WAYS.values() if way.hero for trait in way.traits]
    assert all(trait.effects.multiply > 1 for trait in own)
    assert len({repr((trait.when, trait.per, trait.every)) for trait in own}) == len(own)


@pytest.mark.slow
def test_a_way_is_chosen_after_the_prize_of_a_boss_and_is_saved(walkover, advance, launch):
    run = advance(Run.start(walkover, "pip", "walkover", seed=1), lambda run: run.phase == "way")
    assert run.stop.kind == "boss"
    assert {choice.label for choice in run.choices()} == {"Three Will Do", "Spiky"}
    assert view(run).title == "Your rule grows"
    for _ in range(2):
        launch().save(run)
        assert whole(launch().load().run) == whole(run)
        if run.phase == "way":
            run.choose(next(each for each in run.choices() if each.label == "Spiky"))
    assert run.climb.act == 1
    assert [trait.name for trait in run.party.hero.wizard.traits] == ["Short and Sharp", "Spiky"]


def test_a_way_multiplies_only_the_words_that_it_asks_for(content):
    def damage(run, word):
        duel = Duel.start(replace(content.setup("pip", "aldric"), a=run.party.entrants), 1)
        duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in "JAZZYBOXQ"])
        duel.play(Move("cast", word))
        return duel.wizards["b1"].max_health - duel.wizards["b1"].health

    plain, grown = (Run.start(content, "pip", seed=1) for _ in range(2))
    give(grown, "way", "three_will_do")
    assert damage(grown, "BOX") == pytest.approx(2.25 * damage(plain, "BOX"), abs=1)
    assert damage(grown, "JAZZ") == damage(plain, "JAZZ") > 0


def test_a_mods_hero_has_its_own_ways_and_else_the_general_ones(easily):
    run = easily(EXAMPLE, hero="beekeeper")
    assert offered_ways(run, 1) == {"swarm", "honeycomb"}
    assert [WAYS[key].hero for key in offered_ways(run, 2)] == [None, None]
    assert card_of(run.tower, run.party, Good("way", "swarm")).text.endswith("Z turns up more often.")
    give(run, "way", "swarm")
    assert run.party.hero.wizard.letter_odds == {"B": 3, "Z": 8}


def test_the_ways_of_a_mods_hero_change_nothing_for_other_heroes(modded):
    content = modded(
        "wizards: {moth: {health: 90}}\n"
        "campaign: {ways: {lamp: {name: Lamp, hero: moth, traits: [{effects: {multiply: 2}}]}}}"
    )
    assert Run.start(content, "pip", seed=1).tower.mod_changes == ()
    assert "campaign.ways.lamp" in Run.start(content, "moth", seed=1).tower.mod_changes


def test_a_heros_own_relic_starts_with_it_and_is_never_a_prize(easily):
    run = easily(EXAMPLE, hero="beekeeper")
    assert run.party.relic_ids == ["smoker"]
    run.sell_relic(0)
    every = GoodsPicker(run.tower, run.party, run.tower.luck()).relics(999, {"common": 1})
    assert every
    assert Good("relic", "smoker") not in every
