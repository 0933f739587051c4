"""The bundled relics and potions: that there are enough, that they differ, and that each does something."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from wizard_duel.content.loading import load_content
from wizard_duel.engine.belongings import Belongings, Potion, Relic
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import ItemUsed, TraitFired
from wizard_duel.engine.moves import Move
from wizard_duel.engine.references import references
from wizard_duel.lexicon import ENGLISH
from wizard_duel.paths import ASSETS
from wizard_duel.text.descriptions import describe_potion, describe_relic

CAMPAIGN = load_content().campaign
RELICS, POTIONS = CAMPAIGN.relics, CAMPAIGN.potions
FIRST_RELEASE = """
    dagger buckler star scroll crown bell hourglass tail quill mark key dawn ouroboros mask shell
    prism lipogram coin moon whisper spring anchor fork shard heckler hymnal candle whetstone thorns
    vial weather glove last_word heart blood_ink
"""
BUILDS = {
    "short",
    "long",
    "letter",
    "theme",
    "shatter",
    "chant",
    "gem",
    "poison",
    "gold",
    "shield",
    "wordplay",
}
PLAIN_BONUSES = {
    "power", "damage_percent", "damage", "storm", "shield", "shield_percent", "heal", "drain_percent",
    "poison", "burn", "freeze", "self_damage", "give", "take",
}  # fmt: skip


def shape(relic):
    """Its rules without their numbers, letters, themes, tile types and counters' names."""
    counters = {name for trait in relic.traits for name in trait.effects.gain or ()}
    return frozenset(
        (
            (trait.when.event, *trait.when.given, trait.every > 1),
            "counter" if trait.per in counters else trait.per,
            tuple(trait.effects.given),
        )
        for trait in relic.traits
    )


def grows(relic):
    return any(trait.effects.gain and trait.lasts == "run" for trait in relic.traits)


def multiplies(relic):
    return any(trait.effects.multiply > 1 for trait in relic.traits)


def test_there_are_enough_of_each_rarity():
    rarities = Counter(relic.rarity for relic in RELICS.values())
    assert len(RELICS) >= 120
    assert rarities["common"] > rarities["uncommon"] > rarities["rare"] > rarities["boss"] >= 12
    assert len(POTIONS) >= 14


def test_the_ids_that_mods_patch_are_kept():
    assert set(FIRST_RELEASE.split()) <= RELICS.keys()


def test_no_relic_is_another_with_a_different_number_or_letter():
    def whole_shape(relic):
        return shape(relic), frozenset((rule.at, *rule.effects.given) for rule in relic.between_duels)

    first, shapes = {}, {key: whole_shape(each) for key, each in RELICS.items()}
    twins = [(key, first[each]) for key, each in shapes.items() if first.setdefault(each, key) != key]
    assert not twins


def test_no_potion_is_another_with_a_different_number():
    shapes = {
        (tuple(each.effects.given), *(ref.name for ref in references(each.effects)))
        for each in POTIONS.values()
    }
    assert len(shapes) == len(POTIONS)


def test_most_relics_are_more_than_a_condition_and_a_bonus():
    plain = [
        key
        for key, relic in RELICS.items()
        if all(each.effects.given.keys() <= PLAIN_BONUSES for each in relic.traits)
    ]
    assert len(plain) < len(RELICS) / 2


@pytest.mark.parametrize("build", sorted(BUILDS))
def test_a_build_can_grow_multiply_and_borrow_from_others(build):
    relics = [relic for relic in RELICS.values() if build in relic.builds]
    assert len(relics) >= 10
    assert any(map(grows, relics))
    assert any(map(multiplies, relics))
    assert any(relic.rarity == "boss" for relic in relics)
    assert len({other for relic in relics for other in relic.builds} - {build}) >= 3


def test_no_build_is_misspelt():
    assert {build for relic in RELICS.values() for build in relic.builds} == BUILDS


def test_each_has_a_name_a_flavour_and_a_short_text_of_its_own(content):
    texts = {key: describe_relic(each, names=content) for key, each in RELICS.items()}
    texts |= {key: describe_potion(each, content.statuses, names=content) for key, each in POTIONS.items()}
    specs = [*RELICS.values(), *POTIONS.values()]
    assert not {key: text for key, text in texts.items() if len(text) > 140}
    for values in (texts.values(), [each.name for each in specs], [each.flavour for each in specs]):
        assert len(set(filter(None, values))) == len(specs)


def test_a_potion_explains_the_status_that_it_gives(content):
    assert "×2 damage" in describe_potion(POTIONS["bottled_rage"], content.statuses, names=content)


def test_no_relic_names_a_status_or_curse_that_its_text_leaves_unexplained():
    named = {each.name for each in references(tuple(RELICS.values())) if each.kind in ("status", "curse")}
    assert named <= {"poison", "shield"}


