"""What a side brings to a duel and takes from it: relics, potions, counters and a dare."""

import pytest
from pydantic import TypeAdapter

from tests.engine.table import (
    PASS,
    all_of,
    cast,
    chant,
    hang_chant,
    having,
    hits,
    only,
    rule,
    stack,
    table,
    wizard,
)
from wizard_duel import IllegalMoveError, Move
from wizard_duel.engine.belongings import Belongings, Potion, PotionSpec, Relic, RelicSpec
from wizard_duel.engine.between_duels import TowerRule, TowerRules
from wizard_duel.engine.dares import Dare
from wizard_duel.engine.language import Condition, Effects
from wizard_duel.engine.playing.dare_progress import dare_progress, kept_dare
from wizard_duel.engine.references import references, renamed
from wizard_duel.engine.specs import LetterType, MonsterSpec
from wizard_duel.engine.statuses_and_curses import StatusSpec
from wizard_duel.engine.threats import Threat

RELIC = TypeAdapter(RelicSpec)
TEA = Potion("tea", PotionSpec("Tea", Effects(shield=3)))
ONE = {"effects": {"power": 1}}
STAMPS = {"at": "shop", "effects": {"gain": {"stamp": 1}}}


def relic(*traits, key="charm", counters=None, **keys):
    return Relic(key, RELIC.validate_python({"name": key.title(), "traits": traits, **keys}), counters or {})


def test_a_side_pools_its_packs_and_holds_each_relic_once():
    charm = relic(ONE)
    one = Belongings((charm,), (TEA,), 3, ("BED",), {"a1:x": 1})
    other = Belongings((charm,), (TEA,), 4, ("BOX",), {"a2:x": 2})
    both = Belongings((charm,), (TEA, TEA), 7, ("BED", "BOX"), {"a1:x": 1, "a2:x": 2})
    assert Belongings.pooled([one, other]) == both


def test_a_relics_title_has_its_upgrades():
    assert [Relic("charm", relic(ONE).spec, level=level).title for level in (0, 2)] == ["Charm", "Charm +2"]


def test_a_relic_needs_letter_types_only_if_each_of_its_traits_does():
    fiery, healing = ONE | {"when": {"tile_types": ["FIRE"]}}, ONE | {"when": {"tile": {"types": ["HEAL"]}}}
    assert relic(fiery, healing).spec.needed_letter_types == {"FIRE", "HEAL"}
    assert relic(fiery, ONE).spec.needed_letter_types == set()


def test_like_potions_are_one_item_and_are_drunk_one_at_a_time():
    duel = table(pack=Belongings(potions=(TEA, TEA)))
    drink = Move("use", item="tea")
    for left in (2, 1):
        assert [(each.id, each.kind, each.left) for each in duel.items()] == [("tea", "potion", left)]
        assert duel.preview_use(drink).shield == 3
        assert only("item_used", duel.play(drink)).potion
    assert (duel.items(), duel.actor.shield, duel.pack("a").potions) == ([], 6, ())
    with pytest.raises(IllegalMoveError, match="there is none"):
        duel.play(drink)


def test_an_ability_goes_by_its_name_and_is_offered_only_while_its_condition_holds():
    duel = having(rule({"event": "use", "health_below": 50}, {"heal": 1}, "Deep Breath", uses=2))
    assert duel.items() == []
    duel.actor.health = 10
    assert not only("item_used", duel.play(Move("use", item="deep_breath"))).potion
    assert [(each.name, each.kind, each.left) for each in duel.items()] == [("Deep Breath", "ability", 1)]


def test_a_user_who_falls_to_its_item_passes_the_turn():
    duel = table(a=[wizard(rule({"event": "use"}, {"self_damage": 100}, uses=1)), wizard()])
    duel.play(Move("use", item="knack"))
    assert duel.actor.seat == "b1"


def test_a_relic_shows_the_wait_until_it_fires_and_its_uses_left():
    duel = having(pack=Belongings((relic(ONE | {"every": 2, "uses": 2}),)))
    shown = []
    for _ in range(5):
        shown.append(tuple(duel.counters("a1", "charm").items()))
        hits(duel, "BED")
    assert shown == [
        (("to go", wait), ("left", left)) for wait, left in ((2, 2), (1, 2), (2, 1), (1, 1), (2, 0))
    ]


def test_a_wizard_shows_its_own_counters_but_not_its_uses_or_its_relics():
    charm = relic({"effects": {"gain": {"bead": 1}}}, between_duels=[STAMPS], counters={"stamp": 4})
    duel = having(rule({}, {"gain": {"pip": 2}}, uses=3), pack=Belongings((charm,)))
    assert (duel.counters("a1"), duel.counters("a1", "charm")) == ({"pip": 0}, {"stamp": 4, "bead": 0})
    events = all_of("counter_changed", cast(duel, "BED"))
    assert [(each.relic, each.name, each.value) for each in events] == [("", "pip", 2), ("charm", "bead", 1)]


