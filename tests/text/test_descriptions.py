from collections import Counter
from functools import partial
from random import Random
from typing import get_args

import pytest
from hypothesis import given

from tests.engine.strategies import CONDITION_VALUES, EFFECT_VALUES, random_letter_type, random_trait, seeds
from tests.engine.table import CONTENT, trait
from wizard_duel import load_content
from wizard_duel.engine.belongings import RelicSpec
from wizard_duel.engine.guards import Guard
from wizard_duel.engine.language import Condition, Effects, Moment, Trait
from wizard_duel.engine.language.effect_context import EFFECTS
from wizard_duel.engine.language.tile_filters import WordTile
from wizard_duel.engine.language.traits import PartTrait
from wizard_duel.engine.specs import LetterType
from wizard_duel.engine.threats import Threat
from wizard_duel.text import descriptions
from wizard_duel.text.threat_summary import summarise_threat

describe_trait = partial(descriptions.describe_trait, names=CONTENT)
describe_traits = partial(descriptions.describe_traits, names=CONTENT)
describe_letter_type = partial(descriptions.describe_letter_type, names=CONTENT)


def with_effect(name, value):
    event = (
        "always" if EFFECTS[name].stage == "rules" else {"revive_percent": "about_to_fall"}.get(name, "word")
    )
    return trait({"event": event}, **{name: value})


@pytest.mark.parametrize("theirs", [False, True])
def test_every_effect_and_amount_reads_differently(theirs):
    traits = [trait()] + [
        with_effect(name, each) for name, values in EFFECT_VALUES.items() if name != "say" for each in values
    ]
    assert len({describe_trait(each, theirs) for each in traits}) == len(traits)


def test_every_condition_reads_differently():
    conditions = [{name: each} for name, values in CONDITION_VALUES.items() for each in values]
    texts = Counter(describe_trait(trait(when)) for when in conditions)
    assert [text for text, count in texts.items() if count > 1] == []


def test_every_moment_reads_differently():
    conditions = [Condition(moment, health_below=50) for moment in get_args(Moment)]
    assert len(
        {
            describe_trait(Trait("", Effects(), each, uses=1 if each.event == "use" else None))
            for each in conditions
        }
    ) == len(conditions)


@pytest.mark.parametrize(
    ("described", "text"),
    [
        (trait(poison=1), "Your words give the enemy 1 poison."),
        (trait({"min_length": 6}, power=3), "Your words of 6 or more letters gain 3 power."),
        (
            trait({"min_length": 4, "max_length": 5}, burn=1),
            "Your words of 4 to 5 letters set 1 of the enemy's tiles on fire.",
        ),
        (
            trait({"min_length": 4, "max_length": 4}, freeze=2),
            "Your words of exactly 4 letters freeze 2 of the enemy's tiles.",
        ),
        (trait({"holds": ("J", "Q", "X")}, "held", power=2), "Your words gain 2 power for each J, Q or X."),
        (
            trait({"max_vowels": 0}, "letter", shield=1),
            "Your words with no vowels give you 1 shield for each letter.",
        ),
        (
            trait({"event": "turn_start", "health_below": 30}, shield=2, cleanse=1),
            "Each turn, if you are below 30% health, you gain 2 shield and get rid of 1 poison.",
        ),
        (trait({"event": "enemy_word"}, damage_percent=-50), "Words that hit you deal 50% less damage."),
        (trait({"event": "always"}, forbid=("E",)), "Enemies can't spell with E."),
        (
            trait({"min_vowels": 3, "max_vowels": 5, "lacks": ("S",)}, heal=2),
            "Your words with no S and with 3 to 5 vowels heal 2 health.",
        ),
        (
            trait({"tile_types": ("THIEF", "WILD")}, power=1),
            "Your words with any THIEF or WILD tile gain 1 power.",
        ),
        (
            trait({"in_list": ("food",), "min_length": 5}, power=1),
            "Your food words of 5 or more letters gain 1 power.",
        ),
        (
            trait({"not": Condition(doubled_letter=True)}, power=1),
            "Your words with no double letter gain 1 power.",
        ),
        (
            trait({"not": Condition(ends_with=("S",))}, power=1),
            "Your words that don't end in S gain 1 power.",
        ),
        (trait(gain={"berry": 2}), "Your words give you 2 Berry."),
        (trait({"in_list": ("food",)}, multiply=2), "Your food words deal ×2 damage."),
        (trait({"event": "chant_shattered"}, spark=1), "When you shatter a chant, you gain 1 spark."),
        (trait(per="vowel", multiply=1.5), "Your words deal ×1.5 damage for each vowel (×2 for two)."),
    ],
)
def test_traits_as_sentences(described, text):
    assert describe_trait(described) == text


@pytest.mark.parametrize(
    ("described", "text"),
    [
        (
            trait({"event": "enemy_word", "holds": ("S",)}, multiply=0.5),
            "Your words with S deal half damage.",
        ),
        (
            trait({"event": "enemy_word", "holds": ("S",)}, poison=3),
            "When it is hit by words with S, it gives you 3 poison.",
        ),
        (
            trait({"event": "enemy_word"}, multiply=2, heal=7),
            "Your words deal ×2 damage, and it heals 7 health.",
        ),
        (
            trait({"event": "turn_start"}, shield=1, burn=2),
            "Each turn, it sets 2 of your tiles on fire and gains 1 shield.",
        ),
    ],
)
def test_an_enemys_traits_as_sentences(described, text):
    assert describe_trait(described, True) == text


