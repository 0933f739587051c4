"""BREAD has 10 power."""

from dataclasses import fields
from typing import get_args

import pytest

from tests.engine import test_language
from tests.engine.table import (
    PASS,
    all_of,
    cast,
    chant,
    health,
    impact_of,
    kinds,
    letters,
    only,
    pass_until,
    setup_of,
    stack,
    table,
    trait,
    wizard,
)
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.language import Condition, Effects, Moment
from wizard_duel.engine.moves import TilesError
from wizard_duel.engine.specs import LetterType

WORD_CONDITIONS = [
    ("min_length", 5, "BREAD", "READ"),
    ("max_length", 4, "READ", "BREAD"),
    ("starts_with", ("X", "BR"), "BREAD", "BEARD"),
    ("ends_with", ("ED", "ING"), "RING", "GRIN"),
    ("holds", ("Z", "EA"), "BREAD", "BARED"),
    ("lacks", ("E", "I"), "BARD", "BIRD"),
    ("doubled_letter", True, "BEER", "HERE"),
    ("doubled_letter", False, "HERE", "BEER"),
    ("repeated_letter", True, "HERE", "HEAR"),
    ("repeated_letter", False, "HEAR", "HERE"),
    ("min_vowels", 3, "EERIE", "YEARLY"),
    ("max_vowels", 0, "DRY", "DAY"),
]


def fires(duel, word):
    return bool(impact_of(duel, word).traits)


def watching(when, bank="BREAD", **setup):
    return table(bank, a=wizard(trait(when, shield=1)), **setup)


@pytest.mark.parametrize(("name", "value", "matching", "other"), WORD_CONDITIONS)
def test_conditions_on_the_word(name, value, matching, other):
    duel = watching({name: value}, matching + other)
    assert (fires(duel, matching), fires(duel, other)) == (True, False)


def test_everything_given_must_hold():
    duel = watching({"min_length": 4, "starts_with": ("B",)})
    assert [fires(duel, word) for word in ("BREAD", "READ", "BED")] == [True, False, False]


def test_a_wild_meets_a_condition_as_the_letter_it_plays():
    assert fires(watching({"starts_with": ("B",)}, "?READ"), "BREAD")


def test_tile_types():
    duel = watching({"tile_types": ("FIRE", "HEAL")}, "B:HEAL R:ATK+ EAD")
    assert (fires(duel, "BED"), fires(duel, "RED")) == (True, False)


def test_a_chain_follows_ones_own_last_word():
    duel = watching({"chain": True}, "BREAD DOG")
    assert not fires(duel, "DOG")
    cast(duel, "BREAD")
    cast(duel, "SOIL")
    stack(duel, "a1", "DOGL")
    assert (fires(duel, "DOG"), fires(duel, "LOG")) == (True, False)


@pytest.mark.parametrize("wanted", [True, False])
def test_same_length_compares_with_ones_own_last_word(wanted):
    duel = watching({"same_length": wanted}, "BREAD")
    cast(duel, "BED")
    cast(duel, "SOIL")
    stack(duel, "a1", "DOGS")
    assert (fires(duel, "DOG"), fires(duel, "DOGS")) == (wanted, not wanted)


def test_a_chant_remembers_the_word_before_it():
    duel = watching({"chain": True}, "BREAD DOG")
    cast(duel, "BREAD")
    duel.play(PASS)
    chant(duel, "DOG")
    assert "trait_fired" in kinds(duel.play(PASS))


@pytest.mark.parametrize(("name", "seat"), [("health_below", "a1"), ("enemy_health_below", "b1")])
def test_health_must_be_strictly_below_the_share(name, seat):
    duel = watching({name: 50})
    duel.wizards[seat].health = 50
    assert not fires(duel, "BREAD")
    duel.wizards[seat].health = 49
    assert fires(duel, "BREAD")


@pytest.mark.parametrize("wanted", [True, False])
def test_enemy_poisoned(wanted):
    duel = watching({"enemy_poisoned": wanted})
    assert fires(duel, "BREAD") is not wanted
    duel.wizards["b1"].set_status("poison", 1)
    assert fires(duel, "BREAD") is wanted


@pytest.mark.parametrize("wanted", [True, False])
def test_enemy_chanting(wanted):
    duel = watching({"enemy_chanting": wanted})
    assert fires(duel, "BREAD") is not wanted
    duel.play(PASS)
    chant(duel, "SOLID")
    assert fires(duel, "BREAD") is wanted


