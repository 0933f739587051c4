"""Every screen of the tour in the pseudo-language, with its tooltips, notices and floating text."""

import pytest
import yaml

from tests.folders import mods_folder
from tests.pseudo_language import content_texts, escaped, pseudo
from tests.ui.tour import TOURS
from wizard_duel.paths import ASSETS
from wizard_duel.text.naming import id_as_text


@pytest.fixture
def written(game, monkeypatch):
    """All the text that has been drawn, or offered as a tooltip or a floating label."""
    from wizard_duel.ui.duel.playback.particles import Particles
    from wizard_duel.ui.duel.playback.visual_effects import VisualEffects

    texts = set()

    def record(owner, name):
        method = getattr(owner, name)
        monkeypatch.setattr(
            owner, name, lambda self, text, *args: (texts.add(text), method(self, text, *args))
        )

    # These are asked for even while playback is skipped, and are gone before a tour stops.
    for owner in (VisualEffects, Particles):
        record(owner, "label")
        record(owner, "banner")

    def so_far():
        texts.update(text for text, _ in game.texts())
        texts.update(text for tip in game.app.canvas.tips for text in (tip.title, tip.text))
        return texts

    return so_far


def from_content(content):
    daily_duels = yaml.safe_load((ASSETS / "duels" / "daily.yaml").read_text("utf-8"))
    texts = content_texts([content, daily_duels])
    return texts | {id_as_text(text) for text in texts} | {text.lower() for text in texts}


@pytest.mark.slow
@pytest.mark.parametrize("tour", TOURS)
def test_no_text_escapes_translation(pseudo_language, game, written, tour):
    for _ in tour(game):
        texts = written()
    allowed = {*from_content(game.app.content), "http", "wordlist", str(mods_folder())}
    assert len(texts) > 50
    assert {text: words for text in sorted(texts) if (words := escaped(text, allowed))} == {}


def test_no_text_of_a_turn_escapes_translation(pseudo_language, game, written):
    game.duel()
    game.until_my_turn()
    written()
    game.type(game.hint().word)
    assert pseudo("Swap") in written()
    assert escaped("\n".join(written()), from_content(game.app.content)) == []
