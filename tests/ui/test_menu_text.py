"""The title and its menus, in the pseudo-language."""

from pathlib import Path

import pytest

from tests.pseudo_language import content_texts, escaped, pseudo
from wizard_duel.campaign.daily.matchup import daily_spec
from wizard_duel.player.records import GRIMOIRE
from wizard_duel.player.replays import REPLAY, read_replay

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.slow
def test_no_text_of_the_menus_escapes_translation(pseudo_language, launch, home):
    from wizard_duel.ui.crash import CrashPage

    records = GRIMOIRE.read(SAMPLES / "grimoire-3.json")
    GRIMOIRE.write(home / "grimoire.json", records)
    replay = read_replay(SAMPLES / "replay-3.json")
    REPLAY.write(home / "replays" / "duel-000001.json", replay)
    game = launch()
    texts = game.texts()
    for label in ("Free duel", "Daily duel", "Replays", "Grimoire"):
        game.click(pseudo(label))
        texts += game.texts()
        for place in range(len(getattr(game.view, "tabs", ()))):
            game.click(game.view.controls()[place].box)
            texts += game.texts()
        game.app.pop()
    game.app.push(CrashPage(game.app, "", None, game.app.pop))
    texts += game.texts()
    # The toolkit makes the Back button, and a pager's "1 of 2".
    meanings = [game.app.content.language.meanings.of(word) for word in records.words]
    allowed = content_texts([game.app.content, daily_spec(), records, replay.setup, meanings]) | {
        "Back",
        "of",
    }
    assert escaped("\n".join(text for text, _ in texts), allowed) == []


def test_every_wizard_s_rules_fit_the_daily_page(game, in_each_language):
    from wizard_duel.text.descriptions import describe_traits
    from wizard_duel.ui.menus.daily import rules_box, wizard_rows
    from wizard_duel.ui.toolkit.tile_art import TileArt

    content = game.app.content
    chips = TileArt(content).chips
    most = max(max(1 + twist.allies, twist.rivals) for twist in daily_spec().twists)
    box = rules_box(wizard_rows("b", most)[0])
    for key in content.wizards:
        for theirs in (False, True):
            rules = describe_traits(
                content.entrant(key, "novice").wizard.traits, theirs=theirs, names=content
            )
            assert game.app.canvas.fits(rules, box, chips), key