def test_every_condition_has_an_example():
    on_the_duel = {"health_below", "enemy_health_below", "enemy_poisoned", "enemy_chanting"}
    covered = {name for name, *_ in WORD_CONDITIONS} | on_the_duel | {"event", "chain", "tile_types"}
    covered |= {name for when, *_ in test_language.CONDITIONS + test_language.STANDINGS for name in when}
    covered |= {"same_length", "like_relic"}  # Above, and in test_row_order.py.
    assert covered == {each.name for each in fields(Condition)}


# The steps in which a trait of a1's fires.
MOMENTS = {
    "duel_start": ["open"],
    "turn_start": ["open", "b casts", "b passes", "b chants", "b waits", "b shatters"],
    "word": ["a casts", "b passes", "a shatters"],
    "cast": ["a casts", "a shatters"],
    "chant_landed": ["b passes"],
    "chant_shattered": ["a shatters"],
    "enemy_word": ["b casts", "b shatters"],
    "chant_lost": ["b shatters"],
}


@pytest.mark.parametrize(("moment", "expected"), MOMENTS.items())
def test_when_each_moment_comes(moment, expected):
    duel = watching({"event": moment})
    steps = {"open": list(duel.events)}
    for step, play, word in [
        ("a casts", cast, "BREAD"),
        ("b casts", cast, "SOLID"),
        ("a chants", chant, "BREAD"),
        ("b passes", None, ""),
        ("a passes", None, ""),
        ("b chants", chant, "THUNDER"),
        ("a shatters", cast, "HUNT"),
        ("b waits", None, ""),
        ("a chants again", chant, "THUNDER"),
        ("b shatters", cast, "HUNT"),
    ]:
        stack(duel, duel.actor.seat, word)
        steps[step] = play(duel, word) if play else duel.play(PASS)
    assert [step for step, events in steps.items() if all_of("trait_fired", events)] == expected


def test_every_moment_has_an_example():
    assert {*MOMENTS, *test_language.MOMENTS, *test_language.AROUND_A_FALL, "always", "use"} == set(
        get_args(Moment)
    )


EFFECTS = [
    ({"power": 4}, "damage", 14),
    ({"power": -99}, "damage", 0),
    ({"power": 10, "damage_percent": 50}, "damage", 30),
    ({"damage_percent": -100}, "damage", 0),
    ({"damage": 4, "damage_percent": 100}, "damage", 24),
    ({"storm": 4}, "storm", 4),
    ({"shield": 4, "shield_percent": 50}, "shield", 9),
    ({"heal": 4, "heal_percent": 50}, "heal", 9),
    ({"drain_percent": 70}, "drain", 7),
    ({"poison": 4}, "poison", 4),
    ({"burn": 2}, "burned", "LD"),
    ({"freeze": 12}, "frozen", "LDSOI"),
    ({"steal": 2}, "stolen", "DI"),
    ({"self_damage": 4}, "self_damage", 4),
]


@pytest.mark.parametrize(("effects", "name", "expected"), EFFECTS)
def test_effects(effects, name, expected):
    duel = table("BREAD", "SOL ID:HEAL", a=wizard(trait(**effects)))
    duel.actor.health = 50
    duel.actor.set_status("poison", 5)
    value = getattr(impact_of(duel, "BREAD"), name)
    assert (letters(value) if isinstance(value, tuple) else value) == expected


@pytest.mark.parametrize(("cleanse", "left"), [(2, 3), (9, 0)])
def test_cleanse_removes_poison(cleanse, left):
    duel = table(a=wizard(trait(cleanse=cleanse)))
    duel.actor.set_status("poison", 5)
    assert only("poison_changed", cast(duel, "BREAD")).amount == 5 - left
    assert duel.wizards["a1"].poison == left


def test_a_chant_multiplies_added_power_but_not_flat_damage():
    assert impact_of(table(a=wizard(trait(power=2, damage=4))), "BREAD", "chant").damage == 34


def test_penalties_never_turn_damage_into_healing():
    duel = table(a=wizard(trait(damage_percent=-80), trait(damage_percent=-80)))
    cast(duel, "BREAD")
    assert health(duel)["b1"] == 100


def test_recoil_passes_shields():
    duel = table(a=wizard(trait(self_damage=4, shield=9)))
    cast(duel, "BREAD")
    assert (health(duel)["a1"], duel.wizards["a1"].shield) == (96, 9)


@pytest.mark.parametrize(("per", "times"), [("word", 1), ("letter", 6), ("vowel", 2), ("held", 3)])
def test_effects_can_apply_per_letter_vowel_or_match(per, times):
    duel = table("LETTER", a=wizard(trait({"holds": ("T", "L")}, per, poison=1)))
    assert impact_of(duel, "LETTER").poison == times