def start(content, pack, seed=0, types=(), health=250):
    """A hero with no traits, and no coloured tiles but DEF+ and `types`, against a wizard who hits back."""
    hero = content.entrant("cinder")
    weights = {"NEUTRAL": 6, "DEF+": 1, **dict.fromkeys(types, 1)}
    hero = replace(
        hero, wizard=replace(hero.wizard, traits=(), letter_weights=weights, health=health), pack=pack
    )
    rival = content.entrant("basalt")
    return Duel.start(content.setup([hero], [replace(rival, wizard=replace(rival.wizard, health=200))]), seed)


def fired(duel):
    return {event.id for event in duel.events if isinstance(event, TraitFired) and event.source == "relic"}


def play_a_turn(duel, key, luck):
    """The hero looks for a word that fires the relic, and now and then does something else."""
    if duel.actor.seat == "a1" and (items := [each for each in duel.items() if each.kind == "ability"]):
        return duel.play(Move("use", item=items[0].id))
    if luck.random() < 0.1:
        return duel.play(Move("swap"))
    action = "chant" if duel.must_chant or luck.random() < 0.4 else "cast"
    words = duel.words()
    moves = [Move(action, word) for word in luck.sample(words, min(len(words), 60))]
    if duel.actor.seat == "a1":
        moves = [
            move for move in moves if key in [each.id for each in duel.preview(move).impact.fired]
        ] or moves
    return duel.play(moves[0])


def changes_a_rule(content, pack):
    with_it, without = start(content, pack), start(content, Belongings())
    return with_it.rules_of("a1") != without.rules_of("a1")


def test_a_relic_without_traits_works_between_duels():
    assert all(relic.traits or relic.between_duels for relic in RELICS.values())


@pytest.mark.slow
@pytest.mark.parametrize("key", [key for key, relic in RELICS.items() if relic.traits])
def test_a_relic_works_for_a_hero_who_has_only_what_it_needs(content, key):
    relic = RELICS[key]
    gained = {
        name: count for rule in relic.between_duels for name, count in (rule.effects.gain or {}).items()
    }
    # Gold, a potion, a past and other relics come to every run.
    pack = Belongings(
        (Relic("left", RELICS["mask"]), Relic(key, relic, gained), Relic("right", RELICS["lipogram"])),
        (Potion("tonic", POTIONS["tonic"]),),
        60,
    )
    if all(trait.when.event == "always" and not trait.effects.copy_relic for trait in relic.traits):
        assert changes_a_rule(content, replace(pack, relics=(Relic(key, relic, {"string": 9}),)))
        return
    for seed in range(12):
        duel, luck = start(content, pack, seed, sorted(relic.needed_letter_types)[:1] or ()), Random(seed)
        while not duel.over and key not in fired(duel):
            play_a_turn(duel, key, luck)
        if key in fired(duel):
            return
        pack = duel.pack("a")
    pytest.fail(f"{key} never fired")


@pytest.mark.parametrize("key", POTIONS)
def test_a_potion_changes_something(content, key):
    duel = start(content, Belongings(potions=(Potion(key, POTIONS[key]),)))
    duel.play(Move("swap"))
    duel.play(Move("chant", duel.words()[0]))
    duel.wizards["a1"].health -= 20
    events = duel.play(Move("use", item=duel.items()[0].id))
    assert isinstance(events[0], ItemUsed)
    assert len(events) > 1


def test_a_relic_that_attracts_a_theme_deals_its_words(content):
    def banks_with_clothes(pack):
        banks = (start(content, pack, seed).words() for seed in range(20))
        return sum(not ENGLISH.theme_words("clothing").isdisjoint(words) for words in banks)

    assert (
        banks_with_clothes(Belongings((Relic("top_hat", RELICS["top_hat"]),)))
        == 20
        > banks_with_clothes(Belongings())
    )


def test_each_has_a_picture_of_its_own_that_stays_inside_its_frame():
    files = [ASSETS / "relics" / f"{each.picture}.png" for each in (*RELICS.values(), *POTIONS.values())]
    assert sorted(files) == sorted((ASSETS / "relics").iterdir())
    assert len({file.read_bytes() for file in files}) == len(files)
    for file in files:
        with Image.open(file) as picture:
            solid = picture.convert("RGBA").getchannel("A").point(lambda alpha: 255 * (alpha > 16))
        left, top, right, bottom = solid.getbbox()
        assert min(left, top) > 0, file.name
        assert max(right, bottom) < solid.width, file.name


def test_what_a_relic_grows_in_one_duel_it_brings_to_the_next_and_lends_to_its_copy(content):
    def power_of_cat(pack):
        duel = start(content, pack)
        duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in "CATER"])
        power = duel.preview(Move("cast", "CAT")).power
        duel.play(Move("cast", "CAT"))
        return power - content.rules.power_of("CAT"), duel.pack("a")

    pack, bonuses = Belongings((Relic("tally", RELICS["tally"]), Relic("mirror", RELICS["mirror"]))), []
    for _ in range(5):
        bonus, pack = power_of_cat(pack)
        bonuses.append(bonus)
    assert bonuses == [0, 2, 4, 6, 8]
