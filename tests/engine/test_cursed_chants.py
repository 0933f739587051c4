"""Rules judge the word that was chanted, though its tiles have left the bank or been knocked out."""

import pytest

from tests.engine.table import CONTENT, PASS, cast, chant, impact_of, table, wizard
from wizard_duel import Duel
from wizard_duel.engine import snapshot


def curse(duel, name, place):
    bank = duel.wizards["a1"].bank
    bank.curses = bank.curses | {bank.tiles[place].id: name}


def landed(events):
    return next(each.amount for each in events if each.kind == "damaged" and each.cause == "chant")


@pytest.mark.parametrize("tolled_again", [False, True])
@pytest.mark.parametrize(("place", "damage"), [(0, 25), (1, 13)])
def test_toll_asks_what_the_chant_started_with(place, damage, tolled_again):
    duel = table()
    curse(duel, "toll", place)
    assert impact_of(duel, "BREAD", "chant").damage == damage
    chant(duel, "BREAD")
    if tolled_again:
        curse(duel, "toll", 0)
    duel = Duel(snapshot.restore(snapshot.take(duel.state)))
    assert landed(duel.play(PASS)) == damage


def test_a_toll_tile_that_is_knocked_out_was_still_first():
    duel = table(b1="BOX")
    curse(duel, "toll", 0)
    chant(duel, "BREAD")
    assert landed(cast(duel, "BOX")) == 20


def test_a_rule_about_rotten_tiles_counts_those_of_a_chant():
    duel = table(b=wizard(CONTENT.monsters["mould"].traits[1]))
    curse(duel, "rot", 2)
    chant(duel, "BREAD")
    assert landed(duel.play(PASS)) == 33


def test_a_chant_does_not_come_to_lack_a_tile_by_being_countered():
    duel = table(b1="BOX", b=wizard(CONTENT.monsters["griffin"].traits[0]))
    chant(duel, "BREAD")
    assert landed(cast(duel, "BOX")) == 20