def test_an_echo_repeats_the_enemys_last_common_word():
    duel = table("BREAD SYZYGY", b=wizard(trait({"event": "turn_start"}, echo_percent=50)))
    assert "echoed" not in kinds(pass_until(duel, "a1"))
    for word in ("BREAD", "SYZYGY"):
        assert only("echoed", cast(duel, word)).word == "BREAD"
        duel.play(PASS)
    assert health(duel)["a1"] == 90


def test_a_target_can_weaken_the_words_that_hit_it():
    duel = table("B:ATK+ READ", b=wizard(trait({"event": "enemy_word"}, power=-2, damage_percent=-50)))
    assert impact_of(duel, "BREAD").damage == 6


def test_a_backlash_answers_a_landing_chant_too():
    duel = table(b=wizard(trait({"event": "enemy_word"}, damage=4)))
    chant(duel, "BREAD")
    assert health(duel)["a1"] == 100
    duel.play(PASS)
    assert health(duel) == {"a1": 96, "b1": 75}


def test_the_fallen_give_no_backlash():
    duel = table(b=wizard(trait({"event": "enemy_word"}, damage=999), health=10))
    cast(duel, "BREAD")
    assert duel.winner == "a"


def test_traits_that_answer_each_other_do_not_loop():
    thorny = wizard(trait({"event": "enemy_word"}, damage=4))
    duel = table(a=thorny, b=thorny)
    assert only("trait_fired", cast(duel, "BREAD")).seat == "b1"
    assert health(duel) == {"a1": 96, "b1": 90}


def test_a_tile_set_alight_by_a_backlash_has_the_next_turn_to_leave():
    duel = table("BREAD Z", b=wizard(trait({"event": "enemy_word"}, burn=1)))
    assert letters(only("tiles_marked", cast(duel, "BREAD")).tiles) == "Z"
    duel.play(PASS)
    assert health(duel)["a1"] == 100
    duel.play(PASS)
    assert health(duel)["a1"] == 92


def test_a_trait_with_no_word_strikes_the_most_hurt_enemy():
    duel = table(a=[wizard(), wizard()], b=wizard(trait({"event": "turn_start"}, damage=4)))
    duel.wizards["a2"].health = 50
    assert only("damaged", duel.play(PASS)).seat == "a2"


def test_a_duel_can_end_as_it_opens():
    duel = Duel.start(setup_of(b=wizard(trait({"event": "duel_start"}, damage=100))), seed=1)
    assert (duel.over, duel.winner) == (True, "b")


def censor(**spec):
    return wizard(trait({"event": "always"}, forbid=("E",)), **spec)


def test_a_sealed_letter_is_unusable_even_through_a_wild():
    duel = table("BRAD?", b=censor())
    assert "BARD" in duel.words()
    assert not any("E" in word for word in duel.words())
    with pytest.raises(TilesError, match="E is sealed"):
        cast(duel, "BREAD")
    assert duel.wizards["b1"].bank.forbidden == ""


def test_sealed_tiles_crumble_when_the_turn_ends():
    crumbled = only("discarded", cast(table("BREADE", b=censor()), "BARD"))
    assert (crumbled.reason, letters(crumbled.tiles)) == ("sealed", "EE")


def test_a_seal_falls_with_its_wizard():
    duel = table(b=[censor(health=1), wizard()])
    assert only("letters_sealed", cast(duel, "BARD", "b1")).letters == ""
    assert duel.wizards["a1"].bank.forbidden == ""


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: Condition(min_length=6, max_length=4), "min_length is above max_length"),
        (lambda: Condition(min_vowels=1, max_vowels=0), "min_vowels is above max_vowels"),
        (lambda: Condition("turn_start", min_length=4), "min_length can't be checked at event turn_start"),
        (lambda: Condition("always", min_length=4), "min_length can't be checked at event always"),
        (lambda: trait(forbid=("E",)), "forbid works only in a trait with event: always"),
        (lambda: trait({"event": "always"}, heal=1), "heal needs a moment"),
        (lambda: trait({"event": "turn_start"}, power=1), "power needs a word"),
        (lambda: trait({"event": "turn_start"}, "letter", heal=1), "per: letter needs a word"),
        (lambda: trait(per="held", heal=1), "when.holds, which is empty"),
        (lambda: LetterType(when=Condition("enemy_word")), "only in its own wizard's word"),
        (lambda: LetterType(effects=Effects(must_chant=True)), "must_chant works only"),
    ],
)
def test_content_that_could_never_work_is_refused(make, reason):
    with pytest.raises(ValueError, match=reason):
        make()
