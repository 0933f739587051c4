"""A person's turn, by keyboard and by mouse."""

import pytest

from wizard_duel.engine.events import Swapped, WordCast, WordChanted
from wizard_duel.engine.moves import Move
from wizard_duel.ui.duel import layout

SHIFT, CTRL = 1, 2
BREAD = {"a1": "D A E R B S O N E:FIRE T", "b1": "T H U N D E R Q X Z"}


def moves(view):
    return [event for event in view.duel.events if isinstance(event, WordCast | WordChanted | Swapped)]


def piece(view, letter, number=0):
    return [each for each in view.turn.bank if each.tile.letter == letter][number]


def facing_thunder(game, bank):
    view = game.staged({"a1": bank, "b1": BREAD["b1"]})
    game.pass_turn()
    game.type("thunder")
    game.press("ENTER", modifiers=SHIFT)
    game.until_my_turn()
    return view


@pytest.mark.parametrize(
    ("modifiers", "panel", "kind"),
    [(0, layout.CAST_PANEL, WordCast), (SHIFT, layout.CHANT_PANEL, WordChanted), (CTRL, "Swap", Swapped)],
)
@pytest.mark.parametrize("by_mouse", [False, True])
def test_each_action_works_by_keys_and_by_clicks(game, modifiers, panel, kind, by_mouse):
    view = game.staged(BREAD)
    if by_mouse:
        for letter in "BREAD":
            game.click(piece(view, letter).home.box)
        game.click(panel)
    else:
        game.type("Bread")
        game.press("ENTER", modifiers=modifiers)
    (move,) = moves(view)
    assert isinstance(move, kind)
    assert "".join(tile.letter for tile in move.tiles) == "BREAD"


def test_tiles_go_back_one_at_a_time_or_all_at_once(game):
    view = game.staged(BREAD)
    game.type("bread")
    game.press("BACKSPACE")
    assert view.spelling.line.word == "BREA"
    game.wait(1)
    game.click(piece(view, "B").home.box)
    assert view.spelling.line.word == "REA"
    game.press("ESCAPE")
    assert (view.spelling.line.word, game.view) == ("", view)


def test_either_of_two_tiles_with_one_letter_can_be_chosen(game):
    view = game.staged(BREAD)
    game.type("e")
    assert view.turn.line[0].tile.type == "FIRE"
    game.press("TAB")
    assert view.turn.line[0].tile.type == "NEUTRAL"


def test_accented_letters_are_plain_tiles_and_other_characters_nothing(game):
    view = game.staged(BREAD)
    game.type("é\r-字d")
    assert view.spelling.line.word == "ED"


def test_a_clicked_wild_finds_a_letter_and_a_typed_one_keeps_its_own(game):
    view = game.staged({"a1": "Q ?:WILD I T Z Z X J K V"})
    for letter in "Q?IT":
        game.click(piece(view, letter).home.box)
    assert view.spelling.line.word == "QUIT"
    game.press("DELETE")
    game.type("fit")
    assert view.spelling.line.word == "FIT"
    game.wait(1)
    game.click(piece(view, "?").home.box, button=4)
    assert view.spelling.line.word != "FIT"
    assert view.spelling.cast


def test_the_desk_says_what_the_word_would_do(game):
    view = game.staged(BREAD)
    game.type("bre")
    assert game.shows("BRE is not in the word list")
    game.type("ad")
    for outcome in (view.duel.preview(Move(action, "BREAD")) for action in ("cast", "chant")):
        assert game.shows(f"{outcome.impact.damage} damage")
    assert game.shows("first turn: half")
    assert game.shows("Count Vesper can shatter it")


def test_a_refused_word_changes_nothing(game):
    view = game.staged(BREAD)
    game.type("brd")
    game.press("ENTER")
    assert (moves(view), view.spelling.line.word) == ([], "BRD")


def test_no_more_tiles_light_up_than_the_chant_has_of_their_letter(game):
    view = facing_thunder(game, "T T T H S O I L A M")

    def lit():
        return sorted(each.tile.letter for each in view.highlights.glows if each in view.turn.bank)

    assert lit() == ["H", "T"]
    game.click(piece(view, "T", 2).home.box)
    game.draw()
    assert lit() == ["H", "T"]
    assert piece(view, "T", 2) in view.highlights.glows


def test_facing_a_chant_the_matching_tiles_light_up_and_count_down(game):
    view = facing_thunder(game, "H U N T S O I L A M")

    def lit_in_bank():
        return {each.tile.letter for each in view.highlights.glows if each in view.turn.bank}

    assert lit_in_bank() == set("HUNT")
    assert view.board.figures["b1"].chant.needed == 4
    game.type("hut")
    assert view.highlights.weakened.needed == 1
    assert game.shows(f"→ {view.highlights.weakened.damage} damage")
    game.press("BACKSPACE")
    game.type("nt")
    assert game.shows("a shatter")


def test_keys_typed_during_an_animation_are_kept(game):
    view = game.staged(BREAD)
    game.type("bread")
    game.press("ENTER")
    game.type("thundx")
    game.press("BACKSPACE")
    game.type("er")
    game.press("ENTER", modifiers=SHIFT)
    game.until(lambda: len(moves(view)) == 2)
    assert (type(moves(view)[1]), moves(view)[1].word) == (WordChanted, "THUNDER")


def test_enter_right_after_a_refused_letter_casts_nothing(game):
    view = game.staged(BREAD)
    game.type("tread")
    game.press("DELETE")
    game.type("freaD")
    game.press("ENTER")
    assert moves(view) == []
    assert game.shows("No usable F")
    game.wait(1)
    game.press("ENTER")
    assert moves(view)[0].word == "READ"


