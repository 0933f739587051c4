"""The views around the duel."""

from itertools import combinations
from unittest.mock import patch

import pytest
from PIL import Image, ImageChops, ImageStat

from wizard_duel.engine.tiles import Tile
from wizard_duel.player.profile import Profile
from wizard_duel.player.replays import kept_replays, read_replay
from wizard_duel.text.narration import Narrator
from wizard_duel.ui.toolkit.geometry import PAGE

MENU = [
    "The Tower",
    "Free duel",
    "Daily duel",
    "How to play",
    "Grimoire",
    "Replays",
    "Workshop",
    "Mods",
    "Settings",
]
LONG_NAME = "Wilhelmina Wormwood-Mumblemore the Wise!"


def name_of(view):
    return type(view).__name__


def assert_text_fits(game):
    """No text is cut short, leaves the page or lies on another."""
    from wizard_duel.ui.toolkit import fonts

    def in_full(text, width_of, room):
        assert fonts.shortened(text, width_of, room) == text
        return text

    game.app.canvas.forget()
    toolkit = "wizard_duel.ui.toolkit"
    with patch(f"{toolkit}.pictures.shortened", in_full), patch(f"{toolkit}.rich_text.shortened", in_full):
        texts = [(text, box.inset(1.5)) for text, box in game.texts()]
    assert texts
    for text, box in texts:
        assert PAGE.holds((box.x, box.y)) and PAGE.holds((box.right, box.bottom)), text
    for (one, a), (other, b) in combinations(texts, 2):
        assert min(a.right, b.right) <= max(a.x, b.x) or min(a.bottom, b.bottom) <= max(a.y, b.y), (
            one,
            other,
        )


def assert_arrows_reach_everything(game):
    view, boxes = game.view, {each.box for each in game.view.controls() if each.usable}
    steppers = {each.box for each in view.controls() if hasattr(each, "back")}
    view.focus_first()
    reached, waiting = {view.focus}, [view.focus]
    while waiting:
        start = waiting.pop()
        for arrow in ("UP", "DOWN") if start in steppers else ("UP", "DOWN", "LEFT", "RIGHT"):
            view.focus = start
            game.press(arrow)
            if view.focus not in reached:
                reached.add(view.focus)
                waiting.append(view.focus)
    view.focus = None
    assert reached == boxes


@pytest.mark.slow
@pytest.mark.parametrize("size", [(960, 540), (2560, 1440)])
def test_text_fits_in_every_view_with_the_longest_names(launch, write_mod, content, size):
    assert len(LONG_NAME) == 40
    write_mod("wizards:\n" + "".join(f"  {key}: {{name: {LONG_NAME}}}\n" for key in content.wizards))
    game = launch()
    game.app.change_settings(speed="instant")
    game.resize(*size)
    for sides in (("cinder", "pip"), ("cinder,aldric,rook", "pip,jinx,isolde")):
        game.duel(*sides)
        game.until_my_turn()
        game.type(game.hint().word)
        game.wait(2)
        assert_text_fits(game)
        game.press("DELETE")
        game.play_out()
        assert_text_fits(game)
        game.click("Leave")
    for label in MENU:
        game.click(label)
        assert_text_fits(game)
        game.press("ESCAPE")


@pytest.mark.slow
@pytest.mark.parametrize("label", MENU)
def test_every_view_works_by_keyboard_with_visible_focus(game, label):
    game.reveal(label)
    game.press("TAB")
    while game.view.focus != game.control(label).box:
        game.press("TAB")
    game.press("ENTER")
    assert name_of(game.view) != "TitleScreen"
    assert_arrows_reach_everything(game)
    unfocused = game.screenshot()
    game.press("TAB")
    assert ImageChops.difference(unfocused, game.screenshot()).getbbox()
    game.press("ESCAPE")
    assert name_of(game.view) == "TitleScreen"


def test_arrows_reach_everything_in_a_duel(game):
    game.duel("cinder,pip", "rook,jinx,isolde")
    game.until_my_turn()
    game.type(game.hint().word)
    assert_arrows_reach_everything(game)


def test_the_title_drops_a_whole_bag_that_can_be_thrown(game):
    game.wait(6)
    tiles = game.view.tiles
    assert len(tiles) == 120
    top = min((piece.body for piece in tiles._pieces), key=lambda body: body.position.y)
    start = top.position
    assert start.y > 400
    game.drag(start, start - (0, 200), rest=False)
    game.wait(0.3)
    assert top.position.y < start.y - 150


@pytest.mark.slow
def test_the_tutorial_can_be_played_through(game):
    game.click("How to play")
    game.click("Play the tutorial")
    game.until_my_turn()
    while name_of(game.view) == "TutorialDuel":
        assert game.shows(game.view.lesson.text)
        game.type(game.view.lesson.word)
        game.press("ENTER", modifiers=int(game.view.lesson.focus == "chant"))
        assert game.view.turn is None
        game.until_my_turn()
    assert game.shows("Victory!") and game.shows("In the Tower, try Easy first.")
    assert read_replay(kept_replays(Profile.default())[0]).events[-1].winner == "a"


def test_the_title_has_one_main_button_which_continues_a_run(game):
    assert len(game.view.controls()) <= 7
    game.press("ENTER")
    game.press("ENTER")
    in_the_run = name_of(game.view)
    game.app.pop(9)
    game.click("Continue")
    assert name_of(game.view) == in_the_run == "StoryScreen"


