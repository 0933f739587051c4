"""What a preview says that a word will set off."""

import pytest
from hypothesis import given

from tests.engine.strategies import seeds, setups
from tests.engine.table import table, trait, wizard
from wizard_duel import Duel, Move
from wizard_duel.engine.language.tile_effects import RetypeSpec, RevalueSpec
from wizard_duel.engine.playing import aftermath


def test_a_preview_reveals_nothing_of_the_tiles_to_come():
    """The theft makes a1 draw tiles, and the second trait then names the tiles that it freezes."""
    thief = wizard(trait({"event": "enemy_word"}, steal=1), trait({"event": "hurt"}, freeze=10))
    duel = table("BREAD ZOO:ATK+", b=thief)

    def foreseen(seed):
        later = Duel(duel.state.copy(seed)).preview(Move("cast", "BREAD")).aftermath
        return [tile for impact in later for tile in impact.frozen]

    assert any(tile.id > duel.state.tiles_made for tile in foreseen(1))
    assert foreseen(1) == foreseen(2) == foreseen(3)


def test_what_a_win_pays_is_no_reaction_to_the_word():
    winner = wizard(trait({"event": "duel_won"}, gold=5))
    duel = table("BREAD ZOO", a=winner, b=wizard(trait({"event": "hurt"}, shield=1)))
    duel.wizards["b1"].health = 1
    preview = duel.preview(Move("cast", "BREAD"))
    assert preview.impact.kills
    assert [each for each in preview.aftermath if each.seat == "a1"] == []


@pytest.mark.slow
@given(setups, seeds)
def test_skipping_the_copy_never_changes_a_preview(setup, seed):
    def previews(duel):
        outcomes = map(duel.preview, duel.moves("basic")[:6])
        return [(len(each.aftermath), each.impact.kills, each.impact.health_floor) for each in outcomes]

    duel = Duel.start(setup, seed)
    while not duel.over and duel.turn < 10:
        quick = previews(duel)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(aftermath, "_may_set_off", lambda *_: True)
            assert previews(duel) == quick
        duel.play(Move("chant" if duel.must_chant else "cast", max(duel.words(), key=len)))


@pytest.mark.parametrize(
    ("own", "left"),
    [
        ({"retype": RetypeSpec(to="GEM")}, ("Z", 6, "GEM")),
        ({"revalue": RevalueSpec(by=3)}, ("Z", 9, "NEUTRAL")),
    ],
)
def test_a_word_and_its_backlash_can_both_change_a_tile(own, left):
    ageing = wizard(trait({"event": "enemy_word"}, revalue=RevalueSpec(whose="enemy", by=1)))
    duel = table("BREADZ", a=wizard(trait({}, **own)), b=ageing)
    kept = duel.wizards["a1"].bank.tiles[-1]
    duel.play(Move("cast", "BREAD"))
    assert [tile[1:] for tile in duel.wizards["a1"].bank.tiles if tile.id == kept.id] == [left]
