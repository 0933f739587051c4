"""The table says little, covers nothing that matters, and explains itself on request."""

from dataclasses import replace

import pytest

from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.language import Effects
from wizard_duel.engine.threats import Threat
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.duel import layout

MOST_TEXTS = 25
BREAD = {"a1": "B R E:FIRE A D S O N H T"}


def busy_moment(game):
    """Two monsters, six relics and gold, with a word that spends two sparks to shatter a threat."""
    from wizard_duel.ui.duel.screen import DuelScreen

    content = game.app.content
    setup = content.setup(content.side("cinder", "human"), "eel,moth")
    eel = setup.seats["b1"]
    threat = replace(next(each for each in eel.wizard.pattern if each.effects.douse), words=("FRAZZLE",))
    eel = replace(eel, wizard=replace(eel.wizard, health=325, guards=(), pattern=(threat,)))
    relics = [Relic(key, content.campaign.relics[key]) for key in list(content.campaign.relics)[:6]]
    hero = replace(setup.seats["a1"], pack=Belongings(relics=tuple(relics), gold=339))
    setup = replace(
        setup.with_seats(setup.seats | {"a1": hero, "b1": eel}), letter_types=content.letter_types
    )
    duel = Duel.start(setup, 1)
    types = {"H": "STORM", "B": "ATK+", "T": "FROST", "G": "FIRE", "R": "FIRE"}
    duel.stack_bank("a1", [(letter, types.get(letter, "NEUTRAL")) for letter in "HALIBUTMGR"])
    duel.stack_bank("b1", [(letter, "NEUTRAL") for letter in "TEL"])
    duel.wizards["a1"].sparks = 2
    game.app.push(view := DuelScreen(game.app, Referee(duel), "library", game.app.pop, "Floor 18 of 37"))
    game.until_my_turn()
    view.board.figures["a1"].sparks = 2
    view.board.figures["b1"].set_status("strength", 10)
    game.press("KEY_1")
    game.type("halibut")
    game.wait(4)
    return view


def test_a_busy_moment_has_few_texts_and_all_that_decides_the_move(game):
    view = busy_moment(game)
    texts, turn, table = [text for text, _ in game.texts()], view.spelling, view.seat.table
    assert len(texts) <= MOST_TEXTS, texts
    eel, moth = table.wizards["b1"], table.wizards["b2"]
    for fact in (
        turn.cast.headline,
        "a shatter with 2 sparks",
        turn.chant.headline,
        "bite out",
        f"{eel.health} → {eel.health - view.highlights.losses['b1']}",
        f"{eel.chant.damage} damage",
        f"{moth.chant.damage} damage",
        "Weak spot: light",
        "10 Strength",
        table.wizards["a1"].rules[0].text,
        eel.rules[0].text,
    ):
        assert game.shows(fact), fact
    assert len(view.highlights.sparked) == 2
    assert "frozen" in view.highlights.marks.values()


def test_a_threat_that_the_word_would_weaken_shows_its_lesser_effect(game):
    from wizard_duel.ui.duel.screen import DuelScreen

    content = game.app.content
    setup = content.setup(content.side("cinder", "human"), "eel")
    eel = setup.seats["b1"]
    threat = Threat(("VOLTAGES",), 8, Effects(poison=16))
    eel = replace(eel, wizard=replace(eel.wizard, guards=(), pattern=(threat,)))
    duel = Duel.start(setup.with_seats(setup.seats | {"b1": eel}), 1)
    duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in "HUNTBRICKM"])
    game.app.push(DuelScreen(game.app, Referee(duel), "library", game.app.pop))
    game.until_my_turn()
    assert game.shows("16 poison")
    game.type("hunt")
    assert game.shows("14 poison") and not game.shows("16 poison")


