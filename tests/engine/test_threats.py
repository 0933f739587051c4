"""How a monster chooses its words, and how refills bring the words of a list."""

from dataclasses import replace
from random import Random

import pytest

from tests.engine.table import (
    PASS,
    all_of,
    cast,
    chant,
    ids_of,
    letters,
    only,
    rule,
    setup_of,
    stack,
    table,
    wizard,
)
from wizard_duel import Duel, Move
from wizard_duel.engine.dealing.listed_words import lean_towards, next_listed_word
from wizard_duel.engine.dealing.refill import bag_by_odds, letters_for_teeth
from wizard_duel.engine.language import Condition
from wizard_duel.engine.playing.monsters import choose_word, openness, threat_damage
from wizard_duel.engine.specs import WordChanges
from wizard_duel.engine.threats import Threat


def facing(*pattern, bank="BREAD", teeth=0, **rules):
    return table(bank, "", a=wizard(health=999), b=wizard(pattern=pattern, teeth=teeth, health=999), **rules)


def chosen(duel, threat):
    ann, monster = duel.wizards.values()
    return {choose_word(duel.state, monster, ann, threat, Random(seed)) for seed in range(8)}


@pytest.mark.parametrize(("chance", "word"), [(1, "TEAL"), (0, "WOWS")])
def test_a_monster_picks_a_word_by_whether_the_bank_can_shatter_it_with_less_than_its_best_hit(chance, word):
    """The best hit is JUMP. LATE shatters TEAL, and no word shatters WOWS."""
    duel = facing(Threat(("BOO",)), bank="JUMP:ATK+ LATE", answer_chance=chance)
    assert chosen(duel, Threat(("JUMPY", "TEAL", "WOWS"))) == {word}


def test_a_deadly_word_is_one_that_the_bank_can_shatter_with_its_sparks():
    duel, threat = facing(Threat(("BOO",)), bank="CAT"), Threat(("MUMMY", "TOWN"), deadly=True)
    duel.actor.sparks = 1
    assert chosen(duel, threat) == {"TOWN"}


@pytest.mark.parametrize(
    ("bank", "found"), [("CAT", (True, True)), ("DOG", (False, False)), ("CAT JUMP:ATK+", (True, False))]
)
def test_how_open_a_threat_is(bank, found):
    duel = facing(Threat(("TACK",)), bank=bank)
    assert openness(duel.state, duel.wizards["b1"]) == found


def test_a_monster_avoids_its_last_two_words_while_it_can():
    duel = facing(Threat(("BOO",)))
    duel.wizards["b1"].words = ("MUM", "PUP", "WOW")
    assert chosen(duel, Threat(("MUM", "PUP", "WOW"))) == {"MUM"}
    assert chosen(duel, Threat(("WOW",))) == {"WOW"}


def test_a_threat_is_skipped_unless_its_condition_holds():
    duel = facing(Threat(("ONE",)), Threat(("TWO",), when=Condition(health_below=50)), Threat(("SIX",)))
    for _ in range(2):
        duel.play(PASS)
    duel.wizards["b1"].health = 1
    duel.play(PASS)
    assert duel.wizards["b1"].words == ("ONE", "SIX", "ONE", "TWO")


def test_a_threat_to_come_is_counted_with_every_letter_standing():
    duel = facing(Threat(("MIGHTY",), 6), Threat(("BOO",), 30, deadly=True))
    monster = duel.wizards["b1"]
    monster.chant = monster.chant.after(((0, 0),))
    assert [threat_damage(duel.state, monster, place) for place in (0, 1)] == [6, 30]
    assert (duel.threat("b1").impact.damage, monster.has_deadly_chant) == (5, False)
    duel.play(PASS)
    assert monster.has_deadly_chant
    monster.chant = None
    assert threat_damage(duel.state, monster, 0) is None


def test_a_threats_tiles_have_ids_of_their_own():
    duel = facing(Threat(("BOO",)), teeth=3)
    duel.play(PASS)
    made = [tile.id for each in duel.events if each.kind in ("dealt", "chanted") for tile in each.tiles]
    assert made == list(range(1, len(made) + 1))