def test_only_what_lasts_a_run_is_taken_from_a_duel():
    charm = relic(
        {"effects": {"gain": {"bead": 1}}, "lasts": "run", "uses": 9},
        {"effects": {"gain": {"drip": 1}}, "uses": 9},
        between_duels=[STAMPS],
        counters={"stamp": 4, "bead": 2},
    )
    pack = Belongings((charm,), gold=5, history=("BOX",), counters={"unread": 7})
    duel = having(rule({}, {"gain": {"pip": 2}}, lasts="run"), pack=pack)
    hits(duel, "BED")
    after = duel.pack("a")
    assert after.relics[0].counters == {"stamp": 4, "bead": 3, "#0": 1}
    assert (after.counters, after.gold, after.history) == ({"unread": 7, "a1:pip": 2}, 5, ("BOX", "BED"))


def test_a_counter_stops_at_nothing():
    duel = having(rule({}, {"gain": {"pip": -2}}))
    assert only("counter_changed", cast(duel, "BED")).value == 0


def test_a_shared_relic_fires_once_for_its_side():
    purse = relic({"when": {"event": "duel_won"}, "effects": {"gold": 1}})
    duel = table(a=[wizard(), wizard()], b=wizard(health=1), pack=Belongings((purse,)))
    cast(duel, "BREAD")
    assert duel.pack("a").gold == 1


LONG = Condition(min_length=5)


@pytest.mark.parametrize(
    ("goal", "words", "standings", "kept"),
    [
        ({"every_word": LONG}, "BREAD SOLID", "met met", True),
        ({"every_word": LONG}, "BED SOLID", "broken broken", False),
        ({"words": LONG, "count": 2}, "BREAD BED SOLID", "open open met", True),
        ({"words": LONG, "count": 2}, "BREAD BED", "open broken", False),
        ({"within_turns": 2}, "BED BED", "met met", True),
        ({"within_turns": 1}, "BED BED", "met broken", False),
        ({"shatters": 1}, "BED BED", "open broken", False),
    ],
)
def test_how_a_dare_stands_after_each_word_of_a_win(goal, words, standings, kept):
    duel, seen = table(dare=(dare := Dare("Go on", **goal))), []
    for left, word in reversed(list(enumerate(reversed(words.split())))):
        assert not kept_dare(duel.state)
        duel.wizards["b1"].health = 100 if left else 1
        stack(duel, "a1", word)
        cast(duel, word)
        if left:
            stack(duel, "b1", "TEA")
            cast(duel, "TEA")
        seen.append(dare_progress(duel.state).standing(dare, over=duel.over))
    assert (seen, kept_dare(duel.state)) == (standings.split(), kept)


def test_a_dare_counts_shatters_and_judges_a_chant_as_it_begins():
    duel = hang_chant(table(dare=Dare("Go on", words=Condition(chanted=True), shatters=1)), "BED")
    cast(duel, "BREAD")
    assert dare_progress(duel.state) == (0, 1, 0, 2)
    duel.play(PASS)
    stack(duel, "a1", "BREAD")
    chant(duel, "BREAD")
    assert dare_progress(duel.state) == (1, 1, 0, 3)


def test_a_dare_is_not_kept_by_losing():
    duel = table(a=wizard(rule({}, {"self_damage": 100})), dare=Dare("Go on", within_turns=5))
    cast(duel, "BREAD")
    assert (duel.winner, kept_dare(duel.state)) == ("b", False)


ADAPTERS = {
    kind: TypeAdapter(kind)
    for kind in (PotionSpec, TowerRule, TowerRules, Dare, LetterType, MonsterSpec, Threat)
} | {RelicSpec: RELIC}
NAMED = {"name": "Odd"}
LASTING = ONE | {"uses": 1, "lasts": "run"}
SHOPPING = {"at": "shop", "effects": {"gold": 1}}
HELD = {"in_bank": True, "when": {"event": "cast"}}