def covered(game):
    """The texts that lie on a figure's picture, or on the word."""
    from wizard_duel.ui.toolkit import sprites
    from wizard_duel.ui.toolkit.geometry import Box

    canvas, board = game.app.canvas, game.view.board
    boxes = [slot.box for slot in board.line_slots()]
    for figure in board.figures.values():
        size, (x, y) = figure.place.size, figure.place.feet
        picture = canvas.picture(sprites.figure, figure.spec.sprite, "idle", size, figure.place.facing < 0)
        centre = x + picture.offset[0], y - size * (sprites.FEET - 0.5) + picture.offset[1]
        boxes.append(Box.around(centre, *picture.texture.size).inset(2))
    return [text for text, written in game.texts() if any(written.overlap(box) for box in boxes)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "sides",
    [
        ("cinder,aldric,rook", "eel,griffin,yeti"),
        ("cinder,aldric,rook", "pip,jinx,isolde"),
        ("cinder,aldric,rook", "biographer"),
        ("cinder", "biographer"),
    ],
)
def test_no_text_covers_a_figure_or_the_word(game, sides):
    game.app.change_settings(speed="instant")
    game.duel(*sides)
    for chanted in (True, False, False):
        game.until_my_turn()
        game.wait(1)
        assert covered(game) == []
        game.type(game.hint().word)
        assert covered(game) == []
        game.press("ENTER", modifiers=int(chanted))


@pytest.mark.slow
@pytest.mark.parametrize("heroes", ["cinder", "cinder,aldric,rook"])
def test_every_rule_and_guard_of_the_last_boss_is_on_the_table(game, heroes):
    game.resize(960, 540)
    view = game.duel(heroes, "biographer")
    game.until_my_turn()
    game.wait(6)
    boss = view.seat.table.wizards["b1"]
    for text in [*(rule.unnamed for rule in boss.rules), *(guard.words for guard in boss.guards)]:
        assert game.shows(text)


@pytest.mark.slow
def test_what_is_cached_is_what_would_be_painted_afresh(staged_game):
    game = staged_game
    view = game.staged(BREAD, "collector", "caller")

    def check():
        cached = game.texts(), game.app.canvas.drawn_boxes(), [tip[:3] for tip in game.app.canvas.tips]
        game.app.canvas._still.clear()
        assert cached == (
            game.texts(),
            game.app.canvas.drawn_boxes(),
            [tip[:3] for tip in game.app.canvas.tips],
        )

    for _ in range(2):
        for letter in game.hint().word:
            game.type(letter)
            check()
        game.press("ENTER")
        while game.view is view and not view.spelling:
            game.wait(0.4)
            check()


@pytest.mark.slow
def test_the_keys_reach_all_that_can_be_looked_up_and_leave_the_word_alone(game):
    view = game.staged(BREAD, b="wolf")
    game.type("bread")
    game.press("F4")
    game.draw()
    look_up, read = game.app.input.look_up, set()
    for _ in look_up.areas:
        game.press("TAB")
        read.update(text for text, _ in game.texts())
    for said in (
        "Teeth",
        "BREAD – noun",
        "Threat: ",
        "After this threat",
        game.app.glossary().terms["shatter"].meaning,
    ):
        assert any(said in text for text in read), said
    game.press("ESCAPE")
    assert (look_up.is_open, game.view, view.spelling.line.word) == (False, view, "BREAD")


@pytest.mark.slow
def test_no_tooltip_covers_the_word_and_those_of_the_previews_cover_no_monster(game, monkeypatch):
    notes = []
    monkeypatch.setattr("wizard_duel.ui.toolkit.tooltip._paint", lambda *args: notes.append(args[-1]))
    view = game.staged(BREAD, "cinder,aldric,rook", "eel,griffin,yeti")
    game.type("bread")
    game.wait(1)
    game.press("F4")
    game.draw()
    look_up, word = game.app.input.look_up, [slot.box for slot in view.board.line_slots()]
    monsters = [figure.place.body for figure in view.board.figures.values() if figure.spec.is_monster]
    for area in look_up.areas:
        look_up.at = area
        game.draw()
        kept_clear = word + monsters * (area in (layout.CAST_PANEL, layout.CHANT_PANEL))
        assert not any(notes[-1].overlap(box) for box in kept_clear), area


def test_a_controller_looks_things_up(game):
    from tests.ui.pad import Pad

    game.staged(BREAD, b="wolf")
    pad, look_up = Pad(game), game.app.input.look_up
    pad.press("leftstick")
    game.draw()
    first = look_up.at
    pad.press("dpup")
    assert look_up.at.y < first.y
    pad.press("b")
    assert not look_up.is_open


def test_pointing_at_any_text_explains_its_terms(game, monkeypatch):
    game.staged(BREAD)
    monkeypatch.setattr("wizard_duel.ui.toolkit.input.router._TOOLTIP_DELAY", -1)
    game.app.mouse.on_mouse_motion(
        *game.in_window(layout.CHANT_PANEL.inset(20, 0).strip(30, 20).centre), 0, 0
    )
    assert game.shows(game.app.glossary().terms["shatter"].meaning)
