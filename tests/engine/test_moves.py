import pytest

from tests.engine.table import PASS, cast, chant, letters, only, table, trait, wizard
from wizard_duel.engine.moves import IllegalMoveError, Move, TargetError, TilesError, UnknownWordError


def ids(duel, *positions):
    return tuple(duel.actor.bank.tiles[at].id for at in positions)


def refused(duel, move, error, reason):
    before = repr(duel.state)
    with pytest.raises(error, match=reason):
        duel.play(move)
    assert repr(duel.state) == before


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        (Move("cast", "BE"), IllegalMoveError, "at least 3 letters"),
        (Move("chant"), IllegalMoveError, "at least 3 letters"),
        (Move("cast", "DRBE"), UnknownWordError, "DRBE is not in the word list"),
        (Move("cast", "B" * 10_000), UnknownWordError, "^A word is at most 12 letters, each from A to Z.$"),
        (Move("cast", "BE D"), UnknownWordError, "each from A to Z"),
        (Move("cast", "BE?"), UnknownWordError, "each from A to Z"),
        (Move("cast", "BЖD"), UnknownWordError, "each from A to Z"),
        (Move("cast", "\x1b[2J"), UnknownWordError, "^A word is at most 12 letters, each from A to Z.$"),
        (Move("cast", "CAT"), TilesError, "don't spell CAT"),
        (Move("cast", "BREED"), TilesError, "don't spell BREED"),
        (Move("cast", "BED", "a1"), TargetError, "not a living enemy: choose b1"),
        (Move("chant", "BED", "b2"), TargetError, "not a living enemy"),
        (Move("swap", tiles=(999,)), TilesError, "Tile 999 is not in the bank"),
        (Move("dance", "BED"), IllegalMoveError, "'dance' is neither"),
    ],
)
def test_an_illegal_move_gives_its_reason_and_changes_nothing(move, error, reason):
    refused(table("BREAD"), move, error, reason)


def test_an_accent_is_dropped():
    assert table("BREAD").preview(Move("cast", "béd")).word == "BED"


@pytest.mark.parametrize("positions", [(0, 2), (0, 2, 4, 1), (2, 0, 4)])
def test_named_tiles_must_spell_the_word_in_order(positions):
    duel = table("BREAD")
    refused(duel, Move("cast", "BED", tiles=ids(duel, *positions)), TilesError, "don't spell BED")


def test_a_tile_is_not_used_twice():
    duel = table("BREAD")
    refused(duel, Move("cast", "BEE", tiles=ids(duel, 0, 2, 2)), TilesError, "used twice")
    refused(duel, Move("swap", tiles=ids(duel, 0, 0)), TilesError, "used twice")


def test_a_frozen_tile_is_refused_even_by_name():
    duel = table("BREAD")
    duel.actor.bank.frozen = frozenset(ids(duel, 0))
    refused(duel, Move("cast", "BED", tiles=ids(duel, 0, 2, 4)), TilesError, "The B is frozen")


def test_the_fallen_are_no_target():
    duel = table(a=[wizard(), wizard()], b=[wizard(health=1), wizard()])
    cast(duel, "BREAD", "b1")
    refused(duel, Move("cast", duel.words()[0], "b1"), TargetError, "choose b2")


@pytest.mark.parametrize("move", [PASS, Move("cast", "CAT")])
def test_nothing_is_played_after_the_end(move):
    duel = table("BREADCAT", b=wizard(health=1))
    cast(duel, "BREAD")
    refused(duel, move, IllegalMoveError, "The duel is over")


def test_a_wizard_who_must_chant_never_casts():
    duel = table(a=wizard(trait({"event": "always"}, must_chant=True)))
    assert {move.action for move in duel.moves()} == {"chant"}
    refused(duel, Move("cast", "BREAD"), IllegalMoveError, "Merlin can only chant")
    assert only("chanted", chant(duel, "BREAD")).word == "BREAD"


def test_words_ignore_case():
    assert only("cast", cast(table("BREAD"), "bReAd")).word == "BREAD"


def test_players_may_use_rare_and_added_words_but_not_banned_ones():
    duel = table("SYZYGY ORP AD", add=["ZORP"], ban=["ROAD"])
    assert [duel.preview(Move("cast", word)).word for word in ("SYZYGY", "ZORP")] == ["SYZYGY", "ZORP"]
    assert not {"SYZYGY", "ZORP", "ROAD"} & set(duel.words())
    refused(duel, Move("cast", "ROAD"), UnknownWordError, "ROAD")


def test_of_two_tiles_with_one_letter_a_player_may_choose_either():
    duel = table("BED E:POISON")
    plain, poisoned = (duel.preview(Move("cast", "BED", tiles=ids(duel, 0, at, 2))) for at in (1, 3))
    assert (plain.impact.poison, poisoned.impact.poison) == (0, 2)


def test_left_to_the_engine_a_burning_tile_goes_first_then_a_typed_one_and_a_wild_last():
    duel = table("?BDE E:POISON E")
    assert duel.preview(Move("cast", "BED")).tiles[1].type == "POISON"
    duel.actor.bank.burning = frozenset(ids(duel, 5))
    assert duel.preview(Move("cast", "BED")).tiles[1].id == ids(duel, 5)[0]
    assert letters(duel.preview(Move("cast", "BEEF")).tiles) == "BEE?"


def test_moves_are_every_word_cast_and_chanted_at_every_enemy():
    duel = table("DOG", b=[wizard(), wizard()])
    assert "DOG" in duel.words()
    assert set(duel.moves()) == {
        Move(action, word, seat)
        for action in ("cast", "chant")
        for word in duel.words()
        for seat in ("b1", "b2")
    }


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("cast BED", IllegalMoveError, "a move is a Move"),
        (Move("cast", 7), UnknownWordError, "a word is text"),
        (Move("cast", "BED", 1), TargetError, "a target is a seat"),
        (Move("swap", tiles=("B",)), TilesError, "a tuple of ids"),
        (Move("swap", tiles=iter([1])), TilesError, "a tuple of ids"),
        (Move("swap", "BED"), IllegalMoveError, "no word"),
        (Move("cast", "B" * 13), UnknownWordError, "at most 12 letters"),
        (Move("cast", "B" * 12), TilesError, "don't spell"),
    ],
)
def test_a_malformed_move_is_refused(move, error, reason):
    refused(table(), move, error, reason)


def test_a_locked_tile_is_refused_with_its_curse():
    duel = table("BREAD")
    bank = duel.actor.bank
    bank.curses, bank.locked = dict.fromkeys(ids(duel, 0), "stone"), frozenset(ids(duel, 0))
    refused(duel, Move("cast", "BED", tiles=ids(duel, 0, 2, 4)), TilesError, "The B is under Stone")


def test_a_cursed_tile_is_spent_before_a_typed_one():
    duel = table("BD E:POISON E")
    duel.actor.bank.curses = dict.fromkeys(ids(duel, 3), "rot")
    assert duel.preview(Move("cast", "BED")).tiles[1].id == ids(duel, 3)[0]


def test_accepted_words_include_rare_ones_and_leave_out_sealed_letters():
    duel = table("ZORP?", add=["ZORP", "ZORPE"], b=wizard(trait({"event": "always"}, forbid=("E",))))
    assert {"ZORP", "ZORPE"} & set(duel.words("accepted")) == {"ZORP"}