def test_a_monster_that_moves_first_chants_only_on_its_turn():
    duel = Duel.start(setup_of(b=wizard(pattern=(Threat(("BOO",), 9),))), 1, "b")
    assert (duel.wizards["b1"].words, duel.actor.health) == (("BOO",), 100)


def test_teeth_bite_only_a_chant_that_is_aimed_at_their_monster():
    duel = table("BREAD", "BXZ", b=[wizard(pattern=(Threat(("BOO",)),)), wizard()])
    assert not all_of("countered", chant(duel, "BREAD", "b2"))
    duel = table("BREAD", "XBZ", b=wizard(pattern=(Threat(("BOO",)),)))
    counter = only("countered", chant(duel, "BREAD"))
    assert (counter.bite, counter.strikes) == (True, ((1, 0),))


def test_no_two_teeth_are_alike_while_letters_are_left():
    teeth = letters_for_teeth("A", 4, "ABCD", Random(1))
    assert (sorted(teeth[:3]), teeth[3] in "ABCD") == (["B", "C", "D"], True)


def test_odds_scale_a_bag_and_only_0_empties_a_letter():
    assert bag_by_odds("AABBCCDD", {"A": 2, "B": 0.01, "C": 0}) == "AAAABDD"


def bank_of(letters):
    return table(letters).actor.bank


def test_listed_words_come_in_turn_and_unplayed_ones_first():
    def due(*played, size=5):
        return next_listed_word(["CAT", "DOG", "HORSE"], bank_of(""), size, played, Random(1))

    assert sorted(due(*["BED"] * turns) for turns in range(3)) == ["CAT", "DOG", "HORSE"]
    assert (due("CAT", "DOG"), due("CAT", size=4), due(size=2)) == ("HORSE", "DOG", "")


@pytest.mark.parametrize(("size", "missing"), [(6, "AT"), (5, "")])
def test_a_refill_leans_towards_a_word_only_if_there_is_room(size, missing):
    assert lean_towards(["CAT"], bank_of("CXYZ"), size, Random(1)) == missing


def with_list(a, b=None):
    words = WordChanges(lists={"own": ("JUMPY",)})
    return Duel.start(replace(setup_of(a, b), words=words), 1)


@pytest.mark.parametrize(
    "sides",
    [
        (wizard(deal_from="own"),),
        (wizard(rule({"event": "always"}, {"attract": "own"})),),
        (wizard(), wizard(weak_to="own")),
    ],
)
def test_a_bank_is_dealt_a_word_of_the_list_that_suits_it(sides):
    duel = with_list(*sides)
    assert (len(duel.actor.bank.tiles), duel.preview(Move("cast", "JUMPY")).word) == (10, "JUMPY")


def test_spare_tiles_make_room_for_a_word_of_ones_own_list():
    duel = with_list(wizard(deal_from="own", bank_size=6))
    stack(duel, "a1", "BEDJXZ")
    assert letters(only("discarded", cast(duel, "BED")).tiles) == "X"
    assert sorted(duel.wizards["a1"].bank.letters) == sorted("JUMPYZ")


def test_a_frozen_letter_of_ones_own_list_is_dealt_again():
    duel = with_list(wizard(deal_from="own", bank_size=6))
    duel.play(PASS)
    stack(duel, "a1", "JUMPYZ")
    bank = duel.wizards["a1"].bank
    bank.frozen = ids_of(bank, "J")
    duel.play(PASS)
    assert (bank.letters, letters(bank.usable)) == ("JUMPYJ", "UMPYJ")


def test_repair_lifts_a_lock_before_it_replaces_a_tile():
    duel = table(b1="CAT")
    bank = duel.wizards["b1"].bank
    bank.curses, bank.locked = dict.fromkeys(ids_of(bank, "A"), "stone"), ids_of(bank, "A")
    assert letters(only("tiles_cursed", duel.play(PASS)).tiles) == "A"
    assert (bank.letters, bank.curses) == ("CAT", {})