@pytest.mark.parametrize(
    ("kind", "good", "change", "reason"),
    [
        (RelicSpec, NAMED | {"traits": [ONE]}, {"traits": []}, "needs traits"),
        (
            RelicSpec,
            NAMED | {"traits": [LASTING], "used_up": True},
            {"traits": [ONE | {"uses": 1}]},
            "used_up needs",
        ),
        (
            RelicSpec,
            NAMED | {"between_duels": [SHOPPING | {"uses": 1}], "used_up": True},
            {"between_duels": [SHOPPING]},
            "used_up needs",
        ),
        (PotionSpec, NAMED | {"effects": {"heal": 1}}, {"effects": {"gain": {"pip": 1}}}, "no counters"),
        (PotionSpec, NAMED | {"effects": {"heal": 1}}, {"effects": {"reset": ["pip"]}}, "no counters"),
        (PotionSpec, NAMED | {"effects": {"heal": 1}}, ONE, "needs a word"),
        (TowerRule, SHOPPING, {"effects": {}}, "needs an effect"),
        (TowerRule, SHOPPING, {"effects": {"gain": {}}}, "needs an effect"),
        (TowerRule, SHOPPING, {"at": "always"}, "needs a moment"),
        (TowerRule, STAMPS, {"effects": {"gain": {"gold": 1}}}, "another name"),
        (TowerRule, {"effects": {"any_road": True}}, {"at": "shop"}, "can't have at"),
        (TowerRule, {"effects": {"any_road": True}}, {"uses": 1}, "uses counts moments"),
        (Dare, NAMED | {"shatters": 1}, {"shatters": 0}, "a dare needs"),
        (Dare, NAMED | {"shatters": 1}, {"count": 2}, "count needs words"),
        (Dare, NAMED | {"words": {"min_length": 4}, "count": 2}, {"words": {}}, "at least one key"),
        (
            Dare,
            NAMED | {"every_word": {"min_length": 4}},
            {"every_word": {"habit": "length"}},
            "no event or habit",
        ),
        (Dare, NAMED | {"within_turns": 1}, {"words": {"event": "cast"}}, "no event or habit"),
        (LetterType, HELD, {"effects": {"fire_again": 1}}, "in_bank needs"),
        (LetterType, HELD, {"when": {"event": "cast", "tile": {"place": 1}}}, "in_bank needs"),
        (LetterType, ONE, {"effects": {"gain": {"pip": 1}}}, "no counters"),
        (LetterType, ONE, {"effects": {"reset": ["pip"]}}, "no counters"),
        (Threat, {"words": ["BOO"], "when": {"phase": 2}}, {"when": {"min_length": 4}}, "about the duel"),
        (Threat, {"words": ["BOO"]} | ONE, {"when": {"event": "swap"}}, "about the duel"),
        (MonsterSpec, {"health": 1, "pattern": [{"words": ["BOO"]}]}, {"pattern": []}, "needs a pattern"),
        (
            MonsterSpec,
            {"health": 1, "pattern": [{"words": ["BOO"]}]},
            {"name": "A\x1bB"},
            r"character '\\x1b'",
        ),
        (MonsterSpec, {"health": 1, "pattern": [{"words": ["BOO"]}]}, {"ai": "a,b"}, "expected an id"),
        (
            MonsterSpec,
            {"health": 1, "pattern": [{"words": ["BOO"]}]},
            {"letter_weights": {"FIRE": 0}},
            "above zero",
        ),
    ],
)
def test_one_change_makes_a_good_spec_one_that_could_never_work(kind, good, change, reason):
    ADAPTERS[kind].validate_python(good)
    with pytest.raises(ValueError, match=reason):
        ADAPTERS[kind].validate_python(good | change)


@pytest.mark.parametrize("effects", [{"upgrade": "left"}, {"gain": {"stamp": 1}}])
def test_only_a_relic_upgrades_or_counts_between_duels(effects):
    rules = [{"at": "shop", "effects": effects}]
    assert relic(between_duels=rules).spec.between_duels
    with pytest.raises(ValueError, match="only in a relic's rules"):
        ADAPTERS[TowerRules].validate_python(rules)


def test_the_names_in_a_spec_are_found_and_renamed_at_any_depth():
    trait = rule({"any": [{"tile_types": ["FIRE"]}]}, {"give": {"fury": 1}, "spread_curse": "rot"})
    assert set(references(trait)) == {
        (("when", "any", 0, "tile_types", 0), "letter type", "FIRE"),
        (("effects", "give", "fury"), "status", "fury"),
        (("effects", "spread_curse"), "curse", "rot"),
    }
    assert renamed(trait, lambda _, name: name) is trait
    assert renamed(trait, lambda _, name: name[::-1]) == rule(
        {"any": [{"tile_types": ["ERIF"]}]}, {"give": {"yruf": 1}, "spread_curse": "tor"}
    )


def test_a_status_is_harmful_by_its_damage_or_its_worth_and_lasts_by_its_fade():
    specs = StatusSpec(), StatusSpec(damage=1), StatusSpec(worth=-1)
    assert [each.harmful for each in specs] == [False, True, True]
    assert [StatusSpec(fade=fade).turns_lasted(6) for fade in (2, 0)] == [3, float("inf")]


def test_a_relics_trait_goes_by_the_relics_name_unless_it_has_its_own():
    duel = table(pack=Belongings((relic(ONE, ONE | {"name": "Glint"}),)))
    assert [each.name for each in all_of("trait_fired", cast(duel, "BED"))] == ["Charm", "Glint"]
