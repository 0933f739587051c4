"""The desk and the screens over a duel, in the pseudo-language."""

from tests.pseudo_language import content_texts, escaped, pseudo
from wizard_duel.ui.duel import layout


def test_no_text_of_a_turn_or_its_result_escapes_translation(pseudo_language, game):
    from wizard_duel.ui.duel.result import ResultScreen

    view = game.duel()
    game.until_my_turn()
    areas = (layout.SPELL_LINE, layout.STATUS, layout.CAST_PANEL, layout.CHANT_PANEL, *layout.BUTTONS)
    texts = []
    for word in ("", game.hint().word):
        game.type(word)
        texts += [text for text, box in game.texts() if any(area.holds(box.centre) for area in areas)]
    assert pseudo("Shuffle") in texts
    game.app.push(ResultScreen(game.app, view.seat.summary(), "library", [], {pseudo("Leave"): game.app.pop}))
    texts += [text for text, _ in game.texts()]
    # The names of keys come from the toolkit.
    keys = {"Enter", "Shift", "Ctrl", "Space", "Delete", "Esc"}
    assert escaped("\n".join(texts), content_texts(view.referee.setup) | keys) == []
