from random import Random
from typing import get_args

import pytest

from tests.engine.strategies import random_move, random_setup
from tests.engine.table import PASS, cast, chant, setup_of, table, trait, wizard
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event, Summoned
from wizard_duel.engine.language.tile_filters import BankTiles
from wizard_duel.text.narration import Narrator, seat_names


def told(duel, events):
    return Narrator(duel.setup).lines(events)


def test_a_chant_and_its_counter():
    duel = table("THUNDER", "SOLID")
    assert told(duel, chant(duel, "THUNDER") + cast(duel, "SOLID")) == [
        "Ann chants THUNDER at Bob. It deals 35 damage unless 4 of its letters are knocked out.",
        "Bob casts SOLID at Ann.",
        "Bob knocks D out of THUNDER.",
        "Ann takes 9 (91 left).",
        "Bob gains 1 spark.",
        "Ann's THUNDER lands on Bob.",
        "Bob takes 30 (70 left).",
    ]


@pytest.mark.parametrize(
    ("when", "per", "answer", "lapses"),
    [
        ({"tile_types": ("POISON",)}, "word", "SOLID", True),
        ({"tile_types": ("POISON",)}, "word", "SOIL", False),
        ({"even_length": False, "holds": ("D",)}, "word", "SOLID", False),
        ({}, "shield", "SOIL", True),
    ],
)
def test_a_chant_names_the_bonuses_that_it_lost_before_landing(when, per, answer, lapses):
    duel = table("THUN D:POISON ER", "SOLID", a=wizard(trait(when, per, power=5)))
    duel.wizards["a1"].set_status("shield", 1)
    lines = told(duel, chant(duel, "THUNDER") + cast(duel, answer))
    ending = ", but has lost the bonus from Knack." if lapses else "."
    assert f"Merlin's THUNDER lands on Bob{ending}" in lines


def test_large_numbers_have_their_digits_grouped():
    duel = table("THUNDER", "SOLID", a=wizard(health=5000))
    duel.play(PASS)
    assert "Merlin takes 9 (4,991 left)." in told(duel, cast(duel, "SOLID"))


def test_a_shattering_knockout():
    duel = table("THUNDER", "HUNT", a=wizard(health=5))
    chant(duel, "THUNDER")
    assert told(duel, cast(duel, "HUNT"))[1:] == [
        "Bob shatters THUNDER!",
        "Merlin takes 5 (0 left).",
        "Merlin falls.",
        "Bob wins.",
    ]


def test_a_stolen_plain_tile_is_named_by_its_letter_alone():
    duel = table("CAT", "TEAZ", a=wizard(trait(snatch=BankTiles(whose="enemy"))))
    assert "Merlin steals Z from Bob." in told(duel, cast(duel, "CAT"))


def test_side_effects():
    duel = table("B:POISON R:FIRE E:DEF+ A:HEAL D:THIEF", "TEA Z K:HEAL")
    duel.actor.health = 50
    duel.wizards["b1"].set_status("shield", 4)
    assert told(duel, cast(duel, "BREAD"))[1:] == [
        "Bob takes 6, 4 blocked (94 left).",
        "Bob gains 2 poison.",
        "Bob's Z is burning.",
        "Ann steals K (HEAL) from Bob.",
        "Ann gains 3 shield.",
        "Ann heals 3 (53 health).",
        "Ann gains 1 spark.",
        "Bob takes 2 from poison (92 left).",
    ]


def test_a_pass_and_a_draw():
    duel = table(b=wizard(trait(self_damage=100, damage=100)))
    assert told(duel, duel.play(PASS)) == ["Ann passes."]
    assert told(duel, cast(duel, "SOLID"))[-1] == "The duel is a draw."


def test_namesakes_are_told_apart_by_seat():
    names = seat_names(setup_of([wizard(), wizard(name="Ann")], wizard()))
    assert names == {"a1": "Merlin (a1)", "a2": "Ann", "b1": "Merlin (b1)"}


@pytest.mark.slow
def test_every_kind_of_event_is_told_or_goes_without_saying(content):
    spoken, guarded = set(), content.setup("pip", "wyrm")
    for seed in range(81):
        rng = Random(seed)
        duel = Duel.start(random_setup(rng) if seed < 80 else guarded, seed)
        while not duel.over:
            duel.play(random_move(duel, rng))
        narrator = Narrator(duel.setup)
        for event in (*duel.events, Summoned("a1", "b1", 5)):  # Random duels seldom summon.
            if line := narrator.line(event):
                spoken.add(type(event))
                assert line.rstrip('"')[-1] in ".!?"
                assert line == " ".join(line.split())
    silent = set(get_args(get_args(Event)[0])) - spoken
    assert {kind.__name__ for kind in silent} == {"TurnStarted", "Dealt", "CounterChanged"}
