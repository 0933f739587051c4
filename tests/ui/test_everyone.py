"""Every view, for a player who needs larger text or has only a controller."""

from itertools import combinations

import pytest

from tests.ui import climber
from tests.ui.tour import TOURS, duels, events, menus, tower
from wizard_duel.ui.toolkit.geometry import PAGE


def misfits(game, monkeypatch):
    """Text that is under 12 pixels, is cut short, leaves the page or lies on other text."""
    from wizard_duel.ui.toolkit import fonts, pictures, rich_text, screen

    written, tiny = [], set()

    def write(image, at, text, font, *args):
        if font.size < 12:
            tiny.add(text)
        written.append(text.strip())
        fonts.write(image, at, text, font, *args)

    # Notices and tooltips lie over a view on purpose.
    game.app.notices = type(game.app.notices)()
    game.app.canvas.forget()
    with monkeypatch.context() as patch:
        patch.setattr(screen, "paint_tooltip", lambda *_, **__: None)
        patch.setattr(pictures, "write", write)
        patch.setattr(rich_text, "write", write)
        texts = [(text, box.inset(1.5)) for text, box in game.texts()]
    found = [
        f"cut: {' '.join(written[max(at - 8, 0) : at + 1])}"
        for at, piece in enumerate(written)
        if piece.endswith("…") and not any(piece in text for text, _ in texts)
    ]
    found += [f"tiny: {text}" for text in sorted(tiny)]
    found += [
        f"off: {text}"
        for text, box in texts
        if not (PAGE.holds(box[:2]) and PAGE.holds((box.right, box.bottom)))
    ]
    for (one, a), (other, b) in combinations(texts, 2):
        if min(a.right, b.right) > max(a.x, b.x) and min(a.bottom, b.bottom) > max(a.y, b.y):
            found.append(f"overlap: {one} / {other}")
    return found


@pytest.mark.slow
@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("larger", [False, True], ids=["usual", "larger_and_easy"])
def test_text_is_legible_and_fits_the_smallest_window(game, in_each_language, monkeypatch, tour, larger):
    game.app.change_settings(large_text=larger, easy_font=larger, speed="instant")
    game.resize(960, 540)
    found = [f"{name}: {misfit}" for name in tour(game) for misfit in misfits(game, monkeypatch)]
    assert not found, "\n".join(found)


def test_larger_text_is_larger(game):
    def area_of_rules():
        return next(box.width * box.height for text, box in game.texts() if text.startswith("Spell a word"))

    game.click("How to play")
    before = area_of_rules()
    game.app.change_settings(large_text=True)
    assert area_of_rules() > before * 1.2


@pytest.fixture
def pad(game):
    from tests.ui.pad import Pad

    game.app.change_settings(speed="instant")
    return Pad(game)


@pytest.mark.slow
@pytest.mark.parametrize("tour", [menus, duels, tower, events])
def test_the_d_pad_reaches_every_control(game, pad, tour):
    for name in tour(game):
        assert {each.box for each in game.view.controls() if each.usable} == set(pad.routes()), name
        game.view.focus = None


def spell(game, pad):
    """The best word, at one flick and one press a letter."""
    spelling = game.view.turn
    move, bank = game.best_word().move, [piece.tile.id for piece in spelling.bank]
    for tile in move.tiles:
        pad.flick(bank.index(tile) / len(bank))
        pad.press("a")
    assert [piece.tile.id for piece in spelling.line] == list(move.tiles)


def test_undo_shuffle_target_and_chant_each_have_a_button(game, pad):
    view = game.duel("cinder", "pip@human,rook@human")
    game.until_my_turn()
    spelling, bank, target = view.turn, list(view.turn.bank), view.spelling.line.target
    spell(game, pad)
    pad.press(*["b"] * (len(spelling.line) + 1), "leftshoulder", "righttrigger")
    assert (
        game.view is view
        and not spelling.line
        and spelling.bank != bank
        and view.spelling.line.target != target
    )
    target = view.spelling.line.target
    spell(game, pad)
    pad.press("y")
    assert view.duel.wizards["a1"].chant.target == target


def test_a_relic_is_moved_and_sold_and_the_shop_rerolled(game, pad):
    run = climber.enter(climber.new_run(game, relics=3, gold=300), "shop")
    view = climber.show(game, run)
    first, second, third = (relic.id for relic in run.party.pack.relics)
    pad.walk_to(view.bar.controls()[1].box)
    pad.press("righttrigger")
    assert [relic.id for relic in run.party.pack.relics] == [second, first, third]
    pad.press("x", "x")
    assert [relic.id for relic in run.party.pack.relics] == [second, third]
    wares = view.controller.view.choices
    pad.press("y")
    assert view.controller.view.choices != wares


@pytest.mark.slow
def test_a_whole_run_is_played_with_only_a_controller(game, pad):
    def label(control):
        return getattr(control, "label", "")

    def leads_on(choice):
        """Opening a menu and leaving it would never end."""
        return choice is None or not (choice.refusal or choice.card.kind == "menu")

    pad.choose("The Tower")
    pad.choose("New run")
    seen = set()
    for _ in range(600):
        game.wait(2, frame=0.25)
        view = game.view
        seen.add(type(view).__name__)
        if type(view).__name__ == "EndingScreen":
            break
        if getattr(view, "spelling", None):
            for seat, wizard in view.duel.wizards.items():
                wizard.health = min(wizard.health, 1) if seat.startswith("b") else wizard.max_health
            spell(game, pad)
            pad.press("y" if view.duel.must_chant else "x")
        elif view.is_overlay:
            pad.choose(view.controls()[-1].box)
        elif hasattr(view, "choices") and (usable := [each for each in view.choices() if each.usable]):
            free = [each for each in usable if leads_on(getattr(each, "choice", None))]
            onward = free[0] if type(view).__name__ == "MapScreen" else free[-1]
            pad.choose(next((each for each in free if label(each) == "Give up"), onward).box)
    assert {
        "MapScreen",
        "TowerDuelScreen",
        "RewardScreen",
        "EventScreen",
        "StopScreen",
        "EndingScreen",
    } <= seen