def test_a_relic_says_also_only_after_the_whole_occasion():
    short, with_t = Condition(max_length=4), Condition(holds=("T",))

    def text(when, per):
        traits = PartTrait(Effects(power=1), when, per), PartTrait(Effects(heal=2), when)
        return descriptions.describe_relic(RelicSpec("Pebble", traits), names=CONTENT)

    assert text(short, "word") == "Your words of up to 4 letters gain 1 power. They also heal 2 health."
    assert text(with_t, "held") == "Your words gain 1 power for each T. Your words with T heal 2 health."


def test_a_second_rule_that_changes_the_words_damage_names_the_word():
    def text(second):
        shatter = Condition(event="chant_shattered")
        traits = PartTrait(Effects(heal=2), shatter), PartTrait(second, shatter)
        return descriptions.describe_relic(RelicSpec("Pebble", traits), names=CONTENT)

    first = "When you shatter a chant, you heal 2 health."
    assert text(Effects(multiply=2)) == f"{first} With that word, you deal ×2 damage."
    assert text(Effects(shield=3)) == f"{first} You also gain 3 shield."


@pytest.mark.parametrize(
    ("event", "theirs", "whose"),
    [
        ("word", False, "your"),
        ("word", True, "its"),
        ("enemy_word", False, "the enemy's"),
        ("enemy_word", True, "your"),
    ],
)
def test_the_previous_word_is_said_to_be_the_spellers(event, theirs, whose):
    rule = Trait("Echo", Effects(multiply=2), Condition(event=event, longer=True), "shared_letter")
    assert describe_trait(rule, theirs).count(f" {whose} last word") == 2


def test_a_guard_asks_about_the_readers_previous_word():
    text = descriptions.guard_words(Guard("Rope", Condition(longer=True)), names=CONTENT)
    assert text == "Words that are longer than your last word"


def test_every_bundled_threat_with_an_effect_has_a_summary():
    content = load_content()
    threats = [
        threat for each in (*content.monsters.values(), *content.bosses.values()) for threat in each.pattern
    ]
    assert [
        each for each in threats if each.effects.is_described and not summarise_threat(each, content)
    ] == []
    assert summarise_threat(Threat(("HOWL",), 0, Effects(burn=1, give={"weakness": 2})), content) == [
        "Burns",
        "Fatigue",
    ]
    assert summarise_threat(Threat(("HOWL",), 0, Effects(burn=1, flee=True)), content) == []


def test_a_repeated_trait_says_that_each_of_its_effects_repeats():
    text = describe_trait(trait(per="vowel", shield=1, poison=2))
    assert text == "For each vowel, your words give the enemy 2 poison and give you 1 shield."


def test_several_traits_take_a_line_each():
    traits = [trait(name="Sting", poison=1), trait(name="Ward", shield=1)]
    assert (
        describe_traits(traits)
        == "Sting – Your words give the enemy 1 poison.\nWard – Your words give you 1 shield."
    )


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (LetterType(), "It has no effect."),
        (LetterType(wild=True), "It stands for any letter. A bank holds only one."),
        (
            LetterType(effects=Effects(storm=7), wild=True),
            "It stands for any letter. A bank holds only one. You deal 7 damage to every enemy.",
        ),
        (
            LetterType(effects=Effects(damage=2), when=Condition(max_length=4)),
            "With this tile, your words of up to 4 letters deal 2 extra damage.",
        ),
    ],
)
def test_letter_types_as_sentences(kind, text):
    assert describe_letter_type(kind) == text


def test_the_bundled_types_read_differently():
    assert len(set(map(describe_letter_type, CONTENT.letter_types.values()))) == 12


@given(seeds)
def test_any_modded_trait_or_type_is_a_clean_sentence_with_all_its_numbers(seed):
    rng = Random(seed)
    for make, describe in [(random_trait, describe_trait), (random_letter_type, describe_letter_type)] * 5:
        spec = make(rng)
        text = describe(spec)
        assert text == " ".join(text.split())
        assert text.endswith(".")
        assert not text[0].islower()
        assert not set(text) & set("{}_[]|:")
        amounts = [value for value in spec.effects.given.values() if type(value) is int]
        assert all(str(abs(value)) in text for value in amounts if abs(value) not in (1, 12))  # "a", "all"


def test_a_cap_counts_the_things_and_cannot_pass_for_a_multiplier():
    capped = Trait("Knack", Effects(power=1), Condition(), "gold", per_every=10, max_times=20)
    assert describe_trait(capped).endswith("per 10 of the first 200 gold you have.")


@pytest.mark.parametrize(
    ("per", "when", "ending"),
    [
        ("notch", {}, "per notch (up to 3 notches)."),
        ("shield", {}, "per point of your shield (up to 3 points)."),
        ("tile", {"tile": WordTile(types=("FIRE",))}, "per FIRE tile in the word (up to 3 tiles)."),
        ("tile_value", {"tile": WordTile(place=1)}, "per point on the first tile (up to 3 points)."),
        ("held", {"holds": ("T",)}, "per T (up to 3 matches)."),
    ],
)
def test_a_cap_names_what_it_counts(per, when, ending):
    assert describe_trait(Trait("Knack", Effects(power=2), Condition(**when), per, max_times=3)).endswith(
        ending
    )


@pytest.mark.parametrize(("event", "said"), [("enemy_word", True), ("word", False), ("turn_start", False)])
def test_a_rule_about_the_round_says_when_a_chant_is_judged(event, said):
    text = describe_trait(trait({"event": event, "even_round": True}, shield=1))
    assert text.endswith("A chant counts in the round it lands in.") == said


def test_an_echo_says_whose_power_it_deals():
    text = describe_trait(trait({"event": "turn_start"}, echo_percent=130), theirs=True)
    assert text.endswith("your last word back, for damage equal to 130% of that word's base power.")