def test_set_up_gives_the_sides_chosen_and_a_rematch_swaps_the_first_move(game):
    game.click("Free duel")
    game.click("1 wizard")
    game.click("AI: Apprentice")
    game.click("Duel!")
    players = {seat: entrant.player for seat, entrant in game.view.duel.setup.seats.items()}
    assert players == {"a1": "human", "a2": "human", "b1": "adept"}
    game.play_out()
    assert game.shows("Best hits, with overkill") and game.shows("Health over time")
    game.click("Rematch")
    assert game.view.duel.state.order[0] == "b1"


def test_a_pause_holds_the_duel(game):
    view = game.duel("pip@adept", "rook@adept")
    game.press("ESCAPE")
    game.wait(10)
    assert view.duel.turn == 1
    game.click("Resume")
    game.wait(10)
    assert view.duel.turn > 2


def test_settings_are_kept_and_a_damaged_file_gives_the_earlier_ones_or_defaults(launch, home):
    game = launch()
    game.click("Settings")
    game.click("Normal")
    game.view.focus = game.control("80%").box
    game.press("RIGHT")
    settings = launch().app.settings
    assert (settings.speed, settings.effects_volume) == ("fast", 90)
    (home / "settings.json").write_text("{")
    game = launch()
    assert game.app.settings.speed == "fast"
    assert game.shows("set aside") and not game.shows("default settings")
    for path in home.glob("settings*.json"):
        path.write_text("{")
    game = launch()
    assert game.app.settings.speed == "normal"
    assert game.shows("The default settings are in use")


def test_high_contrast_darkens_the_scenery(game):
    game.duel()
    bright = ImageStat.Stat(game.screenshot().convert("L").crop((540, 120, 740, 400))).mean[0]
    game.app.change_settings(high_contrast=True)
    assert ImageStat.Stat(game.screenshot().convert("L").crop((540, 120, 740, 400))).mean[0] < bright / 2


def test_types_stay_distinct_in_greyscale(game):
    from wizard_duel.ui.toolkit.tile_art import TileArt

    art = TileArt(game.app.content)
    faces = {name: art.picture(game.app.canvas, Tile(0, "A", 1, name), 32) for name in art.types}
    corners = {name: face.texture.image.convert("L").crop((1, 1, 15, 15)) for name, face in faces.items()}
    for one, other in combinations(corners, 2):
        assert ImageStat.Stat(ImageChops.difference(corners[one], corners[other])).mean[0] > 20, (one, other)


@pytest.mark.slow
def test_the_daily_result_can_be_copied(game):
    game.click("Daily duel")
    game.click("Duel!")
    game.play_out()
    game.click("Continue")
    game.click("Copy the result")
    assert game.app.window.get_clipboard_text().startswith("Wizard Duel 20")


def test_a_duel_is_kept_and_replays_with_pause_and_step(game):
    duel = game.duel().duel
    game.play_out()
    game.click("Leave")
    game.click("Replays")
    game.click(game.view.controls()[0].box)
    game.type("..")
    game.wait(10)
    assert game.shows("Turn 1 of")
    game.type(".,")
    assert game.shows("Turn 1 of")
    game.click("Play")
    game.wait(3 * duel.turn)
    assert game.view.board.log.lines == Narrator(duel.setup).lines(duel.events)


@pytest.mark.slow
def test_a_damaged_replay_is_explained_in_the_list(game):
    game.duel()
    game.play_out()
    kept_replays(Profile.default())[0].write_text("{")
    game.click("Leave")
    game.click("Replays")
    assert game.shows("is cut off")


def test_a_broken_mod_is_skipped_with_a_message_and_mods_can_be_turned_off(launch, write_mod):
    write_mod("wizards: {toad: {health: 90}}", "a.yaml")
    write_mod("wizards: {newt: {helth: 90}}", "b.yaml")
    game = launch()
    assert game.shows("The mod b.yaml is broken")
    game.click("Mods")
    assert game.shows("did you mean health?")
    game.click("On")
    assert "toad" not in game.app.content.wizards
    assert "toad" not in launch().app.content.wizards


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1, 1), (3000, 20), (16, 16), (900, 2000)])
def test_a_mods_picture_of_any_size_is_fitted_and_may_go_missing(launch, write_mod, size):
    picture = write_mod("wizards: {toad: {health: 1, sprite: toad.png}}").with_name("toad.png")
    Image.new("RGB", size, "#00ff00").save(picture)
    game = launch()

    def green_area():
        red, green, _ = game.screenshot().crop((640, 110, 1280, 464)).split()
        return ImageChops.subtract(green, red).point(lambda value: value > 200 and 255).getbbox()

    game.duel(b="toad")
    left, top, right, bottom = green_area()
    assert max(right - left, bottom - top) == pytest.approx(0.8 * 272, abs=6)
    picture.unlink()
    game.duel(b="toad")
    assert green_area() is None


def test_the_grimoires_tooltip_leaves_the_play_button_clear(game, monkeypatch):
    monkeypatch.setattr("wizard_duel.ui.toolkit.input.router._TOOLTIP_DELAY", -1)
    game.app.mouse.on_mouse_motion(*game.in_window(game.control("Grimoire").box.centre), 0, 0)
    game.wait(1)
    (tip,) = [box for text, box in game.texts() if text.startswith("Your book")]
    assert not tip.overlap(game.control("Play").box)
