import pytest

from tests.campaign.runs import give, set_out
from wizard_duel.campaign.goods.good import Good, card_of, lack_of_room, mention, selling_price
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.scene import Scene, takes
from wizard_duel.campaign.tower import RunError


def test_a_card_explains_a_letter_type_only_to_a_hero_who_is_never_dealt_it(content):
    def text(hero, kind, key):
        run = Run.start(content, hero, seed=1)
        return card_of(run.tower, run.party, Good(kind, key)).text

    assert text("pip", "relic", "geode").endswith("Each GEM tile – You deal ×1.3 damage.")
    assert text("pip", "potion", "gem_syrup").endswith("Each GEM tile – You deal ×1.3 damage.")
    assert "Each POISON tile" in text("pip", "relic", "green_ink")
    assert "Each POISON tile" not in text("morwen", "relic", "green_ink")


def test_a_trainings_health_does_not_read_as_an_effect_of_each_tile(modded):
    content = modded("campaign: {trainings: {fire: {add_health: 7}}}")
    run = Run.start(content, "morwen", seed=1)
    text = card_of(run.tower, run.party, Good("training", "fire")).text
    assert text.startswith("Your hero's odds of FIRE tiles go from 0% to ")
    assert text.endswith(".\nYour hero gains 7 health and maximum health.")


def test_an_ally_with_no_room_says_how_many_relics_to_sell(modded):
    run = Run.start(modded("campaign: {relic_slots: 3, ally_slots: 2}"), "morwen", seed=1)
    refusals = []
    for relic in ("geode", "green_ink", "dagger"):
        give(run, "relic", relic)
        refusals.append(lack_of_room(run.tower, run.party, Good("ally", "pip")))
    takes = "An ally takes 2 relic slots."
    assert refusals == ["", f"{takes} Sell 1 relic first.", f"{takes} Sell 2 relics first."]


def test_an_ally_replaces_enough_relics_or_none(modded):
    run = Run.start(modded("campaign: {relic_slots: 3, ally_slots: 2}"), "morwen", seed=1)
    set_out(run)
    give(run, "relic", "geode", "green_ink", "dagger")
    run.scene = Scene("event", takes([Good("ally", "pip")]))
    (ally,), before = run.offered(), run.party
    for places in (0, [1, 1], [0, 3], []):
        with pytest.raises(RunError):
            run.choose(ally, replacing=places)
        assert run.party == before
    run.choose(ally, replacing=[0, 2])
    paid = sum(selling_price(run.tower, Good("relic", key)) for key in ("geode", "dagger"))
    assert (run.party.ids, run.party.relic_ids) == (["morwen", "pip"], ["green_ink"])
    assert run.gold == before.pack.gold + paid


def test_a_wound_is_in_points_with_an_ally_too(content):
    run = Run.start(content, "morwen", seed=1)
    give(run, "ally", "pip")
    text = card_of(run.tower, run.party, Good("health", amount=-50)).text
    assert text == f"Lose {run.party.hero.max_health // 2} health, and allies in proportion."


def test_a_good_with_no_label_is_mentioned_without_brackets(content):
    run = Run.start(content, "morwen", seed=1)
    assert mention(run.tower, run.party, Good("slot")) == "Another slot – Your row holds one more relic."
