from tests.campaign.runs import give
from wizard_duel.campaign.goods.good import Good, card_of, lack_of_room, mention
from wizard_duel.campaign.run import Run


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
    assert text.endswith(".\nYour hero's health and maximum health grow by 7.")


def test_an_ally_with_no_room_says_how_many_relics_to_sell(modded):
    run = Run.start(modded("campaign: {relic_slots: 3, ally_slots: 2}"), "morwen", seed=1)
    refusals = []
    for relic in ("geode", "green_ink", "dagger"):
        give(run, "relic", relic)
        refusals.append(lack_of_room(run.tower, run.party, Good("ally", "pip")))
    takes = "An ally takes 2 relic slots."
    assert refusals == ["", f"{takes} Sell 1 relic first.", f"{takes} Sell 2 relics first."]


def test_a_wound_is_in_points_with_an_ally_too(content):
    run = Run.start(content, "morwen", seed=1)
    give(run, "ally", "pip")
    text = card_of(run.tower, run.party, Good("health", amount=-50)).text
    assert text == f"Lose {run.party.hero.max_health // 2} health, and allies in proportion."


def test_a_good_with_no_label_is_mentioned_without_brackets(content):
    run = Run.start(content, "morwen", seed=1)
    assert mention(run.tower, run.party, Good("slot")) == "Another slot – Your row holds one more relic."