def test_targets_are_chosen_by_digit_or_click(game):
    view = game.staged(BREAD, b="pip,rook,jinx")
    game.type("3")
    assert view.spelling.line.target == "b3"
    game.click(view.board.figures["b2"].place.chest)
    game.type("bread")
    game.press("ENTER")
    assert moves(view)[0].target == "b2"


def test_tiles_are_dragged_and_flicked(game):
    view = game.staged(BREAD)
    game.drag(piece(view, "D").centre, piece(view, "B").centre)
    assert "".join(each.tile.letter for each in view.turn.bank[:5]) == "AERBD"
    game.wait(1)
    x, y = piece(view, "A").centre
    game.drag((x, y), (x, y - 48), rest=False)
    game.wait(1)
    game.drag(piece(view, "B").centre, (layout.SPELL_LINE.x + 10, layout.SPELL_LINE.centre[1]))
    assert view.spelling.line.word == "BA"


def test_a_slow_flick_still_reaches_the_line(game):
    view = game.staged(BREAD)
    x, y = piece(view, "A").centre
    game.drag((x, y), (x, y - 48))
    assert view.spelling.line.word == "A"


def test_arrows_and_enter_alone_can_spell(game):
    view = game.staged(BREAD)
    game.press("RIGHT", "ENTER", "RIGHT", "ENTER")
    assert view.spelling.line.word == "DA"


def test_a_hint_comes_a_step_at_a_time(game):
    view = game.staged(BREAD)
    word = game.hint().word
    assert view.duel.lexicon.is_common(word)
    game.press(*["F1"] * (game.hint().steps - 3))
    for expected in (
        f"starts with {word[0]}",
        f"{len(word)} letters",
        f"{game.hint().action.title()} {word}",
    ):
        assert not game.shows(expected)
        game.press("F1")
        assert game.shows(expected)


@pytest.mark.parametrize("advice", [True, False])
def test_a_much_better_word_is_shown_afterwards_unless_advice_is_off(game, advice):
    game.app.change_settings(advice=advice)
    game.staged(BREAD)
    game.type("son")
    game.press("ENTER")
    game.until_my_turn()
    assert game.shows("also ha") == advice


def test_a_typed_tile_has_a_tooltip(game, monkeypatch):
    view = game.staged(BREAD)
    monkeypatch.setattr("wizard_duel.ui.toolkit.input.router._TOOLTIP_DELAY", -1)
    game.app.mouse.on_mouse_motion(*game.in_window(piece(view, "E", 1).centre), 0, 0)
    assert game.shows(view.board.art.describe("FIRE"))


@pytest.mark.parametrize("button", [layout.CAST_PANEL, layout.CHANT_PANEL])
def test_the_rest_of_a_long_preview_hides_neither_the_word_nor_the_bank(game, monkeypatch, button):
    game.staged(BREAD)
    details = [f"Detail number {number}" for number in range(8)]
    monkeypatch.setattr("wizard_duel.seat.previews.describe_side_effects", lambda *_, **__: details)
    game.type("bread")
    monkeypatch.setattr("wizard_duel.ui.toolkit.input.router._TOOLTIP_DELAY", -1)
    game.app.mouse.on_mouse_motion(*game.in_window(button.centre), 0, 0)
    (tip,) = [box for text, box in game.texts() if details[-1] in text]
    assert not tip.overlap(layout.SPELL_LINE) and not tip.overlap(layout.DESK_BANK)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(960, 540), (1000, 900), (2000, 700)])
def test_clicks_land_in_a_resized_window(game, size):
    view = game.staged(BREAD)
    game.resize(*size)
    for letter in "DOT":
        game.click(piece(view, letter).home.box)
    assert view.spelling.line.word == "DOT"


def test_a_refused_word_can_be_added_for_later_free_duels_only(game):
    view = game.duel(seed=5)
    game.until_my_turn()
    nonsense = "".join(each.tile.letter for each in view.turn.bank[:8])
    game.type(nonsense)
    game.press("ENTER", "F3", "ENTER")
    assert moves(view) == []
    assert game.duel(seed=5).duel.lexicon.accepts(nonsense)
    game.app.pop(2)
    game.click("Daily duel")
    game.click("Duel!")
    assert not game.view.duel.lexicon.accepts(nonsense)


def test_a_crowded_preview_still_shows_what_decides_the_move(game):
    view = game.staged({"a1": "T:FIRE H:FROST U:POISON N:STORM D:THIEF E:DRAIN R:DEF+", "b1": "Q:HEAL X Z J"})
    view.duel.wizards["b1"].set_status("shield", 3)
    view.seat.refresh()
    game.type("thunder")
    (cast,) = [text for text, box in game.texts() if "shield" in text and layout.CAST_PANEL.holds(box.centre)]
    assert cast.startswith("3 blocked · +4 shield · first turn: half · ")
    assert cast.endswith(" more")


def test_pointing_at_chant_shows_the_chant_on_the_enemys_bar(game):
    view = game.staged({"a1": BREAD["a1"], "b1": "Q X Z J"})
    game.type("bread")
    assert view.highlights.losses["b1"] == view.spelling.cast.most > 0
    game.app.mouse.on_mouse_motion(*game.in_window(layout.CHANT_PANEL.centre), 0, 0)
    assert view.highlights.losses["b1"] == view.spelling.chant.most > view.spelling.cast.most
