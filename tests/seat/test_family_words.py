"""A seat that keeps to family words."""

from dataclasses import replace

import pytest

from wizard_duel import Duel
from wizard_duel.engine.levels import Person
from wizard_duel.engine.specs import WordChanges
from wizard_duel.referee.referee import Referee
from wizard_duel.seat import commands as cmd
from wizard_duel.seat.seat import Seat

RUDE = "CRAP"


def seat_at(content, letters=RUDE, people=(None, None), words=None, **options):
    a, b = ([replace(content.entrant("jinx", "human"), person=each)] for each in people)
    duel = Duel.start(replace(content.setup(a, b), words=words or content.words), 1)
    for seat in duel.wizards:
        duel.stack_bank(seat, [(each, "WILD" if each == "?" else "NEUTRAL") for each in letters])
    return Seat(Referee(duel), **options)


def refusal(seat, action="cast"):
    for letter in RUDE:
        assert not seat.do(cmd.TypeLetter(letter)).refusal
    previewed = seat.turn.cast or seat.turn.chant
    refused = seat.do(cmd.PlayLine(action)).refusal
    assert bool(previewed) != bool(refused)
    return refused and refused.reason


@pytest.mark.parametrize("action", ["cast", "chant"])
def test_only_the_seat_that_asks_for_it_refuses(content, action):
    seat = seat_at(content, people=(Person("Mum"), Person("Ann", family_words=True)), family_words=True)
    assert refusal(seat, action) is None
    assert refusal(seat, action) == "family_words"
    assert seat.do(cmd.SpellWord(RUDE, action)).refusal.reason == "family_words"


def test_a_teachers_list_allows_a_word_and_a_players_own_does_not(content):
    assert refusal(seat_at(content, words=WordChanges(add=(RUDE,)), family_words=True)) == "family_words"
    assert refusal(seat_at(content, words=WordChanges(lists={"week": (RUDE,)}), family_words=True)) is None


@pytest.mark.parametrize("family_words", [True, False])
def test_a_wild_tile_offers_no_refused_word(content, family_words):
    seat = seat_at(content, "CRA?", family_words=family_words)
    tiles = [each.tile.id for each in seat.table.wizards["a1"].bank]
    for tile in tiles:
        seat.do(cmd.PlaceTile(tile))
    offered = set()
    for _ in range(8):
        offered.add(seat.line.word)
        seat.do(cmd.ExchangeTile(tiles[-1]))
    assert "CRAB" in offered
    assert (RUDE in offered) != family_words


def test_hints_and_advice_draw_on_no_sensitive_word(content):
    assert not content.language.sensitive.intersection(content.words.lexicon.common.words)
